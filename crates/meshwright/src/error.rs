//! Everything that can go wrong, by name.

/// The result of any fallible call. A call that fails leaves its output as it was.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why an input was refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A parameter is out of range, or contradicts another.
    #[error("`{name}` {problem}")]
    Parameter {
        /// The field or argument, as Rust spells it.
        name: &'static str,
        /// The rest of a sentence that starts with the name.
        problem: String,
    },
    /// The result would pass one of the [`limits`](crate::limits).
    #[error("{count} {what} is more than the limit of {limit}")]
    TooLarge {
        /// What was counted.
        what: &'static str,
        /// How many were asked for.
        count: u64,
        /// The most allowed.
        limit: usize,
    },
    /// A stream or buffer has the wrong length.
    #[error("`{stream}` has {len} entries where {expected} are needed")]
    Length {
        /// Which stream or buffer.
        stream: &'static str,
        /// Its length.
        len: usize,
        /// The length that it needs.
        expected: usize,
    },
    /// A stream holds NaN or infinity.
    #[error("`{stream}` entry {index} is not a finite number")]
    NotFinite {
        /// Which stream.
        stream: &'static str,
        /// The first bad entry.
        index: usize,
    },
    /// A triangle names a vertex that does not exist.
    #[error(
        "triangle {triangle} uses vertex {vertex}, but there are only {vertex_count} vertices, counted from 0"
    )]
    IndexOutOfRange {
        /// The first bad triangle.
        triangle: usize,
        /// Its bad index.
        vertex: u32,
        /// How many vertices there are.
        vertex_count: usize,
    },
    /// The mesh lacks an attribute that the call needs.
    #[error("the mesh has no {0}")]
    MissingAttribute(crate::mesh::Attribute),
}

impl Error {
    #[cold]
    pub(crate) fn parameter(name: &'static str, problem: impl ToString) -> Self {
        Self::Parameter { name, problem: problem.to_string() }
    }

    #[inline]
    pub(crate) fn check_length(stream: &'static str, len: usize, expected: usize) -> Result<()> {
        if len == expected { Ok(()) } else { Err(Self::Length { stream, len, expected }) }
    }

    pub(crate) fn check_finite<const N: usize>(stream: &'static str, values: &[[f32; N]]) -> Result<()> {
        // The first pass has no early exit, so it vectorises; only bad data pays for the search.
        if values.as_flattened().iter().fold(true, |all, value| all & value.is_finite()) {
            return Ok(());
        }
        let index = values.iter().take_while(|entry| entry.iter().all(|value| value.is_finite())).count();
        Err(Self::NotFinite { stream, index })
    }
}
