//! The `meshwright` binary, and Khronos's validator for what it writes.

use crate::tools;
use anyhow::Result;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

const VALIDATOR: &str = "gltf-validator@2.0.0-dev.3.10";

/// Prints the code of each error in the file that it is given, one a line.
const VALIDATE: &str = "
const fs = require('fs'), path = require('path'), file = process.argv[1];
// The validator misreads a Buffer that is a slice of Node's pool, so it gets a copy.
const bytes = name => new Uint8Array(fs.readFileSync(name));
const read = async uri => bytes(path.join(path.dirname(file), decodeURIComponent(uri)));
require('gltf-validator').validateBytes(bytes(file), { externalResourceFunction: read, maxIssues: 0 })
    .then(({ issues }) => issues.messages.forEach(issue => issue.severity || console.log(issue.code)));";

pub struct Checker<'a> {
    pub shell: &'a Shell,
    binary: PathBuf,
    modules: PathBuf,
}

impl<'a> Checker<'a> {
    pub fn new(shell: &'a Shell) -> Result<Self> {
        let prefix = tools::cache(VALIDATOR)?;
        let modules = prefix.join("node_modules");
        if !modules.join("gltf-validator").exists() {
            cmd!(shell, "npm install --no-audit --no-fund --ignore-scripts --prefix {prefix} {VALIDATOR}")
                .run()?;
        }
        Ok(Self { shell, binary: tools::meshwright(shell, "dev")?, modules })
    }

    pub fn meshwright(&self) -> xshell::Cmd<'a> {
        self.shell.cmd(&self.binary).quiet()
    }

    pub fn errors(&self, file: impl AsRef<Path>) -> Result<BTreeSet<String>> {
        let file = file.as_ref();
        let codes = cmd!(self.shell, "node -e {VALIDATE} {file}").env("NODE_PATH", &self.modules).read()?;
        Ok(codes.lines().map(String::from).collect())
    }
}
