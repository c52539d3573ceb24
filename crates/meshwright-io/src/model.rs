//! A model between its files: opened or generated, edited, and encoded.

use crate::error::not_built;
use crate::export::Export;
use crate::gltf::{Document, WireStyle};
use crate::input::Input;
use crate::scene::Placement;
use crate::storage::Storage;
use crate::{Error, Faults, Format, Outputs, Report, Result, Scene, VertexTextures, Warning};
use meshwright::mesh::{AuthoredEdges, Operation};
use meshwright::{Parameters, Transform, Wireframe};
use std::borrow::Cow;
use std::path::{Path, PathBuf};

/// A model from a file or from a [`Scene`]. One read from glTF keeps its whole document, so that writing it
/// as glTF again changes only what was asked.
///
/// ```no_run
/// use meshwright_io::Model;
///
/// let mut model = Model::open("fox.glb")?;
/// model.wireframe(&Default::default(), &Default::default())?;
/// model.encode("wire fox.glb")?.write()?;
/// # Ok::<(), meshwright_io::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Model {
    content: Content,
    /// The file as the caller named it, for messages.
    path: Option<PathBuf>,
    source_files: Vec<PathBuf>,
    warnings: Vec<Warning>,
    vertex_textures: Option<VertexTextures>,
}

#[derive(Clone, Debug)]
enum Content {
    Document(Document),
    Scene(Scene),
}

impl From<Scene> for Model {
    fn from(scene: Scene) -> Self {
        Self {
            content: Content::Scene(scene),
            path: None,
            source_files: Vec::new(),
            warnings: Vec::new(),
            vertex_textures: None,
        }
    }
}

