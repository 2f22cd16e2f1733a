//! A duel with a friend. The server referees; this page shows what it says and keeps the seat.

mod api;
mod errand;
mod failure;
mod form;
pub mod news;
pub mod page;
pub mod rows;
pub mod seat;
pub mod seats;
mod state;
mod unsent;
mod view;
mod words;
