//! Words and numbers of the text formats, as people and their tools save them.

use crate::Error;

/// A place in a text. A line may end in any of the three usual ways, and a backslash continues it.
#[derive(Clone)]
pub struct Cursor<'a> {
    text: &'a [u8],
    rest: &'a [u8],
}

impl<'a> Cursor<'a> {
    /// Reads `range` of `text`, and counts lines from the start of `text`.
    pub fn new(text: &'a [u8], range: std::ops::Range<usize>) -> Self {
        Self { text: &text[..range.end], rest: &text[range] }
    }

    /// Skips what is left of the line, and any empty ones. Returns the first word after that.
    #[inline]
    pub fn next_line(&mut self) -> Option<&'a [u8]> {
        if !matches!(self.rest.first(), Some(b'\n' | b'\r')) {
            self.take_line();
        }
        self.first_word()
    }

    /// The next word, on whichever line it is.
    #[inline]
    pub fn first_word(&mut self) -> Option<&'a [u8]> {
        self.rest = self.rest.trim_ascii_start();
        (!self.rest.is_empty()).then(|| self.word())
    }

    /// The next word on the line, which is empty at its end.
    #[inline]
    pub fn word(&mut self) -> &'a [u8] {
        self.skip_blanks();
        self.take_until(|byte| byte.is_ascii_whitespace())
    }

    /// What is left of the line, without the blanks around it.
    pub fn take_line(&mut self) -> &'a [u8] {
        self.take_until(|byte| matches!(byte, b'\n' | b'\r')).trim_ascii()
    }

    /// Whether the line has more than a comment left.
    #[inline]
    pub fn has_more(&mut self) -> bool {
        self.skip_blanks();
        !matches!(self.rest.first(), None | Some(b'\n' | b'\r' | b'#'))
    }

    pub fn is_at_end(&self) -> bool {
        self.rest.is_empty()
    }

    /// Steps over `byte`, if it is next.
    #[inline]
    pub fn eat(&mut self, byte: u8) -> bool {
        self.rest.strip_prefix(&[byte]).map(|rest| self.rest = rest).is_some()
    }

    /// The next word as a number. Otherwise nothing is taken.
    #[inline]
    pub fn number(&mut self) -> Option<f32> {
        self.skip_blanks();
        let (number, length) = fast_float2::parse_partial(self.rest).ok()?;
        let after = &self.rest[length..];
        // Microsoft's C library writes NaN as `-1.#IND00`, where `#` starts no comment.
        let ends = matches!(after, [] | [b'\t'..=b' ' | b'\\', ..] | [b'#', b'\t'..=b' ' | b'a'..=b'z', ..]);
        ends.then(|| {
            self.rest = after;
            number
        })
    }

    /// The next `N` words, which must be finite numbers.
    #[inline]
    pub fn numbers<const N: usize>(&mut self) -> Result<[f32; N], Error> {
        let mut numbers = [0.0; N];
        for number in &mut numbers {
            let start = self.rest;
            *number = self.number().filter(|number| number.is_finite()).ok_or_else(|| {
                self.rest = start;
                self.expected("a number")
            })?;
        }
        Ok(numbers)
    }

    /// The digits right here, with their sign, if they fit 32 bits.
    #[inline]
    pub fn integer(&mut self) -> Option<i64> {
        let is_negative = self.rest.first() == Some(&b'-');
        let (mut rest, mut value) = (&self.rest[usize::from(is_negative)..], 0_i64);
        let length = rest.len();
        while let [digit @ b'0'..=b'9', after @ ..] = rest {
            (value, rest) = (value.wrapping_mul(10).wrapping_add(i64::from(digit - b'0')), after);
        }
        ((1..=10).contains(&(length - rest.len())) && value < i64::from(u32::MAX)).then(|| {
            self.rest = rest;
            if is_negative { -value } else { value }
        })
    }

    /// An error that names the line and the word here.
    #[cold]
    pub fn expected(&mut self, what: &str) -> Error {
        let word = self.word();
        let found = match &word[..word.len().min(40)] {
            [] if self.rest.is_empty() => "the end of the file, which may be truncated".into(),
            [] => "the end of the line".into(),
            word => format!("{:?}", String::from_utf8_lossy(word)),
        };
        let hint =
            if word.contains(&b',') { "; numbers take a decimal point, and blanks between them" } else { "" };
        self.error(&format!("expected {what}, found {found}{hint}"))
    }

    #[cold]
    pub fn error(&self, problem: &str) -> Error {
        let before = &self.text[..self.text.len() - self.rest.len()];
        let count = |end: u8| before.iter().filter(|&&byte| byte == end).count();
        Error::Invalid(format!("line {}: {problem}", 1 + count(b'\n').max(count(b'\r'))))
    }

    #[inline]
    fn skip_blanks(&mut self) {
        while let [b' ' | b'\t', rest @ ..]
        | [b'\\', b'\r', b'\n', rest @ ..]
        | [b'\\', b'\n' | b'\r', rest @ ..]
        // A no-break space, from text that was pasted.
        | [0xC2, 0xA0, rest @ ..] = self.rest
        {
            self.rest = rest;
        }
    }

    #[inline]
    fn take_until(&mut self, is_end: impl Fn(u8) -> bool) -> &'a [u8] {
        let length = self.rest.iter().position(|&byte| is_end(byte)).unwrap_or(self.rest.len());
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }
}
