// Written by `cargo xtask generate`. Do not edit.
import type { Rgba, Vec2, Vec3, Vec4 } from "../vectors.ts";

/** A triangle that points forward, or one with any three corners. */
export interface Triangle {
  /** Length of the base, in metres. At least 0. @default 1 */
  width?: number | undefined;
  /** Distance from base to tip, in metres. At least 0. @default 1 */
  height?: number | undefined;
  /** Three x,y corners in either order, which replace the width and height. */
  corners?: ArrayLike<Vec2> | null | undefined;
}

/** A rectangle of two triangles. */
export interface Rectangle {
  /** Size from left to right, in metres. At least 0. @default 1 */
  width?: number | undefined;
  /** Size from back to front (bottom to top when upright), in metres. At least 0. @default 1 */
  height?: number | undefined;
}

/** A rectangle cut into equal cells. */
export interface Grid {
  /** Size from left to right, in metres. At least 0. @default 1 */
  width?: number | undefined;
  /** Size from back to front (bottom to top when upright), in metres. At least 0. @default 1 */
  height?: number | undefined;
  /** Cells across the width. From 1 to 16777216. @default 10 */
  columns?: number | undefined;
  /** Cells along the height. From 1 to 16777216. @default 10 */
  rows?: number | undefined;
}

/** A filled circle. */
export interface Disc {
  /** Distance from the centre to the edge, in metres. At least 0. @default 1 */
  radius?: number | undefined;
  /** Where the first vertex lies, in degrees counter-clockwise from forward. @default 0 */
  startAngle?: number | undefined;
}

/** A filled ellipse. */
export interface Ellipse {
  /** Half the width, in metres. At least 0. @default 1 */
  radiusX?: number | undefined;
  /** Half the height, in metres. At least 0. @default 0.5 */
  radiusY?: number | undefined;
  /** Where the first vertex lies, in degrees counter-clockwise from forward, before stretching. @default 0 */
  startAngle?: number | undefined;
}

/** A disc with a round hole. */
export interface Ring {
  /** Distance from the centre to the outer edge, in metres. At least 0. @default 1 */
  radius?: number | undefined;
  /** Radius of the hole, in metres; at most the radius. At least 0. @default 0.5 */
  innerRadius?: number | undefined;
  /** Where the first vertices lie, in degrees counter-clockwise from forward. @default 0 */
  startAngle?: number | undefined;
}

/** A slice of a disc, with its apex at the origin: a cone seen from above. */
export interface Sector {
  /** Distance from the apex to the curved edge, in metres. At least 0. @default 1 */
  radius?: number | undefined;
  /** Whole opening, in degrees. From 0 to 360. @default 90 */
  angle?: number | undefined;
  /** Where it begins, in degrees counter-clockwise from forward. By default it opens evenly about forward. */
  startAngle?: number | null | undefined;
}

/** A slice of a ring, with the ring's centre at the origin. */
export interface Arc {
  /** Distance from the centre to the outer edge, in metres. At least 0. @default 1 */
  radius?: number | undefined;
  /** Distance from the centre to the inner edge, in metres; at most the radius. At least 0. @default 0.5 */
  innerRadius?: number | undefined;
  /** Whole opening, in degrees. From 0 to 360. @default 90 */
  angle?: number | undefined;
  /** Where it begins, in degrees counter-clockwise from forward. By default it opens evenly about forward. */
  startAngle?: number | null | undefined;
}

/** Equal sectors with equal gaps between them. */
export interface Pinwheel {
  /** Length of a blade, in metres. At least 0. @default 1 */
  radius?: number | undefined;
  /** How many blades. They share the segments equally, at least one each. From 1 to 65536. @default 4 */
  blades?: number | undefined;
  /** The part of the turn that blades cover: at 0.5, blades and gaps are equally wide. From 0 to 1. @default 0.5 */
  coverage?: number | undefined;
  /** Where the first blade begins, in degrees counter-clockwise from forward. By default it points forward. */
  startAngle?: number | null | undefined;
}

/** A rectangle that runs forward from the origin: a beam, or a charge. */
export interface Lane {
  /** How far forward it reaches, in metres. At least 0. @default 4 */
  length?: number | undefined;
  /** Size from left to right, in metres. At least 0. @default 1 */
  width?: number | undefined;
}

/** What a round projectile sweeps from the origin forward. It reaches length + radius. */
export interface Skillshot {
  /** How far the projectile's centre travels, in metres. At least 0. @default 4 */
  length?: number | undefined;
  /** Radius of the projectile, in metres. At least 0. @default 0.5 */
  radius?: number | undefined;
}

/** Two equal bars that cross at the origin, one of them pointing forward. */
export interface Cross {
  /** Length of each bar from tip to tip, in metres. At least 0. @default 4 */
  length?: number | undefined;
  /** Width of each bar, in metres. At least 0. @default 1 */
  width?: number | undefined;
}

/** Which points count as inside rings that cross or nest. */
export type FillRule =
  /** Those inside an odd number of rings, whichever way they wind. */
  | "even-odd"
  /** Those that the rings wind around, so a hole must run against the ring around it. */
  | "non-zero";

/** Any outline of straight edges: concave, with holes, or crossing itself. */
export interface Polygon {
  /** Loops of x,y points, open or closed, which may touch and cross. @default [] */
  rings?: ArrayLike<ArrayLike<Vec2>> | undefined;
  /** Which points count as inside. @default "even-odd" */
  fillRule?: FillRule | undefined;
}

/** A polygon of equal sides and angles, such as a hexagon. */
export interface RegularPolygon {
  /** Distance from the centre to a corner, in metres. At least 0. @default 1 */
  radius?: number | undefined;
  /** How many sides. From 3 to 65536. @default 6 */
  sides?: number | undefined;
  /** Where the first corner lies, in degrees counter-clockwise from forward. @default 0 */
  startAngle?: number | undefined;
}

/** A star with straight sides. */
export interface Star {
  /** Distance from the centre to a tip, in metres. At least 0. @default 1 */
  radius?: number | undefined;
  /** Distance from the centre to a notch, in metres; at most the radius. At least 0. @default 0.4 */
  innerRadius?: number | undefined;
  /** How many tips. From 2 to 65536. @default 5 */
  points?: number | undefined;
  /** Where the first tip lies, in degrees counter-clockwise from forward. @default 0 */
  startAngle?: number | undefined;
}

