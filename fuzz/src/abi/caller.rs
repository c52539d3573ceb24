//! The C program's side: its objects, its memory, and the arguments that it makes of them.

use super::{Type, VertexChannel};
use crate::dice::{Dice, LENGTH};
use crate::show;
use bytemuck::{Pod, cast_slice};
use std::ptr::null_mut;

pub type Handle = *mut u8;

/// It follows each buffer, and must still be there after the call.
const GUARD: [u8; 8] = *b"meshwrgt";
/// More than any result takes.
const OUT_BYTES: usize = 256;

#[repr(C)]
pub struct Slice {
    pub items: *mut u8,
    pub count: usize,
}

impl Slice {
    pub fn bytes_of(words: &mut [u32]) -> Self {
        Self { items: words.as_mut_ptr().cast(), count: size_of_val(words) }
    }
}

pub struct Caller<'a> {
    pub dice: Dice<'a>,
    /// Each with the name of its type.
    pub objects: Vec<(&'static str, Handle)>,
    /// What the call at hand was lent. Each is a block of its own, so that valgrind sees a read past its end.
    lent: Vec<Box<[u8]>>,
    /// Which of those end in a guard.
    guarded: Vec<usize>,
    /// Which of them is to receive an object.
    new_object: Option<(&'static str, usize)>,
    must_fail: bool,
}

impl<'a> Caller<'a> {
    pub fn new(dice: Dice<'a>) -> Self {
        Self { dice, objects: vec![], lent: vec![], guarded: vec![], new_object: None, must_fail: false }
    }

    pub fn finish_call(&mut self, worked: bool) {
        assert!(!(std::mem::take(&mut self.must_fail) && worked), "a bad argument was accepted");
        assert!(self.guarded.drain(..).all(|block| self.lent[block].ends_with(&GUARD)), "a buffer overran");
        if let Some((kind, block)) = self.new_object.take() {
            let address: usize = bytemuck::pod_read_unaligned(&self.lent[block][..size_of::<usize>()]);
            assert_eq!(address != 0, worked, "only a call that works makes an object");
            self.objects.extend(worked.then_some((kind, address as Handle)));
        }
        self.lent.clear();
    }

    pub fn shown<T: std::fmt::Debug>(&mut self, roll: impl FnOnce(&mut Dice<'a>) -> T) -> T {
        let value = roll(&mut self.dice);
        show(&value);
        value
    }

    /// Whether to get this argument wrong.
    fn blunders(&mut self) -> bool {
        let blunders = !self.dice.tame && self.dice.one_in(64);
        self.must_fail |= blunders;
        blunders
    }

    /// The system's allocator aligns a block for any type.
    fn lend<T>(&mut self, bytes: Vec<u8>, count: usize) -> Slice {
        self.lent.push(bytes.into());
        let items = self.lent.last_mut().expect("it was just pushed").as_mut_ptr();
        match self.blunders().then(|| self.dice.below(3)) {
            None => Slice { items, count },
            Some(0) if align_of::<T>() > 1 => Slice { items: items.wrapping_add(1), count: count.max(1) },
            Some(1) => Slice { items: null_mut(), count: count.max(1) },
            Some(_) => Slice { items: null_mut(), count: usize::MAX },
        }
    }

    fn lend_items<T: Pod + std::fmt::Debug>(&mut self, items: &[T]) -> Slice {
        show(&items);
        self.lend::<T>(cast_slice(items).into(), items.len())
    }

    fn room<T>(&mut self, count: usize) -> Slice {
        let mut bytes = vec![0; count * size_of::<T>() + GUARD.len()];
        *bytes.last_chunk_mut().expect("there is room for it") = GUARD;
        self.guarded.push(self.lent.len());
        self.lend::<T>(bytes, count)
    }

    pub fn buffer<T>(&mut self) -> Slice {
        let count =
            self.shown(
                |dice| if dice.one_in(3) { dice.byte().into() } else { (1 << 16) / size_of::<T>().pow(2) },
            );
        self.room::<T>(count)
    }

    pub fn out(&mut self, object: Option<&'static str>) -> Handle {
        self.new_object = object.map(|kind| (kind, self.lent.len())).or(self.new_object);
        // A result may be a `bool`, which cannot be misaligned.
        if object.is_some() { self.room::<usize>(1) } else { self.room::<u8>(OUT_BYTES) }.items
    }

    pub fn choice(&mut self) -> u32 {
        if self.blunders() {
            self.dice.pick(&[99, u32::MAX])
        } else {
            self.shown(|dice| dice.below(5) as u32)
        }
    }

    pub fn channel(&mut self) -> VertexChannel {
        self.shown(|dice| [dice.below(11) as u32, if dice.one_in(4) { dice.count(LENGTH) } else { 0 }])
    }

    pub fn array(&mut self, item: &str) -> Slice {
        let count = self.dice.below(19);
        match item {
            "u8" => {
                let recipe = crate::recipes::generate(&mut self.dice);
                show(&format_args!("{recipe}"));
                self.lend::<u8>(recipe.clone().into(), recipe.len())
            }
            "u32" => self.repeat(count, |caller| caller.dice.count(LENGTH)),
            "f32" => self.repeat(count, |caller| caller.dice.point::<1>()),
            "Float3" => self.repeat(count, |caller| caller.dice.point::<3>()),
            "Target" => self.repeat(count * count / 4, |caller| caller.dice.point::<4>()),
            "VertexChannel" => self.repeat(count, Self::channel),
            _ => unimplemented!("arrays of {item}"),
        }
    }

    fn repeat<T: Pod + std::fmt::Debug>(&mut self, count: usize, item: impl Fn(&mut Self) -> T) -> Slice {
        let items: Vec<T> = (0..count).map(|_| item(self)).collect();
        self.lend_items(&items)
    }

    /// A value's words, at times cut short or with one spoilt.
    pub fn words(&mut self, ty: Type, show: fn(&[u32])) -> Slice {
        let mut words = self.dice.words(ty);
        if !self.dice.tame && self.dice.one_in(32) {
            let at = self.dice.below(words.len());
            words[at] = self.dice.pick(&[0, 1, 2, 99, u32::MAX]);
            words.truncate(if self.dice.one_in(2) { at } else { usize::MAX });
        }
        show(&words);
        self.lend::<u32>(cast_slice(&words).into(), words.len())
    }

    pub fn vector_or_null(&mut self) -> Handle {
        if self.dice.one_in(2) { null_mut() } else { self.vector() }
    }

    fn vector(&mut self) -> Handle {
        let vector = self.shown(Dice::point::<3>);
        self.lent.push(cast_slice(&vector).into());
        self.lent.last_mut().expect("it was just pushed").as_mut_ptr()
    }

    /// The only text is a recipe's folder.
    pub fn text(&mut self) -> Handle {
        let text = match self.blunders().then(|| self.dice.one_in(2)) {
            None => c"no such folder",
            Some(false) => c"\xff",
            Some(true) => return null_mut(),
        };
        text.as_ptr().cast_mut().cast()
    }

    pub fn handle(&mut self, passing: &str, kind: &str) -> Handle {
        let live = self.objects.iter().filter(|object| object.0 == kind).map(|object| object.1);
        let mut options: Vec<_> = live.rev().collect();
        if passing == "RefOrNull" {
            options.push(null_mut());
        } else if options.is_empty() || self.blunders() {
            self.must_fail = true;
            return null_mut();
        }
        options[self.shown(|dice| dice.below(options.len()))]
    }

    pub fn give_up(&mut self) -> Handle {
        let which = self.dice.below(self.objects.len() + 1);
        if which < self.objects.len() { self.objects.remove(which).1 } else { null_mut() }
    }
}
