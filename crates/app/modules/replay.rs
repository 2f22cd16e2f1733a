sutja_app::module!();
