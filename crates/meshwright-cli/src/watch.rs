//! Building again when an input changes.

use crate::terminal::{Result, tell};
use notify::event::{AccessKind, AccessMode};
use notify::{Event, EventKind, RecursiveMode, Watcher};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, SystemTime};

/// An editor's save is several events: this much quiet means that it is over.
const QUIET: Duration = Duration::from_millis(100);

/// Calls `build`, which returns the files that it looked for, now and whenever one of them changes.
///
/// It watches their folders, since editors save by renaming a new file over the old, and a missing input may
/// yet appear.
pub fn watch(recipe: &Path, build: impl Fn() -> Vec<PathBuf>) -> Result {
    let (sender, events) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(sender)?;
    let mut watch_folders = |inputs: &[PathBuf]| -> Result<BTreeSet<PathBuf>> {
        let mut watched = BTreeSet::new();
        // An input that is a link changes with the file that it points to.
        for input in
            inputs.iter().flat_map(|input| [std::path::absolute(input), input.canonicalize()]).flatten()
        {
            while let Some((folder, name)) = nearest_folder(&input) {
                match watcher.watch(&folder, RecursiveMode::NonRecursive) {
                    // It has just gone, as in a switch of branches.
                    Err(_) if !folder.exists() => continue,
                    started => started?,
                }
                watched.insert(folder.join(name));
                break;
            }
        }
        Ok(watched)
    };
    let mut watched = watch_folders(&[recipe.to_owned()])?;
    loop {
        let start = SystemTime::now();
        let before = std::mem::replace(&mut watched, watch_folders(&build())?);
        // No event tells of a change that came before its folder was watched.
        let is_newer = |path: &PathBuf| {
            path.metadata()
                .is_ok_and(|file| file.is_file() && file.modified().is_ok_and(|time| time >= start))
        };
        if watched.difference(&before).any(is_newer) {
            continue;
        }
        tell("watching for changes; Ctrl+C stops");
        // After an error or an overflow, any file may have changed.
        let matters = |event: notify::Result<Event>| {
            event.map_or(true, |event| {
                event.need_rescan()
                    || is_change(&event) && event.paths.iter().any(|path| watched.contains(path))
            })
        };
        while !matters(events.recv()?) {}
        loop {
            std::thread::sleep(QUIET);
            if events.try_iter().map(matters).filter(|&matters| matters).count() == 0 {
                break;
            }
        }
    }
}

/// The deepest folder on the way to `path` that exists, and the next name in it.
fn nearest_folder(path: &Path) -> Option<(PathBuf, &std::ffi::OsStr)> {
    path.ancestors().find_map(|step| Some((step.parent()?.canonicalize().ok()?, step.file_name()?)))
}

/// The build's own reading is reported too, and must not start another.
fn is_change(event: &Event) -> bool {
    !event.kind.is_access() || event.kind == EventKind::Access(AccessKind::Close(AccessMode::Write))
}
