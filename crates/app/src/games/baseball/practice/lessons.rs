//! A lesson for each deduction: its idea, and a few questions that need it.

use super::quiz::Claim::{self, At, In, NotAt, Out};
use crate::game::Lesson;
use crate::words::{Lang, Word};

/// Each has the name of its deduction.
pub const TITLES: &[Lesson] = &[
    ("out", Lang::out),
    ("only-balls", Lang::by_only_balls),
    ("only-strikes", Lang::by_only_strikes),
    ("last-left", Lang::by_last_left),
    ("all-hits", Lang::by_all_hits),
    ("strike-left", Lang::by_strike_left),
    ("counting", Lang::by_counting),
    ("comparing", Lang::by_comparing),
    ("suppose", Lang::by_supposing),
];

/// The rows, and what is asked of each digit.
pub(super) type Stage = (&'static str, Claim);

pub(super) const CONTENTS: [(Word, &[Stage]); TITLES.len()] = [
    (
        Lang::idea_of_out,
        &[
            ("1234=0S0B", Out),
            ("5182=0S2B,9371=0S0B", Out),
            ("1357=0S0B,3579=0S0B", Out),
            ("2468=0S0B,2139=1S1B", Out),
            ("3715=0S0B,2648=1S2B,7539=0S1B", Out),
            ("9182=0S0B,1823=0S0B", In),
        ],
    ),
    (
        Lang::idea_of_only_balls,
        &[
            ("1234=0S2B", NotAt(0)),
            ("1234=0S2B,5678=0S1B", NotAt(2)),
            ("1234=0S2B,5671=1S1B,8295=0S2B", NotAt(3)),
            ("1234=0S2B,2567=0S2B,7189=0S1B", NotAt(1)),
            ("4192=0S2B,5137=1S1B,6483=0S2B", NotAt(0)),
            ("1234=0S2B,3195=0S1B,4612=0S2B,5981=0S1B", Out),
        ],
    ),
    (
        Lang::idea_of_only_strikes,
        &[
            ("1234=2S0B", NotAt(0)),
            ("5678=1S0B", NotAt(2)),
            ("1234=1S0B,5167=1S0B", Out),
            ("4729=2S0B,3576=1S0B", Out),
            ("1234=1S0B,5126=1S0B", Out),
        ],
    ),
    (
        Lang::idea_of_last_left,
        &[
            ("1234=0S0B,2345=0S0B", In),
            ("1234=0S0B,2345=0S0B,6712=0S2B,1267=0S2B,7126=0S2B", At(1)),
            ("1234=0S0B,2345=0S0B,6123=0S1B,7234=0S1B,8345=0S1B", At(0)),
        ],
    ),
    (
        Lang::idea_of_all_hits,
        &[
            ("1234=1S3B", In),
            ("1234=0S0B,1256=1S1B", In),
            ("2468=0S0B,2463=0S1B", In),
            ("7351=0S0B,1469=1S2B", In),
            ("1234=0S0B,1235=0S1B,5126=0S1B", Out),
        ],
    ),
    (
        Lang::idea_of_strike_left,
        &[
            ("1234=0S2B,1237=1S1B", At(3)),
            ("4567=0S2B,4512=2S1B", At(2)),
            ("1234=0S0B,5612=1S1B,5789=0S3B", At(1)),
            ("1234=0S2B,5678=0S1B,1698=1S1B", At(2)),
        ],
    ),
    (
        Lang::idea_of_counting,
        &[
            ("1234=0S1B,5678=1S1B", In),
            ("1357=1S1B,2469=0S2B", Out),
            ("1234=0S1B,1567=0S1B", In),
            ("5798=0S2B,4692=0S3B", Out),
        ],
    ),
    (
        Lang::idea_of_comparing,
        &[
            ("1234=0S1B,1235=0S2B", In),
            ("5678=1S2B,5679=1S1B", Out),
            ("1234=0S1B,1256=0S3B", In),
            ("1234=1S1B,1243=1S1B", NotAt(2)),
        ],
    ),
    (
        Lang::idea_of_suppose,
        &[
            ("1382=0S1B,6571=0S2B,9725=1S2B", Out),
            ("1286=0S3B,5762=0S2B,8473=1S0B", Out),
            ("1385=0S1B,6579=0S2B,3768=0S2B", Out),
        ],
    ),
];
