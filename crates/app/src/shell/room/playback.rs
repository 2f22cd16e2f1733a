use sutja_kit::{Game, Record};

/// The winner's game, step by step.
pub struct Playback<G: Game> {
    pub record: Record<G>,
    /// How many of its moves are shown.
    pub shown: usize,
    /// `None` leaves it to the size of the window.
    pub is_running: Option<bool>,
}

impl<G: Game> Playback<G> {
    pub fn new(record: Record<G>) -> Self {
        Self {
            shown: record.moves().len().min(1),
            record,
            is_running: None,
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.shown == self.record.moves().len()
    }

    pub fn stop_at(&mut self, shown: usize) {
        self.shown = shown.min(self.record.moves().len());
        self.is_running = Some(false);
    }

    pub fn run(&mut self) {
        if self.is_at_end() {
            self.shown = 0;
        }
        self.is_running = Some(true);
    }

    pub fn advance(&mut self) {
        self.shown += usize::from(!self.is_at_end());
    }
}