impl Model {
    /// Reads a file of any [`Format`], and the files that it names.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::open_in(&Storage::default(), path.as_ref())
    }

    pub(crate) fn open_in(storage: &Storage, path: &Path) -> Result<Self> {
        let read = || {
            let (mut input, bytes) = Input::open(storage, path)?;
            let mut content = match Format::of_file(path, &bytes)? {
                Format::Glb | Format::Gltf => Content::Document(Document::load(&bytes, &mut input)?),
                #[cfg(feature = "fbx")]
                Format::Fbx => Content::Scene(crate::fbx::read(bytes, &mut input)?),
                #[cfg(feature = "obj")]
                Format::Obj => Content::Scene(crate::obj::read(&bytes, &mut input)?),
                #[cfg(feature = "ply")]
                Format::Ply => Content::Scene(crate::ply::read(bytes, &mut input)?),
                #[cfg(feature = "stl")]
                Format::Stl => Content::Scene(crate::stl::read(bytes, &mut input)?),
                #[allow(unreachable_patterns, reason = "depends on the features")]
                format => return Err(not_built(format.extension())),
            };
            if let Content::Scene(scene) = &mut content {
                scene.validate()?;
                forget_faces_if_triangulated(scene);
            }
            Ok(Self {
                content,
                path: Some(path.into()),
                source_files: input.files,
                warnings: input.warnings,
                vertex_textures: None,
            })
        };
        read().map_err(|error| error.in_file(path))
    }

    /// The model's triangles, materials and motion. A glTF document is unpacked on each call.
    pub fn scene(&self) -> Result<Cow<'_, Scene>> {
        match &self.content {
            Content::Document(document) => {
                document.to_scene().map(Cow::Owned).map_err(|error| self.locate(error))
            }
            Content::Scene(scene) => scene.validate().map(|()| Cow::Borrowed(scene)),
        }
    }

    /// Every file that was read, with links resolved. No output of this model will replace one.
    pub fn source_files(&self) -> &[PathBuf] {
        &self.source_files
    }

    /// What was missing when reading, or doubtful when editing.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Prepares the model for wireframe drawing, in the [look](crate::WireLook) that `style` names. Doing it
    /// again replaces the labels. On error the model is unchanged.
    pub fn wireframe(&mut self, wireframe: &Wireframe, style: &WireStyle) -> Result<()> {
        wireframe.validate()?;
        style.validate()?;
        let mut warnings = Vec::new();
        let edited = self.document()?.wireframe(wireframe, style, &mut warnings);
        self.content = Content::Document(edited.map_err(|error| self.locate(error))?);
        self.warnings.append(&mut warnings);
        Ok(())
    }

    /// Carries out `operation` on every mesh. Nodes, skins, morph targets, animations, materials and custom
    /// attributes all stay. On error the model is unchanged.
    pub fn apply(&mut self, operation: &Operation) -> Result<()> {
        let mut warnings = Vec::new();
        let edited = self.document()?.apply(operation, &mut warnings);
        self.content = Content::Document(edited.map_err(|error| self.locate(error))?);
        self.warnings.append(&mut warnings);
        Ok(())
    }

    /// Moves, turns and scales the whole model by a new root node, which disturbs nothing in it.
    pub fn transform(&mut self, transform: &Transform) -> Result<()> {
        let placement = Placement::try_from(transform)?;
        if placement == Placement::default() {
            return Ok(());
        }
        match &mut self.content {
            Content::Document(document) => document.place(&placement),
            Content::Scene(scene) => scene.validate().map(|()| scene.place(placement)),
        }
    }

    /// Keeps only the [still](Scene::still) pose at rest. On error the model is unchanged.
    pub fn hold_still(&mut self) -> Result<()> {
        let scene = self.scene()?;
        if !scene.moves()
            && scene.meshes.iter().flat_map(|mesh| &mesh.parts).all(|it| it.mesh.morph_targets().is_empty())
        {
            return Ok(());
        }
        let still = scene.still().map_err(|error| self.locate(error))?;
        let left_out = self.beyond_scene();
        if !left_out.is_empty() {
            let file = self.path.as_deref().unwrap_or(Path::new("the model")).display();
            self.warnings
                .push(Warning(format!("{file}: left out of the still pose: {}", left_out.join(", "))));
        }
        self.content = Content::Scene(still);
        Ok(())
    }

    /// Has [`encode`](Self::encode) write the model's baked loops as textures beside it, or as morph targets.
    pub fn with_vertex_textures(self, vertex_textures: Option<VertexTextures>) -> Self {
        Self { vertex_textures, ..self }
    }

    /// What [`with_vertex_textures`](Self::with_vertex_textures) set.
    pub fn vertex_textures(&self) -> Option<VertexTextures> {
        self.vertex_textures
    }

    /// Counts, measures and faults.
    pub fn inspect(&self) -> Result<Report> {
        let scene = self.scene()?;
        self.report_on(&scene).map(|report| Report { faults: Faults::of(&scene), ..report })
    }

    /// [`inspect`](Self::inspect) without its slowest part: no faults are looked for, so each count of them is 0.
    pub fn measure(&self) -> Result<Report> {
        self.report_on(&*self.scene()?)
    }

    fn report_on(&self, scene: &Scene) -> Result<Report> {
        let mut report = Report::new(scene).map_err(|error| self.locate(error))?;
        if let Content::Document(document) = &self.content {
            (report.attributes, report.index_bits) = (document.attribute_names(), document.index_bits());
        }
        Ok(report)
    }

    /// The files that hold the model at `path`, in the [`Format`] of its extension. Nothing is written yet.
    pub fn encode(&self, path: impl AsRef<Path>) -> Result<Outputs> {
        let mut outputs = Outputs::new();
        self.encode_into(path, &mut outputs)?;
        Ok(outputs)
    }

    /// As [`encode`](Self::encode), with side files named to avoid all that `outputs` protects. After an
    /// error, `outputs` may hold some of the side files.
    pub fn encode_into(&self, path: impl AsRef<Path>, outputs: &mut Outputs) -> Result<()> {
        let path = path.as_ref();
        self.source_files.iter().for_each(|file| outputs.protect(file));
        if let Some(textures) = self.vertex_textures {
            let mut scene = self.scene()?.into_owned();
            textures.extract(&mut scene, path, outputs).map_err(|error| error.in_file(path))?;
            return Self::from(scene).encode_into(path, outputs);
        }
        let write: fn(&mut Export) -> Result<()> = match Format::of(path)? {
            Format::Glb => {
                return self.document()?.save_glb(path, outputs).map_err(|error| error.in_file(path));
            }
            Format::Gltf => {
                return self
                    .document()?
                    .into_owned()
                    .save_gltf(path, outputs)
                    .map_err(|error| error.in_file(path));
            }
            #[cfg(feature = "fbx")]
            Format::Fbx => crate::fbx::write,
            #[cfg(feature = "obj")]
            Format::Obj => crate::obj::write,
            #[cfg(feature = "ply")]
            Format::Ply => crate::ply::write,
            #[cfg(feature = "stl")]
            Format::Stl => crate::stl::write,
            #[allow(unreachable_patterns, reason = "depends on the features")]
            format => Err(not_built(format.extension()).in_file(path))?,
        };
        let scene = self.scene()?;
        let mut export = Export::new(&scene, self.path.is_some(), path, outputs);
        write(&mut export).map_err(|error| error.in_file(path))?;
        let left_out = [export.left_out, self.beyond_scene()].concat();
        if !left_out.is_empty() {
            outputs.warn(path, &format!("left out, though .glb would keep them: {}", left_out.join(", ")));
        }
        Ok(())
    }

    /// Half a turn about Y, in the vertices of a generated model.
    pub(crate) fn turn_around(&mut self) -> Result<()> {
        let mut document = self.document()?.into_owned();
        document.turn_around()?;
        self.content = Content::Document(document);
        Ok(())
    }

    fn beyond_scene(&self) -> Vec<&'static str> {
        match &self.content {
            Content::Document(document) => document.beyond_scene(),
            Content::Scene(_) => Vec::new(),
        }
    }

    fn document(&self) -> Result<Cow<'_, Document>> {
        match &self.content {
            Content::Document(document) => Ok(Cow::Borrowed(document)),
            Content::Scene(_) => Document::from_scene(&*self.scene()?).map(Cow::Owned),
        }
    }

    fn locate(&self, error: Error) -> Error {
        self.path.iter().fold(error, Error::in_file)
    }
}

/// A file of nothing but triangles was most likely triangulated on export, so it does not tell what was modelled.
fn forget_faces_if_triangulated(scene: &mut Scene) {
    let parts = scene.meshes.iter().flat_map(|mesh| &mesh.parts);
    if parts.flat_map(|part| part.mesh.authored_edges()).all(|&edges| edges == AuthoredEdges::ALL) {
        let parts = scene.meshes.iter_mut().flat_map(|mesh| &mut mesh.parts);
        parts.for_each(|part| part.mesh.forget_authored_edges());
    }
}
