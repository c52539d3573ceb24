//! How arguments cross the ABI, and the checks that make them Rust values. All of the project's `unsafe` is here.

use crate::status::{Failure, Result, Status};
use bytemuck::{Contiguous, Pod, Zeroable};
use meshwright::plain::{Plain, Reader};
use std::ffi::{CStr, c_char, c_void};
use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::ptr::NonNull;
use std::sync::{RwLock, RwLockReadGuard, RwLockWriteGuard, TryLockError};

/// Defines functions of the ABI. Every argument is opened before the body runs, and the body may use `?`.
macro_rules! export {
    ($($(#[$doc:meta])* fn $name:ident($($argument:ident: $type:ty),* $(,)?) $body:block)*) => {$(
        $(#[$doc])*
        #[allow(unsafe_code, unused_mut)]
        #[unsafe(export_name = concat!("meshwright_", stringify!($name)))]
        unsafe extern "C" fn $name($($argument: $type),*) -> $crate::status::Status {
            $crate::status::guard(|| {
                // SAFETY: the header asks of callers what `open` needs, and nothing opened outlives the call.
                $(let mut $argument =
                    unsafe { $crate::arguments::Argument::open($argument, stringify!($argument)) }?;)*
                $body
                Ok(())
            })
        }
    )*};
}
pub(crate) use export;

pub trait Argument<'a> {
    type Opened;

    /// # Safety
    ///
    /// A pointer that is aligned and not null must lead, for all of `'a`, to what its type says: a live object of
    /// that kind, or so many items. Memory that is written must overlap no other argument's.
    unsafe fn open(self, name: &'static str) -> Result<Self::Opened>;
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Argument<'_> for $number {
            type Opened = Self;

            #[inline]
            unsafe fn open(self, _: &'static str) -> Result<Self> {
                Ok(self)
            }
        }
    )*};
}
numbers!(u32, u64, f32, f64);

#[inline]
fn checked<T>(pointer: *const T, name: &str) -> Result<NonNull<T>> {
    #[cold]
    fn refuse(name: &str, is_null: bool) -> Failure {
        Status::BadPointer.because(format!("`{name}` is {}", if is_null { "null" } else { "not aligned" }))
    }
    NonNull::new(pointer.cast_mut())
        .filter(|it| it.is_aligned())
        .ok_or_else(|| refuse(name, pointer.is_null()))
}

/// A vector or a struct of numbers, by value.
#[repr(C)]
pub struct Value<T>(T);

impl<T: Pod> Argument<'_> for Value<T> {
    type Opened = T;

    #[inline]
    unsafe fn open(self, _: &'static str) -> Result<T> {
        Ok(self.0)
    }
}

/// One of this crate's enums. C lets it be any number.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Choice<T>(u32, PhantomData<T>);

// SAFETY: it is a `u32`, and holds no `T`.
unsafe impl<T> Zeroable for Choice<T> {}
// SAFETY: as above.
unsafe impl<T: Copy + 'static> Pod for Choice<T> {}

impl<T: Contiguous<Int = u32>> Choice<T> {
    #[inline]
    pub fn get(self, name: &str) -> Result<T> {
        T::from_integer(self.0).ok_or_else(|| {
            let (last, given) = (T::MAX_VALUE, self.0);
            Status::BadParameter
                .because(format!("`{name}` must be one of the choices 0 to {last}, not {given}"))
        })
    }
}

impl<T: Contiguous<Int = u32>> Argument<'_> for Choice<T> {
    type Opened = T;

    #[inline]
    unsafe fn open(self, name: &'static str) -> Result<T> {
        self.get(name)
    }
}

/// Items to read. With none, the pointer may be null.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Array<T> {
    items: *const T,
    count: usize,
}

// SAFETY: only `open` follows the pointer, and its caller answers for that.
unsafe impl<T> Send for Array<T> {}
// SAFETY: as above.
unsafe impl<T> Sync for Array<T> {}

impl<T> Array<T> {
    /// For the caller to read, while `items` stay as they are.
    pub fn of(items: &[T]) -> Self {
        Self { items: items.as_ptr(), count: items.len() }
    }

    #[inline]
    fn checked(&self, name: &str) -> Result<NonNull<[T]>> {
        #[cold]
        fn refuse(name: &str, count: usize) -> Failure {
            Status::TooLarge.because(format!("`{name}` cannot hold {count} items"))
        }
        if self.count > isize::MAX as usize / size_of::<T>() {
            return Err(refuse(name, self.count));
        }
        let items = if self.count == 0 { NonNull::dangling() } else { checked(self.items, name)? };
        Ok(NonNull::slice_from_raw_parts(items, self.count))
    }
}

