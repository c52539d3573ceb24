//! The statements of an OBJ file. Its lines are independent but for a few counters, so pieces of a large file
//! are parsed in parallel and then joined.

use crate::text::Cursor;
use crate::{Error, Result};
use meshwright::Convention;
use rayon::prelude::*;
use std::ops::Range;

const PIECE_BYTES: usize = 1 << 20;
/// The index of a corner that lacks an attribute.
pub const ABSENT: u32 = u32::MAX;
pub const POSITION: usize = 0;
pub const UV: usize = 1;
pub const NORMAL: usize = 2;

/// A statement that applies to the faces after it.
#[derive(Clone, Copy, PartialEq)]
pub enum Statement<'a> {
    Object(&'a [u8]),
    Group(&'a [u8]),
    Material(&'a [u8]),
    Library(&'a [u8]),
    /// Zero is flat.
    Smoothing(u32),
}

/// What a file, or a piece of it, holds.
#[derive(Default)]
pub struct Contents<'a> {
    pub positions: Vec<[f32; 3]>,
    /// As written. Empty, or one for each position.
    pub colors: Vec<[f32; 4]>,
    /// ZBrush's colours, which it lists in comments.
    pub polypaint: Vec<[f32; 4]>,
    pub uvs: Vec<[f32; 2]>,
    pub normals: Vec<[f32; 3]>,
    /// Indices from 0 of each corner's position, UV and normal. Those that no corner has are empty.
    pub corners: [Vec<u32>; 3],
    /// Where each face's corners start.
    pub starts: Vec<u32>,
    /// Each with the number of faces before it.
    pub statements: Vec<(usize, Statement<'a>)>,
    pub has_points_or_lines: bool,
    /// The first word of the first line that was not understood.
    pub unknown: Option<&'a [u8]>,
}

#[derive(Default)]
struct Piece<'a> {
    contents: Contents<'a>,
    /// For each attribute, the corners whose indices count from the piece's start, not the file's.
    relative: [Vec<u32>; 3],
}

/// Every index of the result is in range or [`ABSENT`], and `starts` ends with the number of corners.
pub fn parse(text: &[u8]) -> Result<Contents<'_>> {
    let ranges = piece_ranges(text);
    let pieces: Vec<_> =
        ranges.par_iter().map(|range| Piece::parse(Cursor::new(text, range.clone()))).collect();
    let mut pieces = pieces.into_iter().collect::<Result<Vec<_>>>()?;

    let mut whole = Contents::default();
    let (mut counts, mut faces, mut corners) = ([0; 3], 0, 0);
    for Piece { contents, relative } in &mut pieces {
        for ((indices, relative), before) in contents.corners.iter_mut().zip(&*relative).zip(counts) {
            for &corner in relative {
                let index = u32::try_from(i64::from(indices[corner as usize] as i32) + before as i64);
                indices[corner as usize] = index.map_err(|_| {
                    Error::Invalid("a face's negative index reaches back past the start of the file".into())
                })?;
            }
        }
        contents.starts.iter_mut().for_each(|start| *start += corners as u32);
        whole.statements.extend(contents.statements.iter().map(|&(at, statement)| (faces + at, statement)));
        whole.has_points_or_lines |= contents.has_points_or_lines;
        whole.unknown = whole.unknown.or(contents.unknown);
        counts = [0, 1, 2].map(|kind| counts[kind] + contents.counts()[kind]);
        faces += contents.starts.len();
        corners += contents.corners[POSITION].len();
    }
    let mut pieces: Vec<_> = pieces.into_iter().map(|piece| piece.contents).collect();
    pieces.push(Contents { starts: vec![corners as u32], ..Default::default() });
    pieces.par_iter().find_map_first(|piece| piece.check(counts).err()).map_or(Ok(()), Err)?;

    let pieces = &mut pieces;
    pad(pieces, |piece| (piece.positions.len(), &mut piece.colors), [1.0; 4]);
    for kind in [UV, NORMAL] {
        pad(pieces, |piece| (piece.corners[POSITION].len(), &mut piece.corners[kind]), ABSENT);
    }
    Ok(Contents {
        corners: [POSITION, UV, NORMAL].map(|kind| join(pieces, |piece| &mut piece.corners[kind])),
        positions: join(pieces, |piece| &mut piece.positions),
        colors: join(pieces, |piece| &mut piece.colors),
        polypaint: join(pieces, |piece| &mut piece.polypaint),
        uvs: join(pieces, |piece| &mut piece.uvs),
        normals: join(pieces, |piece| &mut piece.normals),
        starts: join(pieces, |piece| &mut piece.starts),
        ..whole
    })
}

/// Ranges of whole lines.
fn piece_ranges(text: &[u8]) -> Vec<Range<usize>> {
    let (mut ranges, mut start) = (Vec::new(), 0);
    while start < text.len() {
        let is_cut = |&at: &usize| matches!(text[at - 3..at], [a, b, b'\n'] if a != b'\\' && b != b'\\');
        let end = (start + PIECE_BYTES..text.len()).find(is_cut).unwrap_or(text.len());
        ranges.push(start..end);
        start = end;
    }
    ranges
}

/// If any piece has a list, makes it as long as `list` says in all of them.
fn pad<'a, T: Clone>(
    pieces: &mut [Contents<'a>],
    list: impl for<'p> Fn(&'p mut Contents<'a>) -> (usize, &'p mut Vec<T>),
    filler: T,
) {
    if pieces.iter_mut().any(|piece| !list(piece).1.is_empty()) {
        pieces.iter_mut().map(list).for_each(|(length, list)| list.resize(length, filler.clone()));
    }
}

