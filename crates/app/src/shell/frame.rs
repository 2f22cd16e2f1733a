//! What a page shows before its module arrives: only what already works.

use maud::Markup;

use crate::words::Lang;

pub struct Frame {
    /// The pair in the address's query, such as `size=5`, that asks for this frame.
    pub query: Option<String>,
    pub main: Markup,
}

impl Frame {
    /// The frames of a page that has just one.
    pub fn only(main: Markup) -> Vec<Self> {
        vec![Self { query: None, main }]
    }
}

/// What a frame is told of its site.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    /// The link to the root.
    pub root: &'a str,
    pub has_referee: bool,
}

impl Site<'_> {
    pub fn link(&self, path: &str) -> String {
        [self.root, path].concat()
    }
}

/// A page's frames. The first serves an address that asks for no other.
pub type Frames = fn(Lang, Site) -> Vec<Frame>;

pub fn empty(_: Lang, _: Site) -> Vec<Frame> {
    Frame::only(Markup::default())
}
