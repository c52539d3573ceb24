// Written by `cargo xtask generate`. Do not edit.
import * as put from "../request.ts";
import type * as P from "./parameters.ts";

const TRIANGLE: readonly string[] = ["width", "height", "corners", "type"];
export function writeTriangle(value: P.Triangle, name: string): void {
  put.checkKeys(value, name, "Triangle", TRIANGLE);
  put.float(value.width === undefined ? 1 : value.width, "width");
  put.float(value.height === undefined ? 1 : value.height, "height");
  put.present(value.corners, 6) && put.array(value.corners, "corners", 3, (item, name) => put.vector(item, name, 2, put.float));
}

const RECTANGLE: readonly string[] = ["width", "height", "type"];
export function writeRectangle(value: P.Rectangle, name: string): void {
  put.checkKeys(value, name, "Rectangle", RECTANGLE);
  put.float(value.width === undefined ? 1 : value.width, "width");
  put.float(value.height === undefined ? 1 : value.height, "height");
}

const GRID: readonly string[] = ["width", "height", "columns", "rows", "type"];
export function writeGrid(value: P.Grid, name: string): void {
  put.checkKeys(value, name, "Grid", GRID);
  put.float(value.width === undefined ? 1 : value.width, "width");
  put.float(value.height === undefined ? 1 : value.height, "height");
  put.count(value.columns === undefined ? 10 : value.columns, "columns");
  put.count(value.rows === undefined ? 10 : value.rows, "rows");
}

const DISC: readonly string[] = ["radius", "startAngle", "type"];
export function writeDisc(value: P.Disc, name: string): void {
  put.checkKeys(value, name, "Disc", DISC);
  put.float(value.radius === undefined ? 1 : value.radius, "radius");
  put.float(value.startAngle === undefined ? 0 : value.startAngle, "startAngle");
}

const ELLIPSE: readonly string[] = ["radiusX", "radiusY", "startAngle", "type"];
export function writeEllipse(value: P.Ellipse, name: string): void {
  put.checkKeys(value, name, "Ellipse", ELLIPSE);
  put.float(value.radiusX === undefined ? 1 : value.radiusX, "radiusX");
  put.float(value.radiusY === undefined ? 0.5 : value.radiusY, "radiusY");
  put.float(value.startAngle === undefined ? 0 : value.startAngle, "startAngle");
}

const RING: readonly string[] = ["radius", "innerRadius", "startAngle", "type"];
export function writeRing(value: P.Ring, name: string): void {
  put.checkKeys(value, name, "Ring", RING);
  put.float(value.radius === undefined ? 1 : value.radius, "radius");
  put.float(value.innerRadius === undefined ? 0.5 : value.innerRadius, "innerRadius");
  put.float(value.startAngle === undefined ? 0 : value.startAngle, "startAngle");
}

const SECTOR: readonly string[] = ["radius", "angle", "startAngle", "type"];
export function writeSector(value: P.Sector, name: string): void {
  put.checkKeys(value, name, "Sector", SECTOR);
  put.float(value.radius === undefined ? 1 : value.radius, "radius");
  put.float(value.angle === undefined ? 90 : value.angle, "angle");
  put.present(value.startAngle, 1) && put.float(value.startAngle, "startAngle");
}

const ARC: readonly string[] = ["radius", "innerRadius", "angle", "startAngle", "type"];
export function writeArc(value: P.Arc, name: string): void {
  put.checkKeys(value, name, "Arc", ARC);
  put.float(value.radius === undefined ? 1 : value.radius, "radius");
  put.float(value.innerRadius === undefined ? 0.5 : value.innerRadius, "innerRadius");
  put.float(value.angle === undefined ? 90 : value.angle, "angle");
  put.present(value.startAngle, 1) && put.float(value.startAngle, "startAngle");
}

const PINWHEEL: readonly string[] = ["radius", "blades", "coverage", "startAngle", "type"];
export function writePinwheel(value: P.Pinwheel, name: string): void {
  put.checkKeys(value, name, "Pinwheel", PINWHEEL);
  put.float(value.radius === undefined ? 1 : value.radius, "radius");
  put.count(value.blades === undefined ? 4 : value.blades, "blades");
  put.float(value.coverage === undefined ? 0.5 : value.coverage, "coverage");
  put.present(value.startAngle, 1) && put.float(value.startAngle, "startAngle");
}

const LANE: readonly string[] = ["length", "width", "type"];
export function writeLane(value: P.Lane, name: string): void {
  put.checkKeys(value, name, "Lane", LANE);
  put.float(value.length === undefined ? 4 : value.length, "length");
  put.float(value.width === undefined ? 1 : value.width, "width");
}

const SKILLSHOT: readonly string[] = ["length", "radius", "type"];
export function writeSkillshot(value: P.Skillshot, name: string): void {
  put.checkKeys(value, name, "Skillshot", SKILLSHOT);
  put.float(value.length === undefined ? 4 : value.length, "length");
  put.float(value.radius === undefined ? 0.5 : value.radius, "radius");
}

const CROSS: readonly string[] = ["length", "width", "type"];
export function writeCross(value: P.Cross, name: string): void {
  put.checkKeys(value, name, "Cross", CROSS);
  put.float(value.length === undefined ? 4 : value.length, "length");
  put.float(value.width === undefined ? 1 : value.width, "width");
}

const FILL_RULE: readonly string[] = ["even-odd", "non-zero"];
export function writeFillRule(value: P.FillRule, name: string): void {
  put.choice(value, name, FILL_RULE);
}

const POLYGON: readonly string[] = ["rings", "fillRule", "type"];
export function writePolygon(value: P.Polygon, name: string): void {
  put.checkKeys(value, name, "Polygon", POLYGON);
  put.list(value.rings === undefined ? [] : value.rings, "rings", (item, name) => put.list(item, name, (item, name) => put.vector(item, name, 2, put.float)));
  writeFillRule(value.fillRule === undefined ? "even-odd" : value.fillRule, "fillRule");
}

const REGULAR_POLYGON: readonly string[] = ["radius", "sides", "startAngle", "type"];
export function writeRegularPolygon(value: P.RegularPolygon, name: string): void {
  put.checkKeys(value, name, "RegularPolygon", REGULAR_POLYGON);
  put.float(value.radius === undefined ? 1 : value.radius, "radius");
  put.count(value.sides === undefined ? 6 : value.sides, "sides");
  put.float(value.startAngle === undefined ? 0 : value.startAngle, "startAngle");
}

