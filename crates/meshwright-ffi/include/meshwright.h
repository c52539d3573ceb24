// Meshwright's C API, for C99 and C++20. Written by `cargo xtask generate`: do not edit. The manual is docs/c.md.
//
// Call the inline functions mw_NAME. Each gives a status and, if that is not MW_STATUS_OK, a message through
// mw_last_error. They wrap the library's symbols, meshwright_NAME, which take each array or parameter as an MwSpan.
//
// A pointer must be valid unless it is null, and an output must overlap no other argument. Separate objects work from
// separate threads, and so does one object that every thread takes as const.
#ifndef MESHWRIGHT_H
#define MESHWRIGHT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/// Yes or no, as wide as the other parameters.
typedef uint32_t MwBool;
typedef struct MwFloat2 { float x, y; } MwFloat2;
typedef struct MwFloat3 { float x, y, z; } MwFloat3;
typedef struct MwFloat4 { float x, y, z, w; } MwFloat4;

/// So many items, or so many 32-bit words of a parameter.
typedef struct MwSpan { const void *items; size_t count; } MwSpan;

static inline MwSpan mw_span(const void *items, size_t count) {
    MwSpan span = {items, count};
    return span;
}

/// Gathers the words of a parameter that holds lists. Only long ones reach the heap.
typedef struct MwWriter {
    uint32_t *words;
    size_t count, capacity, open_lists;
    bool failed;
    uint32_t local[256];
} MwWriter;

static inline void mw_begin(MwWriter *out) {
    out->words = out->local;
    out->count = out->open_lists = 0;
    out->capacity = sizeof out->local / sizeof *out->local;
    out->failed = false;
}

static inline void mw_end(MwWriter *out) {
    if (out->words != out->local) free(out->words);
}

/// After a null pointer, a cycle or a lack of memory this is null, which the library refuses.
static inline MwSpan mw_written(const MwWriter *out) {
    return out->failed ? mw_span(NULL, 1) : mw_span(out->words, out->count);
}

static inline bool mw_can_read(MwWriter *out, const void *pointer) {
    out->failed = out->failed || !pointer;
    return !out->failed;
}

static inline void mw_put(MwWriter *out, const void *words, size_t count) {
    if (out->count + count > out->capacity) {
        size_t capacity = 2 * (out->count + count);
        uint32_t *larger = (uint32_t *)malloc(capacity * sizeof *larger);
        out->failed = out->failed || !larger;
        if (!larger) return;
        memcpy(larger, out->words, out->count * sizeof *larger);
        mw_end(out);
        out->words = larger;
        out->capacity = capacity;
    }
    memcpy(out->words + out->count, words, count * sizeof *out->words);
    out->count += count;
}

/// Writes a list's length, and gives how many of its items to write.
static inline size_t mw_begin_list(MwWriter *out, const void *items, size_t count) {
    uint32_t length = (uint32_t)count;
    out->failed = ++out->open_lists > 64 || out->failed || length != count || (count && !items);
    mw_put(out, &length, 1);
    return out->failed ? 0 : count;
}

static inline void mw_end_list(MwWriter *out) {
    out->open_lists--;
}

/// Frames of a baked loop that look smooth, and stay well within what phones can morph.
#define MW_DEFAULT_FRAMES 64u

/// Rises whenever a function, a struct or a parameter type changes.
#define MW_ABI_VERSION 1u

/// How the caller's points, rotations, triangles and UVs are meant. In each, +X is right, +Y is up and units are
/// metres.
typedef uint32_t MwConvention;
enum {
    /// Meshwright's own, as in glTF and Bevy: forward is −Z, fronts are counter-clockwise, and V runs down.
    MW_CONVENTION_NATIVE = 0,
    /// Forward is +Z, fronts are clockwise, and V runs up.
    MW_CONVENTION_UNITY = 1,
    /// Forward is −Z, fronts are clockwise, and V runs down.
    MW_CONVENTION_GODOT = 2,
    /// As in three.js and most OpenGL programs: forward is −Z, fronts are counter-clockwise, and V runs up.
    MW_CONVENTION_THREE = 3,
    /// Forward is +Z, fronts are clockwise, and V runs down.
    MW_CONVENTION_DIRECT3D = 4,
};

/// What a channel holds for each vertex.
typedef uint32_t MwChannelKind;
enum {
    /// Three floats.
    MW_CHANNEL_KIND_POSITION = 0,
    /// Three floats.
    MW_CHANNEL_KIND_NORMAL = 1,
    /// Four floats.
    MW_CHANNEL_KIND_TANGENT = 2,
    /// Two floats.
    MW_CHANNEL_KIND_UV = 3,
    /// Four floats of linear RGBA.
    MW_CHANNEL_KIND_COLOR = 4,
    /// Four 16-bit joint indices.
    MW_CHANNEL_KIND_JOINTS = 5,
    /// Four floats.
    MW_CHANNEL_KIND_WEIGHTS = 6,
    /// Three floats that a morph target adds to the position.
    MW_CHANNEL_KIND_MORPH_POSITION = 7,
    /// Three floats that a morph target adds to the normal.
    MW_CHANNEL_KIND_MORPH_NORMAL = 8,
    /// Three floats that a morph target adds to the tangent.
    MW_CHANNEL_KIND_MORPH_TANGENT = 9,
};

/// How a material's alpha is used.
typedef uint32_t MwAlphaMode;
enum {
    /// It is ignored.
    MW_ALPHA_MODE_OPAQUE = 0,
    /// Anything below the cutoff is not drawn.
    MW_ALPHA_MODE_MASK = 1,
    /// It blends with what is behind.
    MW_ALPHA_MODE_BLEND = 2,
};

/// What lies past a texture's edge.
typedef uint32_t MwTextureEdge;
enum {
    /// The texture again.
    MW_TEXTURE_EDGE_REPEAT = 0,
    /// Its mirror image.
    MW_TEXTURE_EDGE_MIRROR = 1,
    /// Its edge texels.
    MW_TEXTURE_EDGE_CLAMP = 2,
};

/// What a channel changes.
typedef uint32_t MwNodeProperty;
enum {
    /// Three components.
    MW_NODE_PROPERTY_TRANSLATION = 0,
    /// Four components.
    MW_NODE_PROPERTY_ROTATION = 1,
    /// Three components.
    MW_NODE_PROPERTY_SCALE = 2,
    /// One component for each morph target.
    MW_NODE_PROPERTY_MORPH_WEIGHTS = 3,
};

/// How values change between keys.
typedef uint32_t MwInterpolation;
enum {
    /// They hold until the next key.
    MW_INTERPOLATION_STEP = 0,
    /// Linearly, and along the shortest arc for rotations.
    MW_INTERPOLATION_LINEAR = 1,
    /// Along a cubic Hermite spline.
    MW_INTERPOLATION_CUBIC = 2,
};

/// How a recipe is written.
typedef uint32_t MwRecipeSyntax;
enum {
    /// TOML.
    MW_RECIPE_SYNTAX_TOML = 0,
    /// JSON, with comments and trailing commas allowed.
    MW_RECIPE_SYNTAX_JSON = 1,
};

/// How a call ended. One that fails has changed nothing.
typedef uint32_t MwStatus;
enum {
    /// It worked.
    MW_STATUS_OK = 0,
    /// A pointer is null, or not aligned for its type.
    MW_STATUS_BAD_POINTER = 1,
    /// A parameter is out of range, is no value of its enum, or contradicts another.
    MW_STATUS_BAD_PARAMETER = 2,
    /// A mesh or an array has the wrong length, lacks an attribute, or holds a bad number.
    MW_STATUS_BAD_DATA = 3,
    /// There is too little room for the output.
    MW_STATUS_SHORT_BUFFER = 4,
    /// The result would pass one of the library's limits.
    MW_STATUS_TOO_LARGE = 5,
    /// Another thread is using the object, or it is both an input and the output.
    MW_STATUS_BUSY = 6,
    /// A recipe could not be read or built.
    MW_STATUS_BAD_RECIPE = 7,
    /// The library has a bug. The objects that the call was changing can only be freed.
    MW_STATUS_PANIC = 8,
    /// Only bindings report this: the library is missing, or has another ABI version.
    MW_STATUS_NO_LIBRARY = 9,
};

/// A mesh at rest, and the morph target to show at each of some evenly spaced times.
typedef struct MwMorphLoop MwMorphLoop;

/// A loop as textures, which a vertex shader reads to play it on any number of instances.
typedef struct MwVertexTexture MwVertexTexture;

/// A mesh prepared as cloth. It never changes, and its instances share it.
typedef struct MwClothTemplate MwClothTemplate;

/// One piece of cloth in motion.
typedef struct MwClothInstance MwClothInstance;

/// A wave prepared for one flag. It never changes, so any number of instances and threads can share it.
typedef struct MwWavingFlag MwWavingFlag;

/// Walls that block sight, indexed once for any number of casts.
typedef struct MwWalls MwWalls;

/// Ground in world space, indexed once for any number of casts.
typedef struct MwGround MwGround;

/// An indicator at one moment, cut by walls, ready to be queried and drawn. Keep one and update it each frame.
typedef struct MwCast MwCast;

/// A triangle mesh. Keep one and refill it: once its buffers have grown, nothing is allocated.
typedef struct MwMesh MwMesh;

/// Meshes that one call made.
typedef struct MwMeshList MwMeshList;

/// What a recipe made.
typedef struct MwRecipe MwRecipe;

typedef struct MwCapsuleEnds MwCapsuleEnds;
typedef struct MwBox3 MwBox3;
typedef struct MwVertexTextureInfo MwVertexTextureInfo;
typedef struct MwTarget MwTarget;
typedef struct MwVertexChannel MwVertexChannel;
typedef struct MwMeshInfo MwMeshInfo;
typedef struct MwMeshCounts MwMeshCounts;
typedef struct MwSubmesh MwSubmesh;
typedef struct MwRecipeContents MwRecipeContents;
typedef struct MwRecipeModel MwRecipeModel;
typedef struct MwRecipeNode MwRecipeNode;
typedef struct MwRecipeTexture MwRecipeTexture;
typedef struct MwRecipeMaterial MwRecipeMaterial;
typedef struct MwRecipeImage MwRecipeImage;
typedef struct MwRecipeAnimation MwRecipeAnimation;
typedef struct MwRecipeChannel MwRecipeChannel;
typedef struct { MwRecipeAnimation const *items; size_t count; } MwRecipeAnimationView;
typedef struct { MwRecipeChannel const *items; size_t count; } MwRecipeChannelView;
typedef struct { MwRecipeImage const *items; size_t count; } MwRecipeImageView;
typedef struct { MwRecipeMaterial const *items; size_t count; } MwRecipeMaterialView;
typedef struct { MwRecipeModel const *items; size_t count; } MwRecipeModelView;
typedef struct { MwRecipeNode const *items; size_t count; } MwRecipeNodeView;
typedef struct { const char * const *items; size_t count; } MwTextView;
typedef struct { float const *items; size_t count; } MwF32View;
typedef struct { int32_t const *items; size_t count; } MwI32View;
typedef struct { uint32_t const *items; size_t count; } MwU32View;
typedef struct { uint8_t const *items; size_t count; } MwU8View;

/// All that is within `radius` of a line.
struct MwCapsuleEnds {
    /// The centre of one end.
    MwFloat3 at;
    /// The centre of the other.
    MwFloat3 to;
    /// In metres.
    float radius;
};

/// A box along the axes. Around nothing it is all zeros.
struct MwBox3 {
    /// The lowest corner.
    MwFloat3 min;
    /// The highest corner.
    MwFloat3 max;
};

/// The size and timing of a vertex animation texture.
struct MwVertexTextureInfo {
    /// Texels in a row.
    uint32_t width;
    /// Rows.
    uint32_t height;
    /// Evenly spaced frames.
    uint32_t frames;
    /// Seconds until the loop repeats.
    float period;
    /// A box around the whole motion.
    MwBox3 bounds;
    /// Whether there is a texture of normals.
    bool has_normals;
};

/// A round body to test.
struct MwTarget {
    /// Its centre, in world space.
    MwFloat3 position;
    /// Its radius, in metres.
    float radius;
};

/// One stream of a mesh's vertices.
struct MwVertexChannel {
    /// What it holds.
    MwChannelKind kind;
    /// Which set or morph target, from 0.
    uint32_t index;
};

/// All that is needed to size an engine's buffers.
struct MwMeshInfo {
    /// How many vertices there are.
    uint32_t vertex_count;
    /// Three for each triangle.
    uint32_t index_count;
    /// Bytes in the narrowest index that fits: 2 or 4.
    uint32_t index_size;
    /// At least 1. A submesh may be empty.
    uint32_t submesh_count;
    /// How many sets of UVs there are.
    uint32_t uv_sets;
    /// How many sets of colours there are.
    uint32_t color_sets;
    /// How many sets of four joints and weights there are.
    uint32_t skin_sets;
    /// How many morph targets there are.
    uint32_t morph_targets;
    /// The box around the vertices.
    MwBox3 bounds;
    /// Whether there are normals.
    bool has_normals;
    /// Whether there are tangents.
    bool has_tangents;
};

/// How much of each array a shape filled.
struct MwMeshCounts {
    /// How many vertices there are.
    uint32_t vertex_count;
    /// Three for each triangle.
    uint32_t index_count;
};

/// The triangles that one material draws.
struct MwSubmesh {
    /// Where its indices start.
    uint32_t first_index;
    /// Three for each triangle.
    uint32_t index_count;
    /// It uses no earlier vertex.
    uint32_t first_vertex;
    /// Vertices from the first that it uses to the last.
    uint32_t vertex_count;
    /// A box around those that it uses.
    MwBox3 bounds;
};

/// All that a recipe made.
struct MwRecipeContents {
    /// One for each of the recipe's meshes, in the order written.
    MwRecipeModelView models;
    /// Every file that was read or looked for, to know when to build again.
    MwTextView inputs;
    /// What was missing from a model file, and which meshes came out empty.
    MwTextView warnings;
};

/// One named mesh of a recipe, as a tree of nodes.
struct MwRecipeModel {
    /// Its key in the recipe.
    const char *name;
    /// Parents come before their children.
    MwRecipeNodeView nodes;
    /// The materials that nodes name.
    MwRecipeMaterialView materials;
    /// The images that textures name.
    MwRecipeImageView images;
    /// Its animations.
    MwRecipeAnimationView animations;
};

/// A placement relative to a parent, and what stands there.
struct MwRecipeNode {
    /// May be empty.
    const char *name;
    /// A node, or −1.
    int32_t parent;
    /// In metres.
    MwFloat3 position;
    /// A quaternion.
    MwFloat4 rotation;
    /// Along each axis.
    MwFloat3 scale;
    /// Which of the whole recipe's meshes is shown here, or −1.
    int32_t mesh_index;
    /// Which of the whole recipe's vertex textures moves that mesh, or −1.
    int32_t vertex_texture_index;
    /// One for each submesh; −1 is the default material.
    MwI32View materials;
    /// Weights from 0 to 1 when no animation plays. Missing ones are 0.
    MwF32View morph_weights;
    /// The node of each joint of the mesh's skin.
    MwI32View joints;
    /// For each joint, 16 numbers: the columns of the matrix from the mesh's space to the joint's at rest.
    MwF32View inverse_binds;
};

/// An image, and how it is laid on. It is sampled at UV × scale + VU × shear + offset.
struct MwRecipeTexture {
    /// An image, or −1.
    int32_t image;
    /// The UV set that addresses it.
    uint32_t uv_set;
    /// What lies past the left and right edges.
    MwTextureEdge wrap_u;
    /// What lies past the top and bottom edges.
    MwTextureEdge wrap_v;
    /// How often it repeats.
    MwFloat2 scale;
    /// Zero, unless it is turned.
    MwFloat2 shear;
    /// How far it is shifted.
    MwFloat2 offset;
};

/// The metallic-roughness material that engines share.
struct MwRecipeMaterial {
    /// May be empty.
    const char *name;
    /// Linear RGBA. It multiplies the texture and the first set of vertex colours.
    MwFloat4 color;
    /// Linear RGB that the surface gives off.
    MwFloat3 emissive;
    /// From 0 to 1.
    float metallic;
    /// From 0 to 1.
    float roughness;
    /// How alpha is used.
    MwAlphaMode alpha_mode;
    /// With a mask, the least alpha that is drawn.
    float alpha_cutoff;
    /// The base colour, in sRGB.
    MwRecipeTexture color_texture;
    /// Multiplies the emissive colour, in sRGB.
    MwRecipeTexture emissive_texture;
    /// Normals in tangent space, with green up the image.
    MwRecipeTexture normal_texture;
    /// Its red says how much ambient light arrives.
    MwRecipeTexture occlusion_texture;
    /// Its blue multiplies the metallic value, and its green the roughness.
    MwRecipeTexture metallic_roughness_texture;
    /// Whether back faces are drawn.
    bool two_sided;
    /// Whether lights are ignored.
    bool unlit;
};

/// An image file.
struct MwRecipeImage {
    /// May be empty.
    const char *name;
    /// PNG or JPEG, unless a model file brought another kind.
    MwU8View bytes;
};

/// Changes to nodes over time.
struct MwRecipeAnimation {
    /// May be empty.
    const char *name;
    /// What changes.
    MwRecipeChannelView channels;
};

/// The keys of one property of one node.
struct MwRecipeChannel {
    /// The node that changes.
    int32_t node;
    /// What changes about it.
    MwNodeProperty property;
    /// How values change between keys.
    MwInterpolation interpolation;
    /// Rising times of the keys, in seconds.
    MwF32View times;
    /// The components of each key in turn. A cubic key is its in-tangent, value and out-tangent.
    MwF32View values;
};

/// Which points count as inside rings that cross or nest.
typedef uint32_t MwFillRule;
enum {
    /// Those inside an odd number of rings, whichever way they wind.
    MW_FILL_RULE_EVEN_ODD = 0,
    /// Those that the rings wind around, so a hole must run against the ring around it.
    MW_FILL_RULE_NON_ZERO = 1,
};

/// How a stroke turns a corner.
typedef uint32_t MwJoin;
enum {
    /// To a point, or as a bevel where that would pass the miter limit.
    MW_JOIN_MITER = 0,
    /// In an arc.
    MW_JOIN_ROUND = 1,
    /// Cut straight across.
    MW_JOIN_BEVEL = 2,
};

/// How a stroke or a dash ends.
typedef uint32_t MwCap;
enum {
    /// Cut off where the path ends.
    MW_CAP_BUTT = 0,
    /// With half a disc.
    MW_CAP_ROUND = 1,
    /// Cut off half a width farther on.
    MW_CAP_SQUARE = 2,
};

/// Which side of a shape's edge its outline lies on.
typedef uint32_t MwAlign;
enum {
    /// Half on each side.
    MW_ALIGN_CENTER = 0,
    /// Within the shape.
    MW_ALIGN_INSIDE = 1,
    /// Around the shape, covering none of it.
    MW_ALIGN_OUTSIDE = 2,
};

/// How a shape is combined with those before it.
typedef uint32_t MwCombine;
enum {
    /// Adds it.
    MW_COMBINE_UNION = 0,
    /// Keeps only what it covers.
    MW_COMBINE_INTERSECTION = 1,
    /// Cuts it out.
    MW_COMBINE_DIFFERENCE = 2,
};

/// Where a flat shape, whose own frame has x right and y forward, lies in space.
typedef uint32_t MwPlane;
enum {
    /// Upright, facing +Z; forward is +Y.
    MW_PLANE_XY = 0,
    /// On the ground, facing +Y; forward is −Z.
    MW_PLANE_XZ = 1,
};

