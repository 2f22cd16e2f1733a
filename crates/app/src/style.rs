//! A page's style sheet.

pub enum Sheet {
    /// A file's path under `src`, and its text.
    File(&'static str, &'static str),
    Made(fn() -> String),
    /// Those that go together.
    All(&'static [Sheet]),
}

impl Sheet {
    fn text(&self, read: Reader) -> String {
        match self {
            Self::File(path, compiled_in) => read(path, compiled_in),
            Self::Made(make) => make(),
            Self::All(sheets) => sheets.iter().map(|sheet| sheet.text(read)).collect(),
        }
    }
}

/// Gives a file's text, from its path and the text that was compiled in.
pub type Reader = fn(&str, &str) -> String;

macro_rules! shell_css {
    ($name:literal) => {
        Sheet::File(
            concat!("shell/", $name),
            include_str!(concat!("shell/", $name)),
        )
    };
}

/// The common sheets and `own`. They are sent inside the page, so the first paint waits for nothing.
pub fn join(own: &[Sheet], read: Reader) -> String {
    let text = |sheet: &Sheet| sheet.text(read);
    let common = [
        shell_css!("base.css"),
        shell_css!("controls.css"),
        shell_css!("dialog.css"),
        shell_css!("forced-colours.css"),
    ];
    let common: String = common.iter().map(text).collect();
    // The oldest supported browsers lack `light-dark()`, so the dark palette goes in twice.
    let dark = text(&shell_css!("dark.css"));
    let by_system = dark.replace("[data-theme=\"dark\"]", ":not([data-theme=\"light\"])");
    let own: String = own.iter().map(text).collect();
    format!("{common}{dark}@media (prefers-color-scheme:dark){{{by_system}}}{own}")
}