const STAR: readonly string[] = ["radius", "innerRadius", "points", "startAngle", "type"];
export function writeStar(value: P.Star, name: string): void {
  put.checkKeys(value, name, "Star", STAR);
  put.float(value.radius === undefined ? 1 : value.radius, "radius");
  put.float(value.innerRadius === undefined ? 0.4 : value.innerRadius, "innerRadius");
  put.count(value.points === undefined ? 5 : value.points, "points");
  put.float(value.startAngle === undefined ? 0 : value.startAngle, "startAngle");
}

const ROUNDED_RECTANGLE: readonly string[] = ["width", "height", "cornerRadius", "type"];
export function writeRoundedRectangle(value: P.RoundedRectangle, name: string): void {
  put.checkKeys(value, name, "RoundedRectangle", ROUNDED_RECTANGLE);
  put.float(value.width === undefined ? 1 : value.width, "width");
  put.float(value.height === undefined ? 1 : value.height, "height");
  put.float(value.cornerRadius === undefined ? 0.25 : value.cornerRadius, "cornerRadius");
}

const ARROW: readonly string[] = ["length", "width", "headLength", "headWidth", "type"];
export function writeArrow(value: P.Arrow, name: string): void {
  put.checkKeys(value, name, "Arrow", ARROW);
  put.float(value.length === undefined ? 4 : value.length, "length");
  put.float(value.width === undefined ? 0.6 : value.width, "width");
  put.float(value.headLength === undefined ? 1.2 : value.headLength, "headLength");
  put.float(value.headWidth === undefined ? 1.6 : value.headWidth, "headWidth");
}

const JOIN: readonly string[] = ["miter", "round", "bevel"];
export function writeJoin(value: P.Join, name: string): void {
  put.choice(value, name, JOIN);
}

const CAP: readonly string[] = ["butt", "round", "square"];
export function writeCap(value: P.Cap, name: string): void {
  put.choice(value, name, CAP);
}

const STROKE: readonly string[] = ["points", "closed", "width", "join", "miterLimit", "cap", "dashes", "dashOffset", "fitDashes", "type"];
export function writeStroke(value: P.Stroke, name: string): void {
  put.checkKeys(value, name, "Stroke", STROKE);
  put.list(value.points === undefined ? [[0, 0], [0, 1], [1, 1], [1, 2]] : value.points, "points", (item, name) => put.vector(item, name, 2, put.float));
  put.bool(value.closed === undefined ? false : value.closed, "closed");
  put.float(value.width === undefined ? 0.2 : value.width, "width");
  writeJoin(value.join === undefined ? "miter" : value.join, "join");
  put.float(value.miterLimit === undefined ? 4 : value.miterLimit, "miterLimit");
  writeCap(value.cap === undefined ? "butt" : value.cap, "cap");
  put.list(value.dashes === undefined ? [] : value.dashes, "dashes", put.float);
  put.float(value.dashOffset === undefined ? 0 : value.dashOffset, "dashOffset");
  put.bool(value.fitDashes === undefined ? false : value.fitDashes, "fitDashes");
}

const ALIGN: readonly string[] = ["center", "inside", "outside"];
export function writeAlign(value: P.Align, name: string): void {
  put.choice(value, name, ALIGN);
}

const OUTLINE: readonly string[] = ["parts", "align", "width", "join", "miterLimit", "cap", "dashes", "dashOffset", "fitDashes", "type"];
export function writeOutline(value: P.Outline, name: string): void {
  put.checkKeys(value, name, "Outline", OUTLINE);
  put.list(value.parts === undefined ? [{ shape: { type: "star", radius: 1, innerRadius: 0.4, points: 5, startAngle: 0 }, at: [0, 0], yaw: 0, combine: "union" }] : value.parts, "parts", writePart);
  writeAlign(value.align === undefined ? "center" : value.align, "align");
  put.float(value.width === undefined ? 0.2 : value.width, "width");
  writeJoin(value.join === undefined ? "miter" : value.join, "join");
  put.float(value.miterLimit === undefined ? 4 : value.miterLimit, "miterLimit");
  writeCap(value.cap === undefined ? "butt" : value.cap, "cap");
  put.list(value.dashes === undefined ? [] : value.dashes, "dashes", put.float);
  put.float(value.dashOffset === undefined ? 0 : value.dashOffset, "dashOffset");
  put.bool(value.fitDashes === undefined ? false : value.fitDashes, "fitDashes");
}

const SHAPE: readonly string[] = ["triangle", "rectangle", "grid", "disc", "ellipse", "ring", "sector", "arc", "pinwheel", "lane", "skillshot", "cross", "polygon", "compound", "regular-polygon", "star", "rounded-rectangle", "arrow", "stroke", "outline"];
export function writeShape(value: P.Shape, name: string): void {
  switch (value?.type) {
    case "triangle": put.word(0); writeTriangle(value, name); break;
    case "rectangle": put.word(1); writeRectangle(value, name); break;
    case "grid": put.word(2); writeGrid(value, name); break;
    case "disc": put.word(3); writeDisc(value, name); break;
    case "ellipse": put.word(4); writeEllipse(value, name); break;
    case "ring": put.word(5); writeRing(value, name); break;
    case "sector": put.word(6); writeSector(value, name); break;
    case "arc": put.word(7); writeArc(value, name); break;
    case "pinwheel": put.word(8); writePinwheel(value, name); break;
    case "lane": put.word(9); writeLane(value, name); break;
    case "skillshot": put.word(10); writeSkillshot(value, name); break;
    case "cross": put.word(11); writeCross(value, name); break;
    case "polygon": put.word(12); writePolygon(value, name); break;
    case "compound": put.word(13); writeCompound(value, name); break;
    case "regular-polygon": put.word(14); writeRegularPolygon(value, name); break;
    case "star": put.word(15); writeStar(value, name); break;
    case "rounded-rectangle": put.word(16); writeRoundedRectangle(value, name); break;
    case "arrow": put.word(17); writeArrow(value, name); break;
    case "stroke": put.word(18); writeStroke(value, name); break;
    case "outline": put.word(19); writeOutline(value, name); break;
    default: put.refuseType(value, name, SHAPE);
  }
}

const COMBINE: readonly string[] = ["union", "intersection", "difference"];
export function writeCombine(value: P.Combine, name: string): void {
  put.choice(value, name, COMBINE);
}

