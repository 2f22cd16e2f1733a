#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_archive::Limit;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::state::{Action, Backup, Status};
use super::{install, transfer};
use crate::paths;
use crate::platform::browser::{call, property, window};
use crate::platform::ui::{self, Model, on};
use crate::shell::screen::{self, Screen};
use crate::shell::{browsing, controls, text_source};
use crate::words::Lang;

pub fn start() {
    let this = Model::new(Backup::default());
    install::await_offer();
    screen::show(this, |_| {});
    spawn_local(async move {
        let storage = property(&window().navigator(), "storage");
        let persisted = call(&storage, "persisted", &JsValue::UNDEFINED).await;
        this.update(|backup| backup.is_persisted = persisted == Ok(JsValue::TRUE));
    });
}

impl Screen for Backup {
    fn view(&self, this: Model<Self>, lang: Lang) -> Markup {
        let export = |action| on(move || run(this, action, transfer::export(this, action)));
        let import = move |text| run(this, Action::Import, transfer::import(this, text));
        let status = |action| html! { @if let Some(status) = self.status_of(action) { (report(lang, this, status)) } };
        html! {
            (browsing::record_pages(lang, paths::BACKUP))
            section.card {
                h2 { (lang.backup()) }
                p.muted {
                    (lang.backup_means()) " "
                    @if self.is_persisted { (lang.storage_lasting()) } @else { (lang.storage_at_risk()) }
                }
                p { (lang.backup_is_private()) }
                div.buttons {
                    button.button.primary data-click=(export(Action::SaveFile)) { (lang.save_file()) }
                    button.button data-click=(export(Action::Copy)) { (lang.copy_as_text()) }
                }
                (status(Action::SaveFile))
                (status(Action::Copy))
            }
            section.card {
                h2 { (lang.import()) }
                p.muted { (lang.import_means()) }
                (text_source::view::view(lang, lang.import(), Limit::BACKUP, import))
                (status(Action::Import))
            }
            (install::view(lang, export(Action::CopyBeforeInstall), status(Action::CopyBeforeInstall)))
        }
    }
}

fn run(
    this: Model<Backup>,
    action: Action,
    work: impl Future<Output = Result<Status, Status>> + 'static,
) {
    if this.update(|backup| backup.begin(action)) {
        spawn_local(async move {
            let (Ok(status) | Err(status)) = work.await;
            ui::focus(controls::BY_HAND);
            this.update(|backup| backup.report(status));
        });
    }
}

fn report(lang: Lang, this: Model<Backup>, status: &Status) -> Markup {
    let outcome = |is_fault: bool, sentence: &str| html! { p #outcome.fault[is_fault] role="alert" { (sentence) } };
    match status {
        Status::Working { percent } => html! { p.muted #progress { (lang.working(*percent)) } },
        Status::Copied => controls::copied(lang),
        Status::ToCopyByHand(text) => controls::copy_by_hand(lang, text, move || {
            this.update(|backup| backup.report(Status::Copied))
        }),
        Status::FileSaved => outcome(false, lang.file_saved()),
        Status::Imported {
            added,
            known,
            has_more,
            unknown,
        } => {
            let games = lang.imported((*added).into(), (*known).into());
            let mut sentences = vec![games.as_str()];
            sentences.extend(has_more.then(|| lang.parts_imported()));
            sentences.extend((*unknown > 0).then(|| lang.parts_unknown()));
            outcome(false, &sentences.join(" "))
        }
        Status::TooLargeToImport => outcome(true, &lang.backup_too_large(Limit::BACKUP.megabytes)),
        Status::Refused(fault) => outcome(
            true,
            &format!("{} {}", fault.sentence(lang), lang.nothing_changed()),
        ),
        Status::StorageFailed => outcome(true, lang.storage_failed()),
    }
}
