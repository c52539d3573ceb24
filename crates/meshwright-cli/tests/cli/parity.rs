//! Flags and recipes take the same parameters, and give the same bytes.

use crate::Folder;
use meshwright_io::recipe::{self, Form, Kind};
use serde_json::{Value, json};

/// A value of `kind` that is no default, as a recipe holds it. Later `seed`s give smaller numbers, so that an
/// inner radius stays within the outer.
fn sample(kind: &Kind<'_>, seed: &mut f64) -> Option<Value> {
    *seed += 1.0;
    Some(match kind {
        Kind::Bool => true.into(),
        Kind::Number { whole: true, .. } => 7.into(),
        Kind::Number { .. } => (0.9 / *seed).into(),
        Kind::Choice(choices) => choices.last()?.0.into(),
        Kind::List { item, len } => (0..(*len)?).map(|_| sample(item, seed)).collect::<Option<_>>()?,
        _ => return None,
    })
}

/// Shapes made of rings or parts have no default in recipes.
fn needed_by(form: &Form) -> Option<(&str, Value)> {
    match form.title() {
        "polygon" => Some(("rings", json!([[[0, 0], [2, 0], [1, 1], [0, 2]]]))),
        "compound" | "outline" => {
            Some(("parts", json!([{ "shape": "disc" }, { "shape": "lane", "combine": "difference" }])))
        }
        _ => None,
    }
}

fn command_of(form: &Form) -> Option<(String, &str)> {
    match form.key {
        "shape" => Some((format!("shape {}", form.title()), form.title())),
        "flag" => Some((format!("flag --motion {}", form.title()), "flag")),
        _ => None,
    }
}

#[test]
fn every_parameter_of_every_shape_and_motion() {
    let folder = Folder::new();
    assert!(recipe::sources().filter_map(command_of).count() > meshwright::AnyShape::catalogue().len());
    for form in recipe::sources() {
        let Some((mut command, name)) = command_of(form) else { continue };
        let mut mesh = json!({
            form.key: form.title(),
            "material": { "color": "teal", "roughness": 0.3 },
            "operations": [{ "op": "transform", "translate": [1, -2, 3] }],
            "outputs": ["recipe.glb"],
        });
        command += " --color teal --roughness 0.3 --translate 1,-2,3 -o flags.glb";
        let mut seed = 0.0;
        if let Some((key, value)) = needed_by(form) {
            command += &format!(" --{key}={value}");
            mesh[key] = value;
        }
        // These rule others out.
        for parameter in form.parameters.iter().filter(|each| {
            !["tolerance", "time", "convex", "divisions", "size", "origin", "strokes"].contains(&&*each.name)
        }) {
            let Some(value) = sample(&parameter.kind(), &mut seed) else { continue };
            let value = match &*parameter.name {
                "uv" => "planar".into(),
                "height" if form.title() == "capsule" => 3.into(),
                "end-scale" => 1.into(),
                "pins" => "top-corners".into(),
                "waves" | "miter-limit" => 2.into(),
                "step-rate" => 30.into(),
                "texture-width" => 64.into(),
                _ => value,
            };
            command += &format!(" --{}={}", parameter.name, value.to_string().replace('"', ""));
            mesh[&parameter.name] = value;
        }
        folder.write("recipe.json", json!({ "version": 1, "meshes": { name: mesh } }).to_string());
        folder.run("build recipe.json").success();
        folder.run(&command).success();
        assert!(!folder.mesh("flags.glb").is_empty(), "{command}");
        assert!(folder.read("flags.glb") == folder.read("recipe.glb"), "{command}");
    }
}

#[test]
fn defaults_are_those_of_the_library() {
    let folder = Folder::new();
    let forms = recipe::sources().filter(|form| form.key == "shape");
    for (shape, form) in
        meshwright::AnyShape::catalogue().iter().zip(forms).filter(|(_, form)| needed_by(form).is_none())
    {
        folder.run(&format!("shape {} -o a.glb", form.title())).success();
        assert_eq!(folder.mesh("a.glb").positions(), shape.mesh(&Default::default()).unwrap().positions());
    }
}
