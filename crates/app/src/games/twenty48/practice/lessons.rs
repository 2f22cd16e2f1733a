//! The lessons of 2048. Each stage is a short line, and its corner is the bottom left.

use maud::{Markup, html};
use sutja_twenty48::Twenty48;
use sutja_twenty48_engine::Aim::{
    FreeCorner, KeepCorner, LeaveInCorner, LockRow, Make, TakeCorner,
};
use sutja_twenty48_engine::{Aim, Pattern};

use crate::game::Lesson;
use crate::shell::practice::lesson_link;
use crate::words::{Lang, Word};

pub const TITLES: &[Lesson] = &[
    ("corner", Lang::the_corner),
    ("full-row", Lang::the_full_row),
    ("chain", Lang::the_chain),
    ("move-in-hand", Lang::a_move_in_hand),
    ("corner-back", Lang::corner_back),
];

/// What to do about a pattern, with a link to the lesson on that.
pub fn remedy(lang: Lang, pattern: Pattern, link: fn(&str) -> String) -> Markup {
    html! { (lang.lesson(pattern)) " " (lesson_link::<Twenty48>(lang, against(pattern), link)) }
}

fn against(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::CornerLost => "corner",
        Pattern::AnchorOpen => "full-row",
        Pattern::BuriedTile | Pattern::ChainBroken | Pattern::MergeMissed | Pattern::WinMissed => {
            "chain"
        }
        Pattern::ForcedMove | Pattern::BoardChoked => "move-in-hand",
        Pattern::CornerMissed => "corner-back",
    }
}

/// A board, its aim, the moves for it, and the tip.
pub(super) type Stage = (&'static str, Aim, u8, Word);

#[rustfmt::skip]
pub(super) const STAGES: [&[Stage]; TITLES.len()] = [
    &[
        ("0,0,0,0/0,0,0,2/0,4,0,2/64,8,0,0", LeaveInCorner, 1, Lang::two_safe_ways),
        ("0,0,0,0/2,0,0,0/8,4,0,0/128,32,16,8", KeepCorner, 3, Lang::third_way),
        ("2,0,0,0/8,2,0,0/32,16,0,0/256,64,4,0", LeaveInCorner, 1, Lang::which_line_is_full),
        ("0,0,0,0/4,0,0,0/8,2,0,0/128,16,16,4", LeaveInCorner, 1, Lang::only_looks_full),
        ("2,0,0,0/8,0,0,0/8,4,8,0/256,128,2,2", LeaveInCorner, 1, Lang::on_your_own),
        ("8,0,0,0/8,4,2,0/32,8,4,0/1024,128,16,0", KeepCorner, 4, Lang::on_your_own),
    ],
    &[
        ("0,0,0,0/0,0,0,0/0,2,0,4/64,32,8,0", LockRow, 1, Lang::fill_the_gap),
        ("0,0,0,0/0,0,2,0/8,4,8,4/128,32,32,16", LockRow, 2, Lang::merge_then_fill),
        ("0,0,0,0/2,4,2,4/4,2,32,8/256,64,8,0", LockRow, 3, Lang::fill_twice),
        ("0,0,0,2/0,0,4,0/2,8,16,2/256,128,32,32", LockRow, 2, Lang::on_your_own),
        ("0,0,0,2/2,8,2,0/16,32,2,16/1024,128,16,0", LockRow, 3, Lang::on_your_own),
    ],
    &[
        ("0,0,0,0/0,0,0,0/2,4,0,0/64,32,16,16", Make(7), 3, Lang::one_merge_starts_it),
        ("0,0,0,0/0,0,0,0/0,2,4,16/128,64,32,16", Make(8), 4, Lang::twin_above),
        ("0,0,0,0/0,0,0,0/2,8,8,16/256,128,64,32", Make(9), 6, Lang::like_a_snake),
        ("0,0,0,0/0,0,0,4/0,2,8,4/128,64,32,16", Make(8), 6, Lang::on_your_own),
    ],
    &[
        ("0,0,0,0/0,0,0,0/8,4,0,2/128,32,16,2", KeepCorner, 1, Lang::block_of_two_rows),
        ("0,0,0,0/0,2,8,0/16,4,8,0/128,32,16,0", KeepCorner, 2, Lang::block_of_three_columns),
        ("0,0,0,0/8,0,2,4/16,32,8,4/256,128,64,16", KeepCorner, 3, Lang::keep_a_pair),
        ("0,0,0,0/16,4,2,2/128,32,8,0/512,64,16,8", KeepCorner, 1, Lang::on_your_own),
        ("0,0,0,0/0,2,0,4/8,16,8,4/256,128,64,16", KeepCorner, 2, Lang::on_your_own),
    ],
    &[
        ("0,0,0,0/4,2,0,0/128,16,4,0/0,8,2,0", TakeCorner, 1, Lang::back_at_once),
        ("0,2,0,0/0,4,0,0/0,16,8,0/2,128,32,8", FreeCorner, 1, Lang::pin_and_empty),
        ("2,2,8,8/0,4,32,0/0,16,0,2/0,128,0,0", TakeCorner, 1, Lang::tile_fell_elsewhere),
        ("0,0,0,0/16,0,0,0/16,4,2,0/32,64,8,2", TakeCorner, 2, Lang::grow_the_intruder),
        ("0,0,0,0/0,2,0,0/4,8,2,0/0,256,16,4", TakeCorner, 1, Lang::on_your_own),
        ("0,0,2,0/0,0,4,0/0,32,32,4/64,128,16,2", TakeCorner, 2, Lang::on_your_own),
    ],
];

#[cfg(test)]
mod tests;