/** A rectangle with round corners. */
export interface RoundedRectangle {
  /** Size from left to right, in metres. At least 0. @default 1 */
  width?: number | undefined;
  /** Size from back to front (bottom to top when upright), in metres. At least 0. @default 1 */
  height?: number | undefined;
  /** Radius of each corner, in metres. More than half the shorter side counts as that half. At least 0. @default 0.25 */
  cornerRadius?: number | undefined;
}

/** An arrow from the origin forward. */
export interface Arrow {
  /** Distance from the tail to the tip, in metres. At least 0. @default 4 */
  length?: number | undefined;
  /** Width of the shaft, in metres. At least 0. @default 0.6 */
  width?: number | undefined;
  /** Length of the head, in metres. An arrow that is shorter than this is all head. At least 0. @default 1.2 */
  headLength?: number | undefined;
  /** Width of the head, in metres. It is never narrower than the shaft. At least 0. @default 1.6 */
  headWidth?: number | undefined;
}

/** How a stroke turns a corner. */
export type Join =
  /** To a point, or as a bevel where that would pass the miter limit. */
  | "miter"
  /** In an arc. */
  | "round"
  /** Cut straight across. */
  | "bevel";

/** How a stroke or a dash ends. */
export type Cap =
  /** Cut off where the path ends. */
  | "butt"
  /** With half a disc. */
  | "round"
  /** Cut off half a width farther on. */
  | "square";

/** A wide line through some points. Where it meets itself, it covers nothing twice. */
export interface Stroke {
  /** The x,y points of the path, in metres. @default [[0, 0], [0, 1], [1, 1], [1, 2]] */
  points?: ArrayLike<Vec2> | undefined;
  /** Joins the last point to the first. @default false */
  closed?: boolean | undefined;
  /** Width of the line, in metres. At least 0. @default 0.2 */
  width?: number | undefined;
  /** How it turns corners. @default "miter" */
  join?: Join | undefined;
  /** The longest that a pointed corner may be, in widths from its inside to its tip. From 1 to 100. @default 4 */
  miterLimit?: number | undefined;
  /** How the line and its dashes end. @default "butt" */
  cap?: Cap | undefined;
  /** Lengths of dashes and gaps by turns, in metres, repeated. A dash of 0 with round caps is a dot. At least 0. @default [] */
  dashes?: ArrayLike<number> | undefined;
  /** How far into the pattern of dashes the line starts, in metres. Lower it to march them forward. @default 0 */
  dashOffset?: number | undefined;
  /** Stretches the pattern so that it closes evenly around a loop, or ends an open line with a dash. @default false */
  fitDashes?: boolean | undefined;
}

/** Which side of a shape's edge its outline lies on. */
export type Align =
  /** Half on each side. */
  | "center"
  /** Within the shape. */
  | "inside"
  /** Around the shape, covering none of it. */
  | "outside";

/** A wide line around the edge of any shape, and around its holes. */
export interface Outline {
  /** The shape, or several, placed and combined as a compound's parts are. @default [{ shape: { type: "star", radius: 1, innerRadius: 0.4, points: 5, startAngle: 0 }, at: [0, 0], yaw: 0, combine: "union" }] */
  parts?: ArrayLike<Part> | undefined;
  /** Which side of the edge the line lies on. @default "center" */
  align?: Align | undefined;
  /** Width of the line, in metres. At least 0. @default 0.2 */
  width?: number | undefined;
  /** How it turns corners. @default "miter" */
  join?: Join | undefined;
  /** The longest that a pointed corner may be, in widths from its inside to its tip. From 1 to 100. @default 4 */
  miterLimit?: number | undefined;
  /** How the line and its dashes end. @default "butt" */
  cap?: Cap | undefined;
  /** Lengths of dashes and gaps by turns, in metres, repeated. A dash of 0 with round caps is a dot. At least 0. @default [] */
  dashes?: ArrayLike<number> | undefined;
  /** How far into the pattern of dashes the line starts, in metres. Lower it to march them forward. @default 0 */
  dashOffset?: number | undefined;
  /** Stretches the pattern so that it closes evenly around a loop, or ends an open line with a dash. @default false */
  fitDashes?: boolean | undefined;
}

/** Any flat shape, which is what an indicator or a compound is made of. */
export type Shape =
  | ({ type: "triangle" } & Triangle)
  | ({ type: "rectangle" } & Rectangle)
  | ({ type: "grid" } & Grid)
  | ({ type: "disc" } & Disc)
  | ({ type: "ellipse" } & Ellipse)
  | ({ type: "ring" } & Ring)
  | ({ type: "sector" } & Sector)
  | ({ type: "arc" } & Arc)
  | ({ type: "pinwheel" } & Pinwheel)
  | ({ type: "lane" } & Lane)
  | ({ type: "skillshot" } & Skillshot)
  | ({ type: "cross" } & Cross)
  | ({ type: "polygon" } & Polygon)
  | ({ type: "compound" } & Compound)
  | ({ type: "regular-polygon" } & RegularPolygon)
  | ({ type: "star" } & Star)
  | ({ type: "rounded-rectangle" } & RoundedRectangle)
  | ({ type: "arrow" } & Arrow)
  | ({ type: "stroke" } & Stroke)
  | ({ type: "outline" } & Outline);

/** How a shape is combined with those before it. */
export type Combine =
  /** Adds it. */
  | "union"
  /** Keeps only what it covers. */
  | "intersection"
  /** Cuts it out. */
  | "difference";

/** One placed shape of a compound. */
export interface Part {
  /** The shape. @default { type: "disc", radius: 1, startAngle: 0 } */
  shape?: Shape | undefined;
  /** Where its origin goes: metres right, then forward. @default [0, 0] */
  at?: Vec2 | undefined;
  /** How far it is turned, in degrees counter-clockwise. @default 0 */
  yaw?: number | undefined;
  /** How it is combined with the parts before it. @default "union" */
  combine?: Combine | undefined;
}

/** Placed shapes added, intersected or cut out in order, then grown or shrunk, with one outline. */
export interface Compound {
  /** The shapes. The first is the starting area. @default [] */
  parts?: ArrayLike<Part> | undefined;
  /** Moves the outline outward by this many metres, rounding corners; inward if negative. @default 0 */
  grow?: number | undefined;
}

/** A box, with sharp or rounded edges. */
export interface Cuboid {
  /** Size from left to right, in metres. At least 0. @default 1 */
  width?: number | undefined;
  /** Size from bottom to top, in metres. At least 0. @default 1 */
  height?: number | undefined;
  /** Size from front to back, in metres. At least 0. @default 1 */
  depth?: number | undefined;
  /** Radius of the edges and corners, in metres. It stops at half the least size. At least 0. @default 0 */
  cornerRadius?: number | undefined;
  /** Cells along the width, height and depth, for a box that is to be bent. From 1 to 16777216. @default [1, 1, 1] */
  cells?: Vec3 | undefined;
}

