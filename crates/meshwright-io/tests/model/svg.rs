//! SVG drawings against areas worked out by hand.

use meshwright::region::Detail;
use meshwright::{FlatShape, Region};
use meshwright_io::svg::{self, Origin, SvgOptions};
use std::f64::consts::PI;

const ON_PAGE: SvgOptions = SvgOptions { size: None, origin: Some(Origin::Page), strokes: false };
const STROKED: SvgOptions = SvgOptions { strokes: true, ..ON_PAGE };

/// A page on which the drawing's x and y are the polygon's x and −y.
fn page(body: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="-50 -50 100 100">{body}</svg>"#
    )
}

#[track_caller]
fn read(file: impl AsRef<[u8]>, options: SvgOptions) -> (Region, Vec<String>) {
    let (polygon, warnings) = svg::read(file.as_ref(), &options, Detail::Tolerance(1e-4)).unwrap();
    (polygon.region().unwrap(), warnings.iter().map(ToString::to_string).collect())
}

/// Checks the area, and that there is one warning that starts with each of `warned`.
#[track_caller]
fn check(file: &str, options: SvgOptions, area: f64, warned: &[&str]) -> Region {
    let (region, warnings) = read(file, options);
    // Arcs arrive as Bézier curves, which bulge by up to 0.03% of their radius.
    assert!((region.area() / area - 1.0).abs() < 5e-4, "{} is not {area} in {file}", region.area());
    let is_said = warnings.len() == warned.len()
        && warnings.iter().zip(warned).all(|(said, start)| said.starts_with(start));
    assert!(is_said, "{warnings:?} in {file}");
    region
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    svg::read(file.as_ref(), &ON_PAGE, Detail::Relative).unwrap_err().to_string()
}

