//! Solves 4 of 0-9 on one thread and on two and, given the path of its `mmstrat`, beside
//! fancidev/mastermind-strategy. It fails if a figure is out of bounds.

use std::error::Error;
use std::ffi::OsStr;
use std::num::NonZeroUsize;
use std::process::Command;
use std::time::Instant;

use sutja_baseball_engine::{Method, Pool, Progress, Strategy};

const ROUNDS: usize = 5;
const OPTIMAL_TOTAL: u32 = 26274;

#[expect(clippy::disallowed_methods, reason = "a benchmark needs a clock")]
fn timed<R>(run: impl FnOnce() -> R) -> (R, f64) {
    let start = Instant::now();
    (run(), start.elapsed().as_secs_f64())
}

fn main() -> Result<(), Box<dyn Error>> {
    // In turn, so that a drift in the machine's speed touches both alike.
    let rounds = (0..ROUNDS).map(|_| (time_ours(1), time_ours(2)));
    let (one, two): (Vec<_>, Vec<_>) = rounds.unzip();
    println!("One thread:  {one:.2?} s\nTwo threads: {two:.2?} s");
    let one = median(one);
    let two = median(two);
    println!(
        "Medians: {one:.2} s and {two:.2} s, {:.2}× (at least 1.7×)",
        one / two
    );
    let mut is_met = one / two >= 1.7;

    if let Some(megabytes) = peak_megabytes() {
        println!("Peak memory: {megabytes} MB (limit 1000 MB)");
        is_met &= megabytes < 1000;
    }
    if let Some(path) = std::env::args_os().nth(1) {
        let peer = time_peer(&path)?;
        println!(
            "Peer: {peer:.1} s, {:.0}× one thread (at least 25×)",
            peer / one
        );
        is_met &= peer / one >= 25.0;
    }
    is_met
        .then_some(())
        .ok_or("a figure is out of bounds".into())
}

fn time_ours(threads: usize) -> f64 {
    let pool = Pool::new(4, 0..=9, true).expect("there are four digits");
    let method = Method {
        threads: NonZeroUsize::new(threads).expect("there is a thread"),
        ..Method::default()
    };
    let (strategy, seconds) = timed(|| Strategy::solve(pool, method, &Progress::default()));
    assert_eq!(strategy.map(|strategy| strategy.total), Some(OPTIMAL_TOTAL));
    seconds
}

fn time_peer(path: &OsStr) -> Result<f64, Box<dyn Error>> {
    let mut peer = Command::new(path);
    peer.args(["-r", "p4c10n", "-s", "optimal", "-S"]);
    let (output, seconds) = timed(|| peer.output());
    let output = output.map_err(|error| format!("{}: {error}", path.display()))?;
    let summary = String::from_utf8_lossy(&output.stdout);
    if summary.contains(&OPTIMAL_TOTAL.to_string()) {
        Ok(seconds)
    } else {
        Err(format!("the peer did not print the optimal total: {summary}").into())
    }
}

fn median(mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2]
}

/// Only Linux tells.
#[expect(clippy::disallowed_methods, reason = "the figure is in a file")]
fn peak_megabytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let (_, rest) = status.split_once("VmHWM:")?;
    Some(rest.split_whitespace().next()?.parse::<u64>().ok()? / 1024)
}