/// Moves one list out of all the pieces, in parallel, since touching fresh memory is most of the cost.
fn join<'a, T: bytemuck::Pod + Send>(
    pieces: &mut [Contents<'a>],
    list: impl for<'p> Fn(&'p mut Contents<'a>) -> &'p mut Vec<T>,
) -> Vec<T> {
    let lists: Vec<_> = pieces.iter_mut().map(|piece| std::mem::take(list(piece))).collect();
    let mut whole = bytemuck::zeroed_vec(lists.iter().map(Vec::len).sum());
    let mut rest = whole.as_mut_slice();
    let places: Vec<_> = lists.iter().filter_map(|list| rest.split_off_mut(..list.len())).collect();
    places.into_par_iter().zip(lists).for_each(|(place, list)| place.copy_from_slice(&list));
    whole
}

impl Contents<'_> {
    fn counts(&self) -> [usize; 3] {
        [self.positions.len(), self.uvs.len(), self.normals.len()]
    }

    fn check(&self, counts: [usize; 3]) -> Result<()> {
        for (kind, (name, count)) in ["v", "vt", "vn"].into_iter().zip(counts).enumerate() {
            // Counted from 1, an absent index wraps to 0.
            let highest =
                self.corners[kind].iter().fold(0, |highest, index| index.wrapping_add(1).max(highest));
            // Some exporters write the indices of UVs and normals that they were told to leave out.
            if highest as usize > count && (kind == POSITION || count > 0) {
                return Err(Error::Invalid(format!(
                    "a face uses `{name}` number {highest}, but the file has only {count}"
                )));
            }
        }
        Ok(())
    }
}

impl<'a> Piece<'a> {
    fn parse(mut cursor: Cursor<'a>) -> Result<Self> {
        let mut piece = Self::default();
        let mut keyword = cursor.first_word();
        while let Some(word) = keyword {
            match word {
                b"v" => piece.vertex(&mut cursor)?,
                b"vt" => {
                    // Degenerate faces get NaN from some exporters, in many spellings.
                    let uv =
                        [lenient(&mut cursor)?, if cursor.has_more() { lenient(&mut cursor)? } else { 0.0 }];
                    piece.contents.uvs.push(Convention::THREE.uv(uv));
                }
                b"vn" => {
                    let normal = [lenient(&mut cursor)?, lenient(&mut cursor)?, lenient(&mut cursor)?];
                    piece.contents.normals.push(normal);
                }
                b"f" => piece.face(&mut cursor)?,
                _ => piece.statement(word, &mut cursor),
            }
            keyword = cursor.next_line();
        }
        Ok(piece)
    }

