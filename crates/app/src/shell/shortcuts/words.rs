use crate::words::Lang;

impl Lang {
    words! {
        shortcuts: "단축키", "Keyboard shortcuts";
    }
}