const PART: readonly string[] = ["shape", "at", "yaw", "combine"];
export function writePart(value: P.Part, name: string): void {
  put.checkKeys(value, name, "Part", PART);
  writeShape(value.shape === undefined ? { type: "disc", radius: 1, startAngle: 0 } : value.shape, "shape");
  put.vector(value.at === undefined ? [0, 0] : value.at, "at", 2, put.float);
  put.float(value.yaw === undefined ? 0 : value.yaw, "yaw");
  writeCombine(value.combine === undefined ? "union" : value.combine, "combine");
}

const COMPOUND: readonly string[] = ["parts", "grow", "type"];
export function writeCompound(value: P.Compound, name: string): void {
  put.checkKeys(value, name, "Compound", COMPOUND);
  put.list(value.parts === undefined ? [] : value.parts, "parts", writePart);
  put.float(value.grow === undefined ? 0 : value.grow, "grow");
}

const CUBOID: readonly string[] = ["width", "height", "depth", "cornerRadius", "cells", "type"];
export function writeCuboid(value: P.Cuboid, name: string): void {
  put.checkKeys(value, name, "Cuboid", CUBOID);
  put.float(value.width === undefined ? 1 : value.width, "width");
  put.float(value.height === undefined ? 1 : value.height, "height");
  put.float(value.depth === undefined ? 1 : value.depth, "depth");
  put.float(value.cornerRadius === undefined ? 0 : value.cornerRadius, "cornerRadius");
  put.vector(value.cells === undefined ? [1, 1, 1] : value.cells, "cells", 3, put.count);
}

const SPHERE: readonly string[] = ["radius", "rows", "type"];
export function writeSphere(value: P.Sphere, name: string): void {
  put.checkKeys(value, name, "Sphere", SPHERE);
  put.float(value.radius === undefined ? 1 : value.radius, "radius");
  put.present(value.rows, 1) && put.count(value.rows, "rows");
}

const ICOSPHERE: readonly string[] = ["radius", "divisions", "type"];
export function writeIcosphere(value: P.Icosphere, name: string): void {
  put.checkKeys(value, name, "Icosphere", ICOSPHERE);
  put.float(value.radius === undefined ? 1 : value.radius, "radius");
  put.present(value.divisions, 1) && put.count(value.divisions, "divisions");
}

const CYLINDER: readonly string[] = ["radius", "height", "rows", "caps", "type"];
export function writeCylinder(value: P.Cylinder, name: string): void {
  put.checkKeys(value, name, "Cylinder", CYLINDER);
  put.float(value.radius === undefined ? 0.5 : value.radius, "radius");
  put.float(value.height === undefined ? 1 : value.height, "height");
  put.count(value.rows === undefined ? 1 : value.rows, "rows");
  put.bool(value.caps === undefined ? true : value.caps, "caps");
}

const CONE: readonly string[] = ["radius", "height", "topRadius", "rows", "caps", "type"];
export function writeCone(value: P.Cone, name: string): void {
  put.checkKeys(value, name, "Cone", CONE);
  put.float(value.radius === undefined ? 0.5 : value.radius, "radius");
  put.float(value.height === undefined ? 1 : value.height, "height");
  put.float(value.topRadius === undefined ? 0 : value.topRadius, "topRadius");
  put.count(value.rows === undefined ? 1 : value.rows, "rows");
  put.bool(value.caps === undefined ? true : value.caps, "caps");
}

const CAPSULE: readonly string[] = ["radius", "height", "rows", "type"];
export function writeCapsule(value: P.Capsule, name: string): void {
  put.checkKeys(value, name, "Capsule", CAPSULE);
  put.float(value.radius === undefined ? 0.5 : value.radius, "radius");
  put.float(value.height === undefined ? 2 : value.height, "height");
  put.count(value.rows === undefined ? 1 : value.rows, "rows");
}

const TORUS: readonly string[] = ["radius", "tubeRadius", "angle", "sides", "type"];
export function writeTorus(value: P.Torus, name: string): void {
  put.checkKeys(value, name, "Torus", TORUS);
  put.float(value.radius === undefined ? 1 : value.radius, "radius");
  put.float(value.tubeRadius === undefined ? 0.25 : value.tubeRadius, "tubeRadius");
  put.float(value.angle === undefined ? 360 : value.angle, "angle");
  put.present(value.sides, 1) && put.count(value.sides, "sides");
}

const REVOLVE: readonly string[] = ["profile", "angle", "closed", "caps", "creaseAngle", "type"];
export function writeRevolve(value: P.Revolve, name: string): void {
  put.checkKeys(value, name, "Revolve", REVOLVE);
  put.list(value.profile === undefined ? [[0.3, -0.5], [0.45, -0.25], [0.5, 0], [0.45, 0.25], [0.3, 0.5]] : value.profile, "profile", (item, name) => put.vector(item, name, 2, put.float));
  put.float(value.angle === undefined ? 360 : value.angle, "angle");
  put.bool(value.closed === undefined ? false : value.closed, "closed");
  put.bool(value.caps === undefined ? true : value.caps, "caps");
  put.float(value.creaseAngle === undefined ? 40 : value.creaseAngle, "creaseAngle");
}

const TUBE: readonly string[] = ["path", "radius", "sides", "caps", "smooth", "closed", "endScale", "creaseAngle", "type"];
export function writeTube(value: P.Tube, name: string): void {
  put.checkKeys(value, name, "Tube", TUBE);
  put.list(value.path === undefined ? [[-1, 0, 0], [-0.3, 0.5, -0.4], [0.3, 0, 0.4], [1, 0.5, 0]] : value.path, "path", (item, name) => put.vector(item, name, 3, put.float));
  put.float(value.radius === undefined ? 0.1 : value.radius, "radius");
  put.present(value.sides, 1) && put.count(value.sides, "sides");
  put.bool(value.caps === undefined ? true : value.caps, "caps");
  put.bool(value.smooth === undefined ? false : value.smooth, "smooth");
  put.bool(value.closed === undefined ? false : value.closed, "closed");
  put.float(value.endScale === undefined ? 1 : value.endScale, "endScale");
  put.float(value.creaseAngle === undefined ? 40 : value.creaseAngle, "creaseAngle");
}

