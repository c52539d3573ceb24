//! What the user is told. Results go to standard output; errors, notes and progress to standard error.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use meshwright_io::recipe::Mistake;
use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::path::Path;

/// The result of a command, or of a step of one.
pub type Result<T = (), E = Failure> = std::result::Result<T, E>;

/// An error, worded and ready to show.
#[derive(Debug)]
pub struct Failure(String);

impl<E: Display> From<E> for Failure {
    fn from(error: E) -> Self {
        Self(format!("error: {error}"))
    }
}

impl Failure {
    /// A mistake whose place is of no use, since it came from the command line.
    pub fn unplaced(message: &str, help: Option<&str>) -> Self {
        help.map_or(message.into(), |help| format!("{message}\n  help: {help}")).into()
    }

    /// A mistake in the recipe at `path`, with its line of `text`.
    pub fn in_recipe(path: &Path, text: &str, mistake: &Mistake) -> Self {
        let start = text.floor_char_boundary(mistake.span.start);
        // A table can be long, and its first line is enough to find it.
        let first_line = text[start..].lines().next().unwrap_or_default();
        let marked =
            AnnotationKind::Primary.span(start..start + first_line.floor_char_boundary(mistake.span.len()));
        let report = Level::ERROR
            .primary_title(&mistake.message)
            .element(Snippet::source(text).path(path.to_string_lossy()).annotation(marked))
            .elements(mistake.help.iter().map(|help| Level::HELP.message(help)));
        Self(Renderer::styled().render(&[report]))
    }

    pub fn show(&self) {
        tell(&self.0);
    }
}

/// Writes a line to standard error, in colour only on a terminal. If nobody reads that, there is nowhere left to complain.
pub fn tell(line: impl Display) {
    // Standard error has no buffer, and would take each piece of the line in a call of its own.
    let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Tells of things that did not stop the command.
pub fn warn(warnings: impl IntoIterator<Item: Display>) {
    warnings.into_iter().for_each(|warning| tell(format_args!("note: {warning}")));
}

/// Writes a command's result. A reader that stops early, like `head`, is no error.
pub fn print(result: impl Display) -> Result {
    match writeln!(std::io::stdout(), "{result}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(format!("cannot print: {error}").into()),
        _ => Ok(()),
    }
}
