//! A mistake in a recipe is shown at its line, in either syntax.

use crate::Folder;
use serde_json::json;

#[test]
fn a_bad_key_or_value_is_shown_at_its_line() {
    let folder = Folder::new();
    for (key, toml, json, words) in [
        ("raduis", "2", "2", &["did you mean `radius`?"][..]),
        ("inner_radius", "0.2", "0.2", &["did you mean `inner-radius`?"]),
        ("output", "['a.glb']", r#"["a.glb"]"#, &["did you mean `outputs`?"]),
        ("plane", "'XZ'", r#""XZ""#, &["did you mean `xz`?"]),
        ("radius", "'2'", r#""2""#, &["`radius` must be a number"]),
        ("radius", "-2", "-2", &["`radius` must be at least 0, not -2"]),
        ("radius", "nan", "NaN", &["`radius` must be a finite number"]),
        ("tolerance", "inf", "1e999", &["`tolerance` must be a finite number"]),
        ("segments", "8.5", "8.5", &["whole number"]),
        ("inner-radius", "3", "3", &["`inner-radius`"]),
        ("pivot", "[1]", "[1]", &["`pivot` must be a list of 2"]),
        ("model", "'a.glb'", r#""a.glb""#, &["both `shape` and `model`"]),
        ("operations", "['unweled']", r#"["unweled"]"#, &["did you mean `unweld`?"]),
        (
            "operations",
            "[{ op = 'transform', scael = 2 }]",
            r#"[{"op": "transform", "scael": 2}]"#,
            &["`scale`"],
        ),
        ("material", "{ colour = 'red' }", r#"{"colour": "red"}"#, &["did you mean `color`?"]),
        ("material", "{ texture = 'gone.png' }", r#"{"texture": "gone.png"}"#, &["gone.png"]),
        (
            "outputs",
            "[{ path = 'a.png', camra = 'top' }]",
            r#"[{"path": "a.png", "camra": "top"}]"#,
            &["`camera`"],
        ),
        ("outputs", "['a.xyz']", r#"["a.xyz"]"#, &["a.xyz"]),
        ("shape", "'ring'", r#""ring""#, &["duplicate key"]),
        ("plane", "“xz”", "“xz”", &["U+201C"]),
        ("radius", "1 2", "1 2", &[]),
    ] {
        folder.write("r.toml", format!("version = 1\n[meshes.a]\nshape = 'ring'\n{key} = {toml}\n"));
        let start = "{\"version\": 1,\n\"meshes\": {\"a\": {\n\"shape\": \"ring\",\n";
        folder.write("r.json", format!("{start}\"{key}\": {json}\n}}}}}}"));
        for name in ["r.toml", "r.json"] {
            folder.says(&format!("build {name}"), 1, &[words, &[&format!("{name}:4:")]].concat());
        }
    }
}

#[test]
fn a_bad_source_is_shown_at_its_line() {
    let folder = Folder::new();
    let triangle = "vertices = [[0, 0, 0], [1, 0, 0], [0, 1, 0]]\ntriangles";
    for (mesh, words) in [
        ("shape = 'disk'".into(), [":3:", "did you mean `disc`?"]),
        ("shpe = 'disc'".into(), [":3:", "did you mean `shape`?"]),
        ("radius = 1".into(), [":2:", "`shape` or `indicator` or `flag`"]),
        ("model = 'gone.glb'".into(), [":3:", "gone.glb"]),
        ("merge = ['bb']\n[meshes.bbb]\nshape = 'disc'".into(), [":3:", "did you mean `bbb`?"]),
        ("merge = ['b']\n[meshes.b]\nmerge = ['a']".into(), [":3:", "a → b → a"]),
        (format!("{triangle} = [\n[0, 1, 2],\n[0, 1, 3]]"), [":6:", "uses vertex 3"]),
        ("triangles = []\nvertices = [\n[0, 1e39, 0]]".into(), [":5:", "`vertices` is too large"]),
        (format!("{triangle} = [[0, 1, 2]]\nuvs = [[0, 0]]"), [":5:", "`uvs` has 1"]),
        (format!("{triangle} = [[0, 1, 2]]\nmaterial.alpha = 2"), [":5:", "at most 1"]),
    ] {
        folder.refuses(&format!("[meshes.a]\n{mesh}"), &words);
    }
}

#[test]
fn the_version_is_checked_first() {
    let folder = Folder::new();
    for (text, words) in
        [("version = 2\nnew = 1", "version 2"), ("[meshes.a]", "needs `version`"), ("", "needs `version`")]
    {
        folder.write("r.toml", text);
        folder.says("build r.toml", 1, &[words]);
    }
}

#[test]
fn a_very_long_line_is_cut_short() {
    let folder = Folder::new();
    let mesh = json!({ "vertices": vec![[0; 3]; 20_000], "triangles": [[0, 1, -2]] });
    folder.write("r.json", json!({ "version": 1, "meshes": { "a": mesh } }).to_string());
    folder.says("build r.json", 1, &["r.json:1:160", "`triangles` must be at least 0"]);
    assert!(folder.run("build r.json").get_output().stderr.len() < 1000);
}

#[test]
fn merges_that_double_are_refused_before_they_are_made() {
    let folder = Folder::new();
    let doubling: String =
        (0..60).map(|i| format!("[meshes.m{}]\nmerge = ['m{i}', 'm{i}']\n", i + 1)).collect();
    for source in ["shape = 'grid'", "shape = 'disc'\nradius = 0"] {
        folder.refuses(&format!("[meshes.m0]\n{source}\n{doubling}"), &["more than the limit"]);
    }
}

#[test]
fn a_key_in_the_wrong_place_is_told_the_right_one() {
    let folder = Folder::new();
    folder.refuses("[meshes.a]\nshape = 'disc'\ntranslate = [1, 2, 3]", &[":4:", "op = \"transform\""]);
    folder.refuses("[meshes.a]\nshape = 'disc'\ncolor = 'red'", &[":4:", "material = {"]);
    folder.says("flag --motion sway --wind 3 -o a.glb", 1, &["--wind", "wave, cloth"]);
    folder.says("flag --motion cloth --time 1e9 -o a.glb", 1, &["--time", "limit"]);
    folder.says("indicator disc --radius 0.3 --at 1e7,0,1e7 -o a.glb", 1, &["--space", "local"]);
}