const RIBBON: readonly string[] = ["path", "width", "up", "level", "smooth", "closed", "endScale", "creaseAngle", "type"];
export function writeRibbon(value: P.Ribbon, name: string): void {
  put.checkKeys(value, name, "Ribbon", RIBBON);
  put.list(value.path === undefined ? [[-1, 0, 0], [-0.3, 0.5, -0.4], [0.3, 0, 0.4], [1, 0.5, 0]] : value.path, "path", (item, name) => put.vector(item, name, 3, put.float));
  put.float(value.width === undefined ? 0.25 : value.width, "width");
  put.vector(value.up === undefined ? [0, 1, 0] : value.up, "up", 3, put.float);
  put.bool(value.level === undefined ? false : value.level, "level");
  put.bool(value.smooth === undefined ? false : value.smooth, "smooth");
  put.bool(value.closed === undefined ? false : value.closed, "closed");
  put.float(value.endScale === undefined ? 1 : value.endScale, "endScale");
  put.float(value.creaseAngle === undefined ? 40 : value.creaseAngle, "creaseAngle");
}

const SWEEP: readonly string[] = ["path", "profile", "openProfile", "caps", "up", "level", "smooth", "closed", "endScale", "creaseAngle", "type"];
export function writeSweep(value: P.Sweep, name: string): void {
  put.checkKeys(value, name, "Sweep", SWEEP);
  put.list(value.path === undefined ? [[-1, 0, 0], [-0.3, 0.5, -0.4], [0.3, 0, 0.4], [1, 0.5, 0]] : value.path, "path", (item, name) => put.vector(item, name, 3, put.float));
  put.list(value.profile === undefined ? [[-0.1, -0.1], [0.1, -0.1], [0.1, 0.1], [-0.1, 0.1]] : value.profile, "profile", (item, name) => put.vector(item, name, 2, put.float));
  put.bool(value.openProfile === undefined ? false : value.openProfile, "openProfile");
  put.bool(value.caps === undefined ? true : value.caps, "caps");
  put.vector(value.up === undefined ? [0, 1, 0] : value.up, "up", 3, put.float);
  put.bool(value.level === undefined ? false : value.level, "level");
  put.bool(value.smooth === undefined ? false : value.smooth, "smooth");
  put.bool(value.closed === undefined ? false : value.closed, "closed");
  put.float(value.endScale === undefined ? 1 : value.endScale, "endScale");
  put.float(value.creaseAngle === undefined ? 40 : value.creaseAngle, "creaseAngle");
}

const TRAJECTORY: readonly string[] = ["from", "to", "height", "width", "ribbon", "sides", "type"];
export function writeTrajectory(value: P.Trajectory, name: string): void {
  put.checkKeys(value, name, "Trajectory", TRAJECTORY);
  put.vector(value.from === undefined ? [0, 0, 0] : value.from, "from", 3, put.float);
  put.vector(value.to === undefined ? [0, 0, -4] : value.to, "to", 3, put.float);
  put.float(value.height === undefined ? 1.5 : value.height, "height");
  put.float(value.width === undefined ? 0.1 : value.width, "width");
  put.bool(value.ribbon === undefined ? false : value.ribbon, "ribbon");
  put.present(value.sides, 1) && put.count(value.sides, "sides");
}

const ANY_SHAPE: readonly string[] = ["triangle", "rectangle", "grid", "disc", "ellipse", "ring", "sector", "arc", "pinwheel", "lane", "skillshot", "cross", "polygon", "compound", "regular-polygon", "star", "rounded-rectangle", "arrow", "stroke", "outline", "box", "sphere", "icosphere", "cylinder", "cone", "capsule", "torus", "revolve", "tube", "ribbon", "sweep", "trajectory"];
export function writeAnyShape(value: P.AnyShape, name: string): void {
  switch (value?.type) {
    case "triangle": put.word(0); writeTriangle(value, name); break;
    case "rectangle": put.word(1); writeRectangle(value, name); break;
    case "grid": put.word(2); writeGrid(value, name); break;
    case "disc": put.word(3); writeDisc(value, name); break;
    case "ellipse": put.word(4); writeEllipse(value, name); break;
    case "ring": put.word(5); writeRing(value, name); break;
    case "sector": put.word(6); writeSector(value, name); break;
    case "arc": put.word(7); writeArc(value, name); break;
    case "pinwheel": put.word(8); writePinwheel(value, name); break;
    case "lane": put.word(9); writeLane(value, name); break;
    case "skillshot": put.word(10); writeSkillshot(value, name); break;
    case "cross": put.word(11); writeCross(value, name); break;
    case "polygon": put.word(12); writePolygon(value, name); break;
    case "compound": put.word(13); writeCompound(value, name); break;
    case "regular-polygon": put.word(14); writeRegularPolygon(value, name); break;
    case "star": put.word(15); writeStar(value, name); break;
    case "rounded-rectangle": put.word(16); writeRoundedRectangle(value, name); break;
    case "arrow": put.word(17); writeArrow(value, name); break;
    case "stroke": put.word(18); writeStroke(value, name); break;
    case "outline": put.word(19); writeOutline(value, name); break;
    case "box": put.word(20); writeCuboid(value, name); break;
    case "sphere": put.word(21); writeSphere(value, name); break;
    case "icosphere": put.word(22); writeIcosphere(value, name); break;
    case "cylinder": put.word(23); writeCylinder(value, name); break;
    case "cone": put.word(24); writeCone(value, name); break;
    case "capsule": put.word(25); writeCapsule(value, name); break;
    case "torus": put.word(26); writeTorus(value, name); break;
    case "revolve": put.word(27); writeRevolve(value, name); break;
    case "tube": put.word(28); writeTube(value, name); break;
    case "ribbon": put.word(29); writeRibbon(value, name); break;
    case "sweep": put.word(30); writeSweep(value, name); break;
    case "trajectory": put.word(31); writeTrajectory(value, name); break;
    default: put.refuseType(value, name, ANY_SHAPE);
  }
}

const PLANE: readonly string[] = ["xy", "xz"];
export function writePlane(value: P.Plane, name: string): void {
  put.choice(value, name, PLANE);
}

const UV_MODE: readonly string[] = ["planar", "polar", "none", "length"];
export function writeUvMode(value: P.UvMode, name: string): void {
  put.choice(value, name, UV_MODE);
}

