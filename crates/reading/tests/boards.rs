#![allow(clippy::unwrap_used)]

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use sutja_reading::{BoardError, LONGEST_TEXT, read_board};
use sutja_twenty48::{Board, Size, Tile};

/// How a board is laid out: what stands before it, before a row, between cells, after a row,
/// under the first row, between the other rows, and after it all.
const LAYOUTS_THAT_KEEP_BLANKS: &[[&str; 7]] = &[
    ["", "", ",", "", "/", "/", ""],
    ["", "", ",", "", ";", ";", ""],
    ["", "", ",", "\n", "", "", ""],
    ["", "", ",", ",\n", "", "", ""],
    ["\u{feff}", "", ";", "\r\n", "", "", "\r\n"],
    ["A;B;C;D\n", "\"", "\";\"", "\"\n", "", "", ""],
    ["", "", "\t", "", "\n", "\n", ""],
    ["", "", "\t", "\t\r", "", "", ""],
    ["", "", " | ", "\n", "", "", ""],
    ["", "| ", " | ", " |\n", "", "", ""],
    ["", "| ", " | ", " |\n", "|---|---|---|---|\n", "", ""],
    ["", "|", "|", "|\n", "|-|-|-|-|\n", "", ""],
    [
        "",
        "| ",
        " | ",
        " |\n",
        "| :-: | --: | :-- | --- |\n",
        "",
        "",
    ],
    [
        "| | | | |\n|---|---|---|---|\n",
        "| ",
        " | ",
        " |\n",
        "",
        "",
        "",
    ],
    [
        "| | | | |\n|:-:|:-:|:-:|:-:|\n",
        "| ",
        " | ",
        " |\n",
        "",
        "",
        "",
    ],
    [
        "| 1 | 2 | 3 | 4 |\n|---|---|---|---|\n",
        "| ",
        " | ",
        " |\n",
        "",
        "",
        "",
    ],
    [
        "```\n+--+--+--+--+\n",
        "|",
        "|",
        "|\n+--+--+--+--+\n",
        "",
        "",
        "```",
    ],
    [
        "Score: 1234\n---------\n",
        "|",
        "|",
        "|\n---------\n",
        "",
        "",
        "",
    ],
    [
        "┌─┬─┬─┬─┐\n",
        "│",
        "│",
        "│\n",
        "├─┼─┼─┼─┤\n",
        "├─┼─┼─┼─┤\n",
        "└─┴─┴─┴─┘",
    ],
    ["╔═╦═╦═╦═╗\n", "  ║ ", " ║ ", " ║\n", "", "", "╚═╩═╩═╩═╝"],
    ["[", "[", ",", "]", ",", ",", "]"],
    [
        "board = array([",
        "[",
        ", ",
        "]",
        ",\n  ",
        ",\n  ",
        "], dtype=object)",
    ],
];
const LAYOUTS_THAT_NEED_MARKS: &[[&str; 7]] = &[
    ["", "", " ", "", "/", "/", ""],
    ["", "", " ", "", " | ", " | ", ""],
    ["", "", " ", " ", "", "", ""],
    ["", "", "   ", "\n", "", "", ""],
    ["[", "[", " ", "]", "\n ", "\n ", "]"],
    ["[\n", "\t[\n\t\t", ",\n\t\t", "\n\t]", ",\n", ",\n", "\n]"],
];
const MARKS: &[&str] = &["0", ".", "-", "_", "·", "null", "None", "0.0", "0."];
const PADDED_MARKS: &[&str] = &["__", "....", "--"];

fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn board(ranks: [u8; 16]) -> Board {
    let place = |board: Board, cell| board.with(cell, Tile::new(1 << ranks[cell]));
    (0..16).fold(Board::empty(Size::default()), place)
}

fn print(ranks: [u8; 16], layout: [&str; 7], empty: &str, point: &str) -> String {
    let [before, start, between, end, under_first, under, after] = layout;
    let cell = |rank: &u8| match rank {
        0 => empty.into(),
        _ => format!("{}{point}", 1 << rank),
    };
    let rows = ranks.chunks(4).zip([under_first, under, under, after]);
    rows.fold(before.into(), |text, (row, next)| {
        let cells: Vec<String> = row.iter().map(cell).collect();
        text + start + &cells.join(between) + end + next
    })
}

/// Sparse boards too, as whole rows and columns of blanks are what misleads a reader.
fn any_ranks(top: u8) -> impl Strategy<Value = [u8; 16]> {
    let sparse = prop::array::uniform16(prop_oneof![5 => Just(0), 1 => 1..=top]);
    let ranks = prop_oneof![prop::array::uniform16(0..=top), sparse];
    ranks.prop_filter("a board has a tile", |ranks| *ranks != [0; 16])
}