/** A ball cut along lines of longitude and latitude, as a globe is. */
export interface Sphere {
  /** Distance from the centre to the surface, in metres. At least 0. @default 1 */
  radius?: number | undefined;
  /** Rows of faces from pole to pole. By default there are half as many as segments around. From 2 to 16777216. */
  rows?: number | null | undefined;
}

/** A ball of nearly equal triangles. */
export interface Icosphere {
  /** Distance from the centre to the surface, in metres. At least 0. @default 1 */
  radius?: number | undefined;
  /** Pieces to each edge of the icosahedron, in place of segments or a tolerance: n gives 20 n² triangles. From 1 to 16777216. */
  divisions?: number | null | undefined;
}

/** An upright cylinder. */
export interface Cylinder {
  /** Distance from the axis to the side, in metres. At least 0. @default 0.5 */
  radius?: number | undefined;
  /** Size from bottom to top, in metres. At least 0. @default 1 */
  height?: number | undefined;
  /** Rows of faces up the side, for one that is to be bent. From 1 to 16777216. @default 1 */
  rows?: number | undefined;
  /** Closes the ends with flat faces. @default true */
  caps?: boolean | undefined;
}

/** A solid cone that points up, or one with its top cut off. */
export interface Cone {
  /** Radius of the base, in metres. At least 0. @default 0.5 */
  radius?: number | undefined;
  /** Size from base to top, in metres. At least 0. @default 1 */
  height?: number | undefined;
  /** Radius of the top, in metres. At least 0. @default 0 */
  topRadius?: number | undefined;
  /** Rows of faces up the side, for one that is to be bent. From 1 to 16777216. @default 1 */
  rows?: number | undefined;
  /** Closes the ends with flat faces. @default true */
  caps?: boolean | undefined;
}

/** An upright cylinder with half a ball on each end. */
export interface Capsule {
  /** Radius of the middle and of the ends, in metres. At least 0. @default 0.5 */
  radius?: number | undefined;
  /** Size from bottom to top, ends included, in metres; at least twice the radius. At least 0. @default 2 */
  height?: number | undefined;
  /** Rows of faces up the straight part, for one that is to be bent. From 1 to 16777216. @default 1 */
  rows?: number | undefined;
}

/** A round tube bent into a ring, or into part of one. It lies in the plane, as a flat ring does. */
export interface Torus {
  /** Distance from the centre to the middle of the tube, in metres. At least 0. @default 1 */
  radius?: number | undefined;
  /** Radius of the tube, in metres; at most the radius. At least 0. @default 0.25 */
  tubeRadius?: number | undefined;
  /** How much of the ring there is, in degrees, opening evenly about forward. From 0 to 360. @default 360 */
  angle?: number | undefined;
  /** Faces around the tube. By default they follow the segments or the tolerance. From 3 to 16777216. */
  sides?: number | null | undefined;
}

/** A profile turned about an upright axis, as on a lathe. */
export interface Revolve {
  /** Points as a distance from the axis and a height, in metres, running either way. @default [[0.3, -0.5], [0.45, -0.25], [0.5, 0], [0.45, 0.25], [0.3, 0.5]] */
  profile?: ArrayLike<Vec2> | undefined;
  /** How far it is turned, in degrees, opening evenly about the front. From 0 to 360. @default 360 */
  angle?: number | undefined;
  /** Joins the last point to the first, for a ring. A profile that ends where it starts is closed anyway. @default false */
  closed?: boolean | undefined;
  /** Closes the solid with flat faces: from each end of the profile to the axis, and where a part turn is cut. @default true */
  caps?: boolean | undefined;
  /** Corners that turn by this many degrees or more are shaded as sharp. From 0 to 180. @default 40 */
  creaseAngle?: number | undefined;
}

/** A round tube along a path in space: a pipe, rope or tentacle. */
export interface Tube {
  /** The x,y,z points to pass through, in metres. @default [[-1, 0, 0], [-0.3, 0.5, -0.4], [0.3, 0, 0.4], [1, 0.5, 0]] */
  path?: ArrayLike<Vec3> | undefined;
  /** Radius of the tube, in metres. At least 0. @default 0.1 */
  radius?: number | undefined;
  /** Faces around the tube. By default they follow the segments or the tolerance. From 3 to 16777216. */
  sides?: number | null | undefined;
  /** Closes the ends with flat faces. @default true */
  caps?: boolean | undefined;
  /** Follows a smooth curve through the points, in place of straight lines. @default false */
  smooth?: boolean | undefined;
  /** Joins the last point to the first. A path that ends where it starts is closed anyway, unless it tapers. @default false */
  closed?: boolean | undefined;
  /** The size at the end of an open path, as a multiple of that at its start. 0 tapers to a point. From 0 to 1000. @default 1 */
  endScale?: number | undefined;
  /** Corners that turn by this many degrees or more are shaded as sharp. From 0 to 180. @default 40 */
  creaseAngle?: number | undefined;
}

/** A flat strip along a path in space: a trail, road or streamer. */
export interface Ribbon {
  /** The x,y,z points to pass through, in metres. @default [[-1, 0, 0], [-0.3, 0.5, -0.4], [0.3, 0, 0.4], [1, 0.5, 0]] */
  path?: ArrayLike<Vec3> | undefined;
  /** Size from edge to edge, in metres. At least 0. @default 0.25 */
  width?: number | undefined;
  /** The direction that it faces at its start, as nearly as the path allows. @default [0, 1, 0] */
  up?: Vec3 | undefined;
  /** Faces up all the way, as a road does. Otherwise it never twists, and so banks on a climbing turn. @default false */
  level?: boolean | undefined;
  /** Follows a smooth curve through the points, in place of straight lines. @default false */
  smooth?: boolean | undefined;
  /** Joins the last point to the first. A path that ends where it starts is closed anyway, unless it tapers. @default false */
  closed?: boolean | undefined;
  /** The size at the end of an open path, as a multiple of that at its start. 0 tapers to a point. From 0 to 1000. @default 1 */
  endScale?: number | undefined;
  /** Corners that turn by this many degrees or more are shaded as sharp. From 0 to 180. @default 40 */
  creaseAngle?: number | undefined;
}

