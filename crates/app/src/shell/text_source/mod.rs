//! Text from outside, as a chosen file or pasted, for browsers in which one of the two fails.

pub mod view;
mod words;

use sutja_archive::InputError;

use crate::words::Lang;

/// Why outside text was not taken.
#[derive(Debug, PartialEq)]
pub enum Fault {
    FileUnreadable,
    Input(InputError),
}

impl Fault {
    pub fn sentence(&self, lang: Lang) -> String {
        match self {
            Self::FileUnreadable => lang.file_unreadable().into(),
            Self::Input(error) => lang.input_error(error),
        }
    }
}
