//! A new project that has the package's tarball installed, as a user's would.

use super::{folder, package, tool};
use crate::tools;
use anyhow::Result;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

/// Copied into the project, where `meshwright` is the installed package. Each has a `tsconfig.json`.
const USERS: [&str; 3] = ["tests", "bench", "playground"];

/// It lies under the folder of tools, and so finds three.js and Vite there.
fn create(shell: &Shell) -> Result<PathBuf> {
    let (tarball, project) = (package(shell)?, tools::cache("web")?.join("project"));
    shell.remove_path(&project)?;
    shell.write_file(project.join("package.json"), r#"{ "private": true, "type": "module" }"#)?;
    cmd!(shell, "npm install --offline --no-audit --no-fund --prefix {project} {tarball}")
        .ignore_stdout()
        .run()?;
    shell.copy_file(folder().join("tsconfig.base.json"), &project)?;
    let users = USERS.map(|user| folder().join(user));
    let users = users.iter().filter(|user| user.exists());
    cmd!(shell, "cp -R {users...} {project}").quiet().run()?;
    Ok(project)
}

/// Makes each TypeScript example of the manual a module, which the tests then check and run.
fn extract_examples(shell: &Shell, project: &Path) -> Result<()> {
    for (name, page) in [("manual", "docs/web.md"), ("readme", "hosts/web/README.md")] {
        for (number, rest) in shell.read_file(page)?.split("```ts\n").enumerate().skip(1) {
            let code = rest.split("```").next().unwrap_or_default();
            shell.write_file(project.join(format!("tests/examples/{name}-{number}.ts")), code)?;
        }
    }
    Ok(())
}

/// Runs the tests whose paths contain any of `filters`, or all.
pub fn test(shell: &Shell, filters: &[&str]) -> Result<()> {
    tools::apt_install(shell, "chromium", &["chromium"])?;
    let (project, [biome, tsc, vitest]) = (create(shell)?, ["biome", "tsc", "vitest"].map(tool));
    extract_examples(shell, &project)?;
    shell.set_var("MESHWRIGHT_CLI", tools::meshwright(shell, "dev")?);
    shell.set_var("MESHWRIGHT_REPOSITORY", tools::repository());

    let _in_package = shell.push_dir(folder());
    cmd!(shell, "{biome} ci --error-on-warnings").run()?;
    let _in_project = shell.push_dir(&project);
    for user in USERS.into_iter().filter(|user| project.join(user).exists()) {
        cmd!(shell, "{tsc} --project {user} --noEmit").run()?;
    }
    shell.copy_file(folder().join("vitest.config.ts"), &project)?;
    Ok(cmd!(shell, "{vitest} run {filters...}").run()?)
}

/// The script that runs a benchmark case.
pub fn bench(shell: &Shell) -> Result<PathBuf> {
    let (project, tsc) = (create(shell)?, tool("tsc"));
    cmd!(shell, "{tsc} --project {project}/bench").run()?;
    Ok(project.join("bench/main.js"))
}