/// How a texture is laid on a shape.
typedef uint32_t MwUvMode;
enum {
    /// The shape's bounding box spans the texture, upright and unmirrored from the front. A solid's curved sides wear
    /// it once around.
    MW_UV_MODE_PLANAR = 0,
    /// For round shapes: U runs counter-clockwise along the curve, and V from the inner edge to the outer or, on a
    /// solid, from pole to pole over any caps.
    MW_UV_MODE_POLAR = 1,
    /// No UVs.
    MW_UV_MODE_NONE = 2,
    /// For strokes, outlines, rings, arcs and shapes that follow a path: U is metres along the line, and V runs from
    /// its left to its right, or around it.
    MW_UV_MODE_LENGTH = 3,
};

/// From how many sides a texture is projected.
typedef uint32_t MwProjection;
enum {
    /// From one.
    MW_PROJECTION_PLANAR = 0,
    /// From six. Each triangle takes the one that it most nearly faces.
    MW_PROJECTION_BOX = 1,
};

/// An axis of space.
typedef uint32_t MwAxis;
enum {
    /// Right.
    MW_AXIS_X = 0,
    /// Up.
    MW_AXIS_Y = 1,
    /// Backward.
    MW_AXIS_Z = 2,
};

/// Which side of a true curve its straight segments lie on.
typedef uint32_t MwFit;
enum {
    /// Inside the area: everything drawn is hit.
    MW_FIT_INSCRIBED = 0,
    /// Outside the area: everything hit is drawn.
    MW_FIT_COVERING = 1,
};

/// How a fill spreads over an indicator.
typedef uint32_t MwProgress;
enum {
    /// Outward from the caster.
    MW_PROGRESS_RADIAL = 0,
    /// Counter-clockwise about the caster, from where a round shape starts or else from forward.
    MW_PROGRESS_ANGULAR = 1,
    /// From the back to the front.
    MW_PROGRESS_LENGTHWISE = 2,
};

/// What a mesh's positions are relative to.
typedef uint32_t MwSpace;
enum {
    /// The world.
    MW_SPACE_WORLD = 0,
    /// The caster: place the mesh at the indicator's position and yaw. It stays precise far from the origin.
    MW_SPACE_LOCAL = 1,
};

/// Which corners of a heightfield's cell are joined.
typedef uint32_t MwDiagonal;
enum {
    /// From (x, z) to (x + 1, z + 1).
    MW_DIAGONAL_MAIN = 0,
    /// From (x + 1, z) to (x, z + 1).
    MW_DIAGONAL_ANTI = 1,
};

/// The outline of a flag's free end.
typedef uint32_t MwCut;
enum {
    /// Square.
    MW_CUT_RECTANGLE = 0,
    /// Tapering to a point.
    MW_CUT_PENNANT = 1,
    /// Forked.
    MW_CUT_SWALLOWTAIL = 2,
};

/// Where a flag is held.
typedef uint32_t MwPins;
enum {
    /// Along the left edge, as on a pole.
    MW_PINS_LEFT = 0,
    /// At the two left corners, as on a halyard.
    MW_PINS_LEFT_CORNERS = 1,
    /// Along the top edge, as on a rod.
    MW_PINS_TOP = 2,
    /// At the two top corners.
    MW_PINS_TOP_CORNERS = 3,
    /// At all four corners.
    MW_PINS_CORNERS = 4,
};

/// What the back of a flag shows.
typedef uint32_t MwBack;
enum {
    /// The front, mirrored as on thin cloth. It is one sheet of vertices, for a two-sided material.
    MW_BACK_MIRRORED = 0,
    /// The texture the right way round. It is a second sheet, for a material that culls back faces.
    MW_BACK_READABLE = 1,
};

/// How progress speeds up and slows down.
typedef uint32_t MwEase;
enum {
    /// Constant speed.
    MW_EASE_LINEAR = 0,
    /// Starts slowly, along a sine wave.
    MW_EASE_IN_SINE = 1,
    /// Ends slowly, along a sine wave.
    MW_EASE_OUT_SINE = 2,
    /// Starts and ends slowly, along a sine wave.
    MW_EASE_IN_OUT_SINE = 3,
    /// Starts slowly, along a square.
    MW_EASE_IN_QUAD = 4,
    /// Ends slowly, along a square.
    MW_EASE_OUT_QUAD = 5,
    /// Starts and ends slowly, along a square.
    MW_EASE_IN_OUT_QUAD = 6,
    /// Starts slowly, along a cube.
    MW_EASE_IN_CUBIC = 7,
    /// Ends slowly, along a cube.
    MW_EASE_OUT_CUBIC = 8,
    /// Starts and ends slowly, along a cube.
    MW_EASE_IN_OUT_CUBIC = 9,
    /// Starts slowly, along a fourth power.
    MW_EASE_IN_QUART = 10,
    /// Ends slowly, along a fourth power.
    MW_EASE_OUT_QUART = 11,
    /// Starts and ends slowly, along a fourth power.
    MW_EASE_IN_OUT_QUART = 12,
    /// Starts slowly, along a fifth power.
    MW_EASE_IN_QUINT = 13,
    /// Ends slowly, along a fifth power.
    MW_EASE_OUT_QUINT = 14,
    /// Starts and ends slowly, along a fifth power.
    MW_EASE_IN_OUT_QUINT = 15,
    /// Starts slowly, along an exponential.
    MW_EASE_IN_EXPO = 16,
    /// Ends slowly, along an exponential.
    MW_EASE_OUT_EXPO = 17,
    /// Starts and ends slowly, along an exponential.
    MW_EASE_IN_OUT_EXPO = 18,
    /// Starts slowly, along a circle.
    MW_EASE_IN_CIRC = 19,
    /// Ends slowly, along a circle.
    MW_EASE_OUT_CIRC = 20,
    /// Starts and ends slowly, along a circle.
    MW_EASE_IN_OUT_CIRC = 21,
    /// Starts slowly, wobbling like a spring.
    MW_EASE_IN_ELASTIC = 22,
    /// Ends slowly, wobbling like a spring.
    MW_EASE_OUT_ELASTIC = 23,
    /// Starts and ends slowly, wobbling like a spring.
    MW_EASE_IN_OUT_ELASTIC = 24,
    /// Starts slowly, going a little too far.
    MW_EASE_IN_BACK = 25,
    /// Ends slowly, going a little too far.
    MW_EASE_OUT_BACK = 26,
    /// Starts and ends slowly, going a little too far.
    MW_EASE_IN_OUT_BACK = 27,
    /// Starts slowly, bouncing like a ball.
    MW_EASE_IN_BOUNCE = 28,
    /// Ends slowly, bouncing like a ball.
    MW_EASE_OUT_BOUNCE = 29,
    /// Starts and ends slowly, bouncing like a ball.
    MW_EASE_IN_OUT_BOUNCE = 30,
};

/// The form of a collider.
typedef uint32_t MwColliderShape;
enum {
    /// All within `radius` of `at`.
    MW_COLLIDER_SHAPE_SPHERE = 0,
    /// All within `radius` of the line from `at` to `to`.
    MW_COLLIDER_SHAPE_CAPSULE = 1,
    /// All behind the plane through `at` that faces `normal`.
    MW_COLLIDER_SHAPE_PLANE = 2,
};

/// How one leg of a tween follows another.
typedef uint32_t MwLooping;
enum {
    /// Jumps back to the start.
    MW_LOOPING_RESTART = 0,
    /// Plays every second leg backward in time.
    MW_LOOPING_YOYO = 1,
    /// Carries on from where the last leg ended.
    MW_LOOPING_INCREMENTAL = 2,
};

/// Which edges are drawn. Seams in UVs, normals or materials make no difference to the last two.
typedef uint32_t MwEdges;
enum {
    /// The edges of every triangle.
    MW_EDGES_ALL = 0,
    /// The polygons that the artist modelled or, where only triangles are known, the quads that they form.
    MW_EDGES_FACES = 1,
    /// Folds sharper than the crease angle, and the boundary.
    MW_EDGES_CREASES = 2,
    /// The rim of an open surface, and of its holes.
    MW_EDGES_BOUNDARY = 3,
};

/// Which vertices are copied to make room for labels.
typedef uint32_t MwSplit;
enum {
    /// Only those whose faces need different labels.
    MW_SPLIT_FEWEST = 0,
    /// Every triangle gets three vertices of its own.
    MW_SPLIT_ALL = 1,
};

/// What a line's width is measured in.
typedef uint32_t MwWidthUnit;
enum {
    /// Pixels, so that it is the same near and far.
    MW_WIDTH_UNIT_PIXELS = 0,
    /// Metres, so that it shrinks with distance.
    MW_WIDTH_UNIT_METRES = 1,
};

/// Whether a wireframe hides its own far side. An engine sets its depth writes by this.
typedef uint32_t MwWireMode;
enum {
    /// Faces hide the lines behind them, even if they are clear.
    MW_WIRE_MODE_HIDDEN_LINE = 0,
    /// Every line shows.
    MW_WIRE_MODE_SEE_THROUGH = 1,
};

typedef struct MwFloat2By3 MwFloat2By3;
typedef struct MwOptionalFloat2By3 MwOptionalFloat2By3;
typedef struct MwTriangle MwTriangle;
typedef struct MwRectangle MwRectangle;
typedef struct MwGrid MwGrid;
typedef struct MwDisc MwDisc;
typedef struct MwEllipse MwEllipse;
typedef struct MwRing MwRing;
typedef struct MwOptionalFloat MwOptionalFloat;
typedef struct MwSector MwSector;
typedef struct MwArc MwArc;
typedef struct MwPinwheel MwPinwheel;
typedef struct MwLane MwLane;
typedef struct MwSkillshot MwSkillshot;
typedef struct MwCross MwCross;
typedef struct MwFloat2ListList MwFloat2ListList;
typedef struct MwPolygon MwPolygon;
typedef struct MwFloat2List MwFloat2List;
typedef struct MwRegularPolygon MwRegularPolygon;
typedef struct MwStar MwStar;
typedef struct MwRoundedRectangle MwRoundedRectangle;
typedef struct MwArrow MwArrow;
typedef struct MwFloatList MwFloatList;
typedef struct MwStroke MwStroke;
typedef struct MwPartList MwPartList;
typedef struct MwOutline MwOutline;
typedef struct MwCompound MwCompound;
typedef struct MwShape MwShape;
typedef struct MwPart MwPart;
typedef struct MwCountBy3 MwCountBy3;
typedef struct MwCuboid MwCuboid;
typedef struct MwOptionalCount MwOptionalCount;
typedef struct MwSphere MwSphere;
typedef struct MwIcosphere MwIcosphere;
typedef struct MwCylinder MwCylinder;
typedef struct MwCone MwCone;
typedef struct MwCapsule MwCapsule;
typedef struct MwTorus MwTorus;
typedef struct MwRevolve MwRevolve;
typedef struct MwFloat3List MwFloat3List;
typedef struct MwTube MwTube;
typedef struct MwRibbon MwRibbon;
typedef struct MwSweep MwSweep;
typedef struct MwTrajectory MwTrajectory;
typedef struct MwAnyShape MwAnyShape;
typedef struct MwOptionalFloat2 MwOptionalFloat2;
typedef struct MwShapeOptions MwShapeOptions;
typedef struct MwTransform MwTransform;
typedef struct MwNormals MwNormals;
typedef struct MwTangents MwTangents;
typedef struct MwWeld MwWeld;
typedef struct MwFlip MwFlip;
typedef struct MwOptionalAxis MwOptionalAxis;
typedef struct MwProjectUvs MwProjectUvs;
typedef struct MwOptimize MwOptimize;
typedef struct MwOperation MwOperation;
typedef struct MwIndicator MwIndicator;
typedef struct MwOptionalProgress MwOptionalProgress;
typedef struct MwLook MwLook;
typedef struct MwPillar MwPillar;
typedef struct MwWall MwWall;
typedef struct MwOptionalPins MwOptionalPins;
typedef struct MwFlag MwFlag;
typedef struct MwPole MwPole;
typedef struct MwSway MwSway;
typedef struct MwWave MwWave;
typedef struct MwWaveInstance MwWaveInstance;
typedef struct MwCloth MwCloth;
typedef struct MwAnchor MwAnchor;
typedef struct MwCollider MwCollider;
typedef struct MwTween MwTween;
typedef struct MwDriven MwDriven;
typedef struct MwDrivenBy3 MwDrivenBy3;
typedef struct MwOptionalDriven MwOptionalDriven;
typedef struct MwBend MwBend;
typedef struct MwTwist MwTwist;
typedef struct MwTaper MwTaper;
typedef struct MwOptionalDrivenBy3 MwOptionalDrivenBy3;
typedef struct MwRipple MwRipple;
typedef struct MwNoise MwNoise;
typedef struct MwDent MwDent;
typedef struct MwDeformer MwDeformer;
typedef struct MwOptionalEdges MwOptionalEdges;
typedef struct MwWireframe MwWireframe;
typedef struct MwIndicatorShading MwIndicatorShading;
typedef struct MwWireShading MwWireShading;

struct MwFloat2By3 { MwFloat2 items[3]; };

struct MwOptionalFloat2By3 { MwBool has_value; MwFloat2By3 value; };

/// A triangle that points forward, or one with any three corners. Start from mw_triangle(), which has the defaults.
struct MwTriangle {
    /// Length of the base, in metres. At least 0.
    float width;
    /// Distance from base to tip, in metres. At least 0.
    float height;
    /// Three x,y corners in either order, which replace the width and height.
    MwOptionalFloat2By3 corners;
};

/// A rectangle of two triangles. Start from mw_rectangle(), which has the defaults.
struct MwRectangle {
    /// Size from left to right, in metres. At least 0.
    float width;
    /// Size from back to front (bottom to top when upright), in metres. At least 0.
    float height;
};

/// A rectangle cut into equal cells. Start from mw_grid(), which has the defaults.
struct MwGrid {
    /// Size from left to right, in metres. At least 0.
    float width;
    /// Size from back to front (bottom to top when upright), in metres. At least 0.
    float height;
    /// Cells across the width. From 1 to 16777216.
    uint32_t columns;
    /// Cells along the height. From 1 to 16777216.
    uint32_t rows;
};

/// A filled circle. Start from mw_disc(), which has the defaults.
struct MwDisc {
    /// Distance from the centre to the edge, in metres. At least 0.
    float radius;
    /// Where the first vertex lies, in degrees counter-clockwise from forward.
    float start_angle;
};

/// A filled ellipse. Start from mw_ellipse(), which has the defaults.
struct MwEllipse {
    /// Half the width, in metres. At least 0.
    float radius_x;
    /// Half the height, in metres. At least 0.
    float radius_y;
    /// Where the first vertex lies, in degrees counter-clockwise from forward, before stretching.
    float start_angle;
};

/// A disc with a round hole. Start from mw_ring(), which has the defaults.
struct MwRing {
    /// Distance from the centre to the outer edge, in metres. At least 0.
    float radius;
    /// Radius of the hole, in metres; at most the radius. At least 0.
    float inner_radius;
    /// Where the first vertices lie, in degrees counter-clockwise from forward.
    float start_angle;
};

struct MwOptionalFloat { MwBool has_value; float value; };

/// A slice of a disc, with its apex at the origin: a cone seen from above. Start from mw_sector(), which has the
/// defaults.
struct MwSector {
    /// Distance from the apex to the curved edge, in metres. At least 0.
    float radius;
    /// Whole opening, in degrees. From 0 to 360.
    float angle;
    /// Where it begins, in degrees counter-clockwise from forward. By default it opens evenly about forward.
    MwOptionalFloat start_angle;
};

/// A slice of a ring, with the ring's centre at the origin. Start from mw_arc(), which has the defaults.
struct MwArc {
    /// Distance from the centre to the outer edge, in metres. At least 0.
    float radius;
    /// Distance from the centre to the inner edge, in metres; at most the radius. At least 0.
    float inner_radius;
    /// Whole opening, in degrees. From 0 to 360.
    float angle;
    /// Where it begins, in degrees counter-clockwise from forward. By default it opens evenly about forward.
    MwOptionalFloat start_angle;
};

/// Equal sectors with equal gaps between them. Start from mw_pinwheel(), which has the defaults.
struct MwPinwheel {
    /// Length of a blade, in metres. At least 0.
    float radius;
    /// How many blades. They share the segments equally, at least one each. From 1 to 65536.
    uint32_t blades;
    /// The part of the turn that blades cover: at 0.5, blades and gaps are equally wide. From 0 to 1.
    float coverage;
    /// Where the first blade begins, in degrees counter-clockwise from forward. By default it points forward.
    MwOptionalFloat start_angle;
};

/// A rectangle that runs forward from the origin: a beam, or a charge. Start from mw_lane(), which has the defaults.
struct MwLane {
    /// How far forward it reaches, in metres. At least 0.
    float length;
    /// Size from left to right, in metres. At least 0.
    float width;
};

/// What a round projectile sweeps from the origin forward. It reaches length + radius. Start from mw_skillshot(), which
/// has the defaults.
struct MwSkillshot {
    /// How far the projectile's centre travels, in metres. At least 0.
    float length;
    /// Radius of the projectile, in metres. At least 0.
    float radius;
};

/// Two equal bars that cross at the origin, one of them pointing forward. Start from mw_cross(), which has the
/// defaults.
struct MwCross {
    /// Length of each bar from tip to tip, in metres. At least 0.
    float length;
    /// Width of each bar, in metres. At least 0.
    float width;
};

struct MwFloat2ListList { const MwFloat2List *items; size_t count; };

/// Any outline of straight edges: concave, with holes, or crossing itself. Start from mw_polygon(), which has the
/// defaults.
struct MwPolygon {
    /// Loops of x,y points, open or closed, which may touch and cross.
    MwFloat2ListList rings;
    /// Which points count as inside.
    MwFillRule fill_rule;
};

struct MwFloat2List { const MwFloat2 *items; size_t count; };

/// A polygon of equal sides and angles, such as a hexagon. Start from mw_regular_polygon(), which has the defaults.
struct MwRegularPolygon {
    /// Distance from the centre to a corner, in metres. At least 0.
    float radius;
    /// How many sides. From 3 to 65536.
    uint32_t sides;
    /// Where the first corner lies, in degrees counter-clockwise from forward.
    float start_angle;
};

/// A star with straight sides. Start from mw_star(), which has the defaults.
struct MwStar {
    /// Distance from the centre to a tip, in metres. At least 0.
    float radius;
    /// Distance from the centre to a notch, in metres; at most the radius. At least 0.
    float inner_radius;
    /// How many tips. From 2 to 65536.
    uint32_t points;
    /// Where the first tip lies, in degrees counter-clockwise from forward.
    float start_angle;
};

/// A rectangle with round corners. Start from mw_rounded_rectangle(), which has the defaults.
struct MwRoundedRectangle {
    /// Size from left to right, in metres. At least 0.
    float width;
    /// Size from back to front (bottom to top when upright), in metres. At least 0.
    float height;
    /// Radius of each corner, in metres. More than half the shorter side counts as that half. At least 0.
    float corner_radius;
};

/// An arrow from the origin forward. Start from mw_arrow(), which has the defaults.
struct MwArrow {
    /// Distance from the tail to the tip, in metres. At least 0.
    float length;
    /// Width of the shaft, in metres. At least 0.
    float width;
    /// Length of the head, in metres. An arrow that is shorter than this is all head. At least 0.
    float head_length;
    /// Width of the head, in metres. It is never narrower than the shaft. At least 0.
    float head_width;
};

struct MwFloatList { const float *items; size_t count; };

/// A wide line through some points. Where it meets itself, it covers nothing twice. Start from mw_stroke(), which has
/// the defaults.
struct MwStroke {
    /// The x,y points of the path, in metres.
    MwFloat2List points;
    /// Joins the last point to the first.
    MwBool closed;
    /// Width of the line, in metres. At least 0.
    float width;
    /// How it turns corners.
    MwJoin join;
    /// The longest that a pointed corner may be, in widths from its inside to its tip. From 1 to 100.
    float miter_limit;
    /// How the line and its dashes end.
    MwCap cap;
    /// Lengths of dashes and gaps by turns, in metres, repeated. A dash of 0 with round caps is a dot. At least 0.
    MwFloatList dashes;
    /// How far into the pattern of dashes the line starts, in metres. Lower it to march them forward.
    float dash_offset;
    /// Stretches the pattern so that it closes evenly around a loop, or ends an open line with a dash.
    MwBool fit_dashes;
};

