//! The WGSL in `shaders/`, as each engine includes it.

use super::Files;
use crate::tools;
use anyhow::{Context, Result, anyhow};
use naga::back::{glsl, hlsl};
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use naga::{Module, ShaderStage};

pub const HLSL: &str = "hosts/unity/Shaders/Generated/Meshwright.hlsl";
pub const VERTEX_GLSL: &str = "shaders/glsl/vertex.glsl";
pub const FRAGMENT_GLSL: &str = "shaders/glsl/fragment.glsl";
const BEVY_WGSL: &str = "hosts/bevy/src/shaders/meshwright.wgsl";

const NOTICE: &str = "// Generated from shaders/*.wgsl by `cargo xtask generate`. Do not edit.";

pub fn files() -> Result<Files> {
    let vertex = sources(&["motion", "wave", "sway", "playback"])?;
    let fragment = sources(&["paint", "indicator", "wire"])?;
    let all = format!("{vertex}\n{fragment}");
    Ok(vec![
        (HLSL.into(), to_hlsl(&all)?),
        (VERTEX_GLSL.into(), to_glsl(&vertex)?),
        (FRAGMENT_GLSL.into(), to_glsl(&fragment)?),
        (BEVY_WGSL.into(), format!("{NOTICE}\n#define_import_path meshwright\n\n{all}")),
    ])
}

fn sources(names: &[&str]) -> Result<String> {
    let read = |name| std::fs::read_to_string(tools::repository().join(format!("shaders/{name}.wgsl")));
    Ok(names.iter().map(read).collect::<Result<Vec<_>, _>>()?.join("\n"))
}

/// With no optional capability, so that it all runs on WebGL2.
fn parse(wgsl: &str) -> Result<(Module, ModuleInfo)> {
    let module = naga::front::wgsl::parse_str(wgsl).map_err(|error| anyhow!(error.emit_to_string(wgsl)))?;
    let info = Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module);
    Ok((module, info.map_err(|error| anyhow!(error.emit_to_string(wgsl)))?))
}

fn to_hlsl(wgsl: &str) -> Result<String> {
    let ((module, info), mut text) = (parse(wgsl)?, String::new());
    let options = hlsl::Options { shader_model: hlsl::ShaderModel::V5_0, ..Default::default() };
    hlsl::Writer::new(&mut text, &options, &Default::default()).write(&module, &info, None)?;
    Ok(format!("{NOTICE}\n#ifndef MESHWRIGHT_HLSL\n#define MESHWRIGHT_HLSL\n\n{}\n\n#endif\n", text.trim()))
}

/// naga writes GLSL only for an entry point, so one is added, and cut off again along with the version line.
/// Unless it takes a derivative itself, the functions that do are left out.
fn to_glsl(wgsl: &str) -> Result<String> {
    let ((module, info), mut text) =
        (parse(&format!("{wgsl}\n@fragment fn main() {{ _ = dpdx(0.0f); }}"))?, String::new());
    let options = glsl::Options {
        version: glsl::Version::Embedded { version: 300, is_webgl: true },
        writer_flags: glsl::WriterFlags::INCLUDE_UNUSED_ITEMS,
        ..Default::default()
    };
    let entry = glsl::PipelineOptions {
        shader_stage: ShaderStage::Fragment,
        entry_point: "main".into(),
        multiview: None,
    };
    glsl::Writer::new(&mut text, &module, &info, &options, &entry, Default::default())?.write()?;
    let (_, functions) = text.split_once("precision highp int;").context("no precision in the GLSL")?;
    let (functions, _) = functions.rsplit_once("void main()").context("no entry point in the GLSL")?;
    Ok(format!("{NOTICE}\n\n{}\n", functions.trim()))
}
