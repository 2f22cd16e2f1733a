//! The search, value network, trainer and coach of 2048.
//!
//! Internal to Sutja: it may change in any release.