    #[inline]
    fn vertex(&mut self, cursor: &mut Cursor) -> Result<()> {
        let Contents { positions, colors, .. } = &mut self.contents;
        positions.push(cursor.numbers()?);
        // One more number is a weight, which only curves use.
        if cursor.has_more()
            && let [Some(red), Some(green), Some(blue), alpha] = [(); 4].map(|()| cursor.number())
        {
            colors.resize(positions.len() - 1, [1.0; 4]);
            colors.push([red, green, blue, alpha.unwrap_or(f32::INFINITY)]);
        }
        Ok(())
    }

    #[inline]
    fn face(&mut self, cursor: &mut Cursor) -> Result<()> {
        let start = self.contents.corners[POSITION].len();
        self.contents.starts.push(start as u32);
        while cursor.has_more() {
            let corner = self.contents.corners[POSITION].len();
            match cursor.integer() {
                Some(0) => return Err(cursor.error("a face uses vertex 0, but they are counted from 1")),
                Some(index) => self.index(POSITION, corner, index),
                None => return Err(cursor.expected("the number of a vertex")),
            }
            for kind in [UV, NORMAL] {
                if cursor.eat(b'/')
                    && let Some(index) = cursor.integer().filter(|&index| index != 0)
                {
                    self.index(kind, corner, index);
                }
            }
        }
        if self.contents.corners[POSITION].len() - start < 3 {
            if cursor.is_at_end() {
                return Err(cursor.expected("a face's third corner"));
            }
            self.contents.has_points_or_lines = true;
        }
        Ok(())
    }

    #[inline(always)]
    fn index(&mut self, kind: usize, corner: usize, written: i64) {
        let index = if written > 0 {
            written - 1
        } else {
            self.relative[kind].push(corner as u32);
            (self.contents.counts()[kind] as i64 + written).max(i32::MIN.into())
        };
        let indices = &mut self.contents.corners[kind];
        if indices.len() < corner {
            indices.resize(corner, ABSENT);
        }
        indices.push(index as u32);
    }

    fn statement(&mut self, keyword: &'a [u8], cursor: &mut Cursor<'a>) {
        let contents = &mut self.contents;
        let rest = cursor.take_line();
        let statement = match keyword {
            b"o" => Statement::Object(rest),
            b"g" => Statement::Group(rest),
            b"usemtl" => Statement::Material(rest),
            b"mtllib" => Statement::Library(rest),
            b"s" => {
                let group = Cursor::new(rest, 0..rest.len()).integer();
                Statement::Smoothing(group.map_or(u32::from(rest == b"on"), |group| group as u32))
            }
            b"p" | b"l" => return contents.has_points_or_lines = true,
            b"#MRGB" => {
                let colors =
                    rest.chunks(8).filter_map(|hex| u32::from_str_radix(str::from_utf8(hex).ok()?, 16).ok());
                let rgb = |[_mask, red, green, blue]: [u8; 4]| {
                    [red, green, blue, 255].map(|byte| f32::from(byte) / 255.0)
                };
                return contents.polypaint.extend(colors.map(|color| rgb(color.to_be_bytes())));
            }
            // Comments, and the end-of-file marks of old tools.
            [b'#' | 0 | 0x1A, ..] => return,
            _ => return contents.unknown = contents.unknown.or(Some(keyword)),
        };
        contents.statements.push((contents.starts.len(), statement));
    }
}

/// A number, or zero for any spelling of NaN or infinity.
#[inline]
fn lenient(cursor: &mut Cursor) -> Result<f32> {
    match cursor.number() {
        Some(number) => Ok(if number.is_finite() { number } else { 0.0 }),
        None if cursor.clone().word().iter().any(|byte| b"#(".contains(byte)) && cursor.has_more() => {
            cursor.word();
            Ok(0.0)
        }
        None => Err(cursor.expected("a number")),
    }
}
