//! Choices made by the fuzzer's bytes, biased toward what passes validation. No bytes give the defaults.

use meshwright::limits::MAX_LENGTH;
use meshwright::plain::{Definition, Kind, Plain, Range, Type};
use std::cell::RefCell;
use std::collections::HashMap;

pub const SIGNED: Range = Range { min: -MAX_LENGTH as f64, max: MAX_LENGTH as f64, min_included: true };
pub const LENGTH: Range = Range { min: 0.0, ..SIGNED };

pub struct Dice<'a> {
    bytes: &'a [u8],
    /// Whether all numbers are of an everyday size, so that results can be held to fixed tolerances.
    pub tame: bool,
    /// Scales every length alike, so that a whole shape is tiny or huge.
    unit: f32,
    last: f32,
}

impl<'a> Dice<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let mut dice = Self { bytes, tame: true, unit: 1.0, last: 1.0 };
        let mode = dice.below(16);
        dice.tame = mode.is_multiple_of(2);
        dice.unit = [1.0, 1.0, 1.0, 1e-41, 1e-37, 1e-21, 1e-8, 1e7][if dice.tame { 0 } else { mode / 2 }];
        dice
    }

    pub fn is_spent(&self) -> bool {
        self.bytes.is_empty()
    }

    pub fn byte(&mut self) -> u8 {
        self.bytes.split_off_first().copied().unwrap_or(0)
    }

    pub fn below(&mut self, count: usize) -> usize {
        usize::from(self.byte()) % count
    }

    /// Never once the bytes are spent.
    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == count - 1
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    pub fn several<T>(&mut self, most: usize, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.below(most + 1)).map(|_| item(self)).collect()
    }

    fn bits(&mut self) -> u32 {
        u32::from_le_bytes([(); 4].map(|()| self.byte()))
    }

    /// Often whole, or a hair from the last one, so that points meet and line up.
    pub fn number(&mut self, range: Range) -> f32 {
        let small = f32::from(self.byte() as i8);
        let number = match self.below(if self.tame || self.unit != 1.0 { 8 } else { 16 }) {
            0..=2 => small % 9.0,
            3 => small / 16.0,
            4 | 5 => small / 13.7 + f32::from(self.byte()) / 3571.0,
            6 => self.last,
            7 => self.last * (1.0 + small % 16.0 * f32::EPSILON),
            8 | 9 => small * 10f32.powi(self.below(54) as i32 - 47),
            10 => self.last + small * 10f32.powi(-(self.below(9) as i32)),
            11 => small * 10f32.powi(self.below(8) as i32),
            12 => self.pick(&[range.min, range.max]) as f32,
            13 => small,
            14 => f32::from_bits(self.bits()),
            _ => return self.pick(&[f32::NAN, f32::INFINITY, f32::MAX, f32::MIN, -0.0, -1.0, 1e-45, 1e20]),
        };
        self.last = if number.is_finite() { number } else { 1.0 };
        let signed = if range.min < 0.0 { self.last } else { self.last.abs() };
        (if range.max == SIGNED.max { signed * self.unit } else { signed })
            .clamp(range.min as f32, range.max as f32)
    }

    pub fn point<const N: usize>(&mut self) -> [f32; N] {
        std::array::from_fn(|_| self.number(SIGNED))
    }

    pub fn angle(&mut self, range: Range) -> f32 {
        let scale = if self.tame { 45.0 } else { self.pick(&[45.0, 1.0]) };
        scale
            * self.number(Range {
                min: range.min / f64::from(scale),
                max: range.max / f64::from(scale),
                ..range
            })
    }

    pub fn count(&mut self, range: Range) -> u32 {
        let count = match self.below(if self.tame { 29 } else { 32 }) {
            0..28 => self.below(13) as u32,
            28 => self.byte().into(),
            29 => self.pick(&[range.min, range.max]) as u32,
            30 => 1 << self.below(32),
            _ => return self.bits(),
        };
        count.clamp(range.min as u32, range.max as u32)
    }

    /// Any value of a parameter type.
    pub fn value<T: Plain + std::fmt::Debug>(&mut self) -> T {
        let value = T::from_words(&self.words(T::TYPE)).expect("the words follow the type's description");
        crate::show(&value);
        value
    }

    pub fn words(&mut self, ty: Type) -> Vec<u32> {
        let mut words = Vec::new();
        self.write(ty, SIGNED, 0, &mut words);
        words
    }

    fn write(&mut self, ty: Type, range: Range, depth: usize, words: &mut Vec<u32>) {
        let start = words.len();
        match ty {
            Type::F32 => words.push(self.number(range).to_bits()),
            Type::Angle => words.push(self.angle(range).to_bits()),
            Type::U32 => words.push(self.count(range)),
            Type::Bool => words.push(self.one_in(2).into()),
            Type::Array(item, count) => (0..count).for_each(|_| self.write(*item, range, depth, words)),
            Type::List(item) | Type::Option(item) => {
                let choices = match (ty, item) {
                    (Type::Option(_), _) => 2,
                    (_, Type::Named(_) | Type::List(_)) => 5usize.saturating_sub(depth).max(1),
                    _ => 14,
                };
                let count = self.below(choices);
                words.push(count as u32);
                (0..count).for_each(|_| self.write(*item, range, depth + 1, words));
            }
            Type::Named(define) => match &definition(define).kind {
                Kind::Struct(fields) => {
                    for field in fields {
                        // Fields that contradict each other are refused, so a long struct keeps most defaults.
                        let is_scaled =
                            self.unit != 1.0 && matches!(field.ty, Type::F32) && field.default != [0];
                        if is_scaled || self.one_in(if fields.len() > 5 { 3 } else { 2 }) {
                            self.write(field.ty, field.range.unwrap_or(SIGNED), depth, words);
                        } else {
                            words.extend(&field.default);
                        }
                    }
                }
                Kind::Choice(names) => words.push(self.below(names.len()) as u32),
                Kind::Union(variants) => {
                    let tag = self.below(variants.len());
                    words.push(tag as u32);
                    self.write(variants[tag].ty, range, depth, words);
                }
            },
        }
        words.resize(size(ty).map_or(words.len(), |size| start + size), 0);
    }
}

fn size(ty: Type) -> Option<usize> {
    match ty {
        Type::F32 | Type::U32 | Type::Bool | Type::Angle => Some(1),
        Type::Array(item, count) => Some(size(*item)? * count),
        Type::List(_) => None,
        Type::Option(item) => Some(size(*item)? + 1),
        Type::Named(define) => definition(define).words,
    }
}

/// Making a definition costs more than most cases do.
fn definition(define: fn() -> Definition) -> &'static Definition {
    thread_local!(static KNOWN: RefCell<HashMap<usize, &'static Definition>> = RefCell::default());
    KNOWN.with_borrow_mut(|known| *known.entry(define as usize).or_insert_with(|| Box::leak(define().into())))
}
