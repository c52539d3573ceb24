//! Recipes, built in memory: the bytes as text or, as edits of text seldom pass the checks, made from the forms.

use crate::dice::{Dice, SIGNED};
use crate::models::reads_back;
use crate::show;
use meshwright_io::Format;
use meshwright_io::recipe::{self, Files, Form, Kind, Limit, MaterialOptions, Parameter, Recipe, Syntax};
use serde_json::{Map, Value, json};

const FILES: [(&str, &[u8]); 4] = [
    ("jar.obj", include_bytes!("../../examples/jar.obj")),
    ("arm.fbx", include_bytes!("../../crates/meshwright-io/tests/model/arm.fbx")),
    ("rings.json", b"[[[0, -1], [2, -1], [0, 2]]]"),
    ("drawing.svg", br#"<svg viewBox="0 0 8 8"><path d="M0 0h4q2 1 0 2H0z" stroke="red"/></svg>"#),
];
const NAMES: [&str; 3] = ["a", "b", "c"];

pub fn run(bytes: &[u8]) {
    let (text, syntax) = match bytes {
        [0x80..=0xee, rolls @ ..] => (generate(&mut Dice::new(rolls)), Syntax::Json),
        [b'{', ..] => (recipe::decode(bytes).0, Syntax::Json),
        _ => (recipe::decode(bytes).0, Syntax::Toml),
    };
    show(&format_args!("{text}"));
    let files = Files::new("").in_memory(FILES.map(|(name, bytes)| (name, bytes.to_vec())));
    match Recipe::parse(&text, syntax).and_then(|recipe| recipe.build(&files)) {
        Ok(built) => {
            let model = built.models.last().expect("a recipe has a mesh");
            let scene = model.scene().unwrap();
            let meshes = scene.meshes.iter().flat_map(|mesh| &mesh.parts).map(|part| &part.mesh);
            meshes.clone().for_each(|mesh| mesh.validate().unwrap());
            if meshes.map(|mesh| mesh.vertex_count() * (1 + mesh.morph_targets().len())).sum::<usize>() < 2000
            {
                reads_back(model, Format::ALL[bytes.len() % Format::ALL.len()]);
            }
        }
        Err(mistake) => {
            show(&mistake);
            assert!(text.get(mistake.span.clone()).is_some(), "{mistake:?} points outside the text");
            assert!(mistake.position(&text).0 <= text.lines().count() + 1);
        }
    }
}

/// A recipe as JSON. It names no file but those of [`FILES`].
pub(crate) fn generate(dice: &mut Dice<'_>) -> String {
    let count = dice.pick(&[1, 1, 2, 3]);
    let meshes: Map<_, _> = NAMES[..count].iter().map(|&name| (name.into(), mesh(dice))).collect();
    json!({ "version": 1, "meshes": meshes }).to_string()
}

fn mesh(dice: &mut Dice<'_>) -> Value {
    // By key first, or the many shapes would crowd out the rest.
    let mut keys: Vec<_> = recipe::sources().map(|form| form.key).collect();
    keys.dedup();
    let key = dice.pick(&keys);
    let mut mesh = one_of(dice, recipe::sources().filter(|form| form.key == key));
    mesh["operations"] = dice.several(3, |dice| one_of(dice, recipe::operations())).into();
    if dice.one_in(8) {
        mesh["material"] = table(dice, &Parameter::all_of::<MaterialOptions>());
    }
    if dice.one_in(8) {
        mesh["engine"] = dice.pick(&["unity", "godot", "bevy", "three"]).into();
    }
    mesh
}

fn one_of(dice: &mut Dice<'_>, forms: impl Iterator<Item = &'static Form>) -> Value {
    let form = dice.pick(&Vec::from_iter(forms));
    let mut table = table(dice, &form.parameters);
    if let Some(name) = &form.name {
        table[form.key] = name.as_str().into();
    }
    table
}

fn table(dice: &mut Dice<'_>, parameters: &[Parameter]) -> Value {
    let mut given: Vec<_> = parameters.iter().filter(|parameter| parameter.required).collect();
    if !parameters.is_empty() {
        given.extend(dice.several(5, |dice| &parameters[dice.below(parameters.len())]));
    }
    given
        .into_iter()
        .map(|parameter| (&*parameter.name, value(dice, &parameter.name, &parameter.kind())))
        .collect()
}

fn value(dice: &mut Dice<'_>, key: &str, kind: &Kind<'_>) -> Value {
    match kind {
        Kind::Bool => dice.one_in(2).into(),
        Kind::Number { whole, limits } => {
            let mut range = SIGNED;
            for limit in limits {
                match *limit {
                    Limit::AtLeast(min) | Limit::MoreThan(min) => range.min = min,
                    Limit::AtMost(max) | Limit::LessThan(max) => range.max = max,
                }
            }
            if *whole { dice.count(range).into() } else { dice.number(range).into() }
        }
        Kind::Text if ["merge", "mesh"].contains(&key) => dice.pick(&NAMES).into(),
        Kind::Text if key.contains("color") || key == "fill" => dice.pick(&["tomato", "#0008"]).into(),
        Kind::Text => dice.pick(&FILES).0.into(),
        Kind::Choice(names) => dice.pick(names).0.into(),
        Kind::List { item, len } => {
            (0..len.unwrap_or_else(|| dice.below(6))).map(|_| value(dice, key, item)).collect()
        }
        Kind::Table(parameters) => table(dice, parameters),
        Kind::Either(kinds) => {
            let kind = &kinds[dice.below(kinds.len())];
            value(dice, key, kind)
        }
        Kind::Any => json!({ "shape": dice.pick(&["disc", "star", "lane"]), "at": dice.point::<2>() }),
    }
}
