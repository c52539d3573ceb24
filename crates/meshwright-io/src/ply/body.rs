//! The numbers of a PLY file, as text or binary.

#[derive(Clone, Copy, PartialEq)]
pub enum Encoding {
    Text,
    LittleEndian,
    BigEndian,
}

/// The type of one number.
#[derive(Clone, Copy, PartialEq)]
pub enum Scalar {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    F32,
    F64,
}

impl Scalar {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "char" | "int8" => Self::I8,
            "uchar" | "uint8" => Self::U8,
            "short" | "int16" => Self::I16,
            "ushort" | "uint16" => Self::U16,
            "int" | "int32" => Self::I32,
            "uint" | "uint32" => Self::U32,
            "float" | "float32" => Self::F32,
            "double" | "float64" => Self::F64,
            _ => return None,
        })
    }
}

/// What is left to read.
pub struct Body<'a> {
    pub rest: &'a [u8],
    pub encoding: Encoding,
}

impl Body<'_> {
    /// Goes to the start of a row, past any empty lines.
    #[inline]
    pub fn start_row(&mut self) {
        if self.encoding == Encoding::Text {
            self.rest = self.rest.trim_ascii_start();
        }
    }

    /// `None` if the line goes on, since the header then describes other rows than the file has.
    #[inline]
    pub fn end_row(&mut self) -> Option<()> {
        if self.encoding != Encoding::Text {
            return Some(());
        }
        self.skip_blanks();
        matches!(self.rest, [] | [b'\n' | b'\r' | b'#' | 0x1A, ..]).then_some(())?;
        while let [byte, rest @ ..] = self.rest
            && !b"\n\r".contains(byte)
        {
            self.rest = rest;
        }
        Some(())
    }

    /// The row's next number. Otherwise nothing is taken.
    #[inline(always)]
    pub fn number(&mut self, scalar: Scalar) -> Option<f64> {
        Some(match scalar {
            _ if self.encoding == Encoding::Text => self.word()?,
            Scalar::I8 => i8::from_le_bytes(self.bytes()?).into(),
            Scalar::U8 => u8::from_le_bytes(self.bytes()?).into(),
            Scalar::I16 => i16::from_le_bytes(self.bytes()?).into(),
            Scalar::U16 => u16::from_le_bytes(self.bytes()?).into(),
            Scalar::I32 => i32::from_le_bytes(self.bytes()?).into(),
            Scalar::U32 => u32::from_le_bytes(self.bytes()?).into(),
            Scalar::F32 => f32::from_le_bytes(self.bytes()?).into(),
            Scalar::F64 => f64::from_le_bytes(self.bytes()?),
        })
    }

    /// Why a row could not be read here.
    #[cold]
    pub fn problem(&self) -> String {
        let line = self.rest.split(|byte| b"\n\r".contains(byte)).next().unwrap_or_default();
        match String::from_utf8_lossy(&line[..line.len().min(40)]).trim() {
            _ if self.encoding != Encoding::Text || self.rest.trim_ascii().is_empty() => {
                "the file is truncated here".into()
            }
            "" => "its line has fewer numbers than the header says".into(),
            text if text.contains(',') => {
                format!("{text:?}: numbers take a decimal point, and blanks between them")
            }
            text => format!("its line does not match the header at {text:?}"),
        }
    }

    /// The least significant first.
    #[inline(always)]
    fn bytes<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (&(mut bytes), rest) = self.rest.split_first_chunk()?;
        self.rest = rest;
        if self.encoding == Encoding::BigEndian {
            bytes.reverse();
        }
        Some(bytes)
    }

    fn word(&mut self) -> Option<f64> {
        self.skip_blanks();
        let (number, length) = fast_float2::parse_partial(self.rest).ok()?;
        let after = &self.rest[length..];
        matches!(after, [] | [b'\t'..=b' ' | 0xC2, ..]).then(|| {
            self.rest = after;
            number
        })
    }

    #[inline]
    fn skip_blanks(&mut self) {
        // The last is a no-break space, from text that was pasted.
        while let [b' ' | b'\t', rest @ ..] | [0xC2, 0xA0, rest @ ..] = self.rest {
            self.rest = rest;
        }
    }
}
