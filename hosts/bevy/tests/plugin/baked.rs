use crate::assert_near;
use crate::log;
use crate::studio::Studio;
use bevy::prelude::*;
use bevy_meshwright::prelude::*;
use meshwright_io::recipe::{Files, Recipe, Syntax};
use tempfile::TempDir;

const RECIPE: &str = r#"version = 1
[meshes.textures]
flag = "wave"
columns = 12
rows = 8
period = 2
pole = true
bake = "vat"
[meshes.morphs]
flag = "wave"
columns = 12
rows = 8
period = 2
pole = true
"#;

/// The recipe, and the files that its first mesh is baked to.
fn bake() -> (TempDir, AssetPlugin) {
    let folder = TempDir::new().unwrap();
    let built = Recipe::parse(RECIPE, Syntax::Toml).unwrap().build(&Files::new(".")).unwrap();
    let outputs = built.models[0].encode("flag.glb").unwrap();
    for (path, bytes) in outputs.files().chain([("flags.recipe.toml".as_ref(), RECIPE.as_bytes())]) {
        std::fs::write(folder.path().join(path), bytes).unwrap();
    }
    let assets = AssetPlugin { file_path: folder.path().to_string_lossy().into(), ..default() };
    (folder, assets)
}

fn from_files(studio: &Studio) -> (WorldAssetRoot, BakedMotion) {
    let world = studio.world();
    (WorldAssetRoot(world.load_asset("flag.glb#Scene0")), BakedMotion(world.load_asset("flag.vat.json")))
}

/// Bevy's own player of morph targets is the truth.
#[test]
fn textures_from_files_and_from_a_recipe_look_as_morph_targets_do() {
    let (_folder, assets) = bake();
    let mut studio = Studio::new(Some(UVec2::splat(256)), assets, |_| ());
    let eye = Transform::from_xyz(2.0, 2.5, 5.0).looking_at(Vec3::new(0.5, 1.0, 0.0), Vec3::Y);
    studio.spawn((Camera3d::default(), Msaa::Off, eye));
    studio.spawn((DirectionalLight { illuminance: 3000.0, ..default() }, eye));
    let recipe = studio.world().load_asset("flags.recipe.toml");
    let morphs = studio.spawn(RecipeMesh::new(recipe.clone(), "morphs"));
    studio.until(|studio| !studio.all::<AnimationGraphHandle>().is_empty());
    let earlier = studio.picture("baked-earlier");
    studio.advance(0.7);
    let expected = studio.picture("baked-morphs");
    assert!(expected.difference(&earlier) > 0.01);
    studio.world_mut().despawn(morphs);

    let await_moving = |studio: &mut Studio, count| {
        studio.until(|studio| studio.all::<MeshMaterial3d<MotionMaterial>>().len() == count);
    };
    let from_recipe = studio.spawn(RecipeMesh::new(recipe, "textures"));
    await_moving(&mut studio, 1);
    assert_near(studio.picture("baked-recipe").difference(&expected), 0.0, 5e-4);
    studio.world_mut().despawn(from_recipe);

    let model = from_files(&studio);
    let first = studio.spawn(model.clone());
    studio.spawn((model, Transform::from_xyz(50.0, 0.0, 0.0)));
    await_moving(&mut studio, 2);
    assert_near(studio.picture("baked-files").difference(&expected), 0.0, 5e-4);
    studio.insert(first, MotionInstance::ahead(-0.35));
    assert_near(studio.picture("baked-behind").difference(&earlier), 0.0, 5e-4);
    let moving = studio.all::<MeshMaterial3d<MotionMaterial>>();
    let material = |index: usize| studio.get::<MeshMaterial3d<MotionMaterial>>(moving[index]).id();
    assert_eq!(material(0), material(1), "copies are drawn together");
}

#[test]
fn a_description_that_does_not_fit_its_images_or_its_model_is_named() {
    for (from, to, error) in [
        (r#""width": "#, r#""width": 1"#, "flag.positions.png must be as it was baked"),
        (r#""frames": 64"#, r#""frames": 0"#, "a multiple of `frames`"),
        (r#""uv_set": 1"#, r#""uv_set": 2"#, "Bevy reads only sets 0 and 1"),
        (r#""version": 1"#, r#""version": 2"#, "it is version 2"),
        (r#""node": ""#, r#""node": "other "#, "the model has none of the nodes"),
    ] {
        let (folder, assets) = bake();
        let path = folder.path().join("flag.vat.json");
        let as_notepad_saves =
            format!("\u{feff}{}", std::fs::read_to_string(&path).unwrap().replace(from, to));
        std::fs::write(path, as_notepad_saves).unwrap();
        let mut studio = Studio::new(None, assets, |_| ());
        let model = from_files(&studio);
        studio.spawn(model);
        studio.until(|_| !log::lock().errors.is_empty());
        studio.assert_one_error(error);
    }
}
