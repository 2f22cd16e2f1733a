//! Making a backup and merging one in.

mod install;
mod state;
mod transfer;
pub mod view;
mod words;
