//! The binary, as a script would call it.
#![allow(clippy::unwrap_used)]

mod baseball;
mod calling;
mod machines;
mod puzzle;
mod review;
mod site_and_replay;
mod twenty48;
