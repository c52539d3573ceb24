//! Meshwright's C ABI. `cargo xtask generate` reads this crate's source to write the C header and the C# bindings.
//!
//! Each `export!` function is the symbol `meshwright_NAME`. The types of its arguments, from `arguments`, say how each
//! is passed and check it, so that its body is safe Rust. Doc comments here are the bindings' docs.

#[allow(unsafe_code, reason = "it follows the caller's pointers")]
mod arguments;
mod baking;
mod cloth;
mod convention;
mod flag;
mod indicator;
mod mesh;
mod packing;
mod recipe;
mod shading;
mod status;

use arguments::{Out, Owned, Text, export};

/// Rises whenever a function, a struct or a parameter type changes.
pub const ABI_VERSION: u32 = 1;

export! {
    /// The ABI version of the library that is loaded. Use it only if that is the version of your bindings.
    fn abi_version(version: Out<u32>) {
        version.set(ABI_VERSION);
    }

    /// Builds with the same hash give the same bits for the same input, so peers can compare it when they connect.
    fn determinism_hash(hash: Out<u64>) {
        hash.set(meshwright::DETERMINISM_HASH);
    }

    /// Why this thread's latest failed call failed. The text lasts until the next failure on this thread.
    fn last_error(message: Out<Text>) {
        message.set(status::last_message());
    }

    /// Frees any object of this library, or does nothing with null. Objects made from it do not need it.
    fn free(handle: Owned) {
        drop(handle);
    }
}
