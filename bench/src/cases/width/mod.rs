//! Features beside their peers, on small and large inputs that nothing was tuned to.

mod operations;
mod outlines;
mod shapes;

use crate::timing::{Race, is_wanted};

/// Collects the races that are wanted.
#[derive(Default)]
struct Races(Vec<Race>);

impl Races {
    fn add(&mut self, input: String, race: impl FnOnce(String) -> Race) {
        self.0.extend(is_wanted(&input).then(|| race(input)));
    }
}

pub fn run() -> Vec<Race> {
    let mut races = Races::default();
    shapes::add(&mut races);
    outlines::add(&mut races);
    operations::add(&mut races);
    races.0
}