const SHAPE_OPTIONS: readonly string[] = ["segments", "tolerance", "plane", "pivot", "uv", "tangents", "extrude", "twoSided"];
export function writeShapeOptions(value: P.ShapeOptions, name: string): void {
  put.checkKeys(value, name, "ShapeOptions", SHAPE_OPTIONS);
  put.present(value.segments, 1) && put.count(value.segments, "segments");
  put.present(value.tolerance, 1) && put.float(value.tolerance, "tolerance");
  writePlane(value.plane === undefined ? "xy" : value.plane, "plane");
  put.present(value.pivot, 2) && put.vector(value.pivot, "pivot", 2, put.float);
  writeUvMode(value.uv === undefined ? "planar" : value.uv, "uv");
  put.bool(value.tangents === undefined ? false : value.tangents, "tangents");
  put.float(value.extrude === undefined ? 0 : value.extrude, "extrude");
  put.bool(value.twoSided === undefined ? false : value.twoSided, "twoSided");
}

const TRANSFORM: readonly string[] = ["translate", "rotate", "scale"];
export function writeTransform(value: P.Transform, name: string): void {
  put.checkKeys(value, name, "Transform", TRANSFORM);
  put.vector(value.translate === undefined ? [0, 0, 0] : value.translate, "translate", 3, put.float);
  put.vector(value.rotate === undefined ? [0, 0, 0] : value.rotate, "rotate", 3, put.float);
  put.vector(value.scale === undefined ? [1, 1, 1] : value.scale, "scale", 3, put.float);
}

const NORMALS: readonly string[] = ["creaseAngle", "acrossSeams", "type"];
export function writeNormals(value: P.Normals, name: string): void {
  put.checkKeys(value, name, "Normals", NORMALS);
  put.float(value.creaseAngle === undefined ? 60 : value.creaseAngle, "creaseAngle");
  put.bool(value.acrossSeams === undefined ? true : value.acrossSeams, "acrossSeams");
}

const TANGENTS: readonly string[] = ["uvSet", "type"];
export function writeTangents(value: P.Tangents, name: string): void {
  put.checkKeys(value, name, "Tangents", TANGENTS);
  put.count(value.uvSet === undefined ? 0 : value.uvSet, "uvSet");
}

const WELD: readonly string[] = ["tolerance", "attributeStep", "type"];
export function writeWeld(value: P.Weld, name: string): void {
  put.checkKeys(value, name, "Weld", WELD);
  put.float(value.tolerance === undefined ? 0 : value.tolerance, "tolerance");
  put.float(value.attributeStep === undefined ? 0 : value.attributeStep, "attributeStep");
}

const FLIP: readonly string[] = ["normals", "type"];
export function writeFlip(value: P.Flip, name: string): void {
  put.checkKeys(value, name, "Flip", FLIP);
  put.bool(value.normals === undefined ? true : value.normals, "normals");
}

const PROJECTION: readonly string[] = ["planar", "box"];
export function writeProjection(value: P.Projection, name: string): void {
  put.choice(value, name, PROJECTION);
}

const AXIS: readonly string[] = ["x", "y", "z"];
export function writeAxis(value: P.Axis, name: string): void {
  put.choice(value, name, AXIS);
}

const PROJECT_UVS: readonly string[] = ["projection", "axis", "tile", "uvSet", "type"];
export function writeProjectUvs(value: P.ProjectUvs, name: string): void {
  put.checkKeys(value, name, "ProjectUvs", PROJECT_UVS);
  writeProjection(value.projection === undefined ? "box" : value.projection, "projection");
  put.present(value.axis, 1) && writeAxis(value.axis, "axis");
  put.present(value.tile, 1) && put.float(value.tile, "tile");
  put.count(value.uvSet === undefined ? 0 : value.uvSet, "uvSet");
}

const OPTIMIZE: readonly string[] = ["vertexCache", "vertexFetch", "type"];
export function writeOptimize(value: P.Optimize, name: string): void {
  put.checkKeys(value, name, "Optimize", OPTIMIZE);
  put.bool(value.vertexCache === undefined ? true : value.vertexCache, "vertexCache");
  put.bool(value.vertexFetch === undefined ? true : value.vertexFetch, "vertexFetch");
}

const OPERATION: readonly string[] = ["normals", "tangents", "weld", "flip", "project-uvs", "optimize"];
export function writeOperation(value: P.Operation, name: string): void {
  switch (value?.type) {
    case "normals": put.word(0); writeNormals(value, name); put.zeros(4); break;
    case "tangents": put.word(1); writeTangents(value, name); put.zeros(5); break;
    case "weld": put.word(2); writeWeld(value, name); put.zeros(4); break;
    case "flip": put.word(3); writeFlip(value, name); put.zeros(5); break;
    case "project-uvs": put.word(4); writeProjectUvs(value, name); break;
    case "optimize": put.word(5); writeOptimize(value, name); put.zeros(4); break;
    default: put.refuseType(value, name, OPERATION);
  }
}

const FIT: readonly string[] = ["inscribed", "covering"];
export function writeFit(value: P.Fit, name: string): void {
  put.choice(value, name, FIT);
}

const INDICATOR: readonly string[] = ["shape", "at", "yaw", "plane", "pivot", "grow", "above", "below", "segments", "tolerance", "fit"];
export function writeIndicator(value: P.Indicator, name: string): void {
  put.checkKeys(value, name, "Indicator", INDICATOR);
  writeShape(value.shape === undefined ? { type: "disc", radius: 1, startAngle: 0 } : value.shape, "shape");
  put.vector(value.at === undefined ? [0, 0, 0] : value.at, "at", 3, put.float);
  put.float(value.yaw === undefined ? 0 : value.yaw, "yaw");
  writePlane(value.plane === undefined ? "xz" : value.plane, "plane");
  put.present(value.pivot, 2) && put.vector(value.pivot, "pivot", 2, put.float);
  put.float(value.grow === undefined ? 0 : value.grow, "grow");
  put.present(value.above, 1) && put.float(value.above, "above");
  put.present(value.below, 1) && put.float(value.below, "below");
  put.present(value.segments, 1) && put.count(value.segments, "segments");
  put.present(value.tolerance, 1) && put.float(value.tolerance, "tolerance");
  writeFit(value.fit === undefined ? "inscribed" : value.fit, "fit");
}

const PROGRESS: readonly string[] = ["radial", "angular", "lengthwise"];
export function writeProgress(value: P.Progress, name: string): void {
  put.choice(value, name, PROGRESS);
}

