//! Showing how far a solve has come, and keeping its checkpoint.

use std::convert::Infallible;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use sutja_baseball_engine::{Bounds, Progress, Strategy};

use super::game::Game;
use crate::input::refuse;
use crate::output::Failure;
use crate::saving::{check_writable, replace};

const REDRAW: Duration = Duration::from_millis(100);
/// How often the checkpoint is saved, and a log gets a line if the bounds have moved.
const REPORT: Duration = Duration::from_secs(20);
/// Weeks of search.
const MOST_BYTES: u64 = 1 << 30;

pub struct Watch {
    pub progress: Arc<Progress>,
    rules: String,
    takes_long: bool,
    checkpoint: Option<PathBuf>,
    patience: Option<Duration>,
    bar: ProgressBar,
}

impl Watch {
    pub fn new(game: &Game, named: Option<PathBuf>, minutes: Option<u32>) -> Result<Self, Failure> {
        let rules = game.name();
        let takes_long = Strategy::takes_long(game.pool);
        if let Some(path) = &named {
            check_writable(path).map_err(|error| refuse(path, error))?;
        }
        let usual = || format!("{}.checkpoint", rules.replace(' ', "-")).into();
        let checkpoint = named.or_else(|| takes_long.then(usual));
        let progress = match &checkpoint {
            Some(path) if path.exists() => resume(path, &rules)?,
            _ => Progress::default(),
        };
        let style = ProgressStyle::with_template("{elapsed_precise} {wide_msg}");
        Ok(Self {
            progress: progress.into(),
            rules,
            takes_long,
            checkpoint,
            patience: minutes.map(|minutes| Duration::from_secs(60 * u64::from(minutes))),
            bar: ProgressBar::no_length().with_style(style.expect("the template is valid")),
        })
    }

    pub async fn follow(&self) -> Infallible {
        if self.takes_long
            && let Some(path) = &self.checkpoint
        {
            self.say(&format!(
                "Solving {} can take many minutes, or far longer. Ctrl-C stops it, and the same command goes on from {}.",
                self.rules,
                path.display()
            ));
        }
        let start = Instant::now();
        let mut reported = start;
        let mut logged = String::new();
        loop {
            if self
                .patience
                .is_some_and(|patience| start.elapsed() >= patience)
            {
                self.progress.settle_for_best();
            }
            tokio::time::sleep(REDRAW).await;
            self.bar.set_message(self.standing());
            if reported.elapsed() >= REPORT {
                reported = Instant::now();
                self.save();
                if self.bar.is_hidden() && logged != self.bar.message() {
                    logged = self.bar.message();
                    self.say(&format!("{} s: {logged}", start.elapsed().as_secs()));
                }
            }
        }
    }

    /// Saves, and returns what to say if the search was stopped.
    pub fn finish(&self) -> String {
        self.bar.finish_and_clear();
        let mut farewell = format!("stopped before the end. {}", self.standing());
        if let Some(path) = self.save() {
            farewell += &format!(". The same command goes on from {}", path.display());
        }
        farewell
    }

    fn standing(&self) -> String {
        let Some(Bounds {
            floor,
            best,
            guesses,
            open_guesses,
        }) = self.progress.bounds()
        else {
            return "Nothing is proved yet".into();
        };
        let total = match best {
            Some(best) if open_guesses == 0 => {
                return format!("The optimal total is {best}; its strategy is being written out");
            }
            Some(best) => format!("from {floor} to {best}"),
            None => format!("at least {floor}"),
        };
        format!("The total is {total}; {open_guesses} of {guesses} second guesses are open")
    }

    /// A full disk is no reason to give up the search.
    fn save(&self) -> Option<&Path> {
        let path = self.checkpoint.as_deref()?;
        let bytes = self.progress.checkpoint(&self.rules);
        let saved = replace(path, |file| file.write_all(&bytes));
        let warn = |error: &Failure| self.say(&format!("The checkpoint was not saved: {error}"));
        saved.inspect_err(warn).ok().map(|()| path)
    }

    fn say(&self, line: &str) {
        self.bar.suspend(|| {
            let _ = writeln!(io::stderr(), "{line}");
        });
    }
}

fn resume(path: &Path, rules: &str) -> Result<Progress, Failure> {
    let file = File::open(path).map_err(|error| refuse(path, error))?;
    if file.metadata()?.len() > MOST_BYTES {
        return Err(refuse(path, "a checkpoint has at most 1 GiB"));
    }
    let mut bytes = Vec::new();
    let read = file.take(MOST_BYTES).read_to_end(&mut bytes);
    read.map_err(|error| refuse(path, error))?;
    Progress::resume(&bytes, rules).map_err(|error| refuse(path, error))
}
