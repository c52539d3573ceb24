//! The buffers through which a call's arguments, results and error pass.

use crate::describe::Layouts;
use bytemuck::Pod;
use meshwright::Result;
use meshwright::plain::{Plain, Reader};
use std::ptr;

#[derive(Default)]
pub struct Exchange {
    request: Vec<u32>,
    pub reply: Reply,
    pub layouts: Layouts,
    message: String,
}

/// What JavaScript wrote: arrays, each after its count of words, and then [`Plain`] values.
pub struct Request<'a>(&'a [u32]);

/// What JavaScript reads. It stays valid until the next call.
#[derive(Default)]
pub struct Reply {
    pub words: Vec<u32>,
    /// Results that have no other owner, and that `words` points into.
    pub floats: Vec<f32>,
    pub uvs: Vec<[f32; 2]>,
    pub verdicts: Vec<bool>,
    pub new_to_old: Vec<u32>,
}

impl Exchange {
    /// Runs `work` on the request's first `length` words. After `None`, [`error`] tells why.
    #[inline]
    pub fn attempt<T>(
        &mut self,
        length: usize,
        work: impl FnOnce(Request<'_>, &mut Reply) -> Result<T>,
    ) -> Option<T> {
        self.reply.words.clear();
        self.reply.new_to_old.clear();
        work(Request(&self.request[..length]), &mut self.reply).map_err(|error| self.fail(&error)).ok()
    }

    /// [`attempt`](Self::attempt), giving the address of the reply's words, or null.
    #[inline]
    pub fn answer(
        &mut self,
        length: usize,
        work: impl FnOnce(Request<'_>, &mut Reply) -> Result<()>,
    ) -> *const u32 {
        self.attempt(length, work).map_or(ptr::null(), |()| self.reply.words.as_ptr())
    }

    /// Replaces the reply's words, and keeps the rest of it.
    #[inline]
    pub fn tell(&mut self, write: impl FnOnce(&mut Reply)) -> *const u32 {
        self.reply.words.clear();
        write(&mut self.reply);
        self.reply.words.as_ptr()
    }

    #[cold]
    fn fail(&mut self, error: &meshwright::Error) {
        self.message = error.to_string();
    }
}

impl<'a> Request<'a> {
    pub fn word(&mut self) -> u32 {
        self.0.split_off_first().copied().unwrap_or_default()
    }

    /// JavaScript has checked that the array holds whole entries.
    pub fn array<T: Pod>(&mut self) -> &'a [T] {
        let length = self.word() as usize;
        bytemuck::cast_slice(self.0.split_off(..length).unwrap_or_default())
    }

    /// A count, then that many of what `item` reads.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.word()).map(|_| item(self)).collect()
    }

    /// The rest of the words, from which `read` takes each value with [`next`].
    #[inline]
    pub fn values<T>(self, read: impl FnOnce(&mut Reader<'_>) -> T) -> Result<T> {
        let mut reader = Reader::new(self.0);
        let values = read(&mut reader);
        reader.finish().map(|()| values)
    }

    #[inline]
    pub fn value<T: Plain>(self) -> Result<T> {
        self.values(next)
    }

    #[inline]
    pub fn pair<A: Plain, B: Plain>(self) -> Result<(A, B)> {
        self.values(|reader| (next(reader), next(reader)))
    }
}

#[inline]
pub fn next<T: Plain>(reader: &mut Reader<'_>) -> T {
    T::read(reader, "parameters")
}

/// The address of `items`, and their size in bytes.
#[inline]
pub fn span<T>(items: &[T]) -> [u32; 2] {
    [items.as_ptr() as u32, size_of_val(items) as u32]
}

impl Reply {
    #[inline]
    pub fn push<const N: usize>(&mut self, words: [u32; N]) {
        self.words.extend_from_slice(&words);
    }

    #[inline]
    pub fn push_floats(&mut self, floats: &[f32]) {
        self.words.extend(floats.iter().map(|float| float.to_bits()));
    }
}

#[unsafe(no_mangle)]
extern "C" fn new_exchange() -> Box<Exchange> {
    Box::default()
}

/// Makes the request `length` words long, keeping what is in it. Gives its address, or null if memory runs out.
#[unsafe(no_mangle)]
extern "C" fn reserve(exchange: &mut Exchange, length: usize) -> *mut u32 {
    let request = &mut exchange.request;
    if request.try_reserve_exact(length.saturating_sub(request.len())).is_err() {
        return ptr::null_mut();
    }
    request.resize(length, 0);
    request.as_mut_ptr()
}

/// The span of the last error's message.
#[unsafe(no_mangle)]
extern "C" fn error(exchange: &mut Exchange) -> *const u32 {
    let message = span(exchange.message.as_bytes());
    exchange.tell(|reply| reply.push(message))
}
