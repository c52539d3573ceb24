//! A model file or an SVG drawing, read from memory, edited, written and read again.

use crate::dice::Dice;
use crate::show;
use meshwright::FlatShape;
use meshwright::region::Detail;
use meshwright_io::recipe::{Files, Recipe, Syntax};
use meshwright_io::svg::{self, SvgOptions};
use meshwright_io::{Format, Model, WireLook, WireStyle};
use std::hash::{DefaultHasher, Hash, Hasher};

pub fn run(bytes: &[u8]) {
    // The file is the whole input, so that any model is a seed, and its hash chooses the edits.
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    let rolls = (0..32).flat_map(|round| {
        hasher.write_u8(round);
        hasher.finish().to_le_bytes()
    });
    let rolls: Vec<u8> = rolls.collect();
    let dice = &mut Dice::new(&rolls);
    if bytes.starts_with(b"<") {
        return drawing(dice, bytes);
    }
    // Other formats are known by their signatures. An OBJ file is followed by its MTL.
    let name = if bytes.contains(&0) { "model.stl" } else { "model.obj" };
    let materials = bytes.windows(7).position(|word| word == b"newmtl ").unwrap_or(bytes.len());
    let files = [(name.into(), bytes[..materials].into()), ("model.mtl".into(), bytes[materials..].into())];
    let Ok(mut model) = open(name, files.into()).inspect_err(show) else { return };
    for _ in 0..dice.below(3) {
        show(&edit(dice, &mut model));
    }
    reads_back(&model, dice.pick(&Format::ALL));
}

fn drawing(dice: &mut Dice<'_>, bytes: &[u8]) {
    let options = SvgOptions { size: dice.value(), origin: None, strokes: dice.value() };
    let detail =
        dice.pick(&[Detail::Relative, Detail::Relative, Detail::Segments(8), Detail::Tolerance(0.1)]);
    show(&detail);
    if let Ok((polygon, _)) = svg::read(bytes, &options, detail) {
        crate::checks::changes(&mut Default::default(), |mesh| polygon.mesh_into(&Default::default(), mesh));
    }
}

/// Through a recipe, which is the one way to read a model with no disk.
fn open(name: &str, files: Vec<(String, Vec<u8>)>) -> Result<Model, String> {
    let recipe = Recipe::parse(&format!("version = 1\nmeshes.it.model = '{name}'"), Syntax::Toml).unwrap();
    let built = recipe.build(&Files::new("").in_memory(files));
    built.map(|mut built| built.models.remove(0)).map_err(|mistake| mistake.message)
}

fn edit(dice: &mut Dice<'_>, model: &mut Model) -> meshwright_io::Result<()> {
    match dice.below(6) {
        0 => model.transform(&dice.value()),
        1 => model.hold_still(),
        2 | 3 => model.apply(&dice.value()),
        _ => {
            let look = dice.pick(&[WireLook::Wire, WireLook::Keep, WireLook::Lines]);
            show(&look);
            model.wireframe(&dice.value(), &WireStyle { look, ..Default::default() })
        }
    }
}

/// What is written can be read, and has the same area.
pub(crate) fn reads_back(model: &Model, format: Format) {
    let name = format!("written.{}", format.extension());
    show(&name);
    let (report, outputs) = (model.inspect().inspect_err(show), model.encode(&name).inspect_err(show));
    let (Ok(report), Ok(outputs)) = (report, outputs) else { return };
    assert!(report.area.is_finite(), "an area of {}", report.area);
    let Some(bounds) = report.bounds else { return };
    let files = outputs.files().map(|(path, bytes)| (path.display().to_string(), bytes.into()));
    let again = open(&name, files.collect()).unwrap().inspect().unwrap();
    // A warped face of many corners is written whole, and its area depends on how the reader cuts it.
    let scene = model.scene().unwrap();
    let mut parts = scene.meshes.iter().flat_map(|mesh| &mesh.parts);
    let writes_faces = matches!(format, Format::Fbx | Format::Obj | Format::Ply)
        && parts.any(|part| !part.mesh.authored_edges().is_empty());
    // Some formats hold only a pose, where the report is of the mesh with no skin or morph.
    if !writes_faces && report.skins + report.morph_targets == 0 {
        let reach = bounds.min.iter().chain(&bounds.max).fold(1e-9, |reach, side| side.abs().max(reach));
        let margin = 1e-3 * report.area + 1e-5 * reach * reach * report.triangles as f64;
        assert!(
            (again.area - report.area).abs() <= margin,
            "an area of {} became {}",
            report.area,
            again.area
        );
    }
}