fn full_width(character: char) -> char {
    match character {
        '!'..='~' => char::from_u32(character as u32 + 0xfee0).unwrap(),
        ' ' => '\u{3000}',
        _ => character,
    }
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn any_board_reads_back_from_any_style(
        ranks in any_ranks(17),
        mark in select([MARKS, PADDED_MARKS].concat()),
        blank in select(&["", " ", "    "][..]),
        point in select(&["", "", ".0", "."][..]),
    ) {
        let with_blanks = LAYOUTS_THAT_KEEP_BLANKS.iter().map(|layout| (layout, blank));
        let layouts = LAYOUTS_THAT_KEEP_BLANKS.iter().chain(LAYOUTS_THAT_NEED_MARKS);
        for (layout, empty) in layouts.map(|layout| (layout, mark)).chain(with_blanks) {
            let text = print(ranks, *layout, empty, point);
            prop_assert_eq!(read_board(&text), Ok(board(ranks)), "{}", text);
            let wide: String = text.chars().map(full_width).collect();
            prop_assert_eq!(read_board(&wide), Ok(board(ranks)), "{}", wide);
        }
    }

    #[test]
    fn any_board_reads_back_from_its_exponents(ranks in any_ranks(15)) {
        let text: String = ranks.iter().map(|rank| format!("{rank:x}")).collect();
        for text in [format!("0x{text}\n"), text.to_uppercase(), text] {
            prop_assert_eq!(read_board(&text), Ok(board(ranks)));
        }
    }
}

proptest! {
    #![proptest_config(cases(1000))]

    #[test]
    fn any_text_is_refused_or_is_a_board(text in "([-_.,;|/\t\n +:=\\[\\]]{1,4}|2|1,024|0|e\\+9|\\PC){0,40}") {
        if let Ok(board) = read_board(&text) {
            prop_assert_eq!(read_board(&board.to_string()), Ok(board));
        }
    }
}

#[test]
fn a_board_is_read_in_its_usual_forms() {
    let plain = read_board("2 4 8 16/0 0 2 4/0 0 0 0/0 0 0 2").unwrap();
    for text in [
        "2,4,8,16\n,,2,4\n,,,\n,,,2",
        ",2,4,8,16\n,,,2,4\n,,,,\n,,,,2",
        "2,4,8,16,,,2,4,,,,,,,,2",
        "2 4 8 16/-- 2 4/----/--- 2",
        "2;4;8;16;/..;2;4;/....;/...;2;",
        "\t2\t4\t8\t16\n\t__\t2\t4\n\t____\n\t___\t2",
        "2 4 8 16 -- 2 4/------- 2",
        "2 4 8 16 0 0\n2 4 0 0 0 0\n0 0 0 2",
        "2,4,8,16,\n0,0,2,4,\n0,0,0,0,\n0,0,0,2\n,,,\n",
        "2\t\t4\t\t8\t\t16\n0\t\t0\t\t2\t\t4\n----\n0\t\t0\t\t0\t\t2",
        "| 2 | 4 | 8 | 16 |\n| _ | _ | 2 | 4 |\n....; ... 2",
        "|--|--|--|--|\n|2|4|8|16|\n| | |2|4|\n| | | | |\n| | | |2|\n|--|--|--|--|",
        "2.000e+00 4 8 1.6E+01/0.000e+00 nan 2 4/… ./… 2",
        "1234001200000001",
    ] {
        assert_eq!(read_board(text), Ok(plain), "{text}");
    }
    let runs_and_trailing = read_board("64;4;..;/...;512;/..;128;.;/..;2;.;").unwrap();
    assert_eq!(
        runs_and_trailing.to_string(),
        "64,4,0,0/0,0,0,512/0,0,128,0/0,0,2,0"
    );
    let grouped = read_board("\"1,024\",\"131,072\",,\n,,,\n,,,\n2,048,,,2").unwrap();
    assert_eq!(
        grouped.to_string(),
        "1024,131072,0,0/0,0,0,0/0,0,0,0/2048,0,0,2"
    );
}

#[test]
fn a_bad_or_ambiguous_board_is_refused_by_its_fault() {
    use BoardError::*;
    for (text, fault) in [
        ("", CellCount(0)),
        (&"2 ".repeat(17), CellCount(17)),
        (&"2,".repeat(15), CellCount(15)),
        (&"2\n".repeat(15), CellCount(15)),
        ("262144", TooLarge(262_144)),
        ("2 4 8/16 0 0 2 4/0 0 0 0/0 0 0 2", RowLength(1, 3)),
        ("2 4 8 16/__ __ 2 4/0 0/0 0 0 2", RowLength(3, 2)),
        ("2 4 8 16/__ __ 2/0 0 0 0/0 0 0 2", RowLength(2, 3)),
        ("2 4 8 16/__ __ 2 4/__ __ 2 4", RowCount(3)),
        ("2,4,8,16\n,2,4\n,,,\n,,,2", RowLength(2, 3)),
        ("|2|4|8|\n|2| | |\n| | | |\n|2|4|8|", RowLength(1, 3)),
        (
            "|2|4|8|16|\n|---|---|---|---|\n| | |2|4|\n| | | |2|",
            RowCount(3),
        ),
        (",,,\n2,4,8,16\n,,2,4\n,,,\n,,,2", RowCount(5)),
        (
            "2,4,8,16,2\n2,4,8,16,\n2,4,8,,\n,,2,4,\n2,4,,,",
            RowCount(5),
        ),
        ("2,4,8,16\n----\n,,2,4\n,,,\n,,,2", Ambiguous),
        (
            "| | |2|4| |---|---|---|---| | | | | | |2| | | | | | | |2|",
            Ambiguous,
        ),
        ("2 4 8 x/0 0 2 4/0 0 0 0/0 0 0 2", NoTile("x".into())),
        (&" ".repeat(LONGEST_TEXT + 1), TooLong),
    ] {
        assert_eq!(read_board(text), Err(fault), "{text}");
    }
    for value in [
        "1",
        "12",
        "-2",
        "2.5",
        "0.2",
        "two",
        "123400120000001",
        "2e+99",
    ] {
        assert_eq!(read_board(value), Err(NoTile(value.into())));
    }
}
