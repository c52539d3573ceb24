//! Logging a fault once, however many frames it lasts.

use bevy::prelude::*;
use std::fmt::Display;

/// The fault that was last logged for one entity or asset, if it has not been mended since.
#[derive(Default)]
pub(crate) struct Complaint(Option<String>);

impl Complaint {
    /// The value, if there is one. Otherwise logs the error, unless it is the last one with other numbers, as
    /// from a parameter that is being animated.
    pub fn check<T>(&mut self, about: impl Display, result: Result<T, impl Display>) -> Option<T> {
        let message = result.as_ref().err().map(ToString::to_string);
        let is_of_number = |letter: char| letter.is_ascii_digit() || "-.e".contains(letter);
        let kind = message.as_ref().map(|message| message.replace(is_of_number, ""));
        if let Some(message) = message.filter(|_| kind != self.0) {
            error!("{about}: {message}");
        }
        self.0 = kind;
        result.ok()
    }
}
