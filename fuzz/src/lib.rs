//! What each fuzz target does with its bytes. Any panic is a find.

pub mod abi;
mod checks;
mod dice;
pub mod indicators;
pub mod models;
pub mod mutate;
pub mod recipes;
pub mod shapes;

/// Prints a part of the case if `MESHWRIGHT_SHOW` is set, as it is when a find is replayed.
fn show(part: &impl std::fmt::Debug) {
    static WANTED: std::sync::LazyLock<bool> =
        std::sync::LazyLock::new(|| std::env::var_os("MESHWRIGHT_SHOW").is_some());
    if *WANTED {
        eprintln!("{part:?}");
    }
}