/** Any profile carried along a path in space: a rail, beam or gutter. */
export interface Sweep {
  /** The x,y,z points to pass through, in metres. @default [[-1, 0, 0], [-0.3, 0.5, -0.4], [0.3, 0, 0.4], [1, 0.5, 0]] */
  path?: ArrayLike<Vec3> | undefined;
  /** Points right of and above the path, in metres, looking along it. They form a loop, running either way. @default [[-0.1, -0.1], [0.1, -0.1], [0.1, 0.1], [-0.1, 0.1]] */
  profile?: ArrayLike<Vec2> | undefined;
  /** Leaves the profile open, which makes a sheet. Drawn from left to right, it faces up. @default false */
  openProfile?: boolean | undefined;
  /** Closes the ends with flat faces, unless the profile is open. @default true */
  caps?: boolean | undefined;
  /** The direction of the profile's y at the start, as nearly as the path allows. @default [0, 1, 0] */
  up?: Vec3 | undefined;
  /** Keeps the profile upright all the way. Otherwise it never twists, and so banks on a climbing turn. @default false */
  level?: boolean | undefined;
  /** Follows a smooth curve through the points, in place of straight lines. @default false */
  smooth?: boolean | undefined;
  /** Joins the last point to the first. A path that ends where it starts is closed anyway, unless it tapers. @default false */
  closed?: boolean | undefined;
  /** The size at the end of an open path, as a multiple of that at its start. 0 tapers to a point. From 0 to 1000. @default 1 */
  endScale?: number | undefined;
  /** Corners that turn by this many degrees or more are shaded as sharp. From 0 to 180. @default 40 */
  creaseAngle?: number | undefined;
}

/** The arc of a throw, as a tube or a ribbon. Gravity pulls along −Y. */
export interface Trajectory {
  /** Where it is thrown from, in metres. @default [0, 0, 0] */
  from?: Vec3 | undefined;
  /** Where it lands, in metres. @default [0, 0, -4] */
  to?: Vec3 | undefined;
  /** How far it is above the straight line at half time, in metres. Below 0 it sags, as a rope does. @default 1.5 */
  height?: number | undefined;
  /** Size across the tube or ribbon, in metres. At least 0. @default 0.1 */
  width?: number | undefined;
  /** Makes it a flat strip that faces up, in place of a tube. @default false */
  ribbon?: boolean | undefined;
  /** Faces around the tube. By default they follow the segments or the tolerance. From 3 to 16777216. */
  sides?: number | null | undefined;
}

/** Any built-in shape, flat or solid, for choosing one at run time or storing it. */
export type AnyShape =
  | ({ type: "triangle" } & Triangle)
  | ({ type: "rectangle" } & Rectangle)
  | ({ type: "grid" } & Grid)
  | ({ type: "disc" } & Disc)
  | ({ type: "ellipse" } & Ellipse)
  | ({ type: "ring" } & Ring)
  | ({ type: "sector" } & Sector)
  | ({ type: "arc" } & Arc)
  | ({ type: "pinwheel" } & Pinwheel)
  | ({ type: "lane" } & Lane)
  | ({ type: "skillshot" } & Skillshot)
  | ({ type: "cross" } & Cross)
  | ({ type: "polygon" } & Polygon)
  | ({ type: "compound" } & Compound)
  | ({ type: "regular-polygon" } & RegularPolygon)
  | ({ type: "star" } & Star)
  | ({ type: "rounded-rectangle" } & RoundedRectangle)
  | ({ type: "arrow" } & Arrow)
  | ({ type: "stroke" } & Stroke)
  | ({ type: "outline" } & Outline)
  | ({ type: "box" } & Cuboid)
  | ({ type: "sphere" } & Sphere)
  | ({ type: "icosphere" } & Icosphere)
  | ({ type: "cylinder" } & Cylinder)
  | ({ type: "cone" } & Cone)
  | ({ type: "capsule" } & Capsule)
  | ({ type: "torus" } & Torus)
  | ({ type: "revolve" } & Revolve)
  | ({ type: "tube" } & Tube)
  | ({ type: "ribbon" } & Ribbon)
  | ({ type: "sweep" } & Sweep)
  | ({ type: "trajectory" } & Trajectory);

/** Where a flat shape, whose own frame has x right and y forward, lies in space. */
export type Plane =
  /** Upright, facing +Z; forward is +Y. */
  | "xy"
  /** On the ground, facing +Y; forward is −Z. */
  | "xz";

/** How a texture is laid on a shape. */
export type UvMode =
  /** The shape's bounding box spans the texture, upright and unmirrored from the front. A solid's curved sides wear it once around. */
  | "planar"
  /** For round shapes: U runs counter-clockwise along the curve, and V from the inner edge to the outer or, on a solid, from pole to pole over any caps. */
  | "polar"
  /** No UVs. */
  | "none"
  /** For strokes, outlines, rings, arcs and shapes that follow a path: U is metres along the line, and V runs from its left to its right, or around it. */
  | "length";

/** How a shape becomes a mesh. */
export interface ShapeOptions {
  /** Straight segments along the whole curved edge. Give this or the tolerance. From 1 to 16777216. */
  segments?: number | null | undefined;
  /** Largest gap between the mesh and the true curve, in metres. By default it is 0.1% of the radius. Above 0. */
  tolerance?: number | null | undefined;
  /** Where the shape lies. A solid's top points forward in that plane. @default "xy" */
  plane?: Plane | undefined;
  /** The point of the bounding box to put at the origin: 0,0 is the lower left and 1,1 the upper right. */
  pivot?: Vec2 | null | undefined;
  /** How the texture is laid on. @default "planar" */
  uv?: UvMode | undefined;
  /** Adds tangents, for normal maps. @default false */
  tangents?: boolean | undefined;
  /** Thickness in metres. Above 0 it makes a closed solid, half of it on each side of the plane. At least 0. @default 0 */
  extrude?: number | undefined;
  /** Adds back faces with vertices and normals of their own, so that any material shows both sides. @default false */
  twoSided?: boolean | undefined;
}

/** Scales, then turns about X, Y and Z in that order, then moves. */
export interface Transform {
  /** Distance to move along X, Y and Z, in metres. @default [0, 0, 0] */
  translate?: Vec3 | undefined;
  /** Turn about X, Y and Z, in degrees, counter-clockwise seen from the axis's positive end. @default [0, 0, 0] */
  rotate?: Vec3 | undefined;
  /** Factor along X, Y and Z. A negative factor mirrors. @default [1, 1, 1] */
  scale?: Vec3 | undefined;
}

/** Recomputes normals, splitting vertices along creases. */
export interface Normals {
  /** Faces that meet at more than this many degrees keep a hard edge. 0 is flat, and 180 all smooth. From 0 to 180. @default 60 */
  creaseAngle?: number | undefined;
  /** Also smooths between separate vertices at one position, as along the seam of a texture. @default true */
  acrossSeams?: boolean | undefined;
}