struct MwPartList { const MwPart *items; size_t count; };

/// A wide line around the edge of any shape, and around its holes. Start from mw_outline(), which has the defaults.
struct MwOutline {
    /// The shape, or several, placed and combined as a compound's parts are.
    MwPartList parts;
    /// Which side of the edge the line lies on.
    MwAlign align;
    /// Width of the line, in metres. At least 0.
    float width;
    /// How it turns corners.
    MwJoin join;
    /// The longest that a pointed corner may be, in widths from its inside to its tip. From 1 to 100.
    float miter_limit;
    /// How the line and its dashes end.
    MwCap cap;
    /// Lengths of dashes and gaps by turns, in metres, repeated. A dash of 0 with round caps is a dot. At least 0.
    MwFloatList dashes;
    /// How far into the pattern of dashes the line starts, in metres. Lower it to march them forward.
    float dash_offset;
    /// Stretches the pattern so that it closes evenly around a loop, or ends an open line with a dash.
    MwBool fit_dashes;
};

/// Placed shapes added, intersected or cut out in order, then grown or shrunk, with one outline. Start from
/// mw_compound(), which has the defaults.
struct MwCompound {
    /// The shapes. The first is the starting area.
    MwPartList parts;
    /// Moves the outline outward by this many metres, rounding corners; inward if negative.
    float grow;
};

enum {
    MW_SHAPE_TRIANGLE = 0,
    MW_SHAPE_RECTANGLE = 1,
    MW_SHAPE_GRID = 2,
    MW_SHAPE_DISC = 3,
    MW_SHAPE_ELLIPSE = 4,
    MW_SHAPE_RING = 5,
    MW_SHAPE_SECTOR = 6,
    MW_SHAPE_ARC = 7,
    MW_SHAPE_PINWHEEL = 8,
    MW_SHAPE_LANE = 9,
    MW_SHAPE_SKILLSHOT = 10,
    MW_SHAPE_CROSS = 11,
    MW_SHAPE_POLYGON = 12,
    MW_SHAPE_COMPOUND = 13,
    MW_SHAPE_REGULAR_POLYGON = 14,
    MW_SHAPE_STAR = 15,
    MW_SHAPE_ROUNDED_RECTANGLE = 16,
    MW_SHAPE_ARROW = 17,
    MW_SHAPE_STROKE = 18,
    MW_SHAPE_OUTLINE = 19,
};

/// Any flat shape, which is what an indicator or a compound is made of. Make one with a function mw_shape_NAME().
struct MwShape {
    uint32_t kind;
    union {
        MwTriangle triangle;
        MwRectangle rectangle;
        MwGrid grid;
        MwDisc disc;
        MwEllipse ellipse;
        MwRing ring;
        MwSector sector;
        MwArc arc;
        MwPinwheel pinwheel;
        MwLane lane;
        MwSkillshot skillshot;
        MwCross cross;
        MwPolygon polygon;
        MwCompound compound;
        MwRegularPolygon regular_polygon;
        MwStar star;
        MwRoundedRectangle rounded_rectangle;
        MwArrow arrow;
        MwStroke stroke;
        MwOutline outline;
    } as;
};

/// One placed shape of a compound. Start from mw_part(), which has the defaults.
struct MwPart {
    /// The shape.
    MwShape shape;
    /// Where its origin goes: metres right, then forward.
    MwFloat2 at;
    /// How far it is turned, in degrees counter-clockwise.
    float yaw;
    /// How it is combined with the parts before it.
    MwCombine combine;
};

struct MwCountBy3 { uint32_t items[3]; };

/// A box, with sharp or rounded edges. Start from mw_cuboid(), which has the defaults.
struct MwCuboid {
    /// Size from left to right, in metres. At least 0.
    float width;
    /// Size from bottom to top, in metres. At least 0.
    float height;
    /// Size from front to back, in metres. At least 0.
    float depth;
    /// Radius of the edges and corners, in metres. It stops at half the least size. At least 0.
    float corner_radius;
    /// Cells along the width, height and depth, for a box that is to be bent. From 1 to 16777216.
    MwCountBy3 cells;
};

struct MwOptionalCount { MwBool has_value; uint32_t value; };

/// A ball cut along lines of longitude and latitude, as a globe is. Start from mw_sphere(), which has the defaults.
struct MwSphere {
    /// Distance from the centre to the surface, in metres. At least 0.
    float radius;
    /// Rows of faces from pole to pole. By default there are half as many as segments around. From 2 to 16777216.
    MwOptionalCount rows;
};

/// A ball of nearly equal triangles. Start from mw_icosphere(), which has the defaults.
struct MwIcosphere {
    /// Distance from the centre to the surface, in metres. At least 0.
    float radius;
    /// Pieces to each edge of the icosahedron, in place of segments or a tolerance: n gives 20 n² triangles. From 1 to
    /// 16777216.
    MwOptionalCount divisions;
};

/// An upright cylinder. Start from mw_cylinder(), which has the defaults.
struct MwCylinder {
    /// Distance from the axis to the side, in metres. At least 0.
    float radius;
    /// Size from bottom to top, in metres. At least 0.
    float height;
    /// Rows of faces up the side, for one that is to be bent. From 1 to 16777216.
    uint32_t rows;
    /// Closes the ends with flat faces.
    MwBool caps;
};

/// A solid cone that points up, or one with its top cut off. Start from mw_cone(), which has the defaults.
struct MwCone {
    /// Radius of the base, in metres. At least 0.
    float radius;
    /// Size from base to top, in metres. At least 0.
    float height;
    /// Radius of the top, in metres. At least 0.
    float top_radius;
    /// Rows of faces up the side, for one that is to be bent. From 1 to 16777216.
    uint32_t rows;
    /// Closes the ends with flat faces.
    MwBool caps;
};

/// An upright cylinder with half a ball on each end. Start from mw_capsule(), which has the defaults.
struct MwCapsule {
    /// Radius of the middle and of the ends, in metres. At least 0.
    float radius;
    /// Size from bottom to top, ends included, in metres; at least twice the radius. At least 0.
    float height;
    /// Rows of faces up the straight part, for one that is to be bent. From 1 to 16777216.
    uint32_t rows;
};

/// A round tube bent into a ring, or into part of one. It lies in the plane, as a flat ring does. Start from
/// mw_torus(), which has the defaults.
struct MwTorus {
    /// Distance from the centre to the middle of the tube, in metres. At least 0.
    float radius;
    /// Radius of the tube, in metres; at most the radius. At least 0.
    float tube_radius;
    /// How much of the ring there is, in degrees, opening evenly about forward. From 0 to 360.
    float angle;
    /// Faces around the tube. By default they follow the segments or the tolerance. From 3 to 16777216.
    MwOptionalCount sides;
};

/// A profile turned about an upright axis, as on a lathe. Start from mw_revolve(), which has the defaults.
struct MwRevolve {
    /// Points as a distance from the axis and a height, in metres, running either way.
    MwFloat2List profile;
    /// How far it is turned, in degrees, opening evenly about the front. From 0 to 360.
    float angle;
    /// Joins the last point to the first, for a ring. A profile that ends where it starts is closed anyway.
    MwBool closed;
    /// Closes the solid with flat faces: from each end of the profile to the axis, and where a part turn is cut.
    MwBool caps;
    /// Corners that turn by this many degrees or more are shaded as sharp. From 0 to 180.
    float crease_angle;
};

struct MwFloat3List { const MwFloat3 *items; size_t count; };

/// A round tube along a path in space: a pipe, rope or tentacle. Start from mw_tube(), which has the defaults.
struct MwTube {
    /// The x,y,z points to pass through, in metres.
    MwFloat3List path;
    /// Radius of the tube, in metres. At least 0.
    float radius;
    /// Faces around the tube. By default they follow the segments or the tolerance. From 3 to 16777216.
    MwOptionalCount sides;
    /// Closes the ends with flat faces.
    MwBool caps;
    /// Follows a smooth curve through the points, in place of straight lines.
    MwBool smooth;
    /// Joins the last point to the first. A path that ends where it starts is closed anyway, unless it tapers.
    MwBool closed;
    /// The size at the end of an open path, as a multiple of that at its start. 0 tapers to a point. From 0 to 1000.
    float end_scale;
    /// Corners that turn by this many degrees or more are shaded as sharp. From 0 to 180.
    float crease_angle;
};

/// A flat strip along a path in space: a trail, road or streamer. Start from mw_ribbon(), which has the defaults.
struct MwRibbon {
    /// The x,y,z points to pass through, in metres.
    MwFloat3List path;
    /// Size from edge to edge, in metres. At least 0.
    float width;
    /// The direction that it faces at its start, as nearly as the path allows.
    MwFloat3 up;
    /// Faces up all the way, as a road does. Otherwise it never twists, and so banks on a climbing turn.
    MwBool level;
    /// Follows a smooth curve through the points, in place of straight lines.
    MwBool smooth;
    /// Joins the last point to the first. A path that ends where it starts is closed anyway, unless it tapers.
    MwBool closed;
    /// The size at the end of an open path, as a multiple of that at its start. 0 tapers to a point. From 0 to 1000.
    float end_scale;
    /// Corners that turn by this many degrees or more are shaded as sharp. From 0 to 180.
    float crease_angle;
};

/// Any profile carried along a path in space: a rail, beam or gutter. Start from mw_sweep(), which has the defaults.
struct MwSweep {
    /// The x,y,z points to pass through, in metres.
    MwFloat3List path;
    /// Points right of and above the path, in metres, looking along it. They form a loop, running either way.
    MwFloat2List profile;
    /// Leaves the profile open, which makes a sheet. Drawn from left to right, it faces up.
    MwBool open_profile;
    /// Closes the ends with flat faces, unless the profile is open.
    MwBool caps;
    /// The direction of the profile's y at the start, as nearly as the path allows.
    MwFloat3 up;
    /// Keeps the profile upright all the way. Otherwise it never twists, and so banks on a climbing turn.
    MwBool level;
    /// Follows a smooth curve through the points, in place of straight lines.
    MwBool smooth;
    /// Joins the last point to the first. A path that ends where it starts is closed anyway, unless it tapers.
    MwBool closed;
    /// The size at the end of an open path, as a multiple of that at its start. 0 tapers to a point. From 0 to 1000.
    float end_scale;
    /// Corners that turn by this many degrees or more are shaded as sharp. From 0 to 180.
    float crease_angle;
};

/// The arc of a throw, as a tube or a ribbon. Gravity pulls along −Y. Start from mw_trajectory(), which has the
/// defaults.
struct MwTrajectory {
    /// Where it is thrown from, in metres.
    MwFloat3 from;
    /// Where it lands, in metres.
    MwFloat3 to;
    /// How far it is above the straight line at half time, in metres. Below 0 it sags, as a rope does.
    float height;
    /// Size across the tube or ribbon, in metres. At least 0.
    float width;
    /// Makes it a flat strip that faces up, in place of a tube.
    MwBool ribbon;
    /// Faces around the tube. By default they follow the segments or the tolerance. From 3 to 16777216.
    MwOptionalCount sides;
};

enum {
    MW_ANY_SHAPE_TRIANGLE = 0,
    MW_ANY_SHAPE_RECTANGLE = 1,
    MW_ANY_SHAPE_GRID = 2,
    MW_ANY_SHAPE_DISC = 3,
    MW_ANY_SHAPE_ELLIPSE = 4,
    MW_ANY_SHAPE_RING = 5,
    MW_ANY_SHAPE_SECTOR = 6,
    MW_ANY_SHAPE_ARC = 7,
    MW_ANY_SHAPE_PINWHEEL = 8,
    MW_ANY_SHAPE_LANE = 9,
    MW_ANY_SHAPE_SKILLSHOT = 10,
    MW_ANY_SHAPE_CROSS = 11,
    MW_ANY_SHAPE_POLYGON = 12,
    MW_ANY_SHAPE_COMPOUND = 13,
    MW_ANY_SHAPE_REGULAR_POLYGON = 14,
    MW_ANY_SHAPE_STAR = 15,
    MW_ANY_SHAPE_ROUNDED_RECTANGLE = 16,
    MW_ANY_SHAPE_ARROW = 17,
    MW_ANY_SHAPE_STROKE = 18,
    MW_ANY_SHAPE_OUTLINE = 19,
    MW_ANY_SHAPE_BOX = 20,
    MW_ANY_SHAPE_SPHERE = 21,
    MW_ANY_SHAPE_ICOSPHERE = 22,
    MW_ANY_SHAPE_CYLINDER = 23,
    MW_ANY_SHAPE_CONE = 24,
    MW_ANY_SHAPE_CAPSULE = 25,
    MW_ANY_SHAPE_TORUS = 26,
    MW_ANY_SHAPE_REVOLVE = 27,
    MW_ANY_SHAPE_TUBE = 28,
    MW_ANY_SHAPE_RIBBON = 29,
    MW_ANY_SHAPE_SWEEP = 30,
    MW_ANY_SHAPE_TRAJECTORY = 31,
};

/// Any built-in shape, flat or solid, for choosing one at run time or storing it. Make one with a function
/// mw_any_shape_NAME().
struct MwAnyShape {
    uint32_t kind;
    union {
        MwTriangle triangle;
        MwRectangle rectangle;
        MwGrid grid;
        MwDisc disc;
        MwEllipse ellipse;
        MwRing ring;
        MwSector sector;
        MwArc arc;
        MwPinwheel pinwheel;
        MwLane lane;
        MwSkillshot skillshot;
        MwCross cross;
        MwPolygon polygon;
        MwCompound compound;
        MwRegularPolygon regular_polygon;
        MwStar star;
        MwRoundedRectangle rounded_rectangle;
        MwArrow arrow;
        MwStroke stroke;
        MwOutline outline;
        MwCuboid box;
        MwSphere sphere;
        MwIcosphere icosphere;
        MwCylinder cylinder;
        MwCone cone;
        MwCapsule capsule;
        MwTorus torus;
        MwRevolve revolve;
        MwTube tube;
        MwRibbon ribbon;
        MwSweep sweep;
        MwTrajectory trajectory;
    } as;
};

struct MwOptionalFloat2 { MwBool has_value; MwFloat2 value; };

/// How a shape becomes a mesh. Start from mw_shape_options(), which has the defaults.
struct MwShapeOptions {
    /// Straight segments along the whole curved edge. Give this or the tolerance. From 1 to 16777216.
    MwOptionalCount segments;
    /// Largest gap between the mesh and the true curve, in metres. By default it is 0.1% of the radius. Above 0.
    MwOptionalFloat tolerance;
    /// Where the shape lies. A solid's top points forward in that plane.
    MwPlane plane;
    /// The point of the bounding box to put at the origin: 0,0 is the lower left and 1,1 the upper right.
    MwOptionalFloat2 pivot;
    /// How the texture is laid on.
    MwUvMode uv;
    /// Adds tangents, for normal maps.
    MwBool tangents;
    /// Thickness in metres. Above 0 it makes a closed solid, half of it on each side of the plane. At least 0.
    float extrude;
    /// Adds back faces with vertices and normals of their own, so that any material shows both sides.
    MwBool two_sided;
};

/// Scales, then turns about X, Y and Z in that order, then moves. Start from mw_transform(), which has the defaults.
struct MwTransform {
    /// Distance to move along X, Y and Z, in metres.
    MwFloat3 translate;
    /// Turn about X, Y and Z, in degrees, counter-clockwise seen from the axis's positive end.
    MwFloat3 rotate;
    /// Factor along X, Y and Z. A negative factor mirrors.
    MwFloat3 scale;
};

/// Recomputes normals, splitting vertices along creases. Start from mw_normals(), which has the defaults.
struct MwNormals {
    /// Faces that meet at more than this many degrees keep a hard edge. 0 is flat, and 180 all smooth. From 0 to 180.
    float crease_angle;
    /// Also smooths between separate vertices at one position, as along the seam of a texture.
    MwBool across_seams;
};

/// Computes tangents that match MikkTSpace, for normal maps, splitting vertices where the texture is mirrored. Start
/// from mw_tangents(), which has the defaults.
struct MwTangents {
    /// The UV set that the normal map uses. From 0 to 7.
    uint32_t uv_set;
};

/// Merges vertices: by default, only those that are equal in every attribute. Start from mw_weld(), which has the
/// defaults.
struct MwWeld {
    /// The farthest that a vertex may move to join another, in metres. At least 0.
    float tolerance;
    /// Attributes other than position count as equal when they round to the same multiple of this. From 0 to 0.5.
    float attribute_step;
};

/// Makes every triangle face the other way, as for a sky dome or a room seen from inside. Start from mw_flip(), which
/// has the defaults.
struct MwFlip {
    /// Turns the normals too. Without it, this mends a mesh whose winding alone is wrong.
    MwBool normals;
};

struct MwOptionalAxis { MwBool has_value; MwAxis value; };

/// Lays a texture on as a projector would, upright and unmirrored from outside. Start from mw_project_uvs(), which has
/// the defaults.
struct MwProjectUvs {
    /// From how many sides.
    MwProjection projection;
    /// The axis from whose positive end a planar projection comes. By default it is the thinnest.
    MwOptionalAxis axis;
    /// Metres after which the texture repeats. By default it spans the bounding box once. Above 0.
    MwOptionalFloat tile;
    /// The UV set to replace, or the first free one. From 0 to 7.
    uint32_t uv_set;
};

/// Reorders triangles and vertices to draw faster. Submeshes stay as they are. Start from mw_optimize(), which has the
/// defaults.
struct MwOptimize {
    /// Orders triangles so that fewer vertices are shaded twice. Turn it off where their order is the order in which
    /// they must blend.
    MwBool vertex_cache;
    /// Orders vertices as triangles first use them, and drops those that none uses.
    MwBool vertex_fetch;
};

enum {
    MW_OPERATION_NORMALS = 0,
    MW_OPERATION_TANGENTS = 1,
    MW_OPERATION_WELD = 2,
    MW_OPERATION_FLIP = 3,
    MW_OPERATION_PROJECT_UVS = 4,
    MW_OPERATION_OPTIMIZE = 5,
};

/// Any operation that finishes a mesh, for choosing one at run time or storing it. Make one with a function
/// mw_operation_NAME().
struct MwOperation {
    uint32_t kind;
    union {
        MwNormals normals;
        MwTangents tangents;
        MwWeld weld;
        MwFlip flip;
        MwProjectUvs project_uvs;
        MwOptimize optimize;
    } as;
};

/// A flat shape placed in the world as an area of effect. Start from mw_indicator(), which has the defaults.
struct MwIndicator {
    /// The shape, with its origin at the caster.
    MwShape shape;
    /// Where the caster is, in metres. Walls cast their shadows from here.
    MwFloat3 at;
    /// Which way it points, in degrees counter-clockwise from forward, seen from above.
    float yaw;
    /// Where it lies: on the ground, or upright for a 2D game, where "above" is +Z.
    MwPlane plane;
    /// The point of the shape's bounding box to put at the caster: 0.5,0 is the middle of the back edge.
    MwOptionalFloat2 pivot;
    /// Moves the outline outward by this many metres, rounding corners; inward if negative.
    float grow;
    /// How far above the caster it reaches, in metres. By default there is no limit. At least 0.
    MwOptionalFloat above;
    /// How far below the caster it reaches, in metres. By default there is no limit. At least 0.
    MwOptionalFloat below;
    /// Straight segments along the whole curved edge. Give this or the tolerance. From 1 to 16777216.
    MwOptionalCount segments;
    /// Largest gap between the mesh and the true curve, in metres. By default it is 0.1% of the radius. Above 0.
    MwOptionalFloat tolerance;
    /// Which side of the true curve the mesh's edge lies on.
    MwFit fit;
};

