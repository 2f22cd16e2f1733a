//! The screens that belong to no one game.

pub mod backup;
pub mod daily;
pub mod history;
pub mod home;
pub mod not_found;
pub mod practice;
pub mod replay;
pub mod review;
pub mod room;
pub mod statistics;
pub mod together;
