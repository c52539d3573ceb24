//! Compiles every pass of the package's shaders, with stand-ins for Unity's includes.

use crate::tools;
use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

/// What Unity defines by itself, that the shaders look at.
const SETTINGS: [&str; 2] = ["UNITY_COLORSPACE_GAMMA", "UNITY_REVERSED_Z"];

pub fn compile(shell: &Shell) -> Result<()> {
    tools::apt_install(shell, "glslangValidator", &["glslang-tools"])?;
    let scratch = shell.create_temp_dir()?;
    let (source, output) = (scratch.path().join("pass.hlsl"), scratch.path().join("pass.spv"));
    let [shaders, stand_ins] = ["Shaders", "Tests~/ShaderIncludes"].map(|name| super::folder().join(name));
    let mut compiled = 0;
    for path in
        shell.read_dir(&shaders)?.iter().filter(|path| path.extension().is_some_and(|it| it == "shader"))
    {
        let text = shell.read_file(path)?;
        for rest in text.split("HLSLPROGRAM").skip(1) {
            let program = rest.split_once("ENDHLSL").context("a program has no end")?.0;
            let pragmas: Vec<Vec<&str>> = program
                .lines()
                .filter_map(|line| Some(line.trim().strip_prefix("#pragma ")?.split(' ').collect()))
                .collect();
            let keywords = pragmas.iter().filter(|words| words[0].starts_with("multi_compile")).flatten();
            let keywords = keywords.copied().filter(|word| word.starts_with('_')).chain(SETTINGS);
            for keyword in keywords {
                shell.write_file(&source, format!("#define {keyword} 1\n{program}"))?;
                for (pragma, stage) in [("vertex", "vert"), ("fragment", "frag")] {
                    let entry = pragmas
                        .iter()
                        .find(|words| words[0] == pragma)
                        .context("a pass has no entry point")?[1];
                    let compile = cmd!(
                        shell,
                        "glslangValidator -D -V --auto-map-bindings -S {stage} -e {entry} -I{shaders} -I{stand_ins} -o {output} {source}"
                    );
                    let result = compile.quiet().ignore_status().output()?;
                    // A missing entry point is only a warning.
                    let said = String::from_utf8_lossy(&result.stdout);
                    ensure!(
                        result.status.success() && !said.contains("WARNING"),
                        "{} with {keyword}:\n{said}",
                        path.display()
                    );
                    compiled += 1;
                }
            }
        }
    }
    ensure!(compiled > 0, "no shader was found");
    println!("{compiled} variants of shader stages compile");
    Ok(())
}
