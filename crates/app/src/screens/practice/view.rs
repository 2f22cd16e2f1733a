#![cfg(target_family = "wasm")]

use maud::Markup;

use crate::game::tools_in_use;
use crate::platform::browser::on_return;
use crate::platform::ui::{self, Model};
use crate::shell::links;
use crate::shell::screen::{self, Screen};
use crate::words::Lang;

struct Practice;

pub fn start() {
    on_return(ui::redraw);
    screen::show(Model::new(Practice), |_| {});
}

impl Screen for Practice {
    fn view(&self, _: Model<Self>, lang: Lang) -> Markup {
        super::tools(lang, &tools_in_use(), &links::link)
    }
}
