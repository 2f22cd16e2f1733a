#![allow(clippy::unwrap_used)]

mod fixtures;
mod formats;
mod fuzzing;
mod merging;
mod practice;
mod refusals;
mod rivals;
mod saving;
mod statistics;
