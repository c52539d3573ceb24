//! What a type's words mean, with the docs, ranges and defaults that bindings show.

use super::{Plain, Range};

/// The type of a parameter.
#[derive(Clone, Copy, Debug)]
pub enum Type {
    /// A number.
    F32,
    /// A count.
    U32,
    /// Yes or no.
    Bool,
    /// A number of degrees.
    Angle,
    /// So many items.
    Array(&'static Type, usize),
    /// Any number of items.
    List(&'static Type),
    /// A value or none.
    Option(&'static Type),
    /// A struct, choice or union. It is behind a function, since a shape can hold shapes.
    Named(fn() -> Definition),
}

/// A struct, choice or union.
#[derive(Clone, Debug)]
pub struct Definition {
    /// Its name in Rust.
    pub name: &'static str,
    /// Its doc comment's first paragraph, on one line.
    pub doc: String,
    /// Its size, unless there is a list in it.
    pub words: Option<usize>,
    /// What it is made of.
    pub kind: Kind,
}

/// What a named type is made of.
#[derive(Clone, Debug)]
pub enum Kind {
    /// All of these.
    Struct(Vec<Field>),
    /// One of these names, each with its doc comment.
    Choice(Vec<(&'static str, String)>),
    /// One of these, with its value.
    Union(Vec<Variant>),
}

/// A field of a struct.
#[derive(Clone, Debug)]
pub struct Field {
    /// Its name in Rust.
    pub name: &'static str,
    /// Its doc comment, on one line.
    pub doc: String,
    /// Its type.
    pub ty: Type,
    /// The range of each number in it.
    pub range: Option<Range>,
    /// The words of its default.
    pub default: Vec<u32>,
}

/// A variant of a union.
#[derive(Clone, Debug)]
pub struct Variant {
    /// Its name in Rust.
    pub name: &'static str,
    /// Its doc comment, on one line.
    pub doc: String,
    /// The type of its value.
    pub ty: Type,
}

fn first_paragraph(doc: &str) -> String {
    doc.lines().map(str::trim).take_while(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
}

impl Definition {
    pub(crate) fn of<T: Plain>(name: &'static str, doc: &str, kind: Kind) -> Self {
        Self { name, doc: first_paragraph(doc), words: T::WORDS, kind }
    }
}

impl Kind {
    pub(crate) fn choice(names: &[(&'static str, &str)]) -> Self {
        Self::Choice(names.iter().map(|&(name, doc)| (name, first_paragraph(doc))).collect())
    }
}

impl Field {
    pub(crate) fn of<T: Plain>(name: &'static str, doc: &str, range: &[Range], default: &T) -> Self {
        let (range, default) = (range.first().copied(), default.to_words());
        Self { name, doc: first_paragraph(doc), ty: T::TYPE, range, default }
    }
}

impl Variant {
    pub(crate) fn of<T: Plain>(name: &'static str, doc: &str) -> Self {
        Self { name, doc: first_paragraph(doc), ty: T::TYPE }
    }
}
