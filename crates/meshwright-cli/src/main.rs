//! The `meshwright` command.

#[allow(dead_code, unused_imports)]
mod preview;

fn main() {}
