//! The binary, as a script would call it.
#![allow(clippy::unwrap_used)]

mod baseball;
mod calling;
mod site_and_replay;
