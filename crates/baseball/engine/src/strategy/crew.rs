use std::num::NonZeroUsize;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;

use crate::search::{Memo, Proofs, Search, Tables};

/// Threads that search with the same tables and share what they prove.
pub struct Crew<'a> {
    tables: &'a Tables,
    memo: Memo,
    threads: NonZeroUsize,
    proofs: &'a Proofs,
}

impl<'a> Crew<'a> {
    pub fn new(tables: &'a Tables, threads: NonZeroUsize, proofs: &'a Proofs) -> Self {
        // 64 KB for a small game, 8 MB for 4 of 0-9, and 256 MB for 5 of 0-9.
        let slot_bits = (2 * tables.codes.end().ilog2())
            .saturating_sub(5)
            .clamp(12, 24);
        Self {
            tables,
            memo: Memo::new(tables.codes.end(), slot_bits),
            threads,
            proofs,
        }
    }

    /// Starts the tasks strictly in order, which work stealing would not. `None` if one fails.
    pub fn map<T: Sync, R: Send + Sync>(
        &self,
        tasks: &[T],
        stop: &AtomicBool,
        run: impl Fn(&mut Search, &T) -> Option<R> + Sync,
    ) -> Option<Vec<R>> {
        let results: Vec<OnceLock<R>> = tasks.iter().map(|_| OnceLock::new()).collect();
        let next = AtomicUsize::new(0);
        let work = || -> Option<()> {
            let mut search = Search::new(self.tables, &self.memo);
            search.stop = Some(stop);
            search.proofs = Some(self.proofs);
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let result = run(&mut search, tasks.get(index)?)?;
                results[index].set(result).ok()?;
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.threads.get().min(tasks.len()) {
                // If the system has no thread to spare, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        results.into_iter().map(OnceLock::into_inner).collect()
    }
}
