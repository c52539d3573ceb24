//! The `meshwright` command.

mod commands;
mod export;
mod flags;
mod limits;
mod one_mesh;
mod preview;
mod progress;
mod terminal;
mod watch;

use std::process::ExitCode;

fn main() -> ExitCode {
    match commands::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            failure.show();
            ExitCode::FAILURE
        }
    }
}
