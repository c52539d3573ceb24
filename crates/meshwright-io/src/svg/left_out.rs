//! What a browser would show differently from the polygon.

use crate::{Error, Warning};
use glam::Vec2;
use meshwright::Bounds;
use std::collections::BTreeSet;
use usvg::roxmltree::{Document, Node};

/// Curves often overshoot a page by a hair.
const PAGE_MARGIN: f32 = 0.01;

#[derive(Default)]
pub(super) struct LeftOut(BTreeSet<String>);

impl LeftOut {
    pub fn note(&mut self, message: &str) {
        if !self.0.contains(message) {
            self.0.insert(message.into());
        }
    }

    /// Finds what `usvg` drops without a word.
    pub fn survey(&mut self, document: &Document<'_>) {
        let mut broken = None;
        for node in document.descendants().filter(Node::is_element) {
            let has_words = || {
                node.descendants()
                    .any(|node| node.is_text() && node.text().is_some_and(|text| !text.trim().is_empty()))
            };
            let href = node.attributes().find(|attribute| attribute.name() == "href");
            match node.tag_name().name() {
                "text" | "flowRoot" if has_words() => {
                    self.note("text is left out: convert it to paths first")
                }
                "image" => self.note("images are left out"),
                // Illustrator keeps its own data in one, which browsers pass over.
                "foreignObject" if !node.has_attribute("requiredExtensions") => {
                    self.note("embedded HTML is left out")
                }
                "animate" | "animateMotion" | "animateTransform" | "set" | "script" => {
                    self.note("animation is left out")
                }
                "use" if href.is_some_and(|href| !href.value().trim_start().starts_with('#')) => {
                    self.note("shapes from other files are left out");
                }
                "path" if broken.is_none() => {
                    let mut segments = svgtypes::PathParser::from(node.attribute("d").unwrap_or_default());
                    broken = segments.any(|segment| segment.is_err()).then_some(node);
                }
                _ => {}
            }
        }
        if let Some(path) = broken {
            let line = document.text_pos_at(path.range().start).row;
            self.note(&format!(
                "the path on line {line} has a mistake in its data, and what follows that is left out"
            ));
        }
    }

    pub fn check_page(&mut self, drawn: Bounds<2>, page: Vec2) {
        let page = Bounds { min: (-PAGE_MARGIN * page).into(), max: ((1.0 + PAGE_MARGIN) * page).into() };
        if page.union(drawn) != page {
            self.note("some of the drawing is off the page: it is kept, though a browser hides it");
        }
    }

    pub fn explain_emptiness(&self) -> Error {
        let causes = self.0.iter().map(String::as_str);
        Error::Invalid(Vec::from_iter(["it has no filled shapes"].into_iter().chain(causes)).join("; "))
    }

    pub fn warnings(self) -> Vec<Warning> {
        self.0.into_iter().map(Warning).collect()
    }
}
