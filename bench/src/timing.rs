//! Timing two pieces of work against each other.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// Rounds alternate between the two sides, so both meet the same disturbances, and the best round counts.
const FEWEST_ROUNDS: u32 = 9;
const TIME_PER_RACE: Duration = Duration::from_millis(700);
/// Long enough to dwarf the clock's own cost, and short enough to fit between interruptions.
const SHORTEST_ROUND: Duration = Duration::from_micros(500);

/// The time that each side takes for one call.
pub struct Race {
    pub input: String,
    pub ours: Duration,
    pub peer: Duration,
    /// How many times less memory than the peer we take, where that counts too.
    pub memory_ratio: Option<f64>,
}

impl Race {
    /// The worse of time and memory.
    pub fn ratio(&self) -> f64 {
        (self.peer.as_secs_f64() / self.ours.as_secs_f64()).min(self.memory_ratio.unwrap_or(f64::INFINITY))
    }
}

/// `MESHWRIGHT_BENCH_ONLY='stroke|weld'` picks inputs of `growth` and `width` by parts of their names, for profiling.
pub fn is_wanted(input: &str) -> bool {
    std::env::var("MESHWRIGHT_BENCH_ONLY").unwrap_or_default().split('|').any(|part| input.contains(part))
}

/// Of races that differ only in how the peer is used, the one where it does best.
pub fn against_best_peer(races: impl IntoIterator<Item = Race>) -> Race {
    races.into_iter().min_by_key(|race| race.peer).expect("there is a race")
}

/// Each side is given a rising number, from which to vary its parameters.
pub fn race(input: impl Into<String>, ours: impl FnMut(u32), peer: impl FnMut(u32)) -> Race {
    race_rounds(input, batched(ours), batched(peer))
}

/// For inputs that differ in cost: every round goes through all `count` of them.
pub fn race_through(
    input: impl Into<String>,
    count: u32,
    mut ours: impl FnMut(u32),
    mut peer: impl FnMut(u32),
) -> Race {
    race_rounds(
        input,
        || timed(|| (0..count).for_each(&mut ours)) / count,
        || timed(|| (0..count).for_each(&mut peer)) / count,
    )
}

/// For work with untimed set-up: each side runs one round and returns its time per call.
pub fn race_rounds(
    input: impl Into<String>,
    mut ours: impl FnMut() -> Duration,
    mut peer: impl FnMut() -> Duration,
) -> Race {
    let mut race = Race { input: input.into(), ours: Duration::MAX, peer: Duration::MAX, memory_ratio: None };
    let (start, mut rounds) = (Instant::now(), 0);
    while rounds < FEWEST_ROUNDS || start.elapsed() < TIME_PER_RACE {
        race.ours = race.ours.min(ours());
        race.peer = race.peer.min(peer());
        rounds += 1;
    }
    race
}

pub fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// For work in place. Making the copy is not timed.
pub fn on_copy<S: Clone, T>(source: &S, work: impl FnOnce(&mut S) -> T) -> Duration {
    let mut copy = source.clone();
    timed(|| drop(black_box(work(black_box(&mut copy)))))
}

/// A round of enough calls to time.
pub fn batched(mut work: impl FnMut(u32)) -> impl FnMut() -> Duration {
    let (mut calls, mut done) = (1, 0);
    move || {
        loop {
            let elapsed = timed(|| (done..done + calls).for_each(&mut work));
            done += calls;
            if elapsed >= SHORTEST_ROUND {
                return elapsed / calls;
            }
            calls *= 2;
        }
    }
}
