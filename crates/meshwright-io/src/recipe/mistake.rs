//! What is wrong with a recipe, and where.

use std::ops::Range;

/// Byte offsets into a recipe's text.
pub type Span = Range<usize>;

/// Why a recipe could not be read or built. Keys are quoted in backticks, as the recipe spells them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Mistake {
    /// The cause.
    pub message: String,
    /// The text at fault.
    pub span: Span,
    /// What to write instead, where that is known.
    pub help: Option<String>,
}

impl Mistake {
    /// A mistake with no advice.
    pub fn new(span: &Span, message: impl ToString) -> Self {
        Self { message: message.to_string(), span: span.clone(), help: None }
    }

    /// Adds advice.
    pub fn help(self, help: impl ToString) -> Self {
        Self { help: Some(help.to_string()), ..self }
    }

    /// The line and column in `text`, the recipe, where it starts. Both count from 1.
    pub fn position(&self, text: &str) -> (usize, usize) {
        let before = &text[..text.floor_char_boundary(self.span.start)];
        let line = before.rsplit('\n').next().unwrap_or_default();
        (before.matches('\n').count() + 1, line.chars().count() + 1)
    }

    /// Advises the valid name nearest to `given`, or lists them when none is near.
    pub(super) fn suggest<'a>(self, given: &str, valid: impl IntoIterator<Item = &'a str>) -> Self {
        const NEAR: f64 = 0.8;
        const MOST_LISTED: usize = 40;
        let valid: Vec<&str> = valid.into_iter().collect();
        let given: String = given.chars().take(64).flat_map(char::to_lowercase).collect();
        let scored = valid.iter().map(|name| (strsim::jaro_winkler(&given, &name.to_lowercase()), name));
        match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((score, name)) if score >= NEAR => self.help(format!("did you mean `{name}`?")),
            Some(_) if valid.len() <= MOST_LISTED => self.help(format!("choose from {}", valid.join(", "))),
            _ => self,
        }
    }
}