/** Computes tangents that match MikkTSpace, for normal maps, splitting vertices where the texture is mirrored. */
export interface Tangents {
  /** The UV set that the normal map uses. From 0 to 7. @default 0 */
  uvSet?: number | undefined;
}

/** Merges vertices: by default, only those that are equal in every attribute. */
export interface Weld {
  /** The farthest that a vertex may move to join another, in metres. At least 0. @default 0 */
  tolerance?: number | undefined;
  /** Attributes other than position count as equal when they round to the same multiple of this. From 0 to 0.5. @default 0 */
  attributeStep?: number | undefined;
}

/** Makes every triangle face the other way, as for a sky dome or a room seen from inside. */
export interface Flip {
  /** Turns the normals too. Without it, this mends a mesh whose winding alone is wrong. @default true */
  normals?: boolean | undefined;
}

/** From how many sides a texture is projected. */
export type Projection =
  /** From one. */
  | "planar"
  /** From six. Each triangle takes the one that it most nearly faces. */
  | "box";

/** An axis of space. */
export type Axis =
  /** Right. */
  | "x"
  /** Up. */
  | "y"
  /** Backward. */
  | "z";

/** Lays a texture on as a projector would, upright and unmirrored from outside. */
export interface ProjectUvs {
  /** From how many sides. @default "box" */
  projection?: Projection | undefined;
  /** The axis from whose positive end a planar projection comes. By default it is the thinnest. */
  axis?: Axis | null | undefined;
  /** Metres after which the texture repeats. By default it spans the bounding box once. Above 0. */
  tile?: number | null | undefined;
  /** The UV set to replace, or the first free one. From 0 to 7. @default 0 */
  uvSet?: number | undefined;
}

/** Reorders triangles and vertices to draw faster. Submeshes stay as they are. */
export interface Optimize {
  /** Orders triangles so that fewer vertices are shaded twice. Turn it off where their order is the order in which they must blend. @default true */
  vertexCache?: boolean | undefined;
  /** Orders vertices as triangles first use them, and drops those that none uses. @default true */
  vertexFetch?: boolean | undefined;
}

/** Any operation that finishes a mesh, for choosing one at run time or storing it. */
export type Operation =
  | ({ type: "normals" } & Normals)
  | ({ type: "tangents" } & Tangents)
  | ({ type: "weld" } & Weld)
  | ({ type: "flip" } & Flip)
  | ({ type: "project-uvs" } & ProjectUvs)
  | ({ type: "optimize" } & Optimize);

/** Which side of a true curve its straight segments lie on. */
export type Fit =
  /** Inside the area: everything drawn is hit. */
  | "inscribed"
  /** Outside the area: everything hit is drawn. */
  | "covering";

/** A flat shape placed in the world as an area of effect. */
export interface Indicator {
  /** The shape, with its origin at the caster. @default { type: "disc", radius: 1, startAngle: 0 } */
  shape?: Shape | undefined;
  /** Where the caster is, in metres. Walls cast their shadows from here. @default [0, 0, 0] */
  at?: Vec3 | undefined;
  /** Which way it points, in degrees counter-clockwise from forward, seen from above. @default 0 */
  yaw?: number | undefined;
  /** Where it lies: on the ground, or upright for a 2D game, where "above" is +Z. @default "xz" */
  plane?: Plane | undefined;
  /** The point of the shape's bounding box to put at the caster: 0.5,0 is the middle of the back edge. */
  pivot?: Vec2 | null | undefined;
  /** Moves the outline outward by this many metres, rounding corners; inward if negative. @default 0 */
  grow?: number | undefined;
  /** How far above the caster it reaches, in metres. By default there is no limit. At least 0. */
  above?: number | null | undefined;
  /** How far below the caster it reaches, in metres. By default there is no limit. At least 0. */
  below?: number | null | undefined;
  /** Straight segments along the whole curved edge. Give this or the tolerance. From 1 to 16777216. */
  segments?: number | null | undefined;
  /** Largest gap between the mesh and the true curve, in metres. By default it is 0.1% of the radius. Above 0. */
  tolerance?: number | null | undefined;
  /** Which side of the true curve the mesh's edge lies on. @default "inscribed" */
  fit?: Fit | undefined;
}

/** How a fill spreads over an indicator. */
export type Progress =
  /** Outward from the caster. */
  | "radial"
  /** Counter-clockwise about the caster, from where a round shape starts or else from forward. */
  | "angular"
  /** From the back to the front. */
  | "lengthwise";

/** What a mesh's positions are relative to. */
export type Space =
  /** The world. */
  | "world"
  /** The caster: place the mesh at the indicator's position and yaw. It stays precise far from the origin. */
  | "local";

/** How an indicator is drawn. Nothing here changes what it hits. */
export interface Look {
  /** Metres to raise the mesh straight up. By default 0.02 on terrain, and 0 without. */
  lift?: number | null | undefined;
  /** Leaves out terrain steeper than this many degrees. From 0 to 90. */
  maxSlope?: number | null | undefined;
  /** Width in metres of a border inside the edge, shadows' edges too. It is the second submesh. At least 0. @default 0 */
  border?: number | undefined;
  /** Writes the distance to the edge, in metres, for a shader's borders and soft edges. @default false */
  edgeDistance?: boolean | undefined;
  /** Writes when the fill reaches each point, from 0 to 1, so that a shader can animate it. */
  progress?: Progress | null | undefined;
  /** Writes how far round the outline each point is, for a shader's dashes. @default false */
  perimeter?: boolean | undefined;
  /** What the positions are relative to. @default "world" */
  space?: Space | undefined;
}

/** A round pillar. */
export interface Pillar {
  /** Its middle. @default [0, 0] */
  center?: Vec2 | undefined;
  /** Its radius, in metres. At least 0. @default 0.5 */
  radius?: number | undefined;
}

/** Something that blocks sight at every height. */
export type Wall =
  | { type: "polyline"; /** A thin wall through two or more points. */ points: ArrayLike<Vec2> }
  | { type: "polygon"; /** A solid block, closed from its last corner to its first. */ points: ArrayLike<Vec2> }
  | ({ type: "pillar" } & Pillar);

/** Which corners of a heightfield's cell are joined. */
export type Diagonal =
  /** From (x, z) to (x + 1, z + 1). */
  | "main"
  /** From (x + 1, z) to (x, z + 1). */
  | "anti";