impl<'a, T: Pod> Argument<'a> for Array<T> {
    type Opened = &'a [T];

    #[inline]
    unsafe fn open(self, name: &'static str) -> Result<&'a [T]> {
        // SAFETY: the caller vouches for the items, and any bits are a `T`.
        Ok(unsafe { self.checked(name)?.as_ref() })
    }
}

/// Room for items. More than is needed is left alone.
#[repr(transparent)]
pub struct Buffer<T>(Array<T>);

pub struct Room<'a, T>(&'a mut [T], &'static str);

impl<'a, T: Pod> Argument<'a> for Buffer<T> {
    type Opened = Room<'a, T>;

    #[inline]
    unsafe fn open(self, name: &'static str) -> Result<Room<'a, T>> {
        // SAFETY: as for an array, and nothing else refers to this memory.
        Ok(Room(unsafe { self.0.checked(name)?.as_mut() }, name))
    }
}

impl<'a, T> Room<'a, T> {
    pub fn all(self) -> &'a mut [T] {
        self.0
    }

    #[inline]
    pub fn take(self, count: usize) -> Result<&'a mut [T]> {
        #[cold]
        fn refuse(name: &str, has: usize, needs: usize) -> Failure {
            Status::ShortBuffer.because(format!("`{name}` has room for {has} bytes where {needs} are needed"))
        }
        let (has, Self(items, name)) = (size_of_val(self.0), self);
        items.get_mut(..count).ok_or_else(|| refuse(name, has, count.saturating_mul(size_of::<T>())))
    }
}

/// A parameter type, as [plain words](meshwright::plain).
#[repr(transparent)]
pub struct Words<T>(Array<u32>, PhantomData<T>);

impl<T: Plain> Argument<'_> for Words<T> {
    type Opened = T;

    #[inline(always)]
    unsafe fn open(self, name: &'static str) -> Result<T> {
        // SAFETY: the caller vouches for the words.
        let mut reader = Reader::new(unsafe { self.0.open(name) }?);
        let value = T::read(&mut reader, name);
        reader.finish()?;
        Ok(value)
    }
}

/// The words of a list, which are read into a vector that can be reused.
#[repr(transparent)]
pub struct List<T>(Array<u32>, PhantomData<T>);

pub struct Items<'a, T>(&'a [u32], &'static str, PhantomData<T>);

impl<'a, T> Argument<'a> for List<T> {
    type Opened = Items<'a, T>;

    #[inline]
    unsafe fn open(self, name: &'static str) -> Result<Items<'a, T>> {
        // SAFETY: the caller vouches for the words.
        Ok(Items(unsafe { self.0.open(name) }?, name, PhantomData))
    }
}

impl<T: Plain> Items<'_, T> {
    pub fn read_into(self, items: &mut Vec<T>) -> Result {
        let Self(words, name, _) = self;
        let mut reader = Reader::new(words);
        // A count that the words cannot back is refused below, before it has cost anything.
        let count = words.len().min(u32::read(&mut reader, name) as usize);
        items.clear();
        items.extend((0..count).map(|_| T::read(&mut reader, name)));
        Ok(reader.finish()?)
    }
}

/// UTF-8 that ends in a zero.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Text(*const c_char);

// SAFETY: as for an array.
unsafe impl Send for Text {}
// SAFETY: as for an array.
unsafe impl Sync for Text {}

impl Text {
    /// For the caller to read, while `text` stays as it is.
    pub fn of(text: &CStr) -> Self {
        Self(text.as_ptr())
    }
}

impl<'a> Argument<'a> for Text {
    type Opened = &'a str;

    unsafe fn open(self, name: &'static str) -> Result<&'a str> {
        // SAFETY: the caller vouches for the zero.
        let text = unsafe { CStr::from_ptr(checked(self.0, name)?.as_ptr()) };
        text.to_str().map_err(|_| Status::BadData.because(format!("`{name}` is not UTF-8")))
    }
}

/// Where a result goes.
#[repr(transparent)]
pub struct Out<T>(*mut T);

pub struct Slot<'a, T>(&'a mut MaybeUninit<T>);

