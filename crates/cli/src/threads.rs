use std::num::NonZeroUsize;
use std::thread;

#[derive(clap::Args)]
pub struct Threads {
    /// How many threads work, 1 to 256, and at most one for each core [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl Threads {
    /// More threads than cores would gain nothing, and each takes memory.
    pub fn count(&self) -> NonZeroUsize {
        let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        let chosen = self
            .threads
            .and_then(|threads| NonZeroUsize::new(threads.into()));
        chosen.unwrap_or(cores).min(cores).min(room_for_threads())
    }
}

/// Under `ulimit -v`, where the C library's allocator sets up to 128 MB aside for each thread.
fn room_for_threads() -> NonZeroUsize {
    #[cfg(target_os = "linux")]
    if let Ok((bytes, _)) = rlimit::Resource::AS.get() {
        return NonZeroUsize::new((bytes >> 27) as usize).unwrap_or(NonZeroUsize::MIN);
    }
    NonZeroUsize::MAX
}