/** The outline of a flag's free end. */
export type Cut =
  /** Square. */
  | "rectangle"
  /** Tapering to a point. */
  | "pennant"
  /** Forked. */
  | "swallowtail";

/** Where a flag is held. */
export type Pins =
  /** Along the left edge, as on a pole. */
  | "left"
  /** At the two left corners, as on a halyard. */
  | "left-corners"
  /** Along the top edge, as on a rod. */
  | "top"
  /** At the two top corners. */
  | "top-corners"
  /** At all four corners. */
  | "corners";

/** What the back of a flag shows. */
export type Back =
  /** The front, mirrored as on thin cloth. It is one sheet of vertices, for a two-sided material. */
  | "mirrored"
  /** The texture the right way round. It is a second sheet, for a material that culls back faces. */
  | "readable";

/** A sheet of cloth. At rest it lies in XY, facing +Z, with its lower left corner at the origin. */
export interface Flag {
  /** Size along X, in metres. At least 0. @default 1.5 */
  width?: number | undefined;
  /** Size along Y, in metres. At least 0. @default 1 */
  height?: number | undefined;
  /** Cells across the width. From 1 to 16777216. @default 30 */
  columns?: number | undefined;
  /** Cells along the height. From 1 to 16777216. @default 20 */
  rows?: number | undefined;
  /** The outline of the free end: the right one or, if it hangs from its top, the lower one. @default "rectangle" */
  cut?: Cut | undefined;
  /** How deep a swallowtail's notch is, as a share of the length. From 0 to 0.9. @default 0.3 */
  notch?: number | undefined;
  /** Where it is held. By default a swaying banner is held along its top, and a flag along its left. */
  pins?: Pins | null | undefined;
  /** Points to hold, such as [[0, 1], [0.5, 1]], where 0,0 is the lower left and 1,1 the upper right. Each pins the nearest vertex. They replace the default pins. From 0 to 1. @default [] */
  pinPoints?: ArrayLike<Vec2> | undefined;
  /** What is seen from behind. @default "mirrored" */
  back?: Back | undefined;
}

/** A pole along a flag's left edge or, for one that hangs, a rod along its top. It has a ball on its end. */
export interface Pole {
  /** The pole's length, in metres. By default it suits the flag. Above 0. */
  poleLength?: number | null | undefined;
  /** The pole's radius, in metres. By default it suits the flag. Above 0. */
  poleRadius?: number | null | undefined;
}

/** How progress speeds up and slows down. */
export type Ease =
  /** Constant speed. */
  | "linear"
  /** Starts slowly, along a sine wave. */
  | "in-sine"
  /** Ends slowly, along a sine wave. */
  | "out-sine"
  /** Starts and ends slowly, along a sine wave. */
  | "in-out-sine"
  /** Starts slowly, along a square. */
  | "in-quad"
  /** Ends slowly, along a square. */
  | "out-quad"
  /** Starts and ends slowly, along a square. */
  | "in-out-quad"
  /** Starts slowly, along a cube. */
  | "in-cubic"
  /** Ends slowly, along a cube. */
  | "out-cubic"
  /** Starts and ends slowly, along a cube. */
  | "in-out-cubic"
  /** Starts slowly, along a fourth power. */
  | "in-quart"
  /** Ends slowly, along a fourth power. */
  | "out-quart"
  /** Starts and ends slowly, along a fourth power. */
  | "in-out-quart"
  /** Starts slowly, along a fifth power. */
  | "in-quint"
  /** Ends slowly, along a fifth power. */
  | "out-quint"
  /** Starts and ends slowly, along a fifth power. */
  | "in-out-quint"
  /** Starts slowly, along an exponential. */
  | "in-expo"
  /** Ends slowly, along an exponential. */
  | "out-expo"
  /** Starts and ends slowly, along an exponential. */
  | "in-out-expo"
  /** Starts slowly, along a circle. */
  | "in-circ"
  /** Ends slowly, along a circle. */
  | "out-circ"
  /** Starts and ends slowly, along a circle. */
  | "in-out-circ"
  /** Starts slowly, wobbling like a spring. */
  | "in-elastic"
  /** Ends slowly, wobbling like a spring. */
  | "out-elastic"
  /** Starts and ends slowly, wobbling like a spring. */
  | "in-out-elastic"
  /** Starts slowly, going a little too far. */
  | "in-back"
  /** Ends slowly, going a little too far. */
  | "out-back"
  /** Starts and ends slowly, going a little too far. */
  | "in-out-back"
  /** Starts slowly, bouncing like a ball. */
  | "in-bounce"
  /** Ends slowly, bouncing like a ball. */
  | "out-bounce"
  /** Starts and ends slowly, bouncing like a ball. */
  | "in-out-bounce";

/** A banner that hangs from its top edge and swings in its own plane. A vertex `d` metres below the top moves along +X by `amplitude × sin(rate × d)`, while the rate goes back and forth. */
export interface Sway {
  /** Farthest that a vertex can move, in metres. @default 1 */
  amplitude?: number | undefined;
  /** The rate at time 0, in degrees per metre. @default -1 */
  rateFrom?: number | undefined;
  /** The rate halfway through the period, in degrees per metre. @default 6 */
  rateTo?: number | undefined;
  /** Seconds for the rate to go there and back. Above 0. @default 4 */
  period?: number | undefined;
  /** How the rate speeds up and slows down. @default "in-out-sine" */
  ease?: Ease | undefined;
}

/** Waves that travel down a flag, which droops into folds as the wind drops. It is a formula, so it is cheap, loops exactly, and can run in a vertex shader. */
export interface Wave {
  /** Speed of the wind along +X, in metres a second. From 0 to 100. @default 6 */
  wind?: number | undefined;
  /** Seconds until the motion repeats. Above 0. @default 2 */
  period?: number | undefined;
  /** How much the wind rises and falls, from 0 for steady. From 0 to 1. @default 0.3 */
  gusts?: number | undefined;
  /** How steep the waves are, from 0 for none. From 0 to 1. @default 0.8 */
  flutter?: number | undefined;
  /** Waves along the length. By default it suits the flag's proportions. From 1 to 16. */
  waves?: number | null | undefined;
}

/** What sets one of many waving flags apart. */
export interface WaveInstance {
  /** How far ahead it is, in periods. To make it flap faster, advance this. @default 0 */
  phase?: number | undefined;
  /** Its own wind, in metres a second, which sets its droop and the size of its waves. Their tempo stays that of the wave's wind, so this can change on every frame without a jump. From 0 to 100. */
  wind?: number | null | undefined;
}

