//! Source text in a language with braces, indented by them.

const WIDTH: usize = 120;

#[derive(Default)]
pub struct Code {
    text: String,
    depth: usize,
}

impl Code {
    /// Appends lines. One that ends with an opening brace indents those up to one that starts with a closing brace.
    pub fn add(&mut self, lines: impl AsRef<str>) {
        for line in lines.as_ref().split('\n').map(str::trim) {
            if line.starts_with('}') {
                self.depth -= 1;
                self.text.truncate(self.text.trim_end().len() + 1);
            }
            let depth = if line.is_empty() || line.starts_with('#') { 0 } else { self.depth };
            self.text += &format!("{}{line}\n", "    ".repeat(depth));
            self.depth += usize::from(line.ends_with('{'));
        }
    }

    /// Appends `text` as wrapped comment lines.
    pub fn comment(&mut self, text: &str) {
        let mut line = String::new();
        for word in text.split_whitespace() {
            if 4 * self.depth + line.chars().count() + word.len() + 4 > WIDTH {
                self.add(format!("///{}", std::mem::take(&mut line)));
            }
            line += &format!(" {word}");
        }
        if !line.is_empty() {
            self.add(format!("///{line}"));
        }
    }

    pub fn finish(self) -> String {
        format!("{}\n", self.text.trim_end())
    }
}

pub fn join<T>(items: impl IntoIterator<Item = T>, show: impl FnMut(T) -> String) -> String {
    items.into_iter().map(show).collect::<Vec<_>>().join(", ")
}
