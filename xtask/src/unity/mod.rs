//! The C ABI, the C# layer on it, and the Unity package on that. It needs Linux.

mod c;
mod csharp;

pub use csharp::bench;

use crate::dotnet::{self, Dotnet};
use anyhow::Result;
use xshell::Shell;

pub fn run(shell: &Shell) -> Result<()> {
    let (dotnet, libraries) = (Dotnet::install(shell)?, dotnet::native_library(shell, &[])?);
    c::run(shell, &libraries, &dotnet.products)?;
    csharp::run(shell, &dotnet, &libraries)?;
    crate::upm::test(shell, &dotnet, &libraries)?;
    Ok(())
}