/** Simulated cloth, which hangs in folds, flutters in gusts and slides over colliders. It starts from rest. */
export interface Cloth {
  /** Speed of the wind along +X, in metres a second. From 0 to 100. @default 6 */
  wind?: number | undefined;
  /** Turns the wind counter-clockwise from above, in degrees: at 90 it blows along −Z. @default 0 */
  windYaw?: number | undefined;
  /** How much the wind rises and falls, from 0 for steady. From 0 to 1. @default 0.3 */
  gusts?: number | undefined;
  /** Chooses the gusts. @default 0 */
  seed?: number | undefined;
  /** Seconds until a baked loop repeats. Above 0, up to 600. @default 3 */
  period?: number | undefined;
  /** Acceleration along −Y, in metres a second squared. From -1000 to 1000. @default 9.81 */
  gravity?: number | undefined;
  /** Kilograms in a square metre: 0.06 for silk, 0.15 for bunting, 0.5 for canvas. From 0.001 to 1000. @default 0.15 */
  density?: number | undefined;
  /** How hard air pushes it along: a flat plate's coefficient. From 0 to 10. @default 1.2 */
  drag?: number | undefined;
  /** How hard air that meets it at a slant pushes it aside. From 0 to 10. @default 1.2 */
  lift?: number | undefined;
  /** How firmly threads keep their length. From 0 to 1. @default 1 */
  stretch?: number | undefined;
  /** How firmly cells keep their corners square. From 0 to 1. @default 0.1 */
  shear?: number | undefined;
  /** How firmly it resists creasing. From 0 to 1. @default 0.09 */
  bend?: number | undefined;
  /** How fast it settles to the air's speed, per second. From 0 to 100. @default 0.8 */
  damping?: number | undefined;
  /** The gap that vertices keep from colliders, in metres. At least 0. @default 0.01 */
  thickness?: number | undefined;
  /** How it grips colliders: 0 is ice. From 0 to 10. @default 0.3 */
  friction?: number | undefined;
  /** Fixed steps in a second. From 10 to 1000. @default 60 */
  stepRate?: number | undefined;
  /** Substeps in a step. Fewer are faster and stretchier. By default they suit the cells' size. From 1 to 256. */
  substeps?: number | null | undefined;
}

/** The place in the world of the space that a cloth's mesh is in. The pins move with it. */
export interface Anchor {
  /** Where the mesh's origin is, in metres. @default [0, 0, 0] */
  position?: Vec3 | undefined;
  /** How the mesh is turned: a quaternion, x, y, z, w. From -2 to 2. @default [0, 0, 0, 1] */
  rotation?: Vec4 | undefined;
}

/** The form of a collider. */
export type ColliderShape =
  /** All within `radius` of `at`. */
  | "sphere"
  /** All within `radius` of the line from `at` to `to`. */
  | "capsule"
  /** All behind the plane through `at` that faces `normal`. */
  | "plane";

/** A solid, in world space, that cloth cannot enter. Pins and tethers win where they disagree with it. */
export interface Collider {
  /** Its form. @default "sphere" */
  shape?: ColliderShape | undefined;
  /** A sphere's centre, the centre of one end of a capsule, or any point of a plane. @default [0, 0, 0] */
  at?: Vec3 | undefined;
  /** The centre of a capsule's other end. @default [0, 1, 0] */
  to?: Vec3 | undefined;
  /** A sphere's or capsule's radius, in metres. At least 0. @default 0.5 */
  radius?: number | undefined;
  /** The direction that a plane faces. All that lies behind it is solid. @default [0, 1, 0] */
  normal?: Vec3 | undefined;
}

/** How one leg of a tween follows another. */
export type Looping =
  /** Jumps back to the start. */
  | "restart"
  /** Plays every second leg backward in time. */
  | "yoyo"
  /** Carries on from where the last leg ended. */
  | "incremental";

/** A number that moves from one value to another over time, with DOTween's timing. */
export interface Tween {
  /** The value at time 0, and before. @default 0 */
  from?: number | undefined;
  /** The value at the end of the first leg. @default 1 */
  to?: number | undefined;
  /** Seconds that one leg takes. Above 0. @default 1 */
  duration?: number | undefined;
  /** How each leg speeds up and slows down. @default "out-quad" */
  ease?: Ease | undefined;
  /** The strength of the back eases, and the amplitude of the elastic ones. From 0 to 100. @default 1.70158 */
  overshoot?: number | undefined;
  /** How one leg follows another. @default "restart" */
  looping?: Looping | undefined;
  /** How many legs to play before holding still. By default it never stops. At least 1. */
  legs?: number | null | undefined;
}

/** A number that is fixed, or that a tween moves. */
export type Driven =
  | number
  | Tween;

/** Curls the axis into an arc of the same length. */
export interface Bend {
  /** Degrees that it turns in each metre. @default 45 */
  angle?: Driven | undefined;
  /** The side that it curls toward. @default [1, 0, 0] */
  toward?: ArrayLike<Driven> | undefined;
  /** The point of the axis at which nothing changes. @default [0, 0, 0] */
  origin?: ArrayLike<Driven> | undefined;
  /** The direction of the axis. @default [0, 1, 0] */
  axis?: ArrayLike<Driven> | undefined;
  /** Metres along the axis at which it starts. What lies before is carried along unchanged. */
  start?: Driven | null | undefined;
  /** Metres along the axis at which it ends. What lies beyond is carried along unchanged. */
  end?: Driven | null | undefined;
}

/** Turns the mesh about the axis, the more the farther along it. */
export interface Twist {
  /** Degrees that it turns in each metre, counter-clockwise seen from the axis's positive end. @default 90 */
  angle?: Driven | undefined;
  /** The point of the axis at which nothing changes. @default [0, 0, 0] */
  origin?: ArrayLike<Driven> | undefined;
  /** The direction of the axis. @default [0, 1, 0] */
  axis?: ArrayLike<Driven> | undefined;
  /** Metres along the axis at which it starts. What lies before is carried along unchanged. */
  start?: Driven | null | undefined;
  /** Metres along the axis at which it ends. What lies beyond is carried along unchanged. */
  end?: Driven | null | undefined;
}

/** Narrows the mesh toward the axis, the more the farther along it. */
export interface Taper {
  /** The share of its width that it loses in each metre, until none is left. Negative widens it. @default 0.5 */
  amount?: Driven | undefined;
  /** The point of the axis at which nothing changes. @default [0, 0, 0] */
  origin?: ArrayLike<Driven> | undefined;
  /** The direction of the axis. @default [0, 1, 0] */
  axis?: ArrayLike<Driven> | undefined;
  /** Metres along the axis at which it starts. What lies before is carried along unchanged. */
  start?: Driven | null | undefined;
  /** Metres along the axis at which it ends. What lies beyond is carried along unchanged. */
  end?: Driven | null | undefined;
}

