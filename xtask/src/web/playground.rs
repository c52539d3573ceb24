//! The playground's site.

use super::{build, tool};
use anyhow::Result;
use xshell::{Shell, cmd};

/// Builds the site into its `dist`, and serves that to this machine until it is stopped.
pub fn serve(shell: &Shell) -> Result<()> {
    let (site, vite) = (build(shell)?.join("playground"), tool("vite"));
    cmd!(shell, "{vite} build {site}").run()?;
    Ok(cmd!(shell, "{vite} preview {site}").run()?)
}
