use super::{pool, random_position};
use crate::book::{self, Chapter};
use crate::search::{Memo, NO_LIMIT, Search, Tables};
use crate::{Guesses, Limits, Pool, Solver};

#[test]
fn the_book_holds_a_chapter_that_is_written_again() {
    let chapter = Chapter::new(pool(4, 1));
    let written = Chapter::bind(&[chapter]).unwrap();
    let (bytes, _) = book::file::parts();
    let (entries, _) = bytes.as_chunks::<8>();
    assert!(!written.is_empty() && bytes.len() < 150_000);
    for entry in written.as_chunks().0 {
        assert!(
            entries.contains(entry),
            "the search has changed: write the book again"
        );
    }
}

#[test]
fn a_sample_of_the_book_agrees_with_the_search() {
    for pool in [pool(4, 0), Pool::new(4, 0..=9, false).unwrap()] {
        let tables = Tables::new(pool, Guesses::Any);
        let memo = Memo::new(tables.codes.end(), 18);
        let in_book = (0..1000).filter_map(|seed| {
            let set = tables
                .codes
                .set_of(random_position(pool, 400, seed).secrets());
            Some((book::look_up(&tables.codes, &set)?, set))
        });
        let sample: Vec<_> = in_book.take(8).collect();
        assert_eq!(sample.len(), 8);
        for (choice, set) in sample {
            let mut search = Search::new(&tables, &memo);
            assert_eq!(search.solve(&set, NO_LIMIT), choice.total);
            assert_eq!(
                search.solve_guess(&set, choice.guess, NO_LIMIT),
                choice.total
            );
        }
    }
}

#[test]
fn the_totals_after_a_first_guess_are_the_published_ones() {
    let mut solver = Solver::new();
    for (clue, secrets, total) in [
        ("0S0B", 360, 1446),
        ("0S1B", 1440, 6495),
        ("0S2B", 1260, 5548),
        ("0S4B", 9, 23),
        ("1S2B", 216, 804),
        ("1S3B", 8, 22),
        ("2S2B", 6, 15),
        ("3S0B", 24, 73),
    ] {
        for guess in ["0123", "8502"] {
            let position = super::position(pool(4, 0), &format!("{guess}={clue}"));
            let hint = solver.hint(&position, Limits::NONE);
            assert_eq!(
                (hint.candidates, hint.total, hint.exact),
                (secrets, total, true)
            );
        }
    }
}

#[test]
fn only_the_books_own_bytes_are_loaded() {
    let sound = crate::book_file();
    assert!(crate::load_book(&sound));
    for place in (0..sound.len()).step_by(499) {
        let mut changed = sound.clone();
        changed[place] ^= 1;
        assert!(!crate::load_book(&changed) && !crate::load_book(&sound[..place]));
    }
}
