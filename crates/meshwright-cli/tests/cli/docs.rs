//! What the docs show works.

use crate::Folder;

const RECIPES: &str = include_str!("../../../../docs/recipes.md");
const README: &str = include_str!("../../../../README.md");
const SHAPES: &str = include_str!("../../../../docs/shapes.md");
const SOLIDS: &str = include_str!("../../../../docs/solids.md");
const INDICATORS: &str = include_str!("../../../../docs/indicators.md");
const OPERATIONS: &str = include_str!("../../../../docs/operations.md");
const FLAGS: &str = include_str!("../../../../docs/flags.md");
const COMMANDS: &str = include_str!("../../../../docs/cli.md");
const WIREFRAMES: &str = include_str!("../../../../docs/wireframes.md");

fn blocks<'a>(page: &'a str, language: &'a str) -> Vec<&'a str> {
    let blocks: Vec<_> =
        page.split("```").skip(1).step_by(2).filter_map(|block| block.strip_prefix(language)).collect();
    assert!(!blocks.is_empty(), "no {language} examples");
    blocks
}

/// A folder with the files that examples read.
fn with_art() -> Folder {
    let folder = Folder::new();
    folder.run("flag --columns 2 --rows 2 -o fox.glb").success();
    folder.run("shape disc --resolution 8,8 -o crest.png").success();
    folder.run("shape grid --width 40 --height 40 --plane xz -o level.glb").success();
    folder.write("logo.svg", r#"<svg viewBox="0 0 8 8"><circle cx="4" cy="4" r="3"/></svg>"#);
    folder.write("walls.json", "[[[0, -3], [3, -3]]]");
    folder.write("targets.json", r#"[{"position": [-1, 0, -2]}]"#);
    folder
}

#[test]
fn recipes_build() {
    for (page, language) in [
        (RECIPES, "toml"),
        (RECIPES, "json"),
        (SHAPES, "toml"),
        (SOLIDS, "toml"),
        (FLAGS, "toml"),
        (OPERATIONS, "toml"),
    ] {
        for block in blocks(page, language) {
            let (folder, name) = (with_art(), format!("r.{language}"));
            folder.write(
                &name,
                if block.contains("version") { block.into() } else { format!("version = 1{block}") },
            );
            folder.says(&format!("build {name}"), 0, &["wrote"]);
        }
    }
}

#[test]
fn commands_run() {
    let folder = with_art();
    for line in [README, COMMANDS, SHAPES, SOLIDS, INDICATORS, FLAGS, WIREFRAMES]
        .into_iter()
        .flat_map(|page| blocks(page, "sh"))
        .flat_map(str::lines)
        .filter(|line| !line.is_empty() && !line.starts_with("cargo "))
    {
        folder.run(line.strip_prefix("meshwright ").unwrap()).success();
    }
}

#[test]
fn the_showcase_has_every_shape() {
    let folder = Folder::new();
    folder.write("showcase.toml", include_str!("../../../../examples/showcase.toml"));
    folder.run("build showcase.toml").success();
    let shapes = meshwright_io::recipe::sources().filter(|form| form.key == "shape").map(|form| form.title());
    for name in shapes.chain(["banner", "wireframe", "arena"]) {
        assert!(!folder.mesh(&format!("out/{name}.glb")).is_empty());
        assert!(folder.path(&format!("out/{name}.png")).exists());
    }
}

#[test]
fn the_committed_schema_is_current() {
    let committed = include_str!("../../../../docs/recipe.schema.json");
    let current = Folder::new().prints("schema");
    assert!(current.lines().eq(committed.lines()), "run: cargo xtask generate");
}