impl<'a, T: 'a> Argument<'a> for Out<T> {
    type Opened = Slot<'a, T>;

    #[inline]
    unsafe fn open(self, name: &'static str) -> Result<Slot<'a, T>> {
        // SAFETY: the caller vouches for the room, and it need hold nothing yet.
        Ok(Slot(unsafe { checked(self.0, name)?.cast().as_mut() }))
    }
}

impl<T> Slot<'_, T> {
    #[inline]
    pub fn set(self, value: T) {
        self.0.write(value);
    }
}

/// What a handle points to. The lock is never waited for: it turns a race or an alias into an error.
#[repr(C)]
pub struct Object<T> {
    /// First, so that it is found without knowing `T`.
    free: unsafe fn(*mut c_void),
    value: RwLock<T>,
}

/// Where a new object goes.
pub type New<T> = Out<*mut Object<T>>;

impl<T: Send + Sync> Slot<'_, *mut Object<T>> {
    pub fn make(self, value: T) {
        unsafe fn free<T>(object: *mut c_void) {
            // SAFETY: this is stored only in a box of that type, and is called once.
            drop(unsafe { Box::from_raw(object.cast::<Object<T>>()) });
        }
        self.set(Box::into_raw(Box::new(Object { free: free::<T>, value: RwLock::new(value) })));
    }
}

/// Any object that the caller gives up, or null.
#[repr(transparent)]
pub struct Owned(*mut c_void);

/// Frees the object when it is dropped.
pub struct Freeing(NonNull<Object<()>>);

impl Argument<'_> for Owned {
    type Opened = Option<Freeing>;

    unsafe fn open(self, name: &'static str) -> Result<Option<Freeing>> {
        (!self.0.is_null()).then(|| checked(self.0.cast(), name).map(Freeing)).transpose()
    }
}

impl Drop for Freeing {
    fn drop(&mut self) {
        // SAFETY: `open`'s caller vouched for the object, and every object starts with its own `free`.
        unsafe { self.0.cast::<unsafe fn(*mut c_void)>().read()(self.0.as_ptr().cast()) }
    }
}

#[cold]
fn refused<G>(error: &TryLockError<G>, name: &str) -> Failure {
    match error {
        TryLockError::Poisoned(_) => {
            Status::Panic.because(format!("`{name}` was damaged by an earlier panic"))
        }
        TryLockError::WouldBlock => {
            Status::Busy.because(format!("`{name}` is in use by another thread, or is passed twice"))
        }
    }
}

/// An object to read. Any number of threads may do so at once.
#[repr(transparent)]
pub struct Ref<T>(*const Object<T>);

impl<'a, T: 'a> Argument<'a> for Ref<T> {
    type Opened = RwLockReadGuard<'a, T>;

    #[inline]
    unsafe fn open(self, name: &'static str) -> Result<Self::Opened> {
        // SAFETY: the caller vouches for the object.
        unsafe { checked(self.0, name)?.as_ref() }.value.try_read().map_err(|error| refused(&error, name))
    }
}

/// An object to change.
#[repr(transparent)]
pub struct Mut<T>(*const Object<T>);

impl<'a, T: 'a> Argument<'a> for Mut<T> {
    type Opened = RwLockWriteGuard<'a, T>;

    #[inline]
    unsafe fn open(self, name: &'static str) -> Result<Self::Opened> {
        // SAFETY: the caller vouches for the object.
        unsafe { checked(self.0, name)?.as_ref() }.value.try_write().map_err(|error| refused(&error, name))
    }
}

/// An object to read, or null.
#[repr(transparent)]
pub struct RefOrNull<T>(Ref<T>);

impl<'a, T: 'a> Argument<'a> for RefOrNull<T> {
    type Opened = Option<RwLockReadGuard<'a, T>>;

    #[inline]
    unsafe fn open(self, name: &'static str) -> Result<Self::Opened> {
        // SAFETY: the caller vouches for the object.
        (!self.0.0.is_null()).then(|| unsafe { self.0.open(name) }).transpose()
    }
}

/// A pointer to a value, or null.
#[repr(transparent)]
pub struct ValueOrNull<T>(*const T);

impl<T: Pod> Argument<'_> for ValueOrNull<T> {
    type Opened = Option<T>;

    #[inline]
    unsafe fn open(self, name: &'static str) -> Result<Option<T>> {
        // SAFETY: the caller vouches for the value, and any bits are a `T`.
        (!self.0.is_null()).then(|| Ok(unsafe { checked(self.0, name)?.read() })).transpose()
    }
}