const SPACE: readonly string[] = ["world", "local"];
export function writeSpace(value: P.Space, name: string): void {
  put.choice(value, name, SPACE);
}

const LOOK: readonly string[] = ["lift", "maxSlope", "border", "edgeDistance", "progress", "perimeter", "space"];
export function writeLook(value: P.Look, name: string): void {
  put.checkKeys(value, name, "Look", LOOK);
  put.present(value.lift, 1) && put.float(value.lift, "lift");
  put.present(value.maxSlope, 1) && put.float(value.maxSlope, "maxSlope");
  put.float(value.border === undefined ? 0 : value.border, "border");
  put.bool(value.edgeDistance === undefined ? false : value.edgeDistance, "edgeDistance");
  put.present(value.progress, 1) && writeProgress(value.progress, "progress");
  put.bool(value.perimeter === undefined ? false : value.perimeter, "perimeter");
  writeSpace(value.space === undefined ? "world" : value.space, "space");
}

const PILLAR: readonly string[] = ["center", "radius", "type"];
export function writePillar(value: P.Pillar, name: string): void {
  put.checkKeys(value, name, "Pillar", PILLAR);
  put.vector(value.center === undefined ? [0, 0] : value.center, "center", 2, put.float);
  put.float(value.radius === undefined ? 0.5 : value.radius, "radius");
}

const WALL: readonly string[] = ["polyline", "polygon", "pillar"];
export function writeWall(value: P.Wall, name: string): void {
  switch (value?.type) {
    case "polyline": put.checkKeys(value, name, "Polyline", ["points", "type"]); put.word(0); put.list(value.points, "points", (item, name) => put.vector(item, name, 2, put.float)); break;
    case "polygon": put.checkKeys(value, name, "Polygon", ["points", "type"]); put.word(1); put.list(value.points, "points", (item, name) => put.vector(item, name, 2, put.float)); break;
    case "pillar": put.word(2); writePillar(value, name); break;
    default: put.refuseType(value, name, WALL);
  }
}

const DIAGONAL: readonly string[] = ["main", "anti"];
export function writeDiagonal(value: P.Diagonal, name: string): void {
  put.choice(value, name, DIAGONAL);
}

const CUT: readonly string[] = ["rectangle", "pennant", "swallowtail"];
export function writeCut(value: P.Cut, name: string): void {
  put.choice(value, name, CUT);
}

const PINS: readonly string[] = ["left", "left-corners", "top", "top-corners", "corners"];
export function writePins(value: P.Pins, name: string): void {
  put.choice(value, name, PINS);
}

const BACK: readonly string[] = ["mirrored", "readable"];
export function writeBack(value: P.Back, name: string): void {
  put.choice(value, name, BACK);
}

const FLAG: readonly string[] = ["width", "height", "columns", "rows", "cut", "notch", "pins", "pinPoints", "back"];
export function writeFlag(value: P.Flag, name: string): void {
  put.checkKeys(value, name, "Flag", FLAG);
  put.float(value.width === undefined ? 1.5 : value.width, "width");
  put.float(value.height === undefined ? 1 : value.height, "height");
  put.count(value.columns === undefined ? 30 : value.columns, "columns");
  put.count(value.rows === undefined ? 20 : value.rows, "rows");
  writeCut(value.cut === undefined ? "rectangle" : value.cut, "cut");
  put.float(value.notch === undefined ? 0.3 : value.notch, "notch");
  put.present(value.pins, 1) && writePins(value.pins, "pins");
  put.list(value.pinPoints === undefined ? [] : value.pinPoints, "pinPoints", (item, name) => put.vector(item, name, 2, put.float));
  writeBack(value.back === undefined ? "mirrored" : value.back, "back");
}

const POLE: readonly string[] = ["poleLength", "poleRadius"];
export function writePole(value: P.Pole, name: string): void {
  put.checkKeys(value, name, "Pole", POLE);
  put.present(value.poleLength, 1) && put.float(value.poleLength, "poleLength");
  put.present(value.poleRadius, 1) && put.float(value.poleRadius, "poleRadius");
}

const EASE: readonly string[] = ["linear", "in-sine", "out-sine", "in-out-sine", "in-quad", "out-quad", "in-out-quad", "in-cubic", "out-cubic", "in-out-cubic", "in-quart", "out-quart", "in-out-quart", "in-quint", "out-quint", "in-out-quint", "in-expo", "out-expo", "in-out-expo", "in-circ", "out-circ", "in-out-circ", "in-elastic", "out-elastic", "in-out-elastic", "in-back", "out-back", "in-out-back", "in-bounce", "out-bounce", "in-out-bounce"];
export function writeEase(value: P.Ease, name: string): void {
  put.choice(value, name, EASE);
}

const SWAY: readonly string[] = ["amplitude", "rateFrom", "rateTo", "period", "ease"];
export function writeSway(value: P.Sway, name: string): void {
  put.checkKeys(value, name, "Sway", SWAY);
  put.float(value.amplitude === undefined ? 1 : value.amplitude, "amplitude");
  put.float(value.rateFrom === undefined ? -1 : value.rateFrom, "rateFrom");
  put.float(value.rateTo === undefined ? 6 : value.rateTo, "rateTo");
  put.float(value.period === undefined ? 4 : value.period, "period");
  writeEase(value.ease === undefined ? "in-out-sine" : value.ease, "ease");
}

const WAVE: readonly string[] = ["wind", "period", "gusts", "flutter", "waves"];
export function writeWave(value: P.Wave, name: string): void {
  put.checkKeys(value, name, "Wave", WAVE);
  put.float(value.wind === undefined ? 6 : value.wind, "wind");
  put.float(value.period === undefined ? 2 : value.period, "period");
  put.float(value.gusts === undefined ? 0.3 : value.gusts, "gusts");
  put.float(value.flutter === undefined ? 0.8 : value.flutter, "flutter");
  put.present(value.waves, 1) && put.float(value.waves, "waves");
}

const WAVE_INSTANCE: readonly string[] = ["phase", "wind"];
export function writeWaveInstance(value: P.WaveInstance, name: string): void {
  put.checkKeys(value, name, "WaveInstance", WAVE_INSTANCE);
  put.float(value.phase === undefined ? 0 : value.phase, "phase");
  put.present(value.wind, 1) && put.float(value.wind, "wind");
}