struct MwOptionalProgress { MwBool has_value; MwProgress value; };

/// How an indicator is drawn. Nothing here changes what it hits. Start from mw_look(), which has the defaults.
struct MwLook {
    /// Metres to raise the mesh straight up. By default 0.02 on terrain, and 0 without.
    MwOptionalFloat lift;
    /// Leaves out terrain steeper than this many degrees. From 0 to 90.
    MwOptionalFloat max_slope;
    /// Width in metres of a border inside the edge, shadows' edges too. It is the second submesh. At least 0.
    float border;
    /// Writes the distance to the edge, in metres, for a shader's borders and soft edges.
    MwBool edge_distance;
    /// Writes when the fill reaches each point, from 0 to 1, so that a shader can animate it.
    MwOptionalProgress progress;
    /// Writes how far round the outline each point is, for a shader's dashes.
    MwBool perimeter;
    /// What the positions are relative to.
    MwSpace space;
};

/// A round pillar. Start from mw_pillar(), which has the defaults.
struct MwPillar {
    /// Its middle.
    MwFloat2 center;
    /// Its radius, in metres. At least 0.
    float radius;
};

enum {
    /// A thin wall through two or more points.
    MW_WALL_POLYLINE = 0,
    /// A solid block, closed from its last corner to its first.
    MW_WALL_POLYGON = 1,
    /// A round pillar.
    MW_WALL_PILLAR = 2,
};

/// Something that blocks sight at every height. Make one with a function mw_wall_NAME().
struct MwWall {
    uint32_t kind;
    union {
        MwFloat2List polyline;
        MwFloat2List polygon;
        MwPillar pillar;
    } as;
};

struct MwOptionalPins { MwBool has_value; MwPins value; };

/// A sheet of cloth. At rest it lies in XY, facing +Z, with its lower left corner at the origin. Start from mw_flag(),
/// which has the defaults.
struct MwFlag {
    /// Size along X, in metres. At least 0.
    float width;
    /// Size along Y, in metres. At least 0.
    float height;
    /// Cells across the width. From 1 to 16777216.
    uint32_t columns;
    /// Cells along the height. From 1 to 16777216.
    uint32_t rows;
    /// The outline of the free end: the right one or, if it hangs from its top, the lower one.
    MwCut cut;
    /// How deep a swallowtail's notch is, as a share of the length. From 0 to 0.9.
    float notch;
    /// Where it is held. By default a swaying banner is held along its top, and a flag along its left.
    MwOptionalPins pins;
    /// Points to hold, such as [[0, 1], [0.5, 1]], where 0,0 is the lower left and 1,1 the upper right. Each pins the
    /// nearest vertex. They replace the default pins. From 0 to 1.
    MwFloat2List pin_points;
    /// What is seen from behind.
    MwBack back;
};

/// A pole along a flag's left edge or, for one that hangs, a rod along its top. It has a ball on its end. Start from
/// mw_pole(), which has the defaults.
struct MwPole {
    /// The pole's length, in metres. By default it suits the flag. Above 0.
    MwOptionalFloat pole_length;
    /// The pole's radius, in metres. By default it suits the flag. Above 0.
    MwOptionalFloat pole_radius;
};

/// A banner that hangs from its top edge and swings in its own plane. A vertex `d` metres below the top moves along +X
/// by `amplitude × sin(rate × d)`, while the rate goes back and forth. Start from mw_sway(), which has the defaults.
struct MwSway {
    /// Farthest that a vertex can move, in metres.
    float amplitude;
    /// The rate at time 0, in degrees per metre.
    float rate_from;
    /// The rate halfway through the period, in degrees per metre.
    float rate_to;
    /// Seconds for the rate to go there and back. Above 0.
    float period;
    /// How the rate speeds up and slows down.
    MwEase ease;
};

/// Waves that travel down a flag, which droops into folds as the wind drops. It is a formula, so it is cheap, loops
/// exactly, and can run in a vertex shader. Start from mw_wave(), which has the defaults.
struct MwWave {
    /// Speed of the wind along +X, in metres a second. From 0 to 100.
    float wind;
    /// Seconds until the motion repeats. Above 0.
    float period;
    /// How much the wind rises and falls, from 0 for steady. From 0 to 1.
    float gusts;
    /// How steep the waves are, from 0 for none. From 0 to 1.
    float flutter;
    /// Waves along the length. By default it suits the flag's proportions. From 1 to 16.
    MwOptionalFloat waves;
};

/// What sets one of many waving flags apart. Start from mw_wave_instance(), which has the defaults.
struct MwWaveInstance {
    /// How far ahead it is, in periods. To make it flap faster, advance this.
    float phase;
    /// Its own wind, in metres a second, which sets its droop and the size of its waves. Their tempo stays that of the
    /// wave's wind, so this can change on every frame without a jump. From 0 to 100.
    MwOptionalFloat wind;
};

/// Simulated cloth, which hangs in folds, flutters in gusts and slides over colliders. It starts from rest. Start from
/// mw_cloth(), which has the defaults.
struct MwCloth {
    /// Speed of the wind along +X, in metres a second. From 0 to 100.
    float wind;
    /// Turns the wind counter-clockwise from above, in degrees: at 90 it blows along −Z.
    float wind_yaw;
    /// How much the wind rises and falls, from 0 for steady. From 0 to 1.
    float gusts;
    /// Chooses the gusts.
    uint32_t seed;
    /// Seconds until a baked loop repeats. Above 0, up to 600.
    float period;
    /// Acceleration along −Y, in metres a second squared. From -1000 to 1000.
    float gravity;
    /// Kilograms in a square metre: 0.06 for silk, 0.15 for bunting, 0.5 for canvas. From 0.001 to 1000.
    float density;
    /// How hard air pushes it along: a flat plate's coefficient. From 0 to 10.
    float drag;
    /// How hard air that meets it at a slant pushes it aside. From 0 to 10.
    float lift;
    /// How firmly threads keep their length. From 0 to 1.
    float stretch;
    /// How firmly cells keep their corners square. From 0 to 1.
    float shear;
    /// How firmly it resists creasing. From 0 to 1.
    float bend;
    /// How fast it settles to the air's speed, per second. From 0 to 100.
    float damping;
    /// The gap that vertices keep from colliders, in metres. At least 0.
    float thickness;
    /// How it grips colliders: 0 is ice. From 0 to 10.
    float friction;
    /// Fixed steps in a second. From 10 to 1000.
    float step_rate;
    /// Substeps in a step. Fewer are faster and stretchier. By default they suit the cells' size. From 1 to 256.
    MwOptionalCount substeps;
};

/// The place in the world of the space that a cloth's mesh is in. The pins move with it. Start from mw_anchor(), which
/// has the defaults.
struct MwAnchor {
    /// Where the mesh's origin is, in metres.
    MwFloat3 position;
    /// How the mesh is turned: a quaternion, x, y, z, w. From -2 to 2.
    MwFloat4 rotation;
};

/// A solid, in world space, that cloth cannot enter. Pins and tethers win where they disagree with it. Start from
/// mw_collider(), which has the defaults.
struct MwCollider {
    /// Its form.
    MwColliderShape shape;
    /// A sphere's centre, the centre of one end of a capsule, or any point of a plane.
    MwFloat3 at;
    /// The centre of a capsule's other end.
    MwFloat3 to;
    /// A sphere's or capsule's radius, in metres. At least 0.
    float radius;
    /// The direction that a plane faces. All that lies behind it is solid.
    MwFloat3 normal;
};

/// A number that moves from one value to another over time, with DOTween's timing. Start from mw_tween(), which has the
/// defaults.
struct MwTween {
    /// The value at time 0, and before.
    float from;
    /// The value at the end of the first leg.
    float to;
    /// Seconds that one leg takes. Above 0.
    float duration;
    /// How each leg speeds up and slows down.
    MwEase ease;
    /// The strength of the back eases, and the amplitude of the elastic ones. From 0 to 100.
    float overshoot;
    /// How one leg follows another.
    MwLooping looping;
    /// How many legs to play before holding still. By default it never stops. At least 1.
    MwOptionalCount legs;
};

enum {
    /// The same at all times.
    MW_DRIVEN_FIXED = 0,
    /// Changing with time.
    MW_DRIVEN_TWEEN = 1,
};

/// A number that is fixed, or that a tween moves. Make one with a function mw_driven_NAME().
struct MwDriven {
    uint32_t kind;
    union {
        float fixed;
        MwTween tween;
    } as;
};

struct MwDrivenBy3 { MwDriven items[3]; };

struct MwOptionalDriven { MwBool has_value; MwDriven value; };

/// Curls the axis into an arc of the same length. Start from mw_bend(), which has the defaults.
struct MwBend {
    /// Degrees that it turns in each metre.
    MwDriven angle;
    /// The side that it curls toward.
    MwDrivenBy3 toward;
    /// The point of the axis at which nothing changes.
    MwDrivenBy3 origin;
    /// The direction of the axis.
    MwDrivenBy3 axis;
    /// Metres along the axis at which it starts. What lies before is carried along unchanged.
    MwOptionalDriven start;
    /// Metres along the axis at which it ends. What lies beyond is carried along unchanged.
    MwOptionalDriven end;
};

/// Turns the mesh about the axis, the more the farther along it. Start from mw_twist(), which has the defaults.
struct MwTwist {
    /// Degrees that it turns in each metre, counter-clockwise seen from the axis's positive end.
    MwDriven angle;
    /// The point of the axis at which nothing changes.
    MwDrivenBy3 origin;
    /// The direction of the axis.
    MwDrivenBy3 axis;
    /// Metres along the axis at which it starts. What lies before is carried along unchanged.
    MwOptionalDriven start;
    /// Metres along the axis at which it ends. What lies beyond is carried along unchanged.
    MwOptionalDriven end;
};

/// Narrows the mesh toward the axis, the more the farther along it. Start from mw_taper(), which has the defaults.
struct MwTaper {
    /// The share of its width that it loses in each metre, until none is left. Negative widens it.
    MwDriven amount;
    /// The point of the axis at which nothing changes.
    MwDrivenBy3 origin;
    /// The direction of the axis.
    MwDrivenBy3 axis;
    /// Metres along the axis at which it starts. What lies before is carried along unchanged.
    MwOptionalDriven start;
    /// Metres along the axis at which it ends. What lies beyond is carried along unchanged.
    MwOptionalDriven end;
};

struct MwOptionalDrivenBy3 { MwBool has_value; MwDrivenBy3 value; };

/// Sine waves: rings that spread from a point, or straight crests. Start from mw_ripple(), which has the defaults.
struct MwRipple {
    /// The height of a crest, in metres.
    MwDriven amplitude;
    /// Metres from crest to crest. Above 0.
    MwDriven wavelength;
    /// Wavelengths that it has travelled. A linear tween from 0 to 1 loops without a jump.
    MwDriven phase;
    /// The middle of the rings, and where a crest is at phase 0.
    MwDrivenBy3 origin;
    /// The direction in which crests rise.
    MwDrivenBy3 direction;
    /// Makes the crests straight, and travel this way.
    MwOptionalDrivenBy3 along;
    /// Metres from the origin at which crests are half as high. By default they do not fade. Above 0.
    MwOptionalDriven fade;
};

/// Smooth, random lumps. Start from mw_noise(), which has the defaults.
struct MwNoise {
    /// The farthest that a vertex can move, in metres.
    MwDriven amplitude;
    /// Metres from one large lump to the next. There are finer ones too. Above 0.
    MwDriven wavelength;
    /// Stirs the lumps. A linear tween from 0 to 1 loops without a jump.
    MwDriven phase;
    /// Chooses the lumps.
    uint32_t seed;
};

/// A smooth hollow around a point of impact. Start from mw_dent(), which has the defaults.
struct MwDent {
    /// The point of impact.
    MwDrivenBy3 at;
    /// The direction of the blow.
    MwDrivenBy3 direction;
    /// How far the point of impact moves, in metres. Past 0.58 of the radius, a solid folds over itself.
    MwDriven depth;
    /// Metres from the point beyond which nothing moves. At least 0.
    MwDriven radius;
};

enum {
    MW_DEFORMER_BEND = 0,
    MW_DEFORMER_TWIST = 1,
    MW_DEFORMER_TAPER = 2,
    MW_DEFORMER_RIPPLE = 3,
    MW_DEFORMER_NOISE = 4,
    MW_DEFORMER_DENT = 5,
};

/// Any deformer, for stacks of them. Make one with a function mw_deformer_NAME().
struct MwDeformer {
    uint32_t kind;
    union {
        MwBend bend;
        MwTwist twist;
        MwTaper taper;
        MwRipple ripple;
        MwNoise noise;
        MwDent dent;
    } as;
};

struct MwOptionalEdges { MwBool has_value; MwEdges value; };

/// How a mesh is prepared for wireframe drawing. Start from mw_wireframe(), which has the defaults.
struct MwWireframe {
    /// Which edges are drawn. By default faces, or all if `split` is all: the classic texture wireframe.
    MwOptionalEdges edges;
    /// The fold, in degrees, beyond which an edge is a crease. From 0 to 180.
    float crease_angle;
    /// Which vertices are copied.
    MwSplit split;
    /// Width of the lines in the generated texture, as a part of a face's size. Above 0, up to 0.5.
    float line_width;
};

/// How the indicator shader paints. Colours are linear RGBA. Start from mw_indicator_shading(), which has the defaults.
struct MwIndicatorShading {
    /// The whole area's colour. From 0 to 1.
    MwFloat4 color;
    /// Laid over the part that the cast's progress has reached. From 0 to 1.
    MwFloat4 fill_color;
    /// The border's colour. From 0 to 1.
    MwFloat4 border_color;
    /// The border's width, inside the edge. 0 is none. At least 0.
    float border_width;
    /// What the border's width is measured in.
    MwWidthUnit border_unit;
    /// Metres over which the area fades in from its edge. At least 0.
    float soft_edge;
    /// About how many metres there are from one dash of the border to the next. 0 is a solid line. At least 0.
    float dash_spacing;
    /// The share of that spacing that is drawn. From 0 to 1.
    float dash_share;
    /// Metres a second that the dashes move counter-clockwise.
    float dash_speed;
    /// How far it all dims in each pulse, from 0 for steady. From 0 to 1.
    float pulse;
    /// Seconds from one pulse to the next. Above 0.
    float pulse_period;
};

/// How the wireframe shader paints. Colours are linear RGBA. Start from mw_wire_shading(), which has the defaults.
struct MwWireShading {
    /// The lines' colour. From 0 to 1.
    MwFloat4 color;
    /// The colour between the lines. From 0 to 1.
    MwFloat4 fill_color;
    /// The lines' width. Each face draws half, so a rim or a silhouette is half as wide. At least 0.
    float width;
    /// What the width is measured in.
    MwWidthUnit unit;
    /// Whether lines behind the model's own faces show.
    MwWireMode mode;
    /// How strongly faces that look away are drawn, when see-through. From 0 to 1.
    float back_opacity;
    /// Metres from the camera at which the lines start to fade, and at which they are gone. At least 0.
    MwOptionalFloat2 fade;
};

static inline MwTriangle mw_triangle(void) {
    MwTriangle it = {1.0f, 1.0f, {false, {{{0, 0}, {0, 0}, {0, 0}}}}};
    return it;
}

static inline MwRectangle mw_rectangle(void) {
    MwRectangle it = {1.0f, 1.0f};
    return it;
}

static inline MwGrid mw_grid(void) {
    MwGrid it = {1.0f, 1.0f, 10u, 10u};
    return it;
}

static inline MwDisc mw_disc(void) {
    MwDisc it = {1.0f, 0.0f};
    return it;
}

static inline MwEllipse mw_ellipse(void) {
    MwEllipse it = {1.0f, 0.5f, 0.0f};
    return it;
}

static inline MwRing mw_ring(void) {
    MwRing it = {1.0f, 0.5f, 0.0f};
    return it;
}

static inline MwSector mw_sector(void) {
    MwSector it = {1.0f, 90.0f, {false, 0}};
    return it;
}

static inline MwArc mw_arc(void) {
    MwArc it = {1.0f, 0.5f, 90.0f, {false, 0}};
    return it;
}

static inline MwPinwheel mw_pinwheel(void) {
    MwPinwheel it = {1.0f, 4u, 0.5f, {false, 0}};
    return it;
}

static inline MwLane mw_lane(void) {
    MwLane it = {4.0f, 1.0f};
    return it;
}

static inline MwSkillshot mw_skillshot(void) {
    MwSkillshot it = {4.0f, 0.5f};
    return it;
}

static inline MwCross mw_cross(void) {
    MwCross it = {4.0f, 1.0f};
    return it;
}

static inline MwPolygon mw_polygon(void) {
    MwPolygon it = {{NULL, 0}, MW_FILL_RULE_EVEN_ODD};
    return it;
}

static inline MwRegularPolygon mw_regular_polygon(void) {
    MwRegularPolygon it = {1.0f, 6u, 0.0f};
    return it;
}

static inline MwStar mw_star(void) {
    MwStar it = {1.0f, 0.4f, 5u, 0.0f};
    return it;
}

static inline MwRoundedRectangle mw_rounded_rectangle(void) {
    MwRoundedRectangle it = {1.0f, 1.0f, 0.25f};
    return it;
}

static inline MwArrow mw_arrow(void) {
    MwArrow it = {4.0f, 0.6f, 1.2f, 1.6f};
    return it;
}

static inline MwStroke mw_stroke(void) {
    static const MwFloat2 list0[] = {{0.0f, 0.0f}, {0.0f, 1.0f}, {1.0f, 1.0f}, {1.0f, 2.0f}};
    MwStroke it = {{list0, 4}, false, 0.2f, MW_JOIN_MITER, 4.0f, MW_CAP_BUTT, {NULL, 0}, 0.0f, false};
    return it;
}

static inline MwOutline mw_outline(void) {
    static const MwPart list0[] = {{{MW_SHAPE_STAR, {.star = {1.0f, 0.4f, 5u, 0.0f}}}, {0.0f, 0.0f}, 0.0f, MW_COMBINE_UNION}};
    MwOutline it = {{list0, 1}, MW_ALIGN_CENTER, 0.2f, MW_JOIN_MITER, 4.0f, MW_CAP_BUTT, {NULL, 0}, 0.0f, false};
    return it;
}

static inline MwShape mw_shape_triangle(MwTriangle value) {
    MwShape it = {MW_SHAPE_TRIANGLE, {.triangle = value}};
    return it;
}

static inline MwShape mw_shape_rectangle(MwRectangle value) {
    MwShape it = {MW_SHAPE_RECTANGLE, {.rectangle = value}};
    return it;
}

static inline MwShape mw_shape_grid(MwGrid value) {
    MwShape it = {MW_SHAPE_GRID, {.grid = value}};
    return it;
}

static inline MwShape mw_shape_disc(MwDisc value) {
    MwShape it = {MW_SHAPE_DISC, {.disc = value}};
    return it;
}

static inline MwShape mw_shape_ellipse(MwEllipse value) {
    MwShape it = {MW_SHAPE_ELLIPSE, {.ellipse = value}};
    return it;
}

static inline MwShape mw_shape_ring(MwRing value) {
    MwShape it = {MW_SHAPE_RING, {.ring = value}};
    return it;
}

static inline MwShape mw_shape_sector(MwSector value) {
    MwShape it = {MW_SHAPE_SECTOR, {.sector = value}};
    return it;
}

static inline MwShape mw_shape_arc(MwArc value) {
    MwShape it = {MW_SHAPE_ARC, {.arc = value}};
    return it;
}

static inline MwShape mw_shape_pinwheel(MwPinwheel value) {
    MwShape it = {MW_SHAPE_PINWHEEL, {.pinwheel = value}};
    return it;
}

static inline MwShape mw_shape_lane(MwLane value) {
    MwShape it = {MW_SHAPE_LANE, {.lane = value}};
    return it;
}

