//! Areas of effect as components: placed by transforms, cut by walls, draped on the ground.

mod disturbed;
pub(crate) mod ground;
pub(crate) mod material;
mod stance;
pub(crate) mod walls;

use crate::complaint::Complaint;
use crate::generated::Generated;
use crate::{Stage, parallel, shading};
use bevy::asset::embedded_asset;
use bevy::math::Affine3A;
use bevy::prelude::*;
use ground::GroundIndex;
use material::{CastProgress, IndicatorMaterial};
use meshwright::indicator::{Look, Progress, Space, Walls};
use meshwright::{Affine, Cast, Indicator, Parameters, Plane, Shape};
use stance::Stance;
use walls::WallIndex;

/// An area of effect. It gives its entity a [`Mesh3d`], and an [`IndicatorCast`] that says what is hit.
///
/// The caster is the entity, and the area points the way that it faces along the ground. The entity's tilt and
/// scale change nothing, so an indicator can be the child of any character.
#[derive(Component, Reflect, Clone, Debug, PartialEq)]
#[reflect(Component, Default)]
#[require(Generated, IndicatorCast, CastProgress, Working)]
pub struct SkillIndicator {
    /// The area. Its `at` and `yaw` are relative to the entity's place and heading.
    pub indicator: Indicator,
    /// How the mesh is made. With an [`IndicatorMaterial`] it also gets the channels that the material reads. It is
    /// always in the entity's space, whatever `space` says.
    pub look: Look,
    /// Whether it lies on the [`IndicatorGround`](crate::IndicatorGround), if there is any. Otherwise it is flat.
    pub drapes: bool,
    /// Whether [`IndicatorWalls`](crate::IndicatorWalls) cut it.
    pub stops_at_walls: bool,
}

impl Default for SkillIndicator {
    fn default() -> Self {
        Self::new(Shape::default())
    }
}

impl From<Indicator> for SkillIndicator {
    fn from(indicator: Indicator) -> Self {
        Self { indicator, look: default(), drapes: true, stops_at_walls: true }
    }
}

impl SkillIndicator {
    /// A flat shape with its origin at the entity.
    pub fn new(shape: impl Into<Shape>) -> Self {
        Indicator::new(shape).into()
    }

    /// Sets how the fill spreads.
    pub fn filling(mut self, progress: Progress) -> Self {
        self.look.progress = Some(progress);
        self
    }

    /// Returns the square in which walls and ground matter to it.
    fn cast_into(
        &self,
        cast: &mut Cast,
        placed: &GlobalTransform,
        walls: &WallIndex,
    ) -> meshwright::Result<Rect> {
        self.look.validate()?;
        let (none, stance) = (Walls::default(), Stance::new(placed, &self.indicator));
        let walls = if self.stops_at_walls { walls.of(self.indicator.plane) } else { &none };
        cast.update(&stance.in_world(), walls)?;
        // Wider than the gaps that a cast seals between walls.
        Ok(stance.around(1.01 * cast.reach()))
    }
}

/// The hit test of a [`SkillIndicator`], in world space. Until [`MeshwrightSystems`](crate::MeshwrightSystems)
/// runs, it is that of the frame that the player is looking at. It is kept up while the entity is hidden.
#[derive(Component, Debug, Default, Deref)]
#[component(clone_behavior = Ignore)]
pub struct IndicatorCast(Cast);

#[derive(Component, Default)]
#[component(clone_behavior = Ignore)]
struct Working {
    /// The last good parameters, which go on following the entity while the component's are bad.
    accepted: Option<SkillIndicator>,
    around: Rect,
    /// `None` if the mesh is behind the cast, as when hidden.
    shown: Option<Shown>,
    drawn: meshwright::Mesh,
    patch: meshwright::Mesh,
    complaints: [Complaint; 2],
}

/// What decides the mesh, besides the visible area and the ground.
#[derive(Clone, Copy)]
struct Shown {
    look: Look,
    is_draped: bool,
    to_entity: Affine3A,
}

impl Shown {
    /// But for the rounding that a scaled entity's turn brings.
    fn is_like(&self, other: &Self) -> bool {
        let rounding = 1e-6 * self.to_entity.matrix3.x_axis.length();
        (self.look, self.is_draped) == (other.look, other.is_draped)
            && self.to_entity.abs_diff_eq(other.to_entity, rounding)
    }

