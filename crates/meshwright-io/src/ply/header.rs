//! What a PLY file says that it holds.

use super::body::{Body, Encoding, Scalar};
use crate::{Error, Result};

/// A kind of row, such as `vertex`.
pub struct Element {
    pub name: String,
    pub count: u64,
    pub properties: Vec<Property>,
}

/// One value of each row.
pub struct Property {
    pub name: String,
    /// The type of its length, if it is a list.
    pub length: Option<Scalar>,
    pub scalar: Scalar,
}

#[derive(Default)]
pub struct Header {
    pub elements: Vec<Element>,
    /// The names of image files, from comments.
    pub textures: Vec<String>,
}

/// The header, and what follows it. Comments may be in any encoding, and editors leave blank lines.
pub fn split(bytes: &[u8]) -> Result<(Header, Body<'_>)> {
    const END: &[u8] = b"end_header";
    let end = bytes.windows(END.len()).position(|word| word == END);
    let end = end
        .ok_or_else(|| Error::Invalid("not a PLY file, or a truncated one: it has no `end_header`".into()))?;
    let (text, after) = (String::from_utf8_lossy(&bytes[..end]), &bytes[end + END.len()..]);
    let (mut header, mut encoding) = (Header::default(), None);
    for line in text.split(['\n', '\r']).map(str::trim) {
        let broken = || Error::Invalid(format!("the PLY header is broken at {line:.80?}"));
        header.take(line, &mut encoding).ok_or_else(broken)?;
    }
    let encoding = encoding.ok_or_else(|| Error::Invalid("the PLY header has no `format`".into()))?;
    let rest = match &after[after.iter().take_while(|&&byte| byte == b' ').count()..] {
        [b'\r', b'\n', rest @ ..] if text.contains("\r\n") => rest,
        [_, rest @ ..] => rest,
        [] => &[],
    };
    Ok((header, Body { rest, encoding }))
}

impl Header {
    fn take(&mut self, line: &str, encoding: &mut Option<Encoding>) -> Option<()> {
        // Blender names a property after its vertex group, blanks and all.
        let mut add = |name: &[&str], length, scalar| {
            self.elements.last_mut()?.properties.push(Property { name: name.join(" "), length, scalar });
            Some(())
        };
        match *line.split_whitespace().collect::<Vec<_>>() {
            [] | ["ply"] | ["obj_info", ..] => {}
            ["comment", ..] => {
                let name = line["comment".len()..].trim_start().strip_prefix("TextureFile");
                self.textures.extend(name.map(|name| name.trim().into()));
            }
            ["format", "ascii", _] => *encoding = Some(Encoding::Text),
            ["format", "binary_little_endian", _] => *encoding = Some(Encoding::LittleEndian),
            ["format", "binary_big_endian", _] => *encoding = Some(Encoding::BigEndian),
            ["element", name, count] => {
                self.elements.push(Element {
                    name: name.into(),
                    count: count.parse().ok()?,
                    properties: Vec::new(),
                });
            }
            ["property", "list", length, scalar, ref name @ ..] => {
                add(name, Some(Scalar::named(length)?), Scalar::named(scalar)?)?;
            }
            ["property", scalar, ref name @ ..] => add(name, None, Scalar::named(scalar)?)?,
            _ => return None,
        }
        Some(())
    }
}
