//! The site as a set of files, to serve over HTTP or to export. Internal to Sutja.

mod assets;
mod compress;
mod export;
mod file;
mod hash;
mod html;
mod http;
mod parts;
mod public_url;
mod site;

pub use export::{ExportError, export};
pub use hash::short_hash;
pub use http::router;
pub use parts::{Part, Sources};
pub use public_url::PublicUrl;
pub use site::{Hosting, Site};