const CLOTH: readonly string[] = ["wind", "windYaw", "gusts", "seed", "period", "gravity", "density", "drag", "lift", "stretch", "shear", "bend", "damping", "thickness", "friction", "stepRate", "substeps"];
export function writeCloth(value: P.Cloth, name: string): void {
  put.checkKeys(value, name, "Cloth", CLOTH);
  put.float(value.wind === undefined ? 6 : value.wind, "wind");
  put.float(value.windYaw === undefined ? 0 : value.windYaw, "windYaw");
  put.float(value.gusts === undefined ? 0.3 : value.gusts, "gusts");
  put.count(value.seed === undefined ? 0 : value.seed, "seed");
  put.float(value.period === undefined ? 3 : value.period, "period");
  put.float(value.gravity === undefined ? 9.81 : value.gravity, "gravity");
  put.float(value.density === undefined ? 0.15 : value.density, "density");
  put.float(value.drag === undefined ? 1.2 : value.drag, "drag");
  put.float(value.lift === undefined ? 1.2 : value.lift, "lift");
  put.float(value.stretch === undefined ? 1 : value.stretch, "stretch");
  put.float(value.shear === undefined ? 0.1 : value.shear, "shear");
  put.float(value.bend === undefined ? 0.09 : value.bend, "bend");
  put.float(value.damping === undefined ? 0.8 : value.damping, "damping");
  put.float(value.thickness === undefined ? 0.01 : value.thickness, "thickness");
  put.float(value.friction === undefined ? 0.3 : value.friction, "friction");
  put.float(value.stepRate === undefined ? 60 : value.stepRate, "stepRate");
  put.present(value.substeps, 1) && put.count(value.substeps, "substeps");
}

const ANCHOR: readonly string[] = ["position", "rotation"];
export function writeAnchor(value: P.Anchor, name: string): void {
  put.checkKeys(value, name, "Anchor", ANCHOR);
  put.vector(value.position === undefined ? [0, 0, 0] : value.position, "position", 3, put.float);
  put.vector(value.rotation === undefined ? [0, 0, 0, 1] : value.rotation, "rotation", 4, put.float);
}

const COLLIDER_SHAPE: readonly string[] = ["sphere", "capsule", "plane"];
export function writeColliderShape(value: P.ColliderShape, name: string): void {
  put.choice(value, name, COLLIDER_SHAPE);
}

const COLLIDER: readonly string[] = ["shape", "at", "to", "radius", "normal"];
export function writeCollider(value: P.Collider, name: string): void {
  put.checkKeys(value, name, "Collider", COLLIDER);
  writeColliderShape(value.shape === undefined ? "sphere" : value.shape, "shape");
  put.vector(value.at === undefined ? [0, 0, 0] : value.at, "at", 3, put.float);
  put.vector(value.to === undefined ? [0, 1, 0] : value.to, "to", 3, put.float);
  put.float(value.radius === undefined ? 0.5 : value.radius, "radius");
  put.vector(value.normal === undefined ? [0, 1, 0] : value.normal, "normal", 3, put.float);
}

const LOOPING: readonly string[] = ["restart", "yoyo", "incremental"];
export function writeLooping(value: P.Looping, name: string): void {
  put.choice(value, name, LOOPING);
}

const TWEEN: readonly string[] = ["from", "to", "duration", "ease", "overshoot", "looping", "legs"];
export function writeTween(value: P.Tween, name: string): void {
  put.checkKeys(value, name, "Tween", TWEEN);
  put.float(value.from === undefined ? 0 : value.from, "from");
  put.float(value.to === undefined ? 1 : value.to, "to");
  put.float(value.duration === undefined ? 1 : value.duration, "duration");
  writeEase(value.ease === undefined ? "out-quad" : value.ease, "ease");
  put.float(value.overshoot === undefined ? 1.70158 : value.overshoot, "overshoot");
  writeLooping(value.looping === undefined ? "restart" : value.looping, "looping");
  put.present(value.legs, 1) && put.count(value.legs, "legs");
}

export function writeDriven(value: P.Driven, name: string): void {
  if (typeof value === "object") { put.word(1); writeTween(value, name); } else { put.word(0); put.float(value, name); put.zeros(7); }
}

const BEND: readonly string[] = ["angle", "toward", "origin", "axis", "start", "end", "type"];
export function writeBend(value: P.Bend, name: string): void {
  put.checkKeys(value, name, "Bend", BEND);
  writeDriven(value.angle === undefined ? 45 : value.angle, "angle");
  put.array(value.toward === undefined ? [1, 0, 0] : value.toward, "toward", 3, writeDriven);
  put.array(value.origin === undefined ? [0, 0, 0] : value.origin, "origin", 3, writeDriven);
  put.array(value.axis === undefined ? [0, 1, 0] : value.axis, "axis", 3, writeDriven);
  put.present(value.start, 9) && writeDriven(value.start, "start");
  put.present(value.end, 9) && writeDriven(value.end, "end");
}

const TWIST: readonly string[] = ["angle", "origin", "axis", "start", "end", "type"];
export function writeTwist(value: P.Twist, name: string): void {
  put.checkKeys(value, name, "Twist", TWIST);
  writeDriven(value.angle === undefined ? 90 : value.angle, "angle");
  put.array(value.origin === undefined ? [0, 0, 0] : value.origin, "origin", 3, writeDriven);
  put.array(value.axis === undefined ? [0, 1, 0] : value.axis, "axis", 3, writeDriven);
  put.present(value.start, 9) && writeDriven(value.start, "start");
  put.present(value.end, 9) && writeDriven(value.end, "end");
}

const TAPER: readonly string[] = ["amount", "origin", "axis", "start", "end", "type"];
export function writeTaper(value: P.Taper, name: string): void {
  put.checkKeys(value, name, "Taper", TAPER);
  writeDriven(value.amount === undefined ? 0.5 : value.amount, "amount");
  put.array(value.origin === undefined ? [0, 0, 0] : value.origin, "origin", 3, writeDriven);
  put.array(value.axis === undefined ? [0, 1, 0] : value.axis, "axis", 3, writeDriven);
  put.present(value.start, 9) && writeDriven(value.start, "start");
  put.present(value.end, 9) && writeDriven(value.end, "end");
}