    fn draw(
        &self,
        cast: &mut Cast,
        grounds: &GroundIndex,
        mesh: &mut meshwright::Mesh,
        patch: &mut meshwright::Mesh,
    ) -> meshwright::Result<()> {
        if self.is_draped {
            grounds.drape(cast, &self.look, mesh, patch)?;
        } else {
            cast.mesh_into(&self.look, mesh)?;
        }
        if self.to_entity == Affine3A::IDENTITY { Ok(()) } else { mesh.apply_affine(affine(self.to_entity)) }
    }
}

pub(crate) fn plugin(app: &mut App) {
    embedded_asset!(app, "material.wgsl");
    let systems = (
        ((walls::index, ground::index), update).chain(),
        material::tag_progress,
        shading::check::<IndicatorMaterial>,
    );
    app.add_plugins(MaterialPlugin::<IndicatorMaterial>::default())
        .register_asset_reflect::<IndicatorMaterial>()
        .register_type::<(SkillIndicator, CastProgress, ground::IndicatorGround, walls::IndicatorWalls)>()
        .init_resource::<WallIndex>()
        .init_resource::<GroundIndex>()
        .add_systems(PostUpdate, systems.in_set(Stage::Generate));
}

type Indicators<'a> = (
    (NameOrEntity, Ref<'a, SkillIndicator>, Option<&'a MeshMaterial3d<IndicatorMaterial>>),
    (Ref<'a, GlobalTransform>, &'a InheritedVisibility),
    (&'a mut IndicatorCast, &'a mut Working, &'a mut Generated),
);

fn update(
    mut indicators: Query<Indicators>,
    (walls, grounds): (Res<WallIndex>, Res<GroundIndex>),
    materials: Res<Assets<IndicatorMaterial>>,
) {
    let has_ground = !grounds.is_empty();
    let indicators = indicators.par_iter_mut().batching_strategy(parallel::uneven());
    indicators.for_each(
        |((name, skill, material), (placed, visible), (mut cast, mut working, mut generated))| {
            let about = format_args!("the indicator of {name}");
            let Working { accepted, around, shown, drawn, patch, complaints } = &mut *working;
            if skill.is_changed()
                || placed.is_changed()
                || walls.is_changed() && walls.disturbed.touches(*around)
            {
                let was_cut = cast.is_cut();
                if let Some(square) =
                    complaints[0].check(about, skill.cast_into(&mut cast.0, &placed, &walls))
                {
                    *around = square;
                    if accepted.as_ref() != Some(&skill) {
                        (*accepted, *shown) = (Some(SkillIndicator::clone(&skill)), None);
                    }
                } else if let Some(accepted) = accepted {
                    // If even these fail, the entity's place is at fault, and that has just been logged.
                    *around = accepted.cast_into(&mut cast.0, &placed, &walls).unwrap_or(*around);
                }
                // A flat indicator that no wall cuts has the same mesh wherever it stands.
                shown.take_if(|shown| shown.is_draped || was_cut || cast.is_cut());
            }
            shown.take_if(|shown| !visible.get() || shown.is_draped && grounds.disturbed.touches(*around));
            let Some(skill) = accepted.as_ref().filter(|_| visible.get()) else { return };
            let Some(to_entity) = Stance::new(&placed, &skill.indicator).to_entity() else { return };
            let material = material.and_then(|material| materials.get(material));
            let look = material.map_or(skill.look, |material| material.shading.look(skill.look));
            let is_draped = has_ground && skill.drapes && skill.indicator.plane == Plane::Xz;
            let wanted = Shown { look: Look { space: Space::Local, ..look }, is_draped, to_entity };
            if shown.is_some_and(|shown| shown.is_like(&wanted)) {
                return;
            }
            *shown = Some(wanted);
            let made = wanted.draw(&mut cast.bypass_change_detection().0, &grounds, drawn, patch);
            // Bevy's upload costs more than comparing.
            if complaints[1].check(about, made).is_some() && *drawn != generated.mesh {
                std::mem::swap(drawn, &mut generated.mesh);
            }
        },
    );
}

fn affine(transform: Affine3A) -> Affine {
    Mat4::from(transform).to_cols_array_2d().into()
}
