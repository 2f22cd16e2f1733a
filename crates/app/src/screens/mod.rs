//! The screens that belong to no one game.

pub mod backup;
mod browsing;
pub mod daily;
pub mod history;
pub mod home;
pub mod not_found;
mod opening;
pub mod practice;
pub mod replay;
pub mod review;
pub mod room;
pub mod statistics;
mod text_source;
pub mod together;