static inline MwShape mw_shape_skillshot(MwSkillshot value) {
    MwShape it = {MW_SHAPE_SKILLSHOT, {.skillshot = value}};
    return it;
}

static inline MwShape mw_shape_cross(MwCross value) {
    MwShape it = {MW_SHAPE_CROSS, {.cross = value}};
    return it;
}

static inline MwShape mw_shape_polygon(MwPolygon value) {
    MwShape it = {MW_SHAPE_POLYGON, {.polygon = value}};
    return it;
}

static inline MwShape mw_shape_compound(MwCompound value) {
    MwShape it = {MW_SHAPE_COMPOUND, {.compound = value}};
    return it;
}

static inline MwShape mw_shape_regular_polygon(MwRegularPolygon value) {
    MwShape it = {MW_SHAPE_REGULAR_POLYGON, {.regular_polygon = value}};
    return it;
}

static inline MwShape mw_shape_star(MwStar value) {
    MwShape it = {MW_SHAPE_STAR, {.star = value}};
    return it;
}

static inline MwShape mw_shape_rounded_rectangle(MwRoundedRectangle value) {
    MwShape it = {MW_SHAPE_ROUNDED_RECTANGLE, {.rounded_rectangle = value}};
    return it;
}

static inline MwShape mw_shape_arrow(MwArrow value) {
    MwShape it = {MW_SHAPE_ARROW, {.arrow = value}};
    return it;
}

static inline MwShape mw_shape_stroke(MwStroke value) {
    MwShape it = {MW_SHAPE_STROKE, {.stroke = value}};
    return it;
}

static inline MwShape mw_shape_outline(MwOutline value) {
    MwShape it = {MW_SHAPE_OUTLINE, {.outline = value}};
    return it;
}

static inline MwPart mw_part(void) {
    MwPart it = {{MW_SHAPE_DISC, {.disc = {1.0f, 0.0f}}}, {0.0f, 0.0f}, 0.0f, MW_COMBINE_UNION};
    return it;
}

static inline MwCompound mw_compound(void) {
    MwCompound it = {{NULL, 0}, 0.0f};
    return it;
}

static inline MwCuboid mw_cuboid(void) {
    MwCuboid it = {1.0f, 1.0f, 1.0f, 0.0f, {{1u, 1u, 1u}}};
    return it;
}

static inline MwSphere mw_sphere(void) {
    MwSphere it = {1.0f, {false, 0}};
    return it;
}

static inline MwIcosphere mw_icosphere(void) {
    MwIcosphere it = {1.0f, {false, 0}};
    return it;
}

static inline MwCylinder mw_cylinder(void) {
    MwCylinder it = {0.5f, 1.0f, 1u, true};
    return it;
}

static inline MwCone mw_cone(void) {
    MwCone it = {0.5f, 1.0f, 0.0f, 1u, true};
    return it;
}

static inline MwCapsule mw_capsule(void) {
    MwCapsule it = {0.5f, 2.0f, 1u};
    return it;
}

static inline MwTorus mw_torus(void) {
    MwTorus it = {1.0f, 0.25f, 360.0f, {false, 0}};
    return it;
}

static inline MwRevolve mw_revolve(void) {
    static const MwFloat2 list0[] = {{0.3f, -0.5f}, {0.45f, -0.25f}, {0.5f, 0.0f}, {0.45f, 0.25f}, {0.3f, 0.5f}};
    MwRevolve it = {{list0, 5}, 360.0f, false, true, 40.0f};
    return it;
}

static inline MwTube mw_tube(void) {
    static const MwFloat3 list0[] = {{-1.0f, 0.0f, 0.0f}, {-0.3f, 0.5f, -0.4f}, {0.3f, 0.0f, 0.4f}, {1.0f, 0.5f, 0.0f}};
    MwTube it = {{list0, 4}, 0.1f, {false, 0}, true, false, false, 1.0f, 40.0f};
    return it;
}

static inline MwRibbon mw_ribbon(void) {
    static const MwFloat3 list0[] = {{-1.0f, 0.0f, 0.0f}, {-0.3f, 0.5f, -0.4f}, {0.3f, 0.0f, 0.4f}, {1.0f, 0.5f, 0.0f}};
    MwRibbon it = {{list0, 4}, 0.25f, {0.0f, 1.0f, 0.0f}, false, false, false, 1.0f, 40.0f};
    return it;
}

static inline MwSweep mw_sweep(void) {
    static const MwFloat3 list0[] = {{-1.0f, 0.0f, 0.0f}, {-0.3f, 0.5f, -0.4f}, {0.3f, 0.0f, 0.4f}, {1.0f, 0.5f, 0.0f}};
    static const MwFloat2 list1[] = {{-0.1f, -0.1f}, {0.1f, -0.1f}, {0.1f, 0.1f}, {-0.1f, 0.1f}};
    MwSweep it = {{list0, 4}, {list1, 4}, false, true, {0.0f, 1.0f, 0.0f}, false, false, false, 1.0f, 40.0f};
    return it;
}

static inline MwTrajectory mw_trajectory(void) {
    MwTrajectory it = {{0.0f, 0.0f, 0.0f}, {0.0f, 0.0f, -4.0f}, 1.5f, 0.1f, false, {false, 0}};
    return it;
}

