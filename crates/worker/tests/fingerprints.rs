//! A worker gives no advice unless it arrives at these.
#![allow(clippy::unwrap_used)]

use sutja_twenty48_engine::WEIGHTS;
use sutja_worker::{baseball, twenty48};

#[test]
fn the_native_baseball_engine_gives_its_fingerprint() {
    let mut coach = baseball::Coach::default();
    assert_eq!(coach.fingerprint(), baseball::FINGERPRINT);
}

#[test]
fn the_native_2048_engine_gives_its_fingerprint() {
    let mut coach = twenty48::Coach::default();
    assert!(coach.load(WEIGHTS));
    assert_eq!(coach.fingerprint(), twenty48::FINGERPRINT);
}