#[test]
fn shapes_curves_and_transforms_have_their_areas() {
    for (body, area) in [
        (r#"<rect width="10" height="6" rx="2"/>"#, 44.0 + 4.0 * PI),
        (r#"<ellipse rx="5" ry="3"/>"#, 15.0 * PI),
        (r#"<polyline points="0,0 4,0 0,3"/>"#, 6.0),
        (r#"<path d="M0 0Q3 6 6 0z"/>"#, 12.0),
        (r#"<path d="M0 0C0 5 6 5 6 0"/>"#, 18.0),
        (r#"<path d="M0 0H5A5 5 0 1 1 0-5z"/>"#, 18.75 * PI),
        (r#"<path d="M-4 0a1 1 0 008 0z"/>"#, 8.0 * PI),
        (
            r#"<g transform="rotate(30) scale(2 -3)"><rect width="2" height="2" transform="skewX(40)"/></g>"#,
            24.0,
        ),
        (r#"<rect width="4" height="4"/><path d="M2 2v4h4V2z"/>"#, 28.0),
        (
            r##"<defs><rect id="a" width="2" height="2"/></defs><use href="#a"/><use xlink:href="#a" x="5"/>"##,
            8.0,
        ),
        (
            r##"<symbol id="a" viewBox="0 0 1 1"><rect width="9" height="1"/></symbol><use href="#a" width="3" height="3"/>"##,
            9.0,
        ),
    ] {
        check(&page(body), ON_PAGE, area, &[]);
    }
}

#[test]
fn each_shape_has_its_own_fill_rule() {
    let (with, against) = ("M0 0h6v6H0zM2 2h2v2H2z", "M0 0h6v6H0zM2 2v2h2V2z");
    for (data, rule, area) in [(with, "nonzero", 36.0), (with, "evenodd", 32.0), (against, "nonzero", 32.0)] {
        check(&page(&format!(r#"<g style="fill-rule:{rule}"><path d="{data}"/></g>"#)), ON_PAGE, area, &[]);
    }
    let plugged = format!(r#"<path d="{with}" fill-rule="evenodd"/><path d="M1 1v3h2V1z"/>"#);
    check(&page(&plugged), ON_PAGE, 34.0, &[]);
}

#[test]
fn it_is_upright_in_user_units_whatever_the_size_of_the_page() {
    for size in ["", r#"width="210mm" height="297mm""#, r#"width="100%" height="1em""#, r#"width="0""#] {
        let file = format!(r#"<svg {size} viewBox="10 20 40 60"><path d="M10 20h8v2h-6v10h-2z"/></svg>"#);
        let region = check(&file, SvgOptions::default(), 36.0, &[]);
        assert!(
            region.contains([3.0, 5.0]) && region.contains([-3.0, -5.0]) && !region.contains([3.0, -5.0])
        );
        let on_page = read(&file, SvgOptions { size: Some(6.0), ..ON_PAGE }).0.bounds().unwrap();
        assert_eq!((on_page.min, on_page.max), ([-10.0, 9.0], [-6.0, 15.0]));
    }
    check(
        r#"<svg width="2in" height="2in"><rect width="1in" height="50%"/></svg>"#,
        ON_PAGE,
        96.0 * 96.0,
        &[],
    );
    check(r#"<svg><rect width="300" height="2"/></svg>"#, ON_PAGE, 600.0, &[]);
}

#[test]
fn curves_keep_within_the_tolerance_in_metres() {
    let file = page(r#"<path d="M-40 0Q0 80 40 0z" transform="scale(0.5)"/>"#);
    let sized = SvgOptions { size: Some(4.0), ..ON_PAGE };
    let mut counts = Vec::new();
    for (detail, tolerance) in
        [(Detail::Tolerance(0.05), 0.05), (Detail::Relative, 0.002), (Detail::Tolerance(1e-4), 1e-4)]
    {
        let ring = svg::read(file.as_bytes(), &sized, detail).unwrap().0.rings.concat();
        // The curve is y = x² / 2 − 2.
        for (&[x, y], &[next_x, next_y]) in
            ring.iter().zip(ring.iter().cycle().skip(1)).filter(|(a, b)| a[1] + b[1] < 0.0)
        {
            let middle = 0.5 * (x + next_x);
            assert!(
                (0.5 * (y + next_y) - (0.5 * middle * middle - 2.0)).abs() <= tolerance * 1.01,
                "{detail:?}"
            );
        }
        counts.push(ring.len());
    }
    assert!(counts.is_sorted() && counts[0] < 10 && counts[2] < 200, "{counts:?}");
}

#[test]
fn what_is_not_seen_is_not_filled() {
    for hidden in [
        r#"fill="none""#,
        r#"opacity="0""#,
        r#"fill-opacity="0""#,
        r#"fill="transparent""#,
        r#"display="none""#,
        r#"visibility="hidden""#,
    ] {
        check(
            &page(&format!(r#"<g {hidden}><rect width="9" height="9"/></g><rect width="1" height="1"/>"#)),
            ON_PAGE,
            1.0,
            &[],
        );
    }
}

#[test]
fn clips_and_masks_cut() {
    let cut = |definition: &str, usage: &str| {
        page(&format!(
            r#"{definition}<g transform="translate(-9)" {usage}><rect width="10" height="10"/></g>"#
        ))
    };
    let clip = r#"clip-path="url(#a)""#;
    let region = check(
        &cut(r#"<clipPath id="a" transform="scale(2)"><circle r="2"/></clipPath>"#, clip),
        ON_PAGE,
        4.0 * PI,
        &[],
    );
    assert!(region.contains([-8.0, -1.0]));
    check(
        &cut(
            r#"<clipPath id="a" clipPathUnits="objectBoundingBox"><rect width="0.5" height="2"/></clipPath>"#,
            clip,
        ),
        ON_PAGE,
        50.0,
        &[],
    );
    let mask = r#"<mask id="a"><rect width="8" height="20" fill="white"/><g transform="scale(2)"><rect width="1" height="1"/></g></mask>"#;
    check(&cut(mask, r#"mask="url(#a)""#), ON_PAGE, 76.0, &[]);
}

#[test]
fn strokes_are_added_when_asked_for() {
    let file = page(
        r#"<rect width="10" height="10" stroke="black" stroke-width="2" stroke-linejoin="bevel" transform="scale(-2 1)"/>"#,
    );
    check(&file, ON_PAGE, 200.0, &["strokes are left out"]);
    check(&file, STROKED, 284.0, &[]);
    let dashes = page(
        r#"<path d="M0 0h10" stroke="black" stroke-dasharray="2 3" stroke-linecap="square" stroke-dashoffset="-1"/>"#,
    );
    check(&dashes, STROKED, 6.0, &[]);
    assert!(refusal(dashes).starts_with("it has no filled shapes; strokes are left out"));
}

#[test]
fn what_is_left_out_is_said() {
    for (extra, warning) in [
        ("<text><tspan>Inn</tspan></text>", "text is left out"),
        (r#"<image href="photo.png" width="9" height="9"/>"#, "images are left out"),
        (r#"<use href="other.svg#a"/>"#, "shapes from other files"),
        (r#"<rect width="1" height="1" fill="white"/>"#, "colours are left out"),
        (r#"<rect width="1" height="1" filter="blur(2px)"/>"#, "filters"),
        (r#"<rect width="1" height="1"><animate attributeName="x" to="9"/></rect>"#, "animation"),
        ("\n\n<path d='M0 0h1v1 L2,oops 3 3'/>", "the path on line 3 has a mistake"),
    ] {
        check(&page(&format!(r#"<rect width="2" height="2"/>{extra}"#)), ON_PAGE, 4.0, &[warning]);
    }
    check(
        &page(r#"<rect x="49" width="4" height="1"/>"#),
        ON_PAGE,
        4.0,
        &["some of the drawing is off the page"],
    );
}

#[test]
fn a_file_in_inkscapes_style() {
    let file = r##"<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!-- Created with Inkscape (http://www.inkscape.org/) -->

<svg
   width="210mm"
   height="297mm"
   viewBox="0 0 210 297"
   version="1.1"
   id="svg1"
   sodipodi:docname="sign.svg"
   xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
   xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"
   xmlns="http://www.w3.org/2000/svg"
   xmlns:svg="http://www.w3.org/2000/svg">
  <sodipodi:namedview id="namedview1" pagecolor="#ffffff" inkscape:document-units="mm" />
  <defs id="defs1"><inkscape:path-effect effect="spiro" id="path-effect1" is_visible="true" /></defs>
  <g inkscape:label="Sketch" inkscape:groupmode="layer" style="display:none"><rect width="99" height="99" /></g>
  <g inkscape:label="Layer 1" inkscape:groupmode="layer" id="layer1" transform="translate(-12.5,8.25)">
    <path style="fill:#000000;fill-opacity:1;stroke:none;stroke-width:0.264583;-inkscape-stroke:none"
       sodipodi:type="arc" sodipodi:arc-type="slice" d="m 60,50 a 10,10 0 0 1 -10,10 V 50 Z" />
    <rect style="fill:#000000;stroke-width:0.264583" width="2e1" height="5" x="100" y="-40" transform="rotate(45)" />
    <text xml:space="preserve" x="30" y="30"><tspan sodipodi:role="line" /></text>
  </g>
</svg>"##;
    check(file, ON_PAGE, 100.0 + 25.0 * PI, &[]);
}

#[test]
fn a_file_in_illustrators_style() {
    let file = r##"<?xml version="1.0" encoding="iso-8859-1"?>
<!-- Generator: Adobe Illustrator 24.0.0, SVG Export Plug-In . SVG Version: 6.00 Build 0)  -->
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [
	<!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
	<!ENTITY ns_svg "http://www.w3.org/2000/svg">
]>
<svg version="1.1" id="Calque_é" xmlns:i="&ns_ai;" xmlns="&ns_svg;" xmlns:xlink="http://www.w3.org/1999/xlink" x="0px" y="0px"
	 width="64px" height="64px" viewBox="0 0 64 64" style="enable-background:new 0 0 64 64;" xml:space="preserve">
<style type="text/css"><![CDATA[
	.st0{clip-path:url(#SVGID_2_);}
	.st1{fill-rule:evenodd;clip-rule:evenodd;fill:#1D1D1B;}
	.st2{fill:none;}
]]></style>
<switch>
	<foreignObject requiredExtensions="&ns_ai;" x="0" y="0" width="1" height="1"><i:pgfRef xlink:href="#adobe_illustrator_pgf"/></foreignObject>
	<g i:extraneous="self">
		<defs><rect id="SVGID_1_" width="64" height="25"/></defs>
		<clipPath id="SVGID_2_"><use xlink:href="#SVGID_1_" style="overflow:visible;"/></clipPath>
		<g class="st0"><path class="st1" d="M10,10h20c0,0,0,20,0,20H10V10z M15,15h5v5h-5
			V15z"/></g>
		<rect class="st2" width="64" height="64"/>
	</g>
</switch>
<i:pgf id="adobe_illustrator_pgf"><![CDATA[ eJzs ]]></i:pgf>
</svg>"##;
    let latin_1: Vec<u8> = file.replace('\n', "\r\n").chars().map(|letter| letter as u8).collect();
    let utf_16: Vec<u8> =
        "\u{feff}".encode_utf16().chain(file.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let clean = (check(file, ON_PAGE, 275.0, &[]), Vec::new());
    assert!(read(latin_1, ON_PAGE) == clean && read(utf_16, ON_PAGE) == clean);
}

#[test]
fn a_file_in_figmas_style() {
    let file = r##"<svg width="24" height="24" viewBox="0 0 24 24" fill="none" xmlns="http://www.w3.org/2000/svg">
<g clip-path="url(#clip0_1_2)">
<mask id="mask0_1_2" style="mask-type:alpha" maskUnits="userSpaceOnUse" x="0" y="0" width="24" height="6">
<rect width="24" height="6" fill="#222222"/>
</mask>
<g mask="url(#mask0_1_2)"><path fill-rule="evenodd" clip-rule="evenodd" d="M20 2H30V10H20V2Z" fill="#1C1B1F"/></g>
<mask id="path-2-inside-1_1_2" fill="white"><rect x="2" y="10" width="10" height="10"/></mask>
<rect x="2" y="10" width="10" height="10" stroke="#1C1B1F" stroke-width="4" mask="url(#path-2-inside-1_1_2)"/>
</g>
<defs><clipPath id="clip0_1_2"><rect width="24" height="24" fill="white"/></clipPath></defs>
</svg>"##;
    check(file, ON_PAGE, 16.0, &["strokes are left out"]);
    check(file, STROKED, 80.0, &[]);
}

#[test]
fn bad_files_are_refused_with_their_cause() {
    assert!(refusal("").starts_with("not a valid SVG"));
    assert!(refusal("<html><svg/></html>").contains("<html>"));
    assert!(refusal("<svg>\n<g></svg>").contains("2:4"));
    assert!(refusal(page("<text>Inn</text>")).contains("no filled shapes; text is left out"));
    assert!(refusal(page(r#"<rect width="1e20" height="1"/>"#)).contains("at most"));
    for depth in [200, 100_000] {
        let nested =
            format!(r#"{}<rect width="1" height="1"/>{}"#, "<g>".repeat(depth), "</g>".repeat(depth));
        assert!(refusal(page(&nested)).contains("limit"), "{}", refusal(page(&nested)));
    }
    let file = page(r#"<circle r="9"/>"#);
    for detail in
        [Detail::Tolerance(1e-30), Detail::Tolerance(0.0), Detail::Tolerance(f32::NAN), Detail::Segments(0)]
    {
        assert!(svg::read(file.as_bytes(), &ON_PAGE, detail).is_err(), "{detail:?}");
    }
}
