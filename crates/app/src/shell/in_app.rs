//! A chat or social app's own browser, whose storage is its alone.
#![cfg(target_family = "wasm")]

use sutja_kit::text::escape;

use crate::platform::browser::{is_agent, window};

const KAKAOTALK: &str = "KAKAOTALK";

pub fn is_inside() -> bool {
    let apps = [
        KAKAOTALK,
        "NAVER(inapp",
        "Line/",
        "Instagram",
        "FBAN",
        "FBAV",
    ];
    apps.into_iter().any(is_agent)
}

/// The link that opens this page in the phone's own browser, where the app has one.
pub fn way_out() -> Option<String> {
    let here = escape(&window().location().href().ok()?);
    is_agent(KAKAOTALK).then(|| format!("kakaotalk://web/openExternal?url={here}"))
}