const RIPPLE: readonly string[] = ["amplitude", "wavelength", "phase", "origin", "direction", "along", "fade", "type"];
export function writeRipple(value: P.Ripple, name: string): void {
  put.checkKeys(value, name, "Ripple", RIPPLE);
  writeDriven(value.amplitude === undefined ? 0.05 : value.amplitude, "amplitude");
  writeDriven(value.wavelength === undefined ? 0.5 : value.wavelength, "wavelength");
  writeDriven(value.phase === undefined ? 0 : value.phase, "phase");
  put.array(value.origin === undefined ? [0, 0, 0] : value.origin, "origin", 3, writeDriven);
  put.array(value.direction === undefined ? [0, 0, 1] : value.direction, "direction", 3, writeDriven);
  put.present(value.along, 27) && put.array(value.along, "along", 3, writeDriven);
  put.present(value.fade, 9) && writeDriven(value.fade, "fade");
}

const NOISE: readonly string[] = ["amplitude", "wavelength", "phase", "seed", "type"];
export function writeNoise(value: P.Noise, name: string): void {
  put.checkKeys(value, name, "Noise", NOISE);
  writeDriven(value.amplitude === undefined ? 0.1 : value.amplitude, "amplitude");
  writeDriven(value.wavelength === undefined ? 1 : value.wavelength, "wavelength");
  writeDriven(value.phase === undefined ? 0 : value.phase, "phase");
  put.count(value.seed === undefined ? 0 : value.seed, "seed");
}

const DENT: readonly string[] = ["at", "direction", "depth", "radius", "type"];
export function writeDent(value: P.Dent, name: string): void {
  put.checkKeys(value, name, "Dent", DENT);
  put.array(value.at === undefined ? [0, 0, 0] : value.at, "at", 3, writeDriven);
  put.array(value.direction === undefined ? [0, 0, -1] : value.direction, "direction", 3, writeDriven);
  writeDriven(value.depth === undefined ? 0.1 : value.depth, "depth");
  writeDriven(value.radius === undefined ? 0.3 : value.radius, "radius");
}

const DEFORMER: readonly string[] = ["bend", "twist", "taper", "ripple", "noise", "dent"];
export function writeDeformer(value: P.Deformer, name: string): void {
  switch (value?.type) {
    case "bend": put.word(0); writeBend(value, name); put.zeros(9); break;
    case "twist": put.word(1); writeTwist(value, name); put.zeros(36); break;
    case "taper": put.word(2); writeTaper(value, name); put.zeros(36); break;
    case "ripple": put.word(3); writeRipple(value, name); break;
    case "noise": put.word(4); writeNoise(value, name); put.zeros(91); break;
    case "dent": put.word(5); writeDent(value, name); put.zeros(47); break;
    default: put.refuseType(value, name, DEFORMER);
  }
}

const EDGES: readonly string[] = ["all", "faces", "creases", "boundary"];
export function writeEdges(value: P.Edges, name: string): void {
  put.choice(value, name, EDGES);
}

const SPLIT: readonly string[] = ["fewest", "all"];
export function writeSplit(value: P.Split, name: string): void {
  put.choice(value, name, SPLIT);
}

const WIREFRAME: readonly string[] = ["edges", "creaseAngle", "split", "lineWidth"];
export function writeWireframe(value: P.Wireframe, name: string): void {
  put.checkKeys(value, name, "Wireframe", WIREFRAME);
  put.present(value.edges, 1) && writeEdges(value.edges, "edges");
  put.float(value.creaseAngle === undefined ? 30 : value.creaseAngle, "creaseAngle");
  writeSplit(value.split === undefined ? "fewest" : value.split, "split");
  put.float(value.lineWidth === undefined ? 0.06 : value.lineWidth, "lineWidth");
}

const WIDTH_UNIT: readonly string[] = ["pixels", "metres"];
export function writeWidthUnit(value: P.WidthUnit, name: string): void {
  put.choice(value, name, WIDTH_UNIT);
}

const INDICATOR_SHADING: readonly string[] = ["color", "fillColor", "borderColor", "borderWidth", "borderUnit", "softEdge", "dashSpacing", "dashShare", "dashSpeed", "pulse", "pulsePeriod"];
export function writeIndicatorShading(value: P.IndicatorShading, name: string): void {
  put.checkKeys(value, name, "IndicatorShading", INDICATOR_SHADING);
  put.color(value.color === undefined ? [0.02, 0.35, 1, 0.25] : value.color, "color");
  put.color(value.fillColor === undefined ? [0.05, 0.5, 1, 0.4] : value.fillColor, "fillColor");
  put.color(value.borderColor === undefined ? [0.35, 0.8, 1, 1] : value.borderColor, "borderColor");
  put.float(value.borderWidth === undefined ? 3 : value.borderWidth, "borderWidth");
  writeWidthUnit(value.borderUnit === undefined ? "pixels" : value.borderUnit, "borderUnit");
  put.float(value.softEdge === undefined ? 0 : value.softEdge, "softEdge");
  put.float(value.dashSpacing === undefined ? 0 : value.dashSpacing, "dashSpacing");
  put.float(value.dashShare === undefined ? 0.6 : value.dashShare, "dashShare");
  put.float(value.dashSpeed === undefined ? 0 : value.dashSpeed, "dashSpeed");
  put.float(value.pulse === undefined ? 0 : value.pulse, "pulse");
  put.float(value.pulsePeriod === undefined ? 1 : value.pulsePeriod, "pulsePeriod");
}

const WIRE_MODE: readonly string[] = ["hidden-line", "see-through"];
export function writeWireMode(value: P.WireMode, name: string): void {
  put.choice(value, name, WIRE_MODE);
}

const WIRE_SHADING: readonly string[] = ["color", "fillColor", "width", "unit", "mode", "backOpacity", "fade"];
export function writeWireShading(value: P.WireShading, name: string): void {
  put.checkKeys(value, name, "WireShading", WIRE_SHADING);
  put.color(value.color === undefined ? [0.02, 0.28, 0.8, 1] : value.color, "color");
  put.color(value.fillColor === undefined ? [0, 0, 0, 0] : value.fillColor, "fillColor");
  put.float(value.width === undefined ? 2 : value.width, "width");
  writeWidthUnit(value.unit === undefined ? "pixels" : value.unit, "unit");
  writeWireMode(value.mode === undefined ? "hidden-line" : value.mode, "mode");
  put.float(value.backOpacity === undefined ? 0.35 : value.backOpacity, "backOpacity");
  put.present(value.fade, 2) && put.vector(value.fade, "fade", 2, put.float);
}
