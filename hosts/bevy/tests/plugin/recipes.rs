use crate::assert_near;
use crate::log;
use crate::studio::Studio;
use bevy::mesh::morph::MorphWeights;
use bevy::prelude::*;
use bevy_meshwright::prelude::*;
use std::f32::consts::PI;
use tempfile::TempDir;

const RECIPE: &str = r#"version = 1
[meshes.aura]
shape = "disc"
radius = 1
material = { color = "red" }
[meshes.pond]
shape = "polygon"
file = "../rings/pond.json"
[meshes.blast]
indicator = "disc"
radius = 3
[meshes.banner]
flag = "sway"
columns = 2
rows = 4
frames = 8
"#;

fn watching(files: &[(&str, &[u8])]) -> (Studio, TempDir) {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(path, bytes)| save(&folder, path, bytes));
    let file_path = folder.path().to_string_lossy().into();
    (
        Studio::new(
            None,
            AssetPlugin { file_path, watch_for_changes_override: Some(true), ..default() },
            |_| (),
        ),
        folder,
    )
}

fn save(folder: &TempDir, path: &str, bytes: impl AsRef<[u8]>) {
    let path = folder.path().join(path);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, bytes).unwrap();
}

fn below<C: Component>(studio: &mut Studio, root: Entity) -> Option<Entity> {
    let parent = |&entity: &Entity| studio.world().get::<ChildOf>(entity).map(ChildOf::parent);
    let mut all = studio.world().try_query_filtered::<Entity, With<C>>()?;
    all.iter(studio.world()).find(|&entity| std::iter::successors(Some(entity), parent).any(|it| it == root))
}

fn await_area(studio: &mut Studio, root: Entity, area: f32) {
    let has_area = |studio: &Studio, mesh| (studio.mesh(mesh).area() as f32 - area).abs() < 0.01 * area;
    studio.until(|studio| below::<Mesh3d>(studio, root).is_some_and(|mesh| has_area(studio, mesh)));
}

#[test]
fn a_recipe_spawns_plays_and_reloads_with_the_files_that_it_reads() {
    let (mut studio, folder) = watching(&[
        ("fx/spells.recipe.toml", RECIPE.as_bytes()),
        ("rings/pond.json", b"[[[0,0],[2,0],[0,2]]]"),
    ]);
    let recipe = studio.world().load_asset::<RecipeAsset>("fx/spells.recipe.toml");
    let [aura, pond, banner] =
        ["aura", "pond", "banner"].map(|name| studio.spawn(RecipeMesh::new(recipe.clone(), name)));
    await_area(&mut studio, aura, PI);
    await_area(&mut studio, pond, 2.0);
    let painted = below::<Mesh3d>(&mut studio, aura).unwrap();
    let material = studio.asset(&studio.get::<MeshMaterial3d<StandardMaterial>>(painted).0);
    assert_eq!(material.base_color.to_linear(), LinearRgba::RED);
    assert_near(studio.asset(&recipe).cast("blast").unwrap().distance([5.0, 0.0, 0.0]), 2.0, 1e-5);

    let assert_plays = |studio: &mut Studio| {
        await_area(studio, banner, 1.5);
        let weights = |studio: &mut Studio| {
            studio.advance(0.7);
            let morphing = below::<MorphWeights>(studio, banner).unwrap();
            studio.get::<MorphWeights>(morphing).weights().to_vec()
        };
        studio.frame();
        assert_ne!(weights(studio), weights(studio));
    };
    assert_plays(&mut studio);
    save(&folder, "fx/spells.recipe.toml", RECIPE.replace("radius = 1", "radius = 2"));
    await_area(&mut studio, aura, 4.0 * PI);
    save(&folder, "rings/pond.json", "[[[0,0],[4,0],[0,4]]]");
    await_area(&mut studio, pond, 8.0);
    assert_plays(&mut studio);

    save(&folder, "fx/spells.recipe.toml", RECIPE.replace("radius = 1", "raduis = 3"));
    studio.until(|_| !log::lock().errors.is_empty());
    (0..20).for_each(|_| studio.frame());
    studio.assert_one_error("line 4, column 1: \"disc\" has no `raduis` (did you mean `radius`?)");
    await_area(&mut studio, aura, 4.0 * PI);
    save(&folder, "fx/spells.recipe.toml", RECIPE.replace("radius = 1", "radius = 3"));
    await_area(&mut studio, aura, 9.0 * PI);

    studio.insert(aura, RecipeMesh::new(recipe, "halo"));
    (0..3).for_each(|_| studio.frame());
    studio.assert_one_error(r#"no mesh is named "halo": choose from ["aura", "banner", "blast", "pond"]"#);
}

#[test]
fn json_as_windows_saves_it_can_name_a_model_with_side_files() {
    let model =
        meshwright_io::Model::from(crate::characters::runner::scene().unwrap()).encode("hero.gltf").unwrap();
    let text = "\u{feff}{\r\n\"version\": 1, // ours\r\n\"meshes\": { \"hero\": { \"model\": \".\\\\hero.gltf\" }, },\r\n}";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut files: Vec<_> = model.files().map(|(path, bytes)| (path.to_str().unwrap(), bytes)).collect();
    assert!(files.len() > 1);
    files.push(("cast.recipe.json", &utf16));
    let (mut studio, _folder) = watching(&files);
    let hero = studio.world().load_asset::<Gltf>("cast.recipe.json#hero");
    studio.until(|studio| studio.world().resource::<Assets<Gltf>>().contains(&hero));
    assert!(studio.asset(&hero).named_animations.contains_key("run"));
}

#[test]
fn a_missing_file_is_named_with_its_line() {
    let (mut studio, _folder) = watching(&[("fx/spells.recipe.toml", RECIPE.as_bytes())]);
    let _recipe = studio.world().load_asset::<RecipeAsset>("fx/spells.recipe.toml");
    studio.until(|_| !log::lock().errors.is_empty());
    let errors = studio.errors();
    assert!(
        matches!(&errors[..], [only] if only.contains("line 8") && only.contains("pond.json")),
        "{errors:?}"
    );
}
