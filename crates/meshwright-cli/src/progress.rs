//! A progress bar for bakes that take long enough to need one.

use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};
use meshwright_io::recipe::{Built, Files, Mistake, Recipe};
use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_millis(400);
const STEPS: u64 = 1000;

/// Builds `recipe`. On a terminal, each slow simulation shows a bar on standard error until it is done.
pub fn build(recipe: &Recipe, files: &Files) -> Result<Built, Mistake> {
    let (start, screen, bars) = (Instant::now(), MultiProgress::new(), Mutex::new(HashMap::new()));
    recipe.build_with_progress(files, &|name, share| {
        if start.elapsed() > PATIENCE {
            let mut bars = bars.lock().unwrap_or_else(PoisonError::into_inner);
            let bar = bars.entry(name.to_owned()).or_insert_with(|| screen.add(bar(name)));
            bar.set_position((share * STEPS as f32) as u64);
        }
    })
}

fn bar(name: &str) -> ProgressBar {
    let style = ProgressStyle::with_template("baking {prefix} {wide_bar} {percent:>3}%, {eta} left");
    ProgressBar::new(STEPS)
        .with_style(style.expect("the template is valid"))
        .with_prefix(name.escape_debug().to_string())
        .with_finish(ProgressFinish::AndClear)
}