static inline MwAnyShape mw_any_shape_triangle(MwTriangle value) {
    MwAnyShape it = {MW_ANY_SHAPE_TRIANGLE, {.triangle = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_rectangle(MwRectangle value) {
    MwAnyShape it = {MW_ANY_SHAPE_RECTANGLE, {.rectangle = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_grid(MwGrid value) {
    MwAnyShape it = {MW_ANY_SHAPE_GRID, {.grid = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_disc(MwDisc value) {
    MwAnyShape it = {MW_ANY_SHAPE_DISC, {.disc = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_ellipse(MwEllipse value) {
    MwAnyShape it = {MW_ANY_SHAPE_ELLIPSE, {.ellipse = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_ring(MwRing value) {
    MwAnyShape it = {MW_ANY_SHAPE_RING, {.ring = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_sector(MwSector value) {
    MwAnyShape it = {MW_ANY_SHAPE_SECTOR, {.sector = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_arc(MwArc value) {
    MwAnyShape it = {MW_ANY_SHAPE_ARC, {.arc = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_pinwheel(MwPinwheel value) {
    MwAnyShape it = {MW_ANY_SHAPE_PINWHEEL, {.pinwheel = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_lane(MwLane value) {
    MwAnyShape it = {MW_ANY_SHAPE_LANE, {.lane = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_skillshot(MwSkillshot value) {
    MwAnyShape it = {MW_ANY_SHAPE_SKILLSHOT, {.skillshot = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_cross(MwCross value) {
    MwAnyShape it = {MW_ANY_SHAPE_CROSS, {.cross = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_polygon(MwPolygon value) {
    MwAnyShape it = {MW_ANY_SHAPE_POLYGON, {.polygon = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_compound(MwCompound value) {
    MwAnyShape it = {MW_ANY_SHAPE_COMPOUND, {.compound = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_regular_polygon(MwRegularPolygon value) {
    MwAnyShape it = {MW_ANY_SHAPE_REGULAR_POLYGON, {.regular_polygon = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_star(MwStar value) {
    MwAnyShape it = {MW_ANY_SHAPE_STAR, {.star = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_rounded_rectangle(MwRoundedRectangle value) {
    MwAnyShape it = {MW_ANY_SHAPE_ROUNDED_RECTANGLE, {.rounded_rectangle = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_arrow(MwArrow value) {
    MwAnyShape it = {MW_ANY_SHAPE_ARROW, {.arrow = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_stroke(MwStroke value) {
    MwAnyShape it = {MW_ANY_SHAPE_STROKE, {.stroke = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_outline(MwOutline value) {
    MwAnyShape it = {MW_ANY_SHAPE_OUTLINE, {.outline = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_box(MwCuboid value) {
    MwAnyShape it = {MW_ANY_SHAPE_BOX, {.box = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_sphere(MwSphere value) {
    MwAnyShape it = {MW_ANY_SHAPE_SPHERE, {.sphere = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_icosphere(MwIcosphere value) {
    MwAnyShape it = {MW_ANY_SHAPE_ICOSPHERE, {.icosphere = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_cylinder(MwCylinder value) {
    MwAnyShape it = {MW_ANY_SHAPE_CYLINDER, {.cylinder = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_cone(MwCone value) {
    MwAnyShape it = {MW_ANY_SHAPE_CONE, {.cone = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_capsule(MwCapsule value) {
    MwAnyShape it = {MW_ANY_SHAPE_CAPSULE, {.capsule = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_torus(MwTorus value) {
    MwAnyShape it = {MW_ANY_SHAPE_TORUS, {.torus = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_revolve(MwRevolve value) {
    MwAnyShape it = {MW_ANY_SHAPE_REVOLVE, {.revolve = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_tube(MwTube value) {
    MwAnyShape it = {MW_ANY_SHAPE_TUBE, {.tube = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_ribbon(MwRibbon value) {
    MwAnyShape it = {MW_ANY_SHAPE_RIBBON, {.ribbon = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_sweep(MwSweep value) {
    MwAnyShape it = {MW_ANY_SHAPE_SWEEP, {.sweep = value}};
    return it;
}

static inline MwAnyShape mw_any_shape_trajectory(MwTrajectory value) {
    MwAnyShape it = {MW_ANY_SHAPE_TRAJECTORY, {.trajectory = value}};
    return it;
}

static inline MwShapeOptions mw_shape_options(void) {
    MwShapeOptions it = {{false, 0}, {false, 0}, MW_PLANE_XY, {false, {0, 0}}, MW_UV_MODE_PLANAR, false, 0.0f, false};
    return it;
}

static inline MwTransform mw_transform(void) {
    MwTransform it = {{0.0f, 0.0f, 0.0f}, {0.0f, 0.0f, 0.0f}, {1.0f, 1.0f, 1.0f}};
    return it;
}

static inline MwNormals mw_normals(void) {
    MwNormals it = {60.0f, true};
    return it;
}

static inline MwTangents mw_tangents(void) {
    MwTangents it = {0u};
    return it;
}

static inline MwWeld mw_weld(void) {
    MwWeld it = {0.0f, 0.0f};
    return it;
}

static inline MwFlip mw_flip(void) {
    MwFlip it = {true};
    return it;
}

static inline MwProjectUvs mw_project_uvs(void) {
    MwProjectUvs it = {MW_PROJECTION_BOX, {false, MW_AXIS_X}, {false, 0}, 0u};
    return it;
}

static inline MwOptimize mw_optimize(void) {
    MwOptimize it = {true, true};
    return it;
}

static inline MwOperation mw_operation_normals(MwNormals value) {
    MwOperation it = {MW_OPERATION_NORMALS, {.normals = value}};
    return it;
}

static inline MwOperation mw_operation_tangents(MwTangents value) {
    MwOperation it = {MW_OPERATION_TANGENTS, {.tangents = value}};
    return it;
}

static inline MwOperation mw_operation_weld(MwWeld value) {
    MwOperation it = {MW_OPERATION_WELD, {.weld = value}};
    return it;
}

static inline MwOperation mw_operation_flip(MwFlip value) {
    MwOperation it = {MW_OPERATION_FLIP, {.flip = value}};
    return it;
}

static inline MwOperation mw_operation_project_uvs(MwProjectUvs value) {
    MwOperation it = {MW_OPERATION_PROJECT_UVS, {.project_uvs = value}};
    return it;
}

static inline MwOperation mw_operation_optimize(MwOptimize value) {
    MwOperation it = {MW_OPERATION_OPTIMIZE, {.optimize = value}};
    return it;
}

static inline MwIndicator mw_indicator(void) {
    MwIndicator it = {{MW_SHAPE_DISC, {.disc = {1.0f, 0.0f}}}, {0.0f, 0.0f, 0.0f}, 0.0f, MW_PLANE_XZ, {false, {0, 0}}, 0.0f, {false, 0}, {false, 0}, {false, 0}, {false, 0}, MW_FIT_INSCRIBED};
    return it;
}

static inline MwLook mw_look(void) {
    MwLook it = {{false, 0}, {false, 0}, 0.0f, false, {false, MW_PROGRESS_RADIAL}, false, MW_SPACE_WORLD};
    return it;
}

static inline MwPillar mw_pillar(void) {
    MwPillar it = {{0.0f, 0.0f}, 0.5f};
    return it;
}

static inline MwWall mw_wall_polyline(MwFloat2List value) {
    MwWall it = {MW_WALL_POLYLINE, {.polyline = value}};
    return it;
}

static inline MwWall mw_wall_polygon(MwFloat2List value) {
    MwWall it = {MW_WALL_POLYGON, {.polygon = value}};
    return it;
}

static inline MwWall mw_wall_pillar(MwPillar value) {
    MwWall it = {MW_WALL_PILLAR, {.pillar = value}};
    return it;
}

static inline MwFlag mw_flag(void) {
    MwFlag it = {1.5f, 1.0f, 30u, 20u, MW_CUT_RECTANGLE, 0.3f, {false, MW_PINS_LEFT}, {NULL, 0}, MW_BACK_MIRRORED};
    return it;
}

static inline MwPole mw_pole(void) {
    MwPole it = {{false, 0}, {false, 0}};
    return it;
}

static inline MwSway mw_sway(void) {
    MwSway it = {1.0f, -1.0f, 6.0f, 4.0f, MW_EASE_IN_OUT_SINE};
    return it;
}

static inline MwWave mw_wave(void) {
    MwWave it = {6.0f, 2.0f, 0.3f, 0.8f, {false, 0}};
    return it;
}

static inline MwWaveInstance mw_wave_instance(void) {
    MwWaveInstance it = {0.0f, {false, 0}};
    return it;
}

static inline MwCloth mw_cloth(void) {
    MwCloth it = {6.0f, 0.0f, 0.3f, 0u, 3.0f, 9.81f, 0.15f, 1.2f, 1.2f, 1.0f, 0.1f, 0.09f, 0.8f, 0.01f, 0.3f, 60.0f, {false, 0}};
    return it;
}

static inline MwAnchor mw_anchor(void) {
    MwAnchor it = {{0.0f, 0.0f, 0.0f}, {0.0f, 0.0f, 0.0f, 1.0f}};
    return it;
}

static inline MwCollider mw_collider(void) {
    MwCollider it = {MW_COLLIDER_SHAPE_SPHERE, {0.0f, 0.0f, 0.0f}, {0.0f, 1.0f, 0.0f}, 0.5f, {0.0f, 1.0f, 0.0f}};
    return it;
}

static inline MwTween mw_tween(void) {
    MwTween it = {0.0f, 1.0f, 1.0f, MW_EASE_OUT_QUAD, 1.70158f, MW_LOOPING_RESTART, {false, 0}};
    return it;
}

static inline MwDriven mw_driven_fixed(float value) {
    MwDriven it = {MW_DRIVEN_FIXED, {.fixed = value}};
    return it;
}

static inline MwDriven mw_driven_tween(MwTween value) {
    MwDriven it = {MW_DRIVEN_TWEEN, {.tween = value}};
    return it;
}

static inline MwBend mw_bend(void) {
    MwBend it = {{MW_DRIVEN_FIXED, {.fixed = 45.0f}}, {{{MW_DRIVEN_FIXED, {.fixed = 1.0f}}, {MW_DRIVEN_FIXED, {.fixed = 0.0f}}, {MW_DRIVEN_FIXED, {.fixed = 0.0f}}}}, {{{MW_DRIVEN_FIXED, {.fixed = 0.0f}}, {MW_DRIVEN_FIXED, {.fixed = 0.0f}}, {MW_DRIVEN_FIXED, {.fixed = 0.0f}}}}, {{{MW_DRIVEN_FIXED, {.fixed = 0.0f}}, {MW_DRIVEN_FIXED, {.fixed = 1.0f}}, {MW_DRIVEN_FIXED, {.fixed = 0.0f}}}}, {false, {MW_DRIVEN_FIXED, {.fixed = 0}}}, {false, {MW_DRIVEN_FIXED, {.fixed = 0}}}};
    return it;
}

static inline MwTwist mw_twist(void) {
    MwTwist it = {{MW_DRIVEN_FIXED, {.fixed = 90.0f}}, {{{MW_DRIVEN_FIXED, {.fixed = 0.0f}}, {MW_DRIVEN_FIXED, {.fixed = 0.0f}}, {MW_DRIVEN_FIXED, {.fixed = 0.0f}}}}, {{{MW_DRIVEN_FIXED, {.fixed = 0.0f}}, {MW_DRIVEN_FIXED, {.fixed = 1.0f}}, {MW_DRIVEN_FIXED, {.fixed = 0.0f}}}}, {false, {MW_DRIVEN_FIXED, {.fixed = 0}}}, {false, {MW_DRIVEN_FIXED, {.fixed = 0}}}};
    return it;
}

static inline MwTaper mw_taper(void) {
    MwTaper it = {{MW_DRIVEN_FIXED, {.fixed = 0.5f}}, {{{MW_DRIVEN_FIXED, {.fixed = 0.0f}}, {MW_DRIVEN_FIXED, {.fixed = 0.0f}}, {MW_DRIVEN_FIXED, {.fixed = 0.0f}}}}, {{{MW_DRIVEN_FIXED, {.fixed = 0.0f}}, {MW_DRIVEN_FIXED, {.fixed = 1.0f}}, {MW_DRIVEN_FIXED, {.fixed = 0.0f}}}}, {false, {MW_DRIVEN_FIXED, {.fixed = 0}}}, {false, {MW_DRIVEN_FIXED, {.fixed = 0}}}};
    return it;
}

static inline MwRipple mw_ripple(void) {
    MwRipple it = {{MW_DRIVEN_FIXED, {.fixed = 0.05f}}, {MW_DRIVEN_FIXED, {.fixed = 0.5f}}, {MW_DRIVEN_FIXED, {.fixed = 0.0f}}, {{{MW_DRIVEN_FIXED, {.fixed = 0.0f}}, {MW_DRIVEN_FIXED, {.fixed = 0.0f}}, {MW_DRIVEN_FIXED, {.fixed = 0.0f}}}}, {{{MW_DRIVEN_FIXED, {.fixed = 0.0f}}, {MW_DRIVEN_FIXED, {.fixed = 0.0f}}, {MW_DRIVEN_FIXED, {.fixed = 1.0f}}}}, {false, {{{MW_DRIVEN_FIXED, {.fixed = 0}}, {MW_DRIVEN_FIXED, {.fixed = 0}}, {MW_DRIVEN_FIXED, {.fixed = 0}}}}}, {false, {MW_DRIVEN_FIXED, {.fixed = 0}}}};
    return it;
}

static inline MwNoise mw_noise(void) {
    MwNoise it = {{MW_DRIVEN_FIXED, {.fixed = 0.1f}}, {MW_DRIVEN_FIXED, {.fixed = 1.0f}}, {MW_DRIVEN_FIXED, {.fixed = 0.0f}}, 0u};
    return it;
}

static inline MwDent mw_dent(void) {
    MwDent it = {{{{MW_DRIVEN_FIXED, {.fixed = 0.0f}}, {MW_DRIVEN_FIXED, {.fixed = 0.0f}}, {MW_DRIVEN_FIXED, {.fixed = 0.0f}}}}, {{{MW_DRIVEN_FIXED, {.fixed = 0.0f}}, {MW_DRIVEN_FIXED, {.fixed = 0.0f}}, {MW_DRIVEN_FIXED, {.fixed = -1.0f}}}}, {MW_DRIVEN_FIXED, {.fixed = 0.1f}}, {MW_DRIVEN_FIXED, {.fixed = 0.3f}}};
    return it;
}

static inline MwDeformer mw_deformer_bend(MwBend value) {
    MwDeformer it = {MW_DEFORMER_BEND, {.bend = value}};
    return it;
}

static inline MwDeformer mw_deformer_twist(MwTwist value) {
    MwDeformer it = {MW_DEFORMER_TWIST, {.twist = value}};
    return it;
}

static inline MwDeformer mw_deformer_taper(MwTaper value) {
    MwDeformer it = {MW_DEFORMER_TAPER, {.taper = value}};
    return it;
}

static inline MwDeformer mw_deformer_ripple(MwRipple value) {
    MwDeformer it = {MW_DEFORMER_RIPPLE, {.ripple = value}};
    return it;
}

static inline MwDeformer mw_deformer_noise(MwNoise value) {
    MwDeformer it = {MW_DEFORMER_NOISE, {.noise = value}};
    return it;
}

static inline MwDeformer mw_deformer_dent(MwDent value) {
    MwDeformer it = {MW_DEFORMER_DENT, {.dent = value}};
    return it;
}

static inline MwWireframe mw_wireframe(void) {
    MwWireframe it = {{false, MW_EDGES_ALL}, 30.0f, MW_SPLIT_FEWEST, 0.06f};
    return it;
}

static inline MwIndicatorShading mw_indicator_shading(void) {
    MwIndicatorShading it = {{0.02f, 0.35f, 1.0f, 0.25f}, {0.05f, 0.5f, 1.0f, 0.4f}, {0.35f, 0.8f, 1.0f, 1.0f}, 3.0f, MW_WIDTH_UNIT_PIXELS, 0.0f, 0.0f, 0.6f, 0.0f, 0.0f, 1.0f};
    return it;
}

static inline MwWireShading mw_wire_shading(void) {
    MwWireShading it = {{0.02f, 0.28f, 0.8f, 1.0f}, {0.0f, 0.0f, 0.0f, 0.0f}, 2.0f, MW_WIDTH_UNIT_PIXELS, MW_WIRE_MODE_HIDDEN_LINE, 0.35f, {false, {0, 0}}};
    return it;
}

static inline void mw_write_float2_list_list(MwWriter *out, const MwFloat2ListList *it);
static inline void mw_write_polygon(MwWriter *out, const MwPolygon *it);
static inline void mw_write_float2_list(MwWriter *out, const MwFloat2List *it);
static inline void mw_write_float_list(MwWriter *out, const MwFloatList *it);
static inline void mw_write_stroke(MwWriter *out, const MwStroke *it);
static inline void mw_write_part_list(MwWriter *out, const MwPartList *it);
static inline void mw_write_outline(MwWriter *out, const MwOutline *it);
static inline void mw_write_compound(MwWriter *out, const MwCompound *it);
static inline void mw_write_shape(MwWriter *out, const MwShape *it);
static inline void mw_write_part(MwWriter *out, const MwPart *it);
static inline void mw_write_revolve(MwWriter *out, const MwRevolve *it);
static inline void mw_write_float3_list(MwWriter *out, const MwFloat3List *it);
static inline void mw_write_tube(MwWriter *out, const MwTube *it);
static inline void mw_write_ribbon(MwWriter *out, const MwRibbon *it);
static inline void mw_write_sweep(MwWriter *out, const MwSweep *it);
static inline void mw_write_any_shape(MwWriter *out, const MwAnyShape *it);
static inline void mw_write_indicator(MwWriter *out, const MwIndicator *it);
static inline void mw_write_wall(MwWriter *out, const MwWall *it);
static inline void mw_write_flag(MwWriter *out, const MwFlag *it);

static inline void mw_write_float2_list_list(MwWriter *out, const MwFloat2ListList *it) {
    if (!mw_can_read(out, it)) return;
    for (size_t i = 0, n = mw_begin_list(out, it->items, it->count); i < n; i++) mw_write_float2_list(out, &it->items[i]);
    mw_end_list(out);
}

static inline void mw_write_polygon(MwWriter *out, const MwPolygon *it) {
    if (!mw_can_read(out, it)) return;
    mw_write_float2_list_list(out, &it->rings);
    mw_put(out, &it->fill_rule, 1);
}

static inline void mw_write_float2_list(MwWriter *out, const MwFloat2List *it) {
    if (!mw_can_read(out, it)) return;
    for (size_t i = 0, n = mw_begin_list(out, it->items, it->count); i < n; i++) mw_put(out, &it->items[i], 2);
    mw_end_list(out);
}

static inline void mw_write_float_list(MwWriter *out, const MwFloatList *it) {
    if (!mw_can_read(out, it)) return;
    for (size_t i = 0, n = mw_begin_list(out, it->items, it->count); i < n; i++) mw_put(out, &it->items[i], 1);
    mw_end_list(out);
}

static inline void mw_write_stroke(MwWriter *out, const MwStroke *it) {
    if (!mw_can_read(out, it)) return;
    mw_write_float2_list(out, &it->points);
    mw_put(out, &it->closed, 1);
    mw_put(out, &it->width, 1);
    mw_put(out, &it->join, 1);
    mw_put(out, &it->miter_limit, 1);
    mw_put(out, &it->cap, 1);
    mw_write_float_list(out, &it->dashes);
    mw_put(out, &it->dash_offset, 1);
    mw_put(out, &it->fit_dashes, 1);
}

static inline void mw_write_part_list(MwWriter *out, const MwPartList *it) {
    if (!mw_can_read(out, it)) return;
    for (size_t i = 0, n = mw_begin_list(out, it->items, it->count); i < n; i++) mw_write_part(out, &it->items[i]);
    mw_end_list(out);
}

static inline void mw_write_outline(MwWriter *out, const MwOutline *it) {
    if (!mw_can_read(out, it)) return;
    mw_write_part_list(out, &it->parts);
    mw_put(out, &it->align, 1);
    mw_put(out, &it->width, 1);
    mw_put(out, &it->join, 1);
    mw_put(out, &it->miter_limit, 1);
    mw_put(out, &it->cap, 1);
    mw_write_float_list(out, &it->dashes);
    mw_put(out, &it->dash_offset, 1);
    mw_put(out, &it->fit_dashes, 1);
}

static inline void mw_write_compound(MwWriter *out, const MwCompound *it) {
    if (!mw_can_read(out, it)) return;
    mw_write_part_list(out, &it->parts);
    mw_put(out, &it->grow, 1);
}

static inline void mw_write_shape(MwWriter *out, const MwShape *it) {
    if (!mw_can_read(out, it)) return;
    mw_put(out, &it->kind, 1);
    switch (it->kind) {
        case MW_SHAPE_TRIANGLE: mw_put(out, &it->as.triangle, 9); break;
        case MW_SHAPE_RECTANGLE: mw_put(out, &it->as.rectangle, 2); break;
        case MW_SHAPE_GRID: mw_put(out, &it->as.grid, 4); break;
        case MW_SHAPE_DISC: mw_put(out, &it->as.disc, 2); break;
        case MW_SHAPE_ELLIPSE: mw_put(out, &it->as.ellipse, 3); break;
        case MW_SHAPE_RING: mw_put(out, &it->as.ring, 3); break;
        case MW_SHAPE_SECTOR: mw_put(out, &it->as.sector, 4); break;
        case MW_SHAPE_ARC: mw_put(out, &it->as.arc, 5); break;
        case MW_SHAPE_PINWHEEL: mw_put(out, &it->as.pinwheel, 5); break;
        case MW_SHAPE_LANE: mw_put(out, &it->as.lane, 2); break;
        case MW_SHAPE_SKILLSHOT: mw_put(out, &it->as.skillshot, 2); break;
        case MW_SHAPE_CROSS: mw_put(out, &it->as.cross, 2); break;
        case MW_SHAPE_POLYGON: mw_write_polygon(out, &it->as.polygon); break;
        case MW_SHAPE_COMPOUND: mw_write_compound(out, &it->as.compound); break;
        case MW_SHAPE_REGULAR_POLYGON: mw_put(out, &it->as.regular_polygon, 3); break;
        case MW_SHAPE_STAR: mw_put(out, &it->as.star, 4); break;
        case MW_SHAPE_ROUNDED_RECTANGLE: mw_put(out, &it->as.rounded_rectangle, 3); break;
        case MW_SHAPE_ARROW: mw_put(out, &it->as.arrow, 4); break;
        case MW_SHAPE_STROKE: mw_write_stroke(out, &it->as.stroke); break;
        case MW_SHAPE_OUTLINE: mw_write_outline(out, &it->as.outline); break;
        default: break;
    }
}

static inline void mw_write_part(MwWriter *out, const MwPart *it) {
    if (!mw_can_read(out, it)) return;
    mw_write_shape(out, &it->shape);
    mw_put(out, &it->at, 2);
    mw_put(out, &it->yaw, 1);
    mw_put(out, &it->combine, 1);
}

static inline void mw_write_revolve(MwWriter *out, const MwRevolve *it) {
    if (!mw_can_read(out, it)) return;
    mw_write_float2_list(out, &it->profile);
    mw_put(out, &it->angle, 1);
    mw_put(out, &it->closed, 1);
    mw_put(out, &it->caps, 1);
    mw_put(out, &it->crease_angle, 1);
}

static inline void mw_write_float3_list(MwWriter *out, const MwFloat3List *it) {
    if (!mw_can_read(out, it)) return;
    for (size_t i = 0, n = mw_begin_list(out, it->items, it->count); i < n; i++) mw_put(out, &it->items[i], 3);
    mw_end_list(out);
}

static inline void mw_write_tube(MwWriter *out, const MwTube *it) {
    if (!mw_can_read(out, it)) return;
    mw_write_float3_list(out, &it->path);
    mw_put(out, &it->radius, 1);
    mw_put(out, &it->sides, 2);
    mw_put(out, &it->caps, 1);
    mw_put(out, &it->smooth, 1);
    mw_put(out, &it->closed, 1);
    mw_put(out, &it->end_scale, 1);
    mw_put(out, &it->crease_angle, 1);
}

static inline void mw_write_ribbon(MwWriter *out, const MwRibbon *it) {
    if (!mw_can_read(out, it)) return;
    mw_write_float3_list(out, &it->path);
    mw_put(out, &it->width, 1);
    mw_put(out, &it->up, 3);
    mw_put(out, &it->level, 1);
    mw_put(out, &it->smooth, 1);
    mw_put(out, &it->closed, 1);
    mw_put(out, &it->end_scale, 1);
    mw_put(out, &it->crease_angle, 1);
}

static inline void mw_write_sweep(MwWriter *out, const MwSweep *it) {
    if (!mw_can_read(out, it)) return;
    mw_write_float3_list(out, &it->path);
    mw_write_float2_list(out, &it->profile);
    mw_put(out, &it->open_profile, 1);
    mw_put(out, &it->caps, 1);
    mw_put(out, &it->up, 3);
    mw_put(out, &it->level, 1);
    mw_put(out, &it->smooth, 1);
    mw_put(out, &it->closed, 1);
    mw_put(out, &it->end_scale, 1);
    mw_put(out, &it->crease_angle, 1);
}

static inline void mw_write_any_shape(MwWriter *out, const MwAnyShape *it) {
    if (!mw_can_read(out, it)) return;
    mw_put(out, &it->kind, 1);
    switch (it->kind) {
        case MW_ANY_SHAPE_TRIANGLE: mw_put(out, &it->as.triangle, 9); break;
        case MW_ANY_SHAPE_RECTANGLE: mw_put(out, &it->as.rectangle, 2); break;
        case MW_ANY_SHAPE_GRID: mw_put(out, &it->as.grid, 4); break;
        case MW_ANY_SHAPE_DISC: mw_put(out, &it->as.disc, 2); break;
        case MW_ANY_SHAPE_ELLIPSE: mw_put(out, &it->as.ellipse, 3); break;
        case MW_ANY_SHAPE_RING: mw_put(out, &it->as.ring, 3); break;
        case MW_ANY_SHAPE_SECTOR: mw_put(out, &it->as.sector, 4); break;
        case MW_ANY_SHAPE_ARC: mw_put(out, &it->as.arc, 5); break;
        case MW_ANY_SHAPE_PINWHEEL: mw_put(out, &it->as.pinwheel, 5); break;
        case MW_ANY_SHAPE_LANE: mw_put(out, &it->as.lane, 2); break;
        case MW_ANY_SHAPE_SKILLSHOT: mw_put(out, &it->as.skillshot, 2); break;
        case MW_ANY_SHAPE_CROSS: mw_put(out, &it->as.cross, 2); break;
        case MW_ANY_SHAPE_POLYGON: mw_write_polygon(out, &it->as.polygon); break;
        case MW_ANY_SHAPE_COMPOUND: mw_write_compound(out, &it->as.compound); break;
        case MW_ANY_SHAPE_REGULAR_POLYGON: mw_put(out, &it->as.regular_polygon, 3); break;
        case MW_ANY_SHAPE_STAR: mw_put(out, &it->as.star, 4); break;
        case MW_ANY_SHAPE_ROUNDED_RECTANGLE: mw_put(out, &it->as.rounded_rectangle, 3); break;
        case MW_ANY_SHAPE_ARROW: mw_put(out, &it->as.arrow, 4); break;
        case MW_ANY_SHAPE_STROKE: mw_write_stroke(out, &it->as.stroke); break;
        case MW_ANY_SHAPE_OUTLINE: mw_write_outline(out, &it->as.outline); break;
        case MW_ANY_SHAPE_BOX: mw_put(out, &it->as.box, 7); break;
        case MW_ANY_SHAPE_SPHERE: mw_put(out, &it->as.sphere, 3); break;
        case MW_ANY_SHAPE_ICOSPHERE: mw_put(out, &it->as.icosphere, 3); break;
        case MW_ANY_SHAPE_CYLINDER: mw_put(out, &it->as.cylinder, 4); break;
        case MW_ANY_SHAPE_CONE: mw_put(out, &it->as.cone, 5); break;
        case MW_ANY_SHAPE_CAPSULE: mw_put(out, &it->as.capsule, 3); break;
        case MW_ANY_SHAPE_TORUS: mw_put(out, &it->as.torus, 5); break;
        case MW_ANY_SHAPE_REVOLVE: mw_write_revolve(out, &it->as.revolve); break;
        case MW_ANY_SHAPE_TUBE: mw_write_tube(out, &it->as.tube); break;
        case MW_ANY_SHAPE_RIBBON: mw_write_ribbon(out, &it->as.ribbon); break;
        case MW_ANY_SHAPE_SWEEP: mw_write_sweep(out, &it->as.sweep); break;
        case MW_ANY_SHAPE_TRAJECTORY: mw_put(out, &it->as.trajectory, 11); break;
        default: break;
    }
}

static inline void mw_write_indicator(MwWriter *out, const MwIndicator *it) {
    if (!mw_can_read(out, it)) return;
    mw_write_shape(out, &it->shape);
    mw_put(out, &it->at, 3);
    mw_put(out, &it->yaw, 1);
    mw_put(out, &it->plane, 1);
    mw_put(out, &it->pivot, 3);
    mw_put(out, &it->grow, 1);
    mw_put(out, &it->above, 2);
    mw_put(out, &it->below, 2);
    mw_put(out, &it->segments, 2);
    mw_put(out, &it->tolerance, 2);
    mw_put(out, &it->fit, 1);
}

static inline void mw_write_wall(MwWriter *out, const MwWall *it) {
    if (!mw_can_read(out, it)) return;
    mw_put(out, &it->kind, 1);
    switch (it->kind) {
        case MW_WALL_POLYLINE: mw_write_float2_list(out, &it->as.polyline); break;
        case MW_WALL_POLYGON: mw_write_float2_list(out, &it->as.polygon); break;
        case MW_WALL_PILLAR: mw_put(out, &it->as.pillar, 3); break;
        default: break;
    }
}

static inline void mw_write_flag(MwWriter *out, const MwFlag *it) {
    if (!mw_can_read(out, it)) return;
    mw_put(out, &it->width, 1);
    mw_put(out, &it->height, 1);
    mw_put(out, &it->columns, 1);
    mw_put(out, &it->rows, 1);
    mw_put(out, &it->cut, 1);
    mw_put(out, &it->notch, 1);
    mw_put(out, &it->pins, 2);
    mw_write_float2_list(out, &it->pin_points);
    mw_put(out, &it->back, 1);
}

#ifdef __cplusplus
#define MW_SYMBOL extern "C"
#else
#define MW_SYMBOL
#endif

MW_SYMBOL MwStatus meshwright_deformers_period(MwSpan deformers, float *period);
/// Seconds until all of the deformers' tweens repeat together, or 0 if they have none. It fails if that is long.
static inline MwStatus mw_deformers_period(const MwDeformer *deformers, size_t deformers_count, float *period) {
    MwWriter deformers_words;
    mw_begin(&deformers_words);
    for (size_t i = 0, n = mw_begin_list(&deformers_words, deformers, deformers_count); i < n; i++) mw_put(&deformers_words, &deformers[i], 120);
    mw_end_list(&deformers_words);
    MwStatus status = meshwright_deformers_period(mw_written(&deformers_words), period);
    mw_end(&deformers_words);
    return status;
}

MW_SYMBOL MwStatus meshwright_loop_from_sway(MwSpan sway, MwSpan flag, uint32_t frames, MwMorphLoop **baked);
/// Bakes one period of a swaying banner.
static inline MwStatus mw_loop_from_sway(const MwSway *sway, const MwFlag *flag, uint32_t frames, MwMorphLoop **baked) {
    MwWriter flag_words;
    mw_begin(&flag_words);
    mw_write_flag(&flag_words, flag);
    MwStatus status = meshwright_loop_from_sway(mw_span(sway, 5), mw_written(&flag_words), frames, baked);
    mw_end(&flag_words);
    return status;
}

MW_SYMBOL MwStatus meshwright_loop_from_wave(const MwWavingFlag *waving, uint32_t frames, MwMorphLoop **baked);
/// Bakes one period of a waving flag.
static inline MwStatus mw_loop_from_wave(const MwWavingFlag *waving, uint32_t frames, MwMorphLoop **baked) {
    return meshwright_loop_from_wave(waving, frames, baked);
}

MW_SYMBOL MwStatus meshwright_loop_from_cloth(MwConvention convention, const MwClothTemplate *prepared, uint32_t frames, MwSpan colliders, const MwFloat3 *wind, MwMorphLoop **baked);
/// Bakes one period of settled cloth. `wind`, unless null, replaces the cloth's own.
static inline MwStatus mw_loop_from_cloth(MwConvention convention, const MwClothTemplate *prepared, uint32_t frames, const MwCollider *colliders, size_t colliders_count, const MwFloat3 *wind, MwMorphLoop **baked) {
    MwWriter colliders_words;
    mw_begin(&colliders_words);
    for (size_t i = 0, n = mw_begin_list(&colliders_words, colliders, colliders_count); i < n; i++) mw_put(&colliders_words, &colliders[i], 11);
    mw_end_list(&colliders_words);
    MwStatus status = meshwright_loop_from_cloth(convention, prepared, frames, mw_written(&colliders_words), wind, baked);
    mw_end(&colliders_words);
    return status;
}

MW_SYMBOL MwStatus meshwright_loop_from_deformers(const MwMesh *rest, MwSpan deformers, float period, uint32_t frames, MwMorphLoop **baked);
/// Bakes the first `period` seconds of the deformers' motion, in the convention of `rest`.
static inline MwStatus mw_loop_from_deformers(const MwMesh *rest, const MwDeformer *deformers, size_t deformers_count, float period, uint32_t frames, MwMorphLoop **baked) {
    MwWriter deformers_words;
    mw_begin(&deformers_words);
    for (size_t i = 0, n = mw_begin_list(&deformers_words, deformers, deformers_count); i < n; i++) mw_put(&deformers_words, &deformers[i], 120);
    mw_end_list(&deformers_words);
    MwStatus status = meshwright_loop_from_deformers(rest, mw_written(&deformers_words), period, frames, baked);
    mw_end(&deformers_words);
    return status;
}

MW_SYMBOL MwStatus meshwright_loop_period(const MwMorphLoop *baked, float *period);
/// Seconds until the loop repeats.
static inline MwStatus mw_loop_period(const MwMorphLoop *baked, float *period) {
    return meshwright_loop_period(baked, period);
}

MW_SYMBOL MwStatus meshwright_loop_frames(const MwMorphLoop *baked, MwU32View *targets);
/// The morph target at full weight in each frame. Blend linearly, and from the last back to the first.
static inline MwStatus mw_loop_frames(const MwMorphLoop *baked, MwU32View *targets) {
    return meshwright_loop_frames(baked, targets);
}

MW_SYMBOL MwStatus meshwright_loop_morph_mesh(const MwMorphLoop *baked, MwMesh *mesh);
/// Replaces `mesh` with the rest pose and the loop's morph targets.
static inline MwStatus mw_loop_morph_mesh(const MwMorphLoop *baked, MwMesh *mesh) {
    return meshwright_loop_morph_mesh(baked, mesh);
}

MW_SYMBOL MwStatus meshwright_loop_rest_mesh(const MwMorphLoop *baked, MwMesh *mesh);
/// Replaces `mesh` with the rest pose alone, to pose.
static inline MwStatus mw_loop_rest_mesh(const MwMorphLoop *baked, MwMesh *mesh) {
    return meshwright_loop_rest_mesh(baked, mesh);
}

MW_SYMBOL MwStatus meshwright_loop_pose(const MwMorphLoop *baked, double time, MwMesh *mesh);
/// Moves `mesh`, which holds the rest pose's vertices, to what a player shows at `time`.
static inline MwStatus mw_loop_pose(const MwMorphLoop *baked, double time, MwMesh *mesh) {
    return meshwright_loop_pose(baked, time, mesh);
}

MW_SYMBOL MwStatus meshwright_vertex_texture_new(MwConvention convention, const MwMorphLoop *baked, uint32_t width, MwVertexTexture **texture);
/// The loop as textures `width` texels wide or, with 0, as wide as suits it.
static inline MwStatus mw_vertex_texture_new(MwConvention convention, const MwMorphLoop *baked, uint32_t width, MwVertexTexture **texture) {
    return meshwright_vertex_texture_new(convention, baked, width, texture);
}

MW_SYMBOL MwStatus meshwright_vertex_texture_info(const MwVertexTexture *texture, MwVertexTextureInfo *info);
/// Its size and timing.
static inline MwStatus mw_vertex_texture_info(const MwVertexTexture *texture, MwVertexTextureInfo *info) {
    return meshwright_vertex_texture_info(texture, info);
}

MW_SYMBOL MwStatus meshwright_vertex_texture_mesh(const MwVertexTexture *texture, MwMesh *mesh);
/// Replaces `mesh` with the rest pose. Its last UV set finds each vertex's texel.
static inline MwStatus mw_vertex_texture_mesh(const MwVertexTexture *texture, MwMesh *mesh) {
    return meshwright_vertex_texture_mesh(texture, mesh);
}

MW_SYMBOL MwStatus meshwright_vertex_texture_offsets(const MwVertexTexture *texture, MwSpan texels);
/// Writes the texture of offsets, row 0 first, as four 16-bit values for each texel. It is for Meshwright's shader
/// functions, so it is in their axes whatever the convention.
static inline MwStatus mw_vertex_texture_offsets(const MwVertexTexture *texture, uint16_t *texels, size_t texels_count) {
    return meshwright_vertex_texture_offsets(texture, mw_span(texels, texels_count));
}

MW_SYMBOL MwStatus meshwright_vertex_texture_normals(const MwVertexTexture *texture, MwSpan texels);
/// Writes the texture of normals in the same way, if there is one.
static inline MwStatus mw_vertex_texture_normals(const MwVertexTexture *texture, uint16_t *texels, size_t texels_count) {
    return meshwright_vertex_texture_normals(texture, mw_span(texels, texels_count));
}

MW_SYMBOL MwStatus meshwright_pole_capsule(MwConvention convention, MwSpan pole, MwSpan flag, MwCapsuleEnds *capsule);
/// The capsule, in the flag's space, that keeps cloth from passing through its pole.
static inline MwStatus mw_pole_capsule(MwConvention convention, const MwPole *pole, const MwFlag *flag, MwCapsuleEnds *capsule) {
    MwWriter flag_words;
    mw_begin(&flag_words);
    mw_write_flag(&flag_words, flag);
    MwStatus status = meshwright_pole_capsule(convention, mw_span(pole, 4), mw_written(&flag_words), capsule);
    mw_end(&flag_words);
    return status;
}

MW_SYMBOL MwStatus meshwright_cloth_template_from_flag(MwSpan flag, MwSpan cloth, MwClothTemplate **made);
/// Cloth that is a flag, held by the flag's pins.
static inline MwStatus mw_cloth_template_from_flag(const MwFlag *flag, const MwCloth *cloth, MwClothTemplate **made) {
    MwWriter flag_words;
    mw_begin(&flag_words);
    mw_write_flag(&flag_words, flag);
    MwStatus status = meshwright_cloth_template_from_flag(mw_written(&flag_words), mw_span(cloth, 18), made);
    mw_end(&flag_words);
    return status;
}

MW_SYMBOL MwStatus meshwright_cloth_template_from_mesh(const MwMesh *mesh, MwSpan pins, MwSpan cloth, MwClothTemplate **made);
/// Cloth that is any mesh, held at the vertices `pins`. Vertices at one position move as one.
static inline MwStatus mw_cloth_template_from_mesh(const MwMesh *mesh, const uint32_t *pins, size_t pins_count, const MwCloth *cloth, MwClothTemplate **made) {
    return meshwright_cloth_template_from_mesh(mesh, mw_span(pins, pins_count), mw_span(cloth, 18), made);
}

MW_SYMBOL MwStatus meshwright_cloth_template_mesh(const MwClothTemplate *prepared, MwMesh *mesh);
/// Replaces `mesh` with the cloth at rest, for an instance to write into.
static inline MwStatus mw_cloth_template_mesh(const MwClothTemplate *prepared, MwMesh *mesh) {
    return meshwright_cloth_template_mesh(prepared, mesh);
}

MW_SYMBOL MwStatus meshwright_cloth_template_bounds(const MwClothTemplate *prepared, MwConvention convention, MwBox3 *bounds);
/// A box in the anchor's space that holds the cloth however it moves.
static inline MwStatus mw_cloth_template_bounds(const MwClothTemplate *prepared, MwConvention convention, MwBox3 *bounds) {
    return meshwright_cloth_template_bounds(prepared, convention, bounds);
}

MW_SYMBOL MwStatus meshwright_cloth_new(MwConvention convention, const MwClothTemplate *prepared, uint32_t variation, MwClothInstance **cloth);
/// Makes cloth at rest, anchored at the world's origin. Each `variation` meets different gusts.
static inline MwStatus mw_cloth_new(MwConvention convention, const MwClothTemplate *prepared, uint32_t variation, MwClothInstance **cloth) {
    return meshwright_cloth_new(convention, prepared, variation, cloth);
}

MW_SYMBOL MwStatus meshwright_cloth_move_to(MwClothInstance *cloth, MwFloat3 position, MwFloat4 rotation);
/// Has the pins travel to a new place over the next steps, so that the cloth trails. `rotation` is a quaternion.
static inline MwStatus mw_cloth_move_to(MwClothInstance *cloth, MwFloat3 position, MwFloat4 rotation) {
    return meshwright_cloth_move_to(cloth, position, rotation);
}

MW_SYMBOL MwStatus meshwright_cloth_teleport(MwClothInstance *cloth, MwFloat3 position, MwFloat4 rotation);
/// Puts the whole cloth in a new place at once, with no jolt.
static inline MwStatus mw_cloth_teleport(MwClothInstance *cloth, MwFloat3 position, MwFloat4 rotation) {
    return meshwright_cloth_teleport(cloth, position, rotation);
}

MW_SYMBOL MwStatus meshwright_cloth_advance(MwClothInstance *cloth, float seconds, MwSpan colliders, const MwFloat3 *wind, uint32_t *steps);
/// Feeds a frame's time, of which over a tenth of a second is dropped, and counts the fixed steps that it made. `wind`,
/// unless null, is a velocity in world space that replaces the cloth's own.
static inline MwStatus mw_cloth_advance(MwClothInstance *cloth, float seconds, const MwCollider *colliders, size_t colliders_count, const MwFloat3 *wind, uint32_t *steps) {
    MwWriter colliders_words;
    mw_begin(&colliders_words);
    for (size_t i = 0, n = mw_begin_list(&colliders_words, colliders, colliders_count); i < n; i++) mw_put(&colliders_words, &colliders[i], 11);
    mw_end_list(&colliders_words);
    MwStatus status = meshwright_cloth_advance(cloth, seconds, mw_written(&colliders_words), wind, steps);
    mw_end(&colliders_words);
    return status;
}

MW_SYMBOL MwStatus meshwright_cloth_run(MwClothInstance *cloth, double seconds, MwSpan colliders, const MwFloat3 *wind);
/// Simulates all of `seconds`, however many, as to settle a flag before it is first seen.
static inline MwStatus mw_cloth_run(MwClothInstance *cloth, double seconds, const MwCollider *colliders, size_t colliders_count, const MwFloat3 *wind) {
    MwWriter colliders_words;
    mw_begin(&colliders_words);
    for (size_t i = 0, n = mw_begin_list(&colliders_words, colliders, colliders_count); i < n; i++) mw_put(&colliders_words, &colliders[i], 11);
    mw_end_list(&colliders_words);
    MwStatus status = meshwright_cloth_run(cloth, seconds, mw_written(&colliders_words), wind);
    mw_end(&colliders_words);
    return status;
}

MW_SYMBOL MwStatus meshwright_cloth_write(const MwClothInstance *cloth, MwMesh *mesh);
/// Sets the positions, normals and tangents of `mesh`, which holds the template's, in the anchor's space.
static inline MwStatus mw_cloth_write(const MwClothInstance *cloth, MwMesh *mesh) {
    return meshwright_cloth_write(cloth, mesh);
}

MW_SYMBOL MwStatus meshwright_tween_value(MwSpan tween, double time, float *value);
/// The tween's value at `time`, in seconds.
static inline MwStatus mw_tween_value(const MwTween *tween, double time, float *value) {
    return meshwright_tween_value(mw_span(tween, 8), time, value);
}

MW_SYMBOL MwStatus meshwright_mesh_set_flag(MwMesh *mesh, MwSpan flag);
/// Replaces the mesh with a flag at rest.
static inline MwStatus mw_mesh_set_flag(MwMesh *mesh, const MwFlag *flag) {
    MwWriter flag_words;
    mw_begin(&flag_words);
    mw_write_flag(&flag_words, flag);
    MwStatus status = meshwright_mesh_set_flag(mesh, mw_written(&flag_words));
    mw_end(&flag_words);
    return status;
}

MW_SYMBOL MwStatus meshwright_mesh_set_pole(MwMesh *mesh, MwSpan pole, MwSpan flag);
/// Replaces the mesh with the pole of `flag`.
static inline MwStatus mw_mesh_set_pole(MwMesh *mesh, const MwPole *pole, const MwFlag *flag) {
    MwWriter flag_words;
    mw_begin(&flag_words);
    mw_write_flag(&flag_words, flag);
    MwStatus status = meshwright_mesh_set_pole(mesh, mw_span(pole, 4), mw_written(&flag_words));
    mw_end(&flag_words);
    return status;
}

MW_SYMBOL MwStatus meshwright_mesh_sway(MwMesh *mesh, MwSpan sway, MwSpan flag, double time);
/// Moves the vertices of a mesh that was set to `flag` to where they have swayed at `time`.
static inline MwStatus mw_mesh_sway(MwMesh *mesh, const MwSway *sway, const MwFlag *flag, double time) {
    MwWriter flag_words;
    mw_begin(&flag_words);
    mw_write_flag(&flag_words, flag);
    MwStatus status = meshwright_mesh_sway(mesh, mw_span(sway, 5), mw_written(&flag_words), time);
    mw_end(&flag_words);
    return status;
}

MW_SYMBOL MwStatus meshwright_sway_bounds(MwSpan sway, MwSpan flag, MwConvention convention, MwBox3 *bounds);
/// A box that holds every vertex of a swaying `flag` at any time.
static inline MwStatus mw_sway_bounds(const MwSway *sway, const MwFlag *flag, MwConvention convention, MwBox3 *bounds) {
    MwWriter flag_words;
    mw_begin(&flag_words);
    mw_write_flag(&flag_words, flag);
    MwStatus status = meshwright_sway_bounds(mw_span(sway, 5), mw_written(&flag_words), convention, bounds);
    mw_end(&flag_words);
    return status;
}

MW_SYMBOL MwStatus meshwright_waving_flag_new(MwSpan flag, MwSpan wave, MwWavingFlag **waving);
/// Works out all that depends on neither time nor wind.
static inline MwStatus mw_waving_flag_new(const MwFlag *flag, const MwWave *wave, MwWavingFlag **waving) {
    MwWriter flag_words;
    mw_begin(&flag_words);
    mw_write_flag(&flag_words, flag);
    MwStatus status = meshwright_waving_flag_new(mw_written(&flag_words), mw_span(wave, 6), waving);
    mw_end(&flag_words);
    return status;
}

MW_SYMBOL MwStatus meshwright_waving_flag_mesh(const MwWavingFlag *waving, MwMesh *mesh);
/// Replaces `mesh` with the flag at rest, to pose or to give to a shader.
static inline MwStatus mw_waving_flag_mesh(const MwWavingFlag *waving, MwMesh *mesh) {
    return meshwright_waving_flag_mesh(waving, mesh);
}

MW_SYMBOL MwStatus meshwright_waving_flag_pose(const MwWavingFlag *waving, double time, MwSpan instance, MwMesh *mesh);
/// Sets the positions and normals of `mesh`, which holds this flag, for `time`.
static inline MwStatus mw_waving_flag_pose(const MwWavingFlag *waving, double time, const MwWaveInstance *instance, MwMesh *mesh) {
    return meshwright_waving_flag_pose(waving, time, mw_span(instance, 3), mesh);
}

MW_SYMBOL MwStatus meshwright_waving_flag_bounds(const MwWavingFlag *waving, MwConvention convention, MwBox3 *bounds);
/// A box that holds every vertex at any time, phase and wind.
static inline MwStatus mw_waving_flag_bounds(const MwWavingFlag *waving, MwConvention convention, MwBox3 *bounds) {
    return meshwright_waving_flag_bounds(waving, convention, bounds);
}

MW_SYMBOL MwStatus meshwright_walls_new(MwConvention convention, MwSpan list, MwSpan plane, MwWalls **walls);
/// Indexes walls for indicators that lie in `plane`. Their points are x and z on the ground, or x and y upright.
static inline MwStatus mw_walls_new(MwConvention convention, const MwWall *list, size_t list_count, MwPlane plane, MwWalls **walls) {
    MwWriter list_words;
    mw_begin(&list_words);
    for (size_t i = 0, n = mw_begin_list(&list_words, list, list_count); i < n; i++) mw_write_wall(&list_words, &list[i]);
    mw_end_list(&list_words);
    MwStatus status = meshwright_walls_new(convention, mw_written(&list_words), mw_span(&plane, 1), walls);
    mw_end(&list_words);
    return status;
}

MW_SYMBOL MwStatus meshwright_ground_from_mesh(const MwMesh *mesh, MwGround **ground);
/// The triangles of `mesh`, which is in world space, that face up.
static inline MwStatus mw_ground_from_mesh(const MwMesh *mesh, MwGround **ground) {
    return meshwright_ground_from_mesh(mesh, ground);
}

MW_SYMBOL MwStatus meshwright_ground_from_heightfield(MwConvention convention, MwSpan heights, uint32_t row_length, MwFloat3 origin, MwFloat2 spacing, float height_scale, MwSpan diagonal, MwGround **ground);
/// Heights on an even grid, in rows that run along +X, one row after another along +Z. Each is multiplied by
/// `height_scale` and measured from `origin`. `diagonal` must match the terrain that is drawn.
static inline MwStatus mw_ground_from_heightfield(MwConvention convention, const float *heights, size_t heights_count, uint32_t row_length, MwFloat3 origin, MwFloat2 spacing, float height_scale, MwDiagonal diagonal, MwGround **ground) {
    return meshwright_ground_from_heightfield(convention, mw_span(heights, heights_count), row_length, origin, spacing, height_scale, mw_span(&diagonal, 1), ground);
}

MW_SYMBOL MwStatus meshwright_cast_new(MwConvention convention, MwCast **cast);
/// Makes an empty cast, whose points go in and come out in `convention`.
static inline MwStatus mw_cast_new(MwConvention convention, MwCast **cast) {
    return meshwright_cast_new(convention, cast);
}

MW_SYMBOL MwStatus meshwright_cast_update(MwCast *cast, MwSpan indicator, const MwWalls *walls);
/// Works out `indicator` among `walls`, which may be null. It keeps neither.
static inline MwStatus mw_cast_update(MwCast *cast, const MwIndicator *indicator, const MwWalls *walls) {
    MwWriter indicator_words;
    mw_begin(&indicator_words);
    mw_write_indicator(&indicator_words, indicator);
    MwStatus status = meshwright_cast_update(cast, mw_written(&indicator_words), walls);
    mw_end(&indicator_words);
    return status;
}

MW_SYMBOL MwStatus meshwright_cast_yaw_of(const MwCast *cast, MwFloat3 direction, MwSpan plane, float *yaw);
/// The yaw at which an indicator in `plane` points along `direction`.
static inline MwStatus mw_cast_yaw_of(const MwCast *cast, MwFloat3 direction, MwPlane plane, float *yaw) {
    return meshwright_cast_yaw_of(cast, direction, mw_span(&plane, 1), yaw);
}

MW_SYMBOL MwStatus meshwright_cast_clamp_aim(const MwCast *cast, MwSpan indicator, MwFloat3 aim, float nearest, float farthest, MwFloat3 *clamped);
/// Moves `aim` straight toward or away from the caster, until its distance along the ground is in the range.
static inline MwStatus mw_cast_clamp_aim(const MwCast *cast, const MwIndicator *indicator, MwFloat3 aim, float nearest, float farthest, MwFloat3 *clamped) {
    MwWriter indicator_words;
    mw_begin(&indicator_words);
    mw_write_indicator(&indicator_words, indicator);
    MwStatus status = meshwright_cast_clamp_aim(cast, mw_written(&indicator_words), aim, nearest, farthest, clamped);
    mw_end(&indicator_words);
    return status;
}

MW_SYMBOL MwStatus meshwright_cast_hits(const MwCast *cast, MwFloat3 position, float radius, bool *hit);
/// Whether a round body overlaps the visible area, with its centre in the height band. The edge counts as inside.
static inline MwStatus mw_cast_hits(const MwCast *cast, MwFloat3 position, float radius, bool *hit) {
    return meshwright_cast_hits(cast, position, radius, hit);
}

MW_SYMBOL MwStatus meshwright_cast_hits_all(const MwCast *cast, MwSpan targets, MwSpan verdicts);
/// The same verdicts for many targets, far faster.
static inline MwStatus mw_cast_hits_all(const MwCast *cast, const MwTarget *targets, size_t targets_count, bool *verdicts, size_t verdicts_count) {
    return meshwright_cast_hits_all(cast, mw_span(targets, targets_count), mw_span(verdicts, verdicts_count));
}

MW_SYMBOL MwStatus meshwright_cast_hits_moving(const MwCast *cast, MwFloat3 from, MwFloat3 to, float radius, bool *hit);
/// Whether a body is hit at any moment as it moves straight from one tick's position to the next.
static inline MwStatus mw_cast_hits_moving(const MwCast *cast, MwFloat3 from, MwFloat3 to, float radius, bool *hit) {
    return meshwright_cast_hits_moving(cast, from, to, radius, hit);
}

MW_SYMBOL MwStatus meshwright_cast_distance(const MwCast *cast, MwFloat3 point, float *distance);
/// Metres along the ground from `point` to the visible area's edge: negative inside, and infinite if it is empty.
static inline MwStatus mw_cast_distance(const MwCast *cast, MwFloat3 point, float *distance) {
    return meshwright_cast_distance(cast, point, distance);
}

MW_SYMBOL MwStatus meshwright_cast_nearest_outside(const MwCast *cast, MwFloat3 position, float radius, MwFloat3 *safe);
/// The nearest position at the same height where a body of `radius` is not hit.
static inline MwStatus mw_cast_nearest_outside(const MwCast *cast, MwFloat3 position, float radius, MwFloat3 *safe) {
    return meshwright_cast_nearest_outside(cast, position, radius, safe);
}

MW_SYMBOL MwStatus meshwright_cast_area(const MwCast *cast, double *area);
/// The visible area, in square metres of plan view.
static inline MwStatus mw_cast_area(const MwCast *cast, double *area) {
    return meshwright_cast_area(cast, area);
}

MW_SYMBOL MwStatus meshwright_cast_sample(const MwCast *cast, uint64_t seed, MwSpan points, uint32_t *written);
/// Fills `points` evenly over the visible area, the same for a `seed` on every platform. An empty area gives none.
static inline MwStatus mw_cast_sample(const MwCast *cast, uint64_t seed, MwFloat3 *points, size_t points_count, uint32_t *written) {
    return meshwright_cast_sample(cast, seed, mw_span(points, points_count), written);
}

MW_SYMBOL MwStatus meshwright_cast_draw(MwCast *cast, MwSpan look, MwMesh *mesh, const MwGround *ground);
/// Replaces `mesh` with the visible area: draped on `ground` or, if that is null, flat at the caster's height.
static inline MwStatus mw_cast_draw(MwCast *cast, const MwLook *look, MwMesh *mesh, const MwGround *ground) {
    return meshwright_cast_draw(cast, mw_span(look, 10), mesh, ground);
}

MW_SYMBOL MwStatus meshwright_cast_draw_shaded(MwCast *cast, MwSpan look, MwSpan shading, MwMesh *mesh, const MwGround *ground);
/// The same, with the UV sets that the shader function `mw_indicator` reads for `shading`.
static inline MwStatus mw_cast_draw_shaded(MwCast *cast, const MwLook *look, const MwIndicatorShading *shading, MwMesh *mesh, const MwGround *ground) {
    return meshwright_cast_draw_shaded(cast, mw_span(look, 10), mw_span(shading, 20), mesh, ground);
}

MW_SYMBOL MwStatus meshwright_abi_version(uint32_t *version);
/// The ABI version of the library that is loaded. Use it only if that is the version of your bindings.
static inline MwStatus mw_abi_version(uint32_t *version) {
    return meshwright_abi_version(version);
}

MW_SYMBOL MwStatus meshwright_determinism_hash(uint64_t *hash);
/// Builds with the same hash give the same bits for the same input, so peers can compare it when they connect.
static inline MwStatus mw_determinism_hash(uint64_t *hash) {
    return meshwright_determinism_hash(hash);
}

MW_SYMBOL MwStatus meshwright_last_error(const char **message);
/// Why this thread's latest failed call failed. The text lasts until the next failure on this thread.
static inline MwStatus mw_last_error(const char **message) {
    return meshwright_last_error(message);
}

MW_SYMBOL MwStatus meshwright_free(void *handle);
/// Frees any object of this library, or does nothing with null. Objects made from it do not need it.
static inline MwStatus mw_free(void *handle) {
    return meshwright_free(handle);
}

MW_SYMBOL MwStatus meshwright_mesh_new(MwConvention convention, MwMesh **mesh);
/// Makes an empty mesh, whose data goes in and comes out in `convention`.
static inline MwStatus mw_mesh_new(MwConvention convention, MwMesh **mesh) {
    return meshwright_mesh_new(convention, mesh);
}

MW_SYMBOL MwStatus meshwright_mesh_set_shape(MwMesh *mesh, MwSpan shape, MwSpan options);
/// Replaces the mesh with a shape. One of no area gives an empty mesh.
static inline MwStatus mw_mesh_set_shape(MwMesh *mesh, const MwAnyShape *shape, const MwShapeOptions *options) {
    MwWriter shape_words;
    mw_begin(&shape_words);
    mw_write_any_shape(&shape_words, shape);
    MwStatus status = meshwright_mesh_set_shape(mesh, mw_written(&shape_words), mw_span(options, 12));
    mw_end(&shape_words);
    return status;
}

MW_SYMBOL MwStatus meshwright_mesh_set_triangles(MwMesh *mesh, MwSpan positions, MwSpan indices, MwSpan submesh_index_counts);
/// Replaces the mesh with your own triangles. `submesh_index_counts` divides the indices, or is empty.
static inline MwStatus mw_mesh_set_triangles(MwMesh *mesh, const MwFloat3 *positions, size_t positions_count, const uint32_t *indices, size_t indices_count, const uint32_t *submesh_index_counts, size_t submesh_index_counts_count) {
    return meshwright_mesh_set_triangles(mesh, mw_span(positions, positions_count), mw_span(indices, indices_count), mw_span(submesh_index_counts, submesh_index_counts_count));
}

MW_SYMBOL MwStatus meshwright_mesh_copy_from(MwMesh *mesh, const MwMesh *source);
/// Replaces the mesh with a copy of `source`, which may have another convention.
static inline MwStatus mw_mesh_copy_from(MwMesh *mesh, const MwMesh *source) {
    return meshwright_mesh_copy_from(mesh, source);
}

MW_SYMBOL MwStatus meshwright_mesh_merge(MwMesh *mesh, const MwMesh *other);
/// Appends `other`, whose submeshes become further submeshes.
static inline MwStatus mw_mesh_merge(MwMesh *mesh, const MwMesh *other) {
    return meshwright_mesh_merge(mesh, other);
}

MW_SYMBOL MwStatus meshwright_mesh_clear(MwMesh *mesh);
/// Removes everything, and keeps the buffers.
static inline MwStatus mw_mesh_clear(MwMesh *mesh) {
    return meshwright_mesh_clear(mesh);
}

MW_SYMBOL MwStatus meshwright_mesh_transform(MwMesh *mesh, MwSpan transform);
/// Scales, turns and moves the mesh along the axes of its convention.
static inline MwStatus mw_mesh_transform(MwMesh *mesh, const MwTransform *transform) {
    return meshwright_mesh_transform(mesh, mw_span(transform, 9));
}

MW_SYMBOL MwStatus meshwright_mesh_apply_matrix(MwMesh *mesh, MwFloat3 x_axis, MwFloat3 y_axis, MwFloat3 z_axis, MwFloat3 translation);
/// Takes the axes of its convention to these three, and then moves it. Fronts stay fronts.
static inline MwStatus mw_mesh_apply_matrix(MwMesh *mesh, MwFloat3 x_axis, MwFloat3 y_axis, MwFloat3 z_axis, MwFloat3 translation) {
    return meshwright_mesh_apply_matrix(mesh, x_axis, y_axis, z_axis, translation);
}

MW_SYMBOL MwStatus meshwright_mesh_set_deformed(MwMesh *mesh, const MwMesh *source, MwSpan deformers, double time);
/// Replaces the mesh with `source` as each deformer in turn leaves it at `time`. Their points and directions are in the
/// convention of `mesh`.
static inline MwStatus mw_mesh_set_deformed(MwMesh *mesh, const MwMesh *source, const MwDeformer *deformers, size_t deformers_count, double time) {
    MwWriter deformers_words;
    mw_begin(&deformers_words);
    for (size_t i = 0, n = mw_begin_list(&deformers_words, deformers, deformers_count); i < n; i++) mw_put(&deformers_words, &deformers[i], 120);
    mw_end_list(&deformers_words);
    MwStatus status = meshwright_mesh_set_deformed(mesh, source, mw_written(&deformers_words), time);
    mw_end(&deformers_words);
    return status;
}

MW_SYMBOL MwStatus meshwright_mesh_apply(MwMesh *mesh, MwSpan operation, MwU32View *new_to_old);
/// Computes normals or tangents, welds, flips, projects UVs or reorders. `new_to_old` is the old index of each new
/// vertex, and lasts until the mesh next changes.
static inline MwStatus mw_mesh_apply(MwMesh *mesh, const MwOperation *operation, MwU32View *new_to_old) {
    return meshwright_mesh_apply(mesh, mw_span(operation, 7), new_to_old);
}

MW_SYMBOL MwStatus meshwright_mesh_apply_wireframe(MwMesh *mesh, MwSpan wireframe, MwU32View *new_to_old);
/// Splits and labels the mesh for drawing as a wireframe. The labels become UV set 0, and triangles keep their order.
/// `new_to_old` is the old index of each new vertex, and lasts until the mesh next changes.
static inline MwStatus mw_mesh_apply_wireframe(MwMesh *mesh, const MwWireframe *wireframe, MwU32View *new_to_old) {
    return meshwright_mesh_apply_wireframe(mesh, mw_span(wireframe, 5), new_to_old);
}

MW_SYMBOL MwStatus meshwright_wireframe_line_coverage(MwSpan wireframe, uint32_t size, MwSpan texels);
/// The texture that a wireframe's labels point into: how much of each texel is line, in a square of `size` texels a
/// side. Sample it clamped to the edge.
static inline MwStatus mw_wireframe_line_coverage(const MwWireframe *wireframe, uint32_t size, void *texels, size_t texels_size) {
    return meshwright_wireframe_line_coverage(mw_span(wireframe, 5), size, mw_span(texels, texels_size));
}

MW_SYMBOL MwStatus meshwright_mesh_convex_pieces(const MwMesh *mesh, MwSpan plane, float depth, MwMeshList **pieces);
/// Cuts a flat mesh that lies in `plane` into convex solids, `depth` thick, for a physics engine.
static inline MwStatus mw_mesh_convex_pieces(const MwMesh *mesh, MwPlane plane, float depth, MwMeshList **pieces) {
    return meshwright_mesh_convex_pieces(mesh, mw_span(&plane, 1), depth, pieces);
}

MW_SYMBOL MwStatus meshwright_mesh_list_count(const MwMeshList *list, uint32_t *count);
/// How many meshes there are.
static inline MwStatus mw_mesh_list_count(const MwMeshList *list, uint32_t *count) {
    return meshwright_mesh_list_count(list, count);
}

MW_SYMBOL MwStatus meshwright_mesh_list_get(const MwMeshList *list, uint32_t index, MwMesh *mesh);
/// Replaces `mesh` with a copy of one of them.
static inline MwStatus mw_mesh_list_get(const MwMeshList *list, uint32_t index, MwMesh *mesh) {
    return meshwright_mesh_list_get(list, index, mesh);
}

MW_SYMBOL MwStatus meshwright_mesh_info(const MwMesh *mesh, MwMeshInfo *info);
/// Counts and measures the mesh.
static inline MwStatus mw_mesh_info(const MwMesh *mesh, MwMeshInfo *info) {
    return meshwright_mesh_info(mesh, info);
}

MW_SYMBOL MwStatus meshwright_mesh_submesh(const MwMesh *mesh, uint32_t index, MwSubmesh *submesh);
/// Measures one submesh.
static inline MwStatus mw_mesh_submesh(const MwMesh *mesh, uint32_t index, MwSubmesh *submesh) {
    return meshwright_mesh_submesh(mesh, index, submesh);
}

MW_SYMBOL MwStatus meshwright_mesh_has(const MwMesh *mesh, MwVertexChannel channel, bool *has);
/// Whether the mesh has a channel. An empty mesh has them all, so that a layout survives a shape shrinking away.
static inline MwStatus mw_mesh_has(const MwMesh *mesh, MwVertexChannel channel, bool *has) {
    return meshwright_mesh_has(mesh, channel, has);
}

MW_SYMBOL MwStatus meshwright_channel_size(MwVertexChannel channel, uint32_t *size);
/// Bytes for each vertex in a channel.
static inline MwStatus mw_channel_size(MwVertexChannel channel, uint32_t *size) {
    return meshwright_channel_size(channel, size);
}

MW_SYMBOL MwStatus meshwright_mesh_morph_name(MwMesh *mesh, uint32_t index, const char **name);
/// The name of a morph target, which may be empty. It lasts until the next is asked for.
static inline MwStatus mw_mesh_morph_name(MwMesh *mesh, uint32_t index, const char **name) {
    return meshwright_mesh_morph_name(mesh, index, name);
}

MW_SYMBOL MwStatus meshwright_mesh_pack_vertices(const MwMesh *mesh, MwSpan layout, MwSpan vertices);
/// Writes the channels of `layout`, interleaved in that order with no padding.
static inline MwStatus mw_mesh_pack_vertices(const MwMesh *mesh, const MwVertexChannel *layout, size_t layout_count, void *vertices, size_t vertices_size) {
    return meshwright_mesh_pack_vertices(mesh, mw_span(layout, layout_count), mw_span(vertices, vertices_size));
}

MW_SYMBOL MwStatus meshwright_mesh_pack_indices(const MwMesh *mesh, uint32_t index_size, MwSpan indices);
/// Writes the triangles, with `index_size` bytes for each index: 2 or 4.
static inline MwStatus mw_mesh_pack_indices(const MwMesh *mesh, uint32_t index_size, void *indices, size_t indices_size) {
    return meshwright_mesh_pack_indices(mesh, index_size, mw_span(indices, indices_size));
}

MW_SYMBOL MwStatus meshwright_mesh_pack_shape(MwMesh *mesh, MwSpan shape, MwSpan options, MwSpan positions, MwSpan normals, MwSpan uvs, uint32_t index_size, MwSpan indices, MwMeshCounts *counts);
/// Sets a shape and writes it into separate arrays, all in one call: for where a call costs as much as a small shape. A
/// shape without UVs leaves `uvs` alone. If the packing fails, the mesh still holds the shape.
static inline MwStatus mw_mesh_pack_shape(MwMesh *mesh, const MwAnyShape *shape, const MwShapeOptions *options, MwFloat3 *positions, size_t positions_count, MwFloat3 *normals, size_t normals_count, MwFloat2 *uvs, size_t uvs_count, uint32_t index_size, void *indices, size_t indices_size, MwMeshCounts *counts) {
    MwWriter shape_words;
    mw_begin(&shape_words);
    mw_write_any_shape(&shape_words, shape);
    MwStatus status = meshwright_mesh_pack_shape(mesh, mw_written(&shape_words), mw_span(options, 12), mw_span(positions, positions_count), mw_span(normals, normals_count), mw_span(uvs, uvs_count), index_size, mw_span(indices, indices_size), counts);
    mw_end(&shape_words);
    return status;
}

MW_SYMBOL MwStatus meshwright_mesh_set_channel(MwMesh *mesh, MwVertexChannel channel, MwSpan values);
/// Adds or replaces the normals, the tangents, or a set of UVs or colours. Sets are added in order.
static inline MwStatus mw_mesh_set_channel(MwMesh *mesh, MwVertexChannel channel, const float *values, size_t values_count) {
    return meshwright_mesh_set_channel(mesh, channel, mw_span(values, values_count));
}

MW_SYMBOL MwStatus meshwright_recipe_new(MwConvention convention, MwRecipe **recipe);
/// Makes an empty place to build recipes in, whose results come out in `convention`.
static inline MwStatus mw_recipe_new(MwConvention convention, MwRecipe **recipe) {
    return meshwright_recipe_new(convention, recipe);
}

MW_SYMBOL MwStatus meshwright_recipe_build(MwRecipe *recipe, MwSpan file, MwRecipeSyntax syntax, const char *folder);
/// Builds the recipe whose bytes are `file`, with paths that start from `folder`. It writes no file. Earlier contents
/// are dropped even if it fails, and then the new contents list only the inputs.
static inline MwStatus mw_recipe_build(MwRecipe *recipe, const void *file, size_t file_size, MwRecipeSyntax syntax, const char *folder) {
    return meshwright_recipe_build(recipe, mw_span(file, file_size), syntax, folder);
}

MW_SYMBOL MwStatus meshwright_recipe_contents(const MwRecipe *recipe, MwRecipeContents *contents);
/// What was built. It lasts until the next build.
static inline MwStatus mw_recipe_contents(const MwRecipe *recipe, MwRecipeContents *contents) {
    return meshwright_recipe_contents(recipe, contents);
}

MW_SYMBOL MwStatus meshwright_recipe_mesh(const MwRecipe *recipe, uint32_t index, MwMesh *mesh);
/// Replaces `mesh` with the one that a node's `mesh_index` names.
static inline MwStatus mw_recipe_mesh(const MwRecipe *recipe, uint32_t index, MwMesh *mesh) {
    return meshwright_recipe_mesh(recipe, index, mesh);
}

MW_SYMBOL MwStatus meshwright_recipe_vertex_texture(const MwRecipe *recipe, uint32_t index, MwVertexTexture **texture);
/// A copy of the texture that a node's `vertex_texture_index` names.
static inline MwStatus mw_recipe_vertex_texture(const MwRecipe *recipe, uint32_t index, MwVertexTexture **texture) {
    return meshwright_recipe_vertex_texture(recipe, index, texture);
}

MW_SYMBOL MwStatus meshwright_indicator_uniforms(MwSpan shading, double time, MwSpan uniforms, uint32_t *count);
/// Writes what the shader function `mw_indicator` takes at `time`, and counts the vectors.
static inline MwStatus mw_indicator_uniforms(const MwIndicatorShading *shading, double time, MwFloat4 *uniforms, size_t uniforms_count, uint32_t *count) {
    return meshwright_indicator_uniforms(mw_span(shading, 20), time, mw_span(uniforms, uniforms_count), count);
}

MW_SYMBOL MwStatus meshwright_wire_uniforms(MwSpan shading, MwSpan uniforms, uint32_t *count);
/// Writes what the shader function `mw_wire` takes, and counts the vectors.
static inline MwStatus mw_wire_uniforms(const MwWireShading *shading, MwFloat4 *uniforms, size_t uniforms_count, uint32_t *count) {
    return meshwright_wire_uniforms(mw_span(shading, 15), mw_span(uniforms, uniforms_count), count);
}

MW_SYMBOL MwStatus meshwright_sway_uniforms(MwSpan sway, MwSpan flag, double time, MwSpan uniforms, uint32_t *count);
/// Writes what the shader function `mw_sway` takes at `time`, and counts the vectors.
static inline MwStatus mw_sway_uniforms(const MwSway *sway, const MwFlag *flag, double time, MwFloat4 *uniforms, size_t uniforms_count, uint32_t *count) {
    MwWriter flag_words;
    mw_begin(&flag_words);
    mw_write_flag(&flag_words, flag);
    MwStatus status = meshwright_sway_uniforms(mw_span(sway, 5), mw_written(&flag_words), time, mw_span(uniforms, uniforms_count), count);
    mw_end(&flag_words);
    return status;
}

MW_SYMBOL MwStatus meshwright_waving_flag_uniforms(const MwWavingFlag *waving, double time, MwSpan uniforms, uint32_t *count);
/// Writes what the shader function `mw_wave` takes at `time`, and counts the vectors.
static inline MwStatus mw_waving_flag_uniforms(const MwWavingFlag *waving, double time, MwFloat4 *uniforms, size_t uniforms_count, uint32_t *count) {
    return meshwright_waving_flag_uniforms(waving, time, mw_span(uniforms, uniforms_count), count);
}

MW_SYMBOL MwStatus meshwright_vertex_texture_uniforms(const MwVertexTexture *texture, double time, MwSpan uniforms, uint32_t *count);
/// Writes what the shader function `mw_playback` takes at `time`, and counts the vectors.
static inline MwStatus mw_vertex_texture_uniforms(const MwVertexTexture *texture, double time, MwFloat4 *uniforms, size_t uniforms_count, uint32_t *count) {
    return meshwright_vertex_texture_uniforms(texture, time, mw_span(uniforms, uniforms_count), count);
}

#endif
