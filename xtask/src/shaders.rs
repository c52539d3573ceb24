//! Compiles the generated HLSL and GLSL ES, with a call to each function that engines use.

use crate::generate::shaders::{FRAGMENT_GLSL, HLSL, VERTEX_GLSL};
use crate::tools;
use anyhow::Result;
use xshell::{Shell, cmd};

const VERTEX: &str = "
uniform vec4 wave[13]; uniform vec4 sway[2]; uniform vec4 playback[3]; uniform vec3 at;
vec4 result() {
    MwFrames frames = mw_playback_frames(playback, at.xy, at.x, at.y);
    vec3 played = mw_playback(playback, at, frames.blend, at, at, at, at).position;
    return vec4(mw_wave(wave, at, at, at.x, at.y, at.z).normal + mw_sway(sway, at, at, at.x, at.y).position + played, 1.0);
}";

const FRAGMENT: &str = "
uniform vec4 indicator[6]; uniform vec4 wire[4]; uniform vec3 at;
vec4 result() { return mw_indicator(indicator, at.xy, at.yz, at.x, at.y) + mw_wire(wire, at.xy, at, true); }";

pub fn run(shell: &Shell) -> Result<()> {
    tools::apt_install(shell, "glslangValidator", &["glslang-tools"])?;
    let (hlsl, spirv) = (shell.read_file(HLSL)?, tools::cache("shaders")?.join("out.spv"));
    for (stage, glsl, calls, glsl_main, semantic) in [
        ("vert", VERTEX_GLSL, VERTEX, "void main() { gl_Position = result(); }", "SV_Position"),
        ("frag", FRAGMENT_GLSL, FRAGMENT, "out vec4 color; void main() { color = result(); }", "SV_Target"),
    ] {
        let glsl = shell.read_file(glsl)?;
        let source = format!("#version 300 es\nprecision highp float;\n{glsl}{calls}\n{glsl_main}");
        cmd!(shell, "glslangValidator --stdin -S {stage}").stdin(source).run()?;
        let calls = calls.replace("vec", "float");
        let source = format!("{hlsl}{calls}\nfloat4 main() : {semantic} {{ return result(); }}");
        cmd!(shell, "glslangValidator --stdin -S {stage} -D -V -e main -o {spirv}").stdin(source).run()?;
    }
    Ok(())
}
