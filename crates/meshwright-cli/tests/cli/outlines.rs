//! Drawings, strokes and outlines on the command line.

use crate::Folder;

const SIGN: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<path d="M10 10h40v10H20v70H10z"/><path d="M60 60h20" stroke="black" stroke-width="2"/><text>Inn</text></svg>"#;

#[test]
fn a_drawing_is_a_shape_an_indicator_and_a_part() {
    let folder = Folder::new();
    folder.write("sign.SVG", SIGN);
    let left_out = ["sign.SVG: text is left out", "sign.SVG: strokes are left out"];
    folder.says("shape polygon --file sign.SVG -o a.glb", 0, &left_out);
    folder.has_bounds("a.glb", [-20.0, -40.0, 0.0], [20.0, 40.0, 0.0]);
    folder
        .run("shape polygon --file sign.SVG --strokes --origin page --size 8 --extrude 1 -o b.glb")
        .success();
    folder.has_bounds("b.glb", [-4.0, -4.0, -0.5], [3.0, 4.0, 0.5]);

    // The bar at the top of the drawing lies forward.
    folder.write("targets.json", r#"[{"position": [1, 0, -3.5]}, {"position": [1, 0, 3.5]}]"#);
    let run = folder.run("hit polygon --file sign.SVG --size 8 --targets targets.json").success();
    let verdicts: serde_json::Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    assert_eq!([&verdicts[0]["hit"], &verdicts[1]["hit"]], [true, false]);
    assert!(String::from_utf8_lossy(&run.get_output().stderr).contains(left_out[0]));

    folder.build(
        "[meshes.rim]\nshape = 'outline'\nwidth = 1\nalign = 'outside'\noutputs = ['rim.glb']
        parts = [{ shape = 'polygon', file = 'sign.SVG', size = 8, at = [10, 0] }]",
    );
    folder.has_bounds("rim.glb", [7.0, -5.0, 0.0], [13.0, 5.0, 0.0]);
}

#[test]
fn the_meshs_detail_reaches_a_drawing_in_its_parts() {
    let folder = Folder::new();
    folder.write("dot.svg", r#"<svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>"#);
    folder
        .run(r#"shape compound --parts [{"shape":"polygon","file":"dot.svg"}] --segments 12 -o a.glb"#)
        .success();
    assert_eq!(folder.mesh("a.glb").vertex_count(), 12);
}

#[test]
fn mistakes_with_drawings_name_their_cause() {
    let folder = Folder::new();
    folder.write("line.svg", r#"<svg viewBox="0 0 9 9"><path d="M1 1h5" stroke="red"/></svg>"#);
    folder.write("cut.svg", &SIGN[..90]);
    folder.write("rings.json", "[[[0, 0], [1, 0], [0, 1]]]");
    for (flags, words) in [
        ("--file line.svg", &["line.svg", "no filled shapes", "`--strokes`"][..]),
        ("--file cut.svg", &["cut.svg", "not a valid SVG"]),
        ("--file lost.svg", &["lost.svg", "cannot read"]),
        ("--file line.svgz", &["compressed"]),
        ("--file line.svg --size 0", &["`--size` must be more than 0"]),
        ("--file line.svg --fill-rule even-odd", &["`--fill-rule`", "has its own"]),
        ("--file rings.json --size 2", &["`--size`", ".svg"]),
    ] {
        folder.says(&format!("shape polygon {flags} -o a.glb"), 1, words);
    }
    assert!(!folder.path("a.glb").exists());
}

#[test]
fn lists_are_plain_numbers_or_json() {
    let folder = Folder::new();
    folder.run("shape stroke --points -1,0,4,0,4,3 --width 1 --dashes 2,1 -o plain.glb").success();
    folder.run("shape stroke --points [[-1,0],[4,0],[4,3]] --width 1 --dashes [2,1] -o json.glb").success();
    assert!(folder.read("plain.glb") == folder.read("json.glb"));
    assert_eq!(folder.mesh("plain.glb").area(), 6.0);
    folder.says("shape stroke --points 0,0,4 -o a.glb", 2, &["--points", "X,Y,X,Y"]);
    folder.says("shape stroke --points [[0,0,1],[4,0,1]] -o a.glb", 1, &["--points", "a list of 2"]);
}
