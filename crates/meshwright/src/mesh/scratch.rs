//! Work buffers that stay with a mesh, so that refilling it allocates nothing and the library needs no globals.

use super::Mesh;
use std::any::Any;
use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};

/// At most one value of each type. It is no part of the mesh's value: a clone starts without.
#[derive(Default)]
pub(super) struct Scratch(Vec<Box<dyn Any + Send + Sync + UnwindSafe + RefUnwindSafe>>);

impl PartialEq for Scratch {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for Scratch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("..")
    }
}

impl Mesh {
    /// Lends `work` the mesh and its `T`, which holds whatever the last borrower left in it.
    pub(crate) fn with_scratch<T, R>(&mut self, work: impl FnOnce(&mut T, &mut Self) -> R) -> R
    where
        T: Any + Default + Send + Sync + UnwindSafe + RefUnwindSafe,
    {
        let kept = &mut self.scratch.0;
        let mut lent = match kept.iter().position(|each| <dyn Any>::is::<T>(&**each)) {
            Some(index) => kept.swap_remove(index),
            None => Box::new(T::default()),
        };
        let result = work(<dyn Any>::downcast_mut(&mut *lent).expect("it was chosen by its type"), self);
        self.scratch.0.push(lent);
        result
    }
}
