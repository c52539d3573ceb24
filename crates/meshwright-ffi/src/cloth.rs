//! Simulated cloth.

use crate::arguments::{Array, Choice, Items, List, Mut, New, Out, Ref, Value, ValueOrNull, Words, export};
use crate::convention::{Box3, Convention, Float3, Float4};
use crate::mesh::Mesh;
use crate::status::Result;
use meshwright::motion::{self, Anchor, Cloth, Collider, Flag, Pole, Surroundings};

/// A mesh prepared as cloth. It never changes, and its instances share it.
pub struct ClothTemplate(pub motion::ClothTemplate);

/// One piece of cloth in motion.
pub struct ClothInstance {
    inner: motion::ClothInstance,
    convention: Convention,
    /// Kept for its capacity.
    colliders: Vec<Collider>,
}

/// All that is within `radius` of a line.
#[repr(C)]
pub struct CapsuleEnds {
    /// The centre of one end.
    at: Float3,
    /// The centre of the other.
    to: Float3,
    /// In metres.
    radius: f32,
}

export! {
    /// The capsule, in the flag's space, that keeps cloth from passing through its pole.
    fn pole_capsule(convention: Choice<Convention>, pole: Words<Pole>, flag: Words<Flag>, capsule: Out<CapsuleEnds>) {
        let Collider { at, to, radius, .. } = pole.collider(&flag)?;
        capsule.set(CapsuleEnds { at: convention.vector(at), to: convention.vector(to), radius });
    }

    /// Cloth that is a flag, held by the flag's pins.
    fn cloth_template_from_flag(flag: Words<Flag>, cloth: Words<Cloth>, made: New<ClothTemplate>) {
        made.make(ClothTemplate(motion::ClothTemplate::from_flag(&flag, &cloth)?));
    }

    /// Cloth that is any mesh, held at the vertices `pins`. Vertices at one position move as one.
    fn cloth_template_from_mesh(mesh: Ref<Mesh>, pins: Array<u32>, cloth: Words<Cloth>, made: New<ClothTemplate>) {
        made.make(ClothTemplate(motion::ClothTemplate::from_mesh(mesh.inner.clone(), pins, &cloth)?));
    }

    /// Replaces `mesh` with the cloth at rest, for an instance to write into.
    fn cloth_template_mesh(prepared: Ref<ClothTemplate>, mesh: Mut<Mesh>) {
        mesh.inner.clone_from(prepared.0.mesh());
    }

    /// A box in the anchor's space that holds the cloth however it moves.
    fn cloth_template_bounds(prepared: Ref<ClothTemplate>, convention: Choice<Convention>, bounds: Out<Box3>) {
        bounds.set(convention.bounds(prepared.0.bounds()));
    }

    /// Makes cloth at rest, anchored at the world's origin. Each `variation` meets different gusts.
    fn cloth_new(
        convention: Choice<Convention>,
        prepared: Ref<ClothTemplate>,
        variation: u32,
        cloth: New<ClothInstance>,
    ) {
        let inner = motion::ClothInstance::new(&prepared.0, variation);
        cloth.make(ClothInstance { inner, convention, colliders: Vec::new() });
    }

    /// Has the pins travel to a new place over the next steps, so that the cloth trails. `rotation` is a quaternion.
    fn cloth_move_to(cloth: Mut<ClothInstance>, position: Value<Float3>, rotation: Value<Float4>) {
        let anchor = anchor(cloth.convention, position, rotation);
        cloth.inner.move_to(&anchor)?;
    }

    /// Puts the whole cloth in a new place at once, with no jolt.
    fn cloth_teleport(cloth: Mut<ClothInstance>, position: Value<Float3>, rotation: Value<Float4>) {
        let anchor = anchor(cloth.convention, position, rotation);
        cloth.inner.teleport(&anchor)?;
    }

    /// Feeds a frame's time, of which over a tenth of a second is dropped, and counts the fixed steps that it made.
    /// `wind`, unless null, is a velocity in world space that replaces the cloth's own.
    fn cloth_advance(
        cloth: Mut<ClothInstance>,
        seconds: f32,
        colliders: List<Collider>,
        wind: ValueOrNull<Float3>,
        steps: Out<u32>,
    ) {
        let ClothInstance { inner, convention, colliders: kept } = &mut *cloth;
        steps.set(inner.advance(seconds, &surroundings(*convention, colliders, wind, kept)?)?);
    }

    /// Simulates all of `seconds`, however many, as to settle a flag before it is first seen.
    fn cloth_run(cloth: Mut<ClothInstance>, seconds: f64, colliders: List<Collider>, wind: ValueOrNull<Float3>) {
        let ClothInstance { inner, convention, colliders: kept } = &mut *cloth;
        inner.run(seconds, &surroundings(*convention, colliders, wind, kept)?, |_| ())?;
    }

    /// Sets the positions, normals and tangents of `mesh`, which holds the template's, in the anchor's space.
    fn cloth_write(cloth: Ref<ClothInstance>, mesh: Mut<Mesh>) {
        cloth.inner.write(&mut mesh.inner)?;
    }
}

fn anchor(convention: Convention, position: Float3, rotation: Float4) -> Anchor {
    Anchor { position: convention.vector(position), rotation: convention.rotation(rotation) }
}

pub fn surroundings<'a>(
    convention: Convention,
    given: Items<'_, Collider>,
    wind: Option<Float3>,
    colliders: &'a mut Vec<Collider>,
) -> Result<Surroundings<'a>> {
    given.read_into(colliders)?;
    for Collider { at, to, normal, shape: _, radius: _ } in colliders.iter_mut() {
        [*at, *to, *normal] = [*at, *to, *normal].map(|vector| convention.vector(vector));
    }
    Ok(Surroundings { wind: wind.map(|wind| convention.vector(wind)), colliders })
}