/** Sine waves: rings that spread from a point, or straight crests. */
export interface Ripple {
  /** The height of a crest, in metres. @default 0.05 */
  amplitude?: Driven | undefined;
  /** Metres from crest to crest. Above 0. @default 0.5 */
  wavelength?: Driven | undefined;
  /** Wavelengths that it has travelled. A linear tween from 0 to 1 loops without a jump. @default 0 */
  phase?: Driven | undefined;
  /** The middle of the rings, and where a crest is at phase 0. @default [0, 0, 0] */
  origin?: ArrayLike<Driven> | undefined;
  /** The direction in which crests rise. @default [0, 0, 1] */
  direction?: ArrayLike<Driven> | undefined;
  /** Makes the crests straight, and travel this way. */
  along?: ArrayLike<Driven> | null | undefined;
  /** Metres from the origin at which crests are half as high. By default they do not fade. Above 0. */
  fade?: Driven | null | undefined;
}

/** Smooth, random lumps. */
export interface Noise {
  /** The farthest that a vertex can move, in metres. @default 0.1 */
  amplitude?: Driven | undefined;
  /** Metres from one large lump to the next. There are finer ones too. Above 0. @default 1 */
  wavelength?: Driven | undefined;
  /** Stirs the lumps. A linear tween from 0 to 1 loops without a jump. @default 0 */
  phase?: Driven | undefined;
  /** Chooses the lumps. @default 0 */
  seed?: number | undefined;
}

/** A smooth hollow around a point of impact. */
export interface Dent {
  /** The point of impact. @default [0, 0, 0] */
  at?: ArrayLike<Driven> | undefined;
  /** The direction of the blow. @default [0, 0, -1] */
  direction?: ArrayLike<Driven> | undefined;
  /** How far the point of impact moves, in metres. Past 0.58 of the radius, a solid folds over itself. @default 0.1 */
  depth?: Driven | undefined;
  /** Metres from the point beyond which nothing moves. At least 0. @default 0.3 */
  radius?: Driven | undefined;
}

/** Any deformer, for stacks of them. */
export type Deformer =
  | ({ type: "bend" } & Bend)
  | ({ type: "twist" } & Twist)
  | ({ type: "taper" } & Taper)
  | ({ type: "ripple" } & Ripple)
  | ({ type: "noise" } & Noise)
  | ({ type: "dent" } & Dent);

/** Which edges are drawn. Seams in UVs, normals or materials make no difference to the last two. */
export type Edges =
  /** The edges of every triangle. */
  | "all"
  /** The polygons that the artist modelled or, where only triangles are known, the quads that they form. */
  | "faces"
  /** Folds sharper than the crease angle, and the boundary. */
  | "creases"
  /** The rim of an open surface, and of its holes. */
  | "boundary";

/** Which vertices are copied to make room for labels. */
export type Split =
  /** Only those whose faces need different labels. */
  | "fewest"
  /** Every triangle gets three vertices of its own. */
  | "all";

/** How a mesh is prepared for wireframe drawing. */
export interface Wireframe {
  /** Which edges are drawn. By default faces, or all if `split` is all: the classic texture wireframe. */
  edges?: Edges | null | undefined;
  /** The fold, in degrees, beyond which an edge is a crease. From 0 to 180. @default 30 */
  creaseAngle?: number | undefined;
  /** Which vertices are copied. @default "fewest" */
  split?: Split | undefined;
  /** Width of the lines in the generated texture, as a part of a face's size. Above 0, up to 0.5. @default 0.06 */
  lineWidth?: number | undefined;
}

/** What a line's width is measured in. */
export type WidthUnit =
  /** Pixels, so that it is the same near and far. */
  | "pixels"
  /** Metres, so that it shrinks with distance. */
  | "metres";

/** How the indicator shader paints. Colours are linear RGBA. */
export interface IndicatorShading {
  /** The whole area's colour. From 0 to 1. @default [0.02, 0.35, 1, 0.25] */
  color?: Rgba | undefined;
  /** Laid over the part that the cast's progress has reached. From 0 to 1. @default [0.05, 0.5, 1, 0.4] */
  fillColor?: Rgba | undefined;
  /** The border's colour. From 0 to 1. @default [0.35, 0.8, 1, 1] */
  borderColor?: Rgba | undefined;
  /** The border's width, inside the edge. 0 is none. At least 0. @default 3 */
  borderWidth?: number | undefined;
  /** What the border's width is measured in. @default "pixels" */
  borderUnit?: WidthUnit | undefined;
  /** Metres over which the area fades in from its edge. At least 0. @default 0 */
  softEdge?: number | undefined;
  /** About how many metres there are from one dash of the border to the next. 0 is a solid line. At least 0. @default 0 */
  dashSpacing?: number | undefined;
  /** The share of that spacing that is drawn. From 0 to 1. @default 0.6 */
  dashShare?: number | undefined;
  /** Metres a second that the dashes move counter-clockwise. @default 0 */
  dashSpeed?: number | undefined;
  /** How far it all dims in each pulse, from 0 for steady. From 0 to 1. @default 0 */
  pulse?: number | undefined;
  /** Seconds from one pulse to the next. Above 0. @default 1 */
  pulsePeriod?: number | undefined;
}

/** Whether a wireframe hides its own far side. An engine sets its depth writes by this. */
export type WireMode =
  /** Faces hide the lines behind them, even if they are clear. */
  | "hidden-line"
  /** Every line shows. */
  | "see-through";

/** How the wireframe shader paints. Colours are linear RGBA. */
export interface WireShading {
  /** The lines' colour. From 0 to 1. @default [0.02, 0.28, 0.8, 1] */
  color?: Rgba | undefined;
  /** The colour between the lines. From 0 to 1. @default [0, 0, 0, 0] */
  fillColor?: Rgba | undefined;
  /** The lines' width. Each face draws half, so a rim or a silhouette is half as wide. At least 0. @default 2 */
  width?: number | undefined;
  /** What the width is measured in. @default "pixels" */
  unit?: WidthUnit | undefined;
  /** Whether lines behind the model's own faces show. @default "hidden-line" */
  mode?: WireMode | undefined;
  /** How strongly faces that look away are drawn, when see-through. From 0 to 1. @default 0.35 */
  backOpacity?: number | undefined;
  /** Metres from the camera at which the lines start to fade, and at which they are gone. At least 0. */
  fade?: Vec2 | null | undefined;
}
