//! The container of binary FBX 7.4: a tree of named records, each with a list of typed values.

const VERSION: u32 = 7400;
/// Three offsets and the length of a name, all zero. It ends a list of records.
const END: [u8; 13] = [0; 13];

// Autodesk's reader checks the file's ID and its footer against its creation time, by a rule that is not
// published. These three are known to agree.
const CREATION_TIME: &str = "1970-01-01 10:00:00:000";
const FILE_ID: u128 = 0x28b3_2aeb_b624_ccc2_bfc8_b02a_a92b_fcf1;
const FOOTER_ID: u128 = 0xfabc_ab09_d0c8_d466_b176_fb83_1cf7_267e;
const FOOTER_MAGIC: u128 = 0xf85a_8c6a_def5_d97e_ece9_0ce3_758f_290b;

#[derive(Clone, Copy)]
pub enum Value<'a> {
    Bool(bool),
    Int(i32),
    Id(i64),
    Number(f64),
    Text(&'a str),
    Raw(&'a [u8]),
    Ints(&'a [i32]),
    /// Stored as doubles, the only kind that every reader takes.
    Numbers(&'a [f32]),
}

/// A file, written from start to end.
pub struct Records(Vec<u8>);

impl Records {
    /// With the header that every file has.
    pub fn new() -> Self {
        use Value::{Int, Raw, Text};
        let creator = Text(concat!("Meshwright ", env!("CARGO_PKG_VERSION")));
        let mut file = Self([b"Kaydara FBX Binary  \0\x1A\0".as_slice(), &VERSION.to_le_bytes()].concat());
        file.nest("FBXHeaderExtension", &[], |file| {
            file.integers(&[
                ("FBXHeaderVersion", 1003),
                ("FBXVersion", VERSION as i32),
                ("EncryptionType", 0),
            ]);
            file.nest("CreationTimeStamp", &[], |file| {
                file.integers(&[("Version", 1000), ("Year", 1970), ("Month", 1), ("Day", 1), ("Hour", 10)]);
                ["Minute", "Second", "Millisecond"].into_iter().for_each(|name| file.add(name, &[Int(0)]));
            });
            file.add("Creator", &[creator]);
        });
        file.add("FileId", &[Raw(&FILE_ID.to_be_bytes())]);
        file.add("CreationTime", &[Text(CREATION_TIME)]);
        file.add("Creator", &[creator]);
        file
    }

    pub fn add(&mut self, name: &str, values: &[Value]) {
        self.nest(name, values, |_| {});
    }

    pub fn integers(&mut self, records: &[(&str, i32)]) {
        records.iter().for_each(|&(name, value)| self.add(name, &[Value::Int(value)]));
    }

    pub fn texts(&mut self, records: &[(&str, &str)]) {
        records.iter().for_each(|&(name, value)| self.add(name, &[Value::Text(value)]));
    }

    /// An entry of `Properties70`. `kind` is its type, its label and its flags.
    pub fn property(&mut self, name: &str, kind: [&str; 3], values: &[Value]) {
        self.add("P", &[&[Value::Text(name)][..], &kind.map(Value::Text), values].concat());
    }

    /// A record, and within it those that `children` adds.
    pub fn nest(&mut self, name: &str, values: &[Value], children: impl FnOnce(&mut Self)) {
        let start = self.0.len();
        self.0.extend([0; 12]);
        self.0.push(name.len() as u8);
        self.0.extend(name.as_bytes());
        let values_start = self.0.len();
        values.iter().for_each(|&value| self.value(value));
        let values_end = self.0.len();
        children(self);
        if self.0.len() > values_end || values.is_empty() {
            self.0.extend(END);
        }
        let header = [self.0.len(), values.len(), values_end - values_start]
            .map(|number| (number as u32).to_le_bytes());
        self.0[start..start + 12].copy_from_slice(header.as_flattened());
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.0.extend(END);
        self.0.extend(FOOTER_ID.to_be_bytes());
        self.0.resize((self.0.len() + 5).next_multiple_of(16), 0);
        self.0.extend(VERSION.to_le_bytes());
        self.0.extend([0; 120]);
        self.0.extend(FOOTER_MAGIC.to_be_bytes());
        self.0
    }

    fn value(&mut self, value: Value) {
        match value {
            Value::Bool(flag) => self.tagged(b'C', &[], &[flag.into()]),
            Value::Int(number) => self.tagged(b'I', &[], &number.to_le_bytes()),
            Value::Id(number) => self.tagged(b'L', &[], &number.to_le_bytes()),
            Value::Number(number) => self.tagged(b'D', &[], &number.to_le_bytes()),
            Value::Text(text) => self.tagged(b'S', &[text.len()], text.as_bytes()),
            Value::Raw(bytes) => self.tagged(b'R', &[bytes.len()], bytes),
            // An array has its length, 0 for no compression, and its size.
            Value::Ints(list) => {
                self.tagged(b'i', &[list.len(), 0, 4 * list.len()], bytemuck::cast_slice(list))
            }
            Value::Numbers(list) => {
                self.tagged(b'd', &[list.len(), 0, 8 * list.len()], &[]);
                self.0.extend(list.iter().flat_map(|&number| f64::from(number).to_le_bytes()));
            }
        }
    }

    fn tagged(&mut self, tag: u8, words: &[usize], bytes: &[u8]) {
        self.0.push(tag);
        self.0.extend(words.iter().flat_map(|&word| (word as u32).to_le_bytes()));
        self.0.extend_from_slice(bytes);
    }
}
