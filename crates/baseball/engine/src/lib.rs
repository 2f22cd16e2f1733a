//! The exact solver and the coach of number baseball.
//!
//! Internal to Sutja: it may change in any release.
