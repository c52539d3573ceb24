//! Edits that leave a file's syntax whole, so that they get past its parser.

use libfuzzer_sys::fuzzer_mutate;
use std::ops::Range;

const NUMBERS: &str = "0 1 2 3 4 5 7 8 -1 -3 12 0.5 255 360 5121 5123 5126 65535 65536 1000000 2147483648 \
    4294967295 18446744073709551615 1e9 -1e9 1e19 3e38 -3e38 1e39 1e308 1e-7 1e-20 1e-44";

/// Replaces a number or a word, or else leaves the edit to libFuzzer. A GLB's lengths are kept right.
pub fn file(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut state = u64::from(seed);
    let mut below = |count: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % count.max(1)
    };
    let json = glb_json(&data[..size]);
    let text = json.clone().unwrap_or(0..size);
    let (is_word, [here, there]) = (below(4) == 0, [(); 2].map(|()| text.start + below(text.len())));
    let [here, there] = [here, there].map(|from| token(&data[..text.end], from, is_word));
    let (Some(here), Some(there), 1..) = (here, there, below(3)) else {
        return fuzzer_mutate(data, size, max_size);
    };
    let mut new = match NUMBERS.split(' ').nth(below(48)) {
        Some(number) if !is_word => number.into(),
        _ => data[there].to_vec(),
    };
    let mut edited = data[..size].to_vec();
    if let Some(json) = json {
        let padding = here.len().wrapping_sub(new.len()) % 4;
        edited.splice(json.end..json.end, b"   "[..padding].iter().copied());
        for (at, old) in [(8, size), (12, json.len())] {
            let length = (old + new.len() + padding - here.len()) as u32;
            edited[at..at + 4].copy_from_slice(&length.to_le_bytes());
        }
    }
    edited.splice(here, new.drain(..));
    edited.truncate(max_size);
    data[..edited.len()].copy_from_slice(&edited);
    edited.len()
}

fn glb_json(file: &[u8]) -> Option<Range<usize>> {
    let end = 20 + u32::from_le_bytes(*file.strip_prefix(b"glTF")?.get(8..)?.first_chunk()?) as usize;
    (end <= file.len()).then_some(20..end)
}

/// The first whole word or number that starts after `from`.
fn token(text: &[u8], from: usize, is_word: bool) -> Option<Range<usize>> {
    let is_part = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte);
    let starts = |&at: &usize| {
        !is_part(text[at - 1]) && is_part(text[at]) && text[at].is_ascii_alphabetic() == is_word
    };
    let start = (from + 1..text.len()).find(starts)?;
    Some(start..start + text[start..].iter().take_while(|&&byte| is_part(byte)).count())
}
