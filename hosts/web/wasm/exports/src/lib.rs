//! The exports that `hosts/web/src/wasm.ts` declares and calls.
//!
//! Objects are boxes that JavaScript holds by address, and it passes only live ones of the right type. There is no
//! global state, so a call that traps, as when memory runs out, leaves nothing locked.
#![cfg_attr(meshwright_small, feature(optimize_attribute))]
#![cfg_attr(not(feature = "main"), allow(dead_code, reason = "operations use only some of the exchange"))]
#![allow(unsafe_code, reason = "to name exports; there is no unsafe block")]

mod describe;
mod exchange;
#[cfg(feature = "main")]
mod main_module;
mod mesh;
#[cfg(feature = "operations")]
mod operations;
