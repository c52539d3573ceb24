//! Reading MTL files.

use crate::Scene;
use crate::input::{Input, decode};
use crate::scene::{Texture, Wrap};
use crate::surface::{Map, Palette, Source, Surface};
use crate::text::Cursor;
use std::collections::{HashMap, HashSet};
use std::path::Path;

/// The materials that an OBJ file may use, and those that it does.
#[derive(Default)]
pub struct Library {
    files: HashSet<String>,
    is_incomplete: bool,
    defined: HashMap<Vec<u8>, Surface<'static>>,
    used: HashMap<Vec<u8>, usize>,
    palette: Palette,
}

impl Library {
    /// Reads what an `mtllib` statement names: one file with spaces in its name, or several.
    pub fn load(&mut self, names: &str, input: &mut Input) {
        let names = names.trim_matches('"');
        if names.is_empty() || !self.files.insert(names.into()) {
            return;
        }
        let Err(mut error) = self.load_file(names, input) else { return };
        let each: Vec<_> = names.split_whitespace().collect();
        if each.len() > 1 && each.iter().all(|name| name.to_ascii_lowercase().ends_with(".mtl")) {
            let errors: Vec<_> = each.iter().filter_map(|name| self.load_file(name, input).err()).collect();
            let Some(first) = errors.into_iter().next() else { return };
            error = first;
        }
        self.is_incomplete = true;
        input.warn(format!("materials are not read: {error}"));
    }

    fn load_file(&mut self, name: &str, input: &mut Input) -> crate::Result<()> {
        // People rename the pair, and the name inside the OBJ goes stale.
        let renamed = format!("{}.mtl", input.name());
        let (path, bytes) = input
            .find(name, Path::new(""))
            .or_else(|error| input.find(&renamed, Path::new("")).map_err(|_| error))?;
        let text = decode(&bytes);
        let mut cursor = Cursor::new(&text, 0..text.len());
        let mut current: Option<&mut Surface> = None;
        let mut keyword = cursor.first_word();
        while let Some(word) = keyword.map(<[u8]>::to_ascii_lowercase) {
            if word == b"newmtl" {
                current = Some(self.defined.entry(cursor.take_line().into()).or_default());
            } else if let Some(surface) = &mut current
                && let Err(error) = apply(surface, &word, &mut cursor, path.parent().unwrap_or(&path))
            {
                input.warn(format!("a statement is skipped: {}", error.in_file(name)));
            }
            keyword = cursor.next_line();
        }
        Ok(())
    }

    /// The index of the material `name`. One that is not defined is plain, and keeps its name.
    pub fn material(&mut self, name: &[u8], input: &mut Input) -> usize {
        if let Some(&index) = self.used.get(name) {
            return index;
        }
        let readable = String::from_utf8_lossy(name).into_owned();
        let mut surface = self.defined.remove(name).unwrap_or_else(|| {
            if !self.is_incomplete && !self.files.is_empty() {
                input.warn(format!("material {readable:?} is not in the MTL file"));
            }
            Surface::default()
        });
        surface.material.name = readable;
        // The colour tints the texture, but Maya writes black where a texture replaces it.
        if surface.color.is_some() && surface.material.color[..3] == [0.0; 3] {
            surface.material.color[..3].fill(1.0);
        }
        let index = self.palette.add(surface, input);
        self.used.insert(name.into(), index);
        index
    }

    pub fn finish(self, scene: &mut Scene) {
        self.palette.finish(scene);
    }
}

fn apply(surface: &mut Surface, keyword: &[u8], cursor: &mut Cursor, folder: &Path) -> crate::Result<()> {
    let color = |cursor: &mut Cursor| {
        let [red] = cursor.numbers()?;
        Ok::<_, crate::Error>(if cursor.has_more() {
            cursor.numbers().map(|[green, blue]| [red, green, blue])?
        } else {
            [red; 3]
        })
    };
    let material = &mut surface.material;
    match keyword {
        b"kd" => material.color[..3].copy_from_slice(&color(cursor)?),
        b"ke" => material.emissive = color(cursor)?,
        b"d" => [material.color[3]] = cursor.numbers()?,
        // Exporters disagree on which way `Tr` runs, and nobody means a material to be invisible.
        b"tr" if material.color[3] == 1.0 => {
            let [transparency] = cursor.numbers()?;
            material.color[3] = if transparency < 1.0 { 1.0 - transparency } else { 1.0 };
        }
        // The inverse of how Blender writes roughness.
        b"ns" if !surface.has_roughness => {
            material.roughness = 1.0 - (cursor.numbers::<1>()?[0] / 1000.0).max(0.0).sqrt()
        }
        b"pr" => ([material.roughness], surface.has_roughness) = (cursor.numbers()?, true),
        b"pm" => [material.metallic] = cursor.numbers()?,
        b"illum" => material.unlit = cursor.numbers()? == [0.0],
        b"map_kd" => surface.color = map(cursor, folder),
        b"map_d" => surface.opacity = map(cursor, folder),
        b"map_ke" => surface.emissive = map(cursor, folder),
        b"map_pr" => surface.roughness = map(cursor, folder),
        b"map_pm" | b"map_refl" => surface.metallic = map(cursor, folder),
        b"map_ns" if surface.roughness.is_none() => surface.roughness = map(cursor, folder),
        b"norm" | b"map_kn" => surface.normal = map(cursor, folder),
        b"bump" | b"map_bump" => surface.bump = map(cursor, folder),
        b"map_ao" => surface.occlusion = map(cursor, folder),
        b"map_ks" | b"map_ps" | b"disp" | b"decal" => {
            surface.others.extend(map(cursor, folder).map(|map| map.source))
        }
        _ => {}
    }
    Ok(())
}

/// Options, and then a name that may hold spaces.
fn map(cursor: &mut Cursor, folder: &Path) -> Option<Map<'static>> {
    let (mut layout, mut scale, mut offset) = (Texture::new(0), [1.0; 3], [0.0; 3]);
    loop {
        let mut ahead = cursor.clone();
        let mut vector = [0.0; 3];
        let numbers = match ahead.word() {
            b"-s" => &mut scale,
            b"-o" => &mut offset,
            b"-t" | b"-mm" | b"-bm" | b"-boost" | b"-texres" => &mut vector,
            option @ (b"-clamp" | b"-blendu" | b"-blendv" | b"-cc" | b"-imfchan" | b"-type"
            | b"-colorspace") => {
                if ahead.word() == b"on" && option == b"-clamp" {
                    layout.wrap = [Wrap::Clamp; 2];
                }
                *cursor = ahead;
                continue;
            }
            _ => break,
        };
        for (place, number) in numbers.iter_mut().zip(std::iter::from_fn(|| ahead.number())) {
            *place = if number.is_finite() { number } else { *place };
        }
        *cursor = ahead;
    }
    let layout = layout.with_upward_transform([[scale[0], 0.0], [0.0, scale[1]], [offset[0], offset[1]]]);
    let name = String::from_utf8_lossy(cursor.take_line()).trim_matches('"').to_owned();
    (!name.is_empty()).then(|| Map { source: Source { name, folder: folder.into(), embedded: &[] }, layout })
}
