//! Calls of the C ABI in any order, with live handles, and with every mistake that the header says is caught.

mod caller;

use crate::dice::{Dice, LENGTH, SIGNED};
use crate::show;
use caller::{Caller, Handle, Slice};
use meshwright::indicator::*;
use meshwright::mesh::Operation;
use meshwright::motion::*;
use meshwright::plain::{Plain, Type};
use meshwright::shading::*;
use meshwright::{AnyShape, Plane, ShapeOptions, Transform, Wireframe};
use meshwright_ffi as _;

const OK: u32 = 0;
const PANIC: u32 = 8;
const MOST_CALLS: usize = 16;

type Float2 = [f32; 2];
type Float3 = [f32; 3];
type Float4 = [f32; 4];
type VertexChannel = [u32; 2];
type Verdict = u8;

struct Function {
    name: &'static str,
    /// How each is passed, and what it holds.
    arguments: &'static [[&'static str; 2]],
    call: fn(&mut Caller<'_>) -> u32,
}

/// The C type of each way to pass an argument.
macro_rules! c_type {
    (Value $inner:ty) => { Struct<$inner> };
    (Choice $inner:ty) => { u32 };
    (Array $inner:ty) => { Slice };
    (Buffer $inner:ty) => { Slice };
    (Words $inner:ty) => { Slice };
    (List $inner:ty) => { Slice };
    (Text $inner:ty) => { Handle };
    (Owned $inner:ty) => { Handle };
    ($number:ident ()) => { $number };
    ($pointer:ident $inner:ty) => { Handle };
}

macro_rules! argument {
    ($caller:ident Value VertexChannel) => { Struct($caller.channel()) };
    ($caller:ident Value $inner:ty) => { Struct($caller.shown(Dice::point)) };
    ($caller:ident Choice $inner:ty) => { $caller.choice() };
    ($caller:ident Array $inner:ty) => { $caller.array(stringify!($inner)) };
    ($caller:ident Buffer $inner:ty) => { $caller.buffer::<$inner>() };
    ($caller:ident Words $inner:ty) => { $caller.words(<$inner>::TYPE, |words| show(&<$inner>::from_words(words))) };
    ($caller:ident List $inner:ty) => { argument!($caller Words Vec<$inner>) };
    ($caller:ident Text ()) => { $caller.text() };
    ($caller:ident Owned ()) => { $caller.give_up() };
    ($caller:ident u32 ()) => { $caller.shown(|dice| dice.count(LENGTH)) };
    ($caller:ident u64 ()) => { $caller.dice.byte().into() };
    ($caller:ident $float:ident ()) => { $caller.shown(|dice| dice.number(SIGNED)).into() };
    ($caller:ident Out $inner:ty) => { $caller.out(None) };
    ($caller:ident New $inner:ty) => { $caller.out(Some(stringify!($inner))) };
    ($caller:ident ValueOrNull $inner:ty) => { $caller.vector_or_null() };
    ($caller:ident $handle:ident $inner:ty) => { $caller.handle(stringify!($handle), stringify!($inner)) };
}

macro_rules! functions {
    ($($name:ident($($outer:ident[$($inner:tt)*]),*))*) => {
        unsafe extern "C" {
            $(fn $name($(_: c_type!($outer $($inner)*)),*) -> u32;)*
        }

        const FUNCTIONS: &[Function] = &[$(Function {
            name: stringify!($name),
            arguments: &[$([stringify!($outer), stringify!($($inner)*)]),*],
            // SAFETY: a caller gives only pointers that are good, or that the library promises to refuse.
            call: |caller| unsafe { $name($(argument!(caller $outer $($inner)*)),*) },
        }),*];
    };
}

#[repr(C)]
struct Struct<T>(T);

include!(concat!(env!("OUT_DIR"), "/functions.rs"));

pub fn run(bytes: &[u8]) {
    let mut caller = Caller::new(Dice::new(bytes));
    for _ in 0..MOST_CALLS {
        if !caller.dice.is_spent() {
            let function = &FUNCTIONS[caller.dice.below(FUNCTIONS.len())];
            call(&mut caller, function);
        }
    }
    // SAFETY: each is live, and is not used again.
    caller.objects.iter().for_each(|&(_, handle)| assert_eq!(unsafe { meshwright_free(handle) }, OK));
}

/// First makes any object that `function` needs and that there is none of.
fn call(caller: &mut Caller<'_>, function: &Function) {
    for &[passing, kind] in function.arguments {
        if ["Ref", "Mut"].contains(&passing) && caller.objects.iter().all(|object| object.0 != kind) {
            let makers: Vec<_> =
                FUNCTIONS.iter().filter(|it| it.arguments.contains(&["New", kind])).collect();
            let maker = caller.dice.pick(&makers);
            call(caller, maker);
        }
    }
    show(&function.name);
    let meshes = caller.objects.iter().filter(|object| object.0 == "Mesh").map(|object| object.1);
    let meshes: Vec<_> = meshes.filter(|_| function.arguments.contains(&["Mut", "Mesh"])).collect();
    let before: Vec<_> = meshes.iter().map(|&mesh| contents(mesh)).collect();
    let status = (function.call)(caller);
    show(&format_args!("status {status}"));
    assert!(status < PANIC, "{} gave status {status}", function.name);
    caller.finish_call(status == OK);
    let is_same = meshes.into_iter().map(contents).eq(before);
    // That one keeps its shape when only the packing fails.
    assert!(status == OK || is_same || function.name.ends_with("pack_shape"), "a failed call changed a mesh");
}

/// A mesh's indices, positions, normals, tangents and UVs, each checked.
fn contents(mesh: Handle) -> Vec<Vec<u32>> {
    let mut info = [0u32; 64];
    // SAFETY: the mesh is live, and the room is more than is needed.
    assert_eq!(unsafe { meshwright_mesh_info(mesh, info.as_mut_ptr().cast()) }, OK);
    let [vertex_count, index_count, ..] = info;
    let mut indices = vec![0u32; index_count as usize];
    // SAFETY: as above.
    assert_eq!(unsafe { meshwright_mesh_pack_indices(mesh, 4, Slice::bytes_of(&mut indices)) }, OK);
    assert!(indices.iter().all(|&index| index < vertex_count), "an index is out of range");
    let channels = (0..4).map(|kind| {
        let (mut layout, mut words) = ([kind, 0], vec![0u32; 4 * vertex_count as usize]);
        let layout = Slice { count: 1, ..Slice::bytes_of(&mut layout) };
        // SAFETY: as above. A channel that the mesh lacks is refused, and leaves zeros.
        unsafe { meshwright_mesh_pack_vertices(mesh, layout, Slice::bytes_of(&mut words)) };
        assert!(words.iter().all(|&word| f32::from_bits(word).is_finite()), "channel {kind} is not finite");
        words
    });
    channels.chain([indices]).collect()
}
