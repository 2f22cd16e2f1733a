//! Running the right page of a WebAssembly module.
#![cfg(target_family = "wasm")]

use std::cell::Cell;

use crate::pages::{PAGES, Page};
use crate::platform::browser::html;
use crate::platform::extras::{self, Loading};
use crate::platform::language::lang;
use crate::shell::screen::{self, Whereabouts};
use crate::words::catalogue;

type Table<T> = [Option<T>; PAGES.len()];

/// What `start` needs of the pages of one module. As a constant, it names no other page's code.
pub struct Starts(Table<(Whereabouts, fn())>);

/// The same for their extras.
pub struct Extras(Table<fn()>);

/// `None` stands for every module.
pub const fn tables(module: Option<&str>) -> (Starts, Extras) {
    let mut starts = [None; PAGES.len()];
    let mut extras = [None; PAGES.len()];
    let mut row = 0;
    while row < PAGES.len() {
        let page = &PAGES[row];
        if let Some(start) = page.start
            && is_in(page, module)
        {
            let whereabouts = Whereabouts {
                path: page.path,
                name: page.name(),
                heading: page.heading,
                navigation: page.navigation,
            };
            starts[row] = Some((whereabouts, start));
            extras[row] = page.extras;
        }
        row += 1;
    }
    (Starts(starts), Extras(extras))
}

const fn is_in(page: &Page, module: Option<&str>) -> bool {
    match (page.module, module) {
        (Some(own), Some(asked)) => own.eq_ignore_ascii_case(asked),
        (own, _) => own.is_some(),
    }
}

thread_local! {
    static ROW: Cell<usize> = const { Cell::new(0) };
}

impl Starts {
    /// `words` is the module's catalogue in the page's language.
    pub fn run(&self, words: &str, load_extras: fn() -> Loading) {
        catalogue::adopt(lang(), words);
        extras::set_loader(load_extras);
        let here = html().get_attribute("data-page").unwrap_or_default();
        for (row, start) in self.0.iter().enumerate() {
            if let Some((page, start)) = *start
                && page.path == here
            {
                ROW.set(row);
                screen::take_over(page);
                start();
            }
        }
    }
}

impl Extras {
    pub fn attach(&self) {
        if let Some(attach) = self.0[ROW.get()] {
            attach();
        }
    }
}

/// The whole of a file in `modules/`: it runs the pages that name that file as their module.
///
/// The linker drops all other pages, and the build moves what only `extras` reaches into a file
/// of its own.
#[macro_export]
macro_rules! module {
    () => {
        use wasm_split_helpers::{SplitLoaderError, wasm_split};
        use $crate::module::{Extras, Starts, tables};

        const STARTS: Starts = tables(Some(env!("CARGO_CRATE_NAME"))).0;
        const EXTRAS: Extras = tables(Some(env!("CARGO_CRATE_NAME"))).1;

        #[wasm_split(extras, fallible)]
        fn extras() -> Result<(), SplitLoaderError> {
            EXTRAS.attach();
            Ok(())
        }

        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn start(words: &str) {
            STARTS.run(words, || Box::pin(async { extras().await.is_ok() }));
        }
    };
}
