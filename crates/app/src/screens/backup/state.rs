use sutja_archive::InputError;

use crate::shell::text_source::Fault;

#[derive(Default)]
pub struct Backup {
    /// How the latest action stands, shown in the card that began it.
    report: Option<(Action, Status)>,
    pub is_persisted: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    SaveFile,
    Copy,
    CopyBeforeInstall,
    Import,
}

#[derive(Debug, PartialEq)]
pub enum Status {
    Working {
        percent: usize,
    },
    FileSaved,
    Copied,
    /// The browser would not copy this text.
    ToCopyByHand(String),
    TooLargeToImport,
    Imported {
        added: usize,
        known: usize,
        /// Whether anything besides games was new here.
        has_more: bool,
        /// Parts that only a later release knows.
        unknown: usize,
    },
    Refused(Fault),
    StorageFailed,
}

impl From<InputError> for Status {
    fn from(error: InputError) -> Self {
        Self::Refused(Fault::Input(error))
    }
}

impl Backup {
    /// Returns whether `action` may run: there is one at a time.
    pub fn begin(&mut self, action: Action) -> bool {
        let is_free = !matches!(self.report, Some((_, Status::Working { .. })));
        if is_free {
            self.report = Some((action, Status::Working { percent: 0 }));
        }
        is_free
    }

    /// The bar is full only when the action has ended.
    pub fn advance(&mut self, done: usize, total: usize) {
        let percent = (100 * done as u64 / total.max(1) as u64).min(99) as usize;
        self.report(Status::Working { percent });
    }

    pub fn report(&mut self, status: Status) {
        if let Some((_, reported)) = &mut self.report {
            *reported = status;
        }
    }

    pub fn status_of(&self, action: Action) -> Option<&Status> {
        let (reported, status) = self.report.as_ref()?;
        (*reported == action).then_some(status)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_action_runs_at_a_time_and_reports_in_its_own_card() {
        let mut backup = Backup::default();
        assert!(backup.begin(Action::Import) && !backup.begin(Action::Copy));
        backup.advance(7, 7);
        assert_eq!(
            backup.status_of(Action::Import),
            Some(&Status::Working { percent: 99 })
        );
        assert_eq!(backup.status_of(Action::Copy), None);
        backup.report(Status::StorageFailed);
        assert!(backup.begin(Action::Copy));
        assert_eq!(backup.status_of(Action::Import), None);
    }
}
