// Written by `cargo xtask generate`. Do not edit.
import * as put from "../request.ts";
import type * as P from "./parameters.ts";

const TRIANGLE: readonly string[] = ["width", "height", "corners", "type"];
export function writeTriangle(value: P.Triangle, name: string): void {
  put.checkKeys(value, name, "Triangle", TRIANGLE);
  const at = put.room(9);
  if (value.width === undefined) { put.u32[at + 0] = 0x3f800000; } else { put.seek(at + 0); put.float(value.width, "width"); }
  if (value.height === undefined) { put.u32[at + 1] = 0x3f800000; } else { put.seek(at + 1); put.float(value.height, "height"); }
  if (value.corners === undefined) { put.u32[at + 2] = 0x0; } else { put.seek(at + 2); put.present(value.corners, 6) && put.array(value.corners, "corners", 3, (item, name) => put.vector(item, name, 2, put.float)); }
  put.seek(at + 9);
}

const RECTANGLE: readonly string[] = ["width", "height", "type"];
export function writeRectangle(value: P.Rectangle, name: string): void {
  put.checkKeys(value, name, "Rectangle", RECTANGLE);
  const at = put.room(2);
  if (value.width === undefined) { put.u32[at + 0] = 0x3f800000; } else { put.seek(at + 0); put.float(value.width, "width"); }
  if (value.height === undefined) { put.u32[at + 1] = 0x3f800000; } else { put.seek(at + 1); put.float(value.height, "height"); }
  put.seek(at + 2);
}

const GRID: readonly string[] = ["width", "height", "columns", "rows", "type"];
export function writeGrid(value: P.Grid, name: string): void {
  put.checkKeys(value, name, "Grid", GRID);
  const at = put.room(4);
  if (value.width === undefined) { put.u32[at + 0] = 0x3f800000; } else { put.seek(at + 0); put.float(value.width, "width"); }
  if (value.height === undefined) { put.u32[at + 1] = 0x3f800000; } else { put.seek(at + 1); put.float(value.height, "height"); }
  if (value.columns === undefined) { put.u32[at + 2] = 0xa; } else { put.seek(at + 2); put.count(value.columns, "columns"); }
  if (value.rows === undefined) { put.u32[at + 3] = 0xa; } else { put.seek(at + 3); put.count(value.rows, "rows"); }
  put.seek(at + 4);
}

const DISC: readonly string[] = ["radius", "startAngle", "type"];
export function writeDisc(value: P.Disc, name: string): void {
  put.checkKeys(value, name, "Disc", DISC);
  const at = put.room(2);
  if (value.radius === undefined) { put.u32[at + 0] = 0x3f800000; } else { put.seek(at + 0); put.float(value.radius, "radius"); }
  if (value.startAngle === undefined) { put.u32[at + 1] = 0x0; } else { put.seek(at + 1); put.float(value.startAngle, "startAngle"); }
  put.seek(at + 2);
}

const ELLIPSE: readonly string[] = ["radiusX", "radiusY", "startAngle", "type"];
export function writeEllipse(value: P.Ellipse, name: string): void {
  put.checkKeys(value, name, "Ellipse", ELLIPSE);
  const at = put.room(3);
  if (value.radiusX === undefined) { put.u32[at + 0] = 0x3f800000; } else { put.seek(at + 0); put.float(value.radiusX, "radiusX"); }
  if (value.radiusY === undefined) { put.u32[at + 1] = 0x3f000000; } else { put.seek(at + 1); put.float(value.radiusY, "radiusY"); }
  if (value.startAngle === undefined) { put.u32[at + 2] = 0x0; } else { put.seek(at + 2); put.float(value.startAngle, "startAngle"); }
  put.seek(at + 3);
}

const RING: readonly string[] = ["radius", "innerRadius", "startAngle", "type"];
export function writeRing(value: P.Ring, name: string): void {
  put.checkKeys(value, name, "Ring", RING);
  const at = put.room(3);
  if (value.radius === undefined) { put.u32[at + 0] = 0x3f800000; } else { put.seek(at + 0); put.float(value.radius, "radius"); }
  if (value.innerRadius === undefined) { put.u32[at + 1] = 0x3f000000; } else { put.seek(at + 1); put.float(value.innerRadius, "innerRadius"); }
  if (value.startAngle === undefined) { put.u32[at + 2] = 0x0; } else { put.seek(at + 2); put.float(value.startAngle, "startAngle"); }
  put.seek(at + 3);
}

const SECTOR: readonly string[] = ["radius", "angle", "startAngle", "type"];
export function writeSector(value: P.Sector, name: string): void {
  put.checkKeys(value, name, "Sector", SECTOR);
  const at = put.room(4);
  if (value.radius === undefined) { put.u32[at + 0] = 0x3f800000; } else { put.seek(at + 0); put.float(value.radius, "radius"); }
  if (value.angle === undefined) { put.u32[at + 1] = 0x42b40000; } else { put.seek(at + 1); put.float(value.angle, "angle"); }
  if (value.startAngle === undefined) { put.u32[at + 2] = 0x0; } else { put.seek(at + 2); put.present(value.startAngle, 1) && put.float(value.startAngle, "startAngle"); }
  put.seek(at + 4);
}

const ARC: readonly string[] = ["radius", "innerRadius", "angle", "startAngle", "type"];
export function writeArc(value: P.Arc, name: string): void {
  put.checkKeys(value, name, "Arc", ARC);
  const at = put.room(5);
  if (value.radius === undefined) { put.u32[at + 0] = 0x3f800000; } else { put.seek(at + 0); put.float(value.radius, "radius"); }
  if (value.innerRadius === undefined) { put.u32[at + 1] = 0x3f000000; } else { put.seek(at + 1); put.float(value.innerRadius, "innerRadius"); }
  if (value.angle === undefined) { put.u32[at + 2] = 0x42b40000; } else { put.seek(at + 2); put.float(value.angle, "angle"); }
  if (value.startAngle === undefined) { put.u32[at + 3] = 0x0; } else { put.seek(at + 3); put.present(value.startAngle, 1) && put.float(value.startAngle, "startAngle"); }
  put.seek(at + 5);
}

const PINWHEEL: readonly string[] = ["radius", "blades", "coverage", "startAngle", "type"];
export function writePinwheel(value: P.Pinwheel, name: string): void {
  put.checkKeys(value, name, "Pinwheel", PINWHEEL);
  const at = put.room(5);
  if (value.radius === undefined) { put.u32[at + 0] = 0x3f800000; } else { put.seek(at + 0); put.float(value.radius, "radius"); }
  if (value.blades === undefined) { put.u32[at + 1] = 0x4; } else { put.seek(at + 1); put.count(value.blades, "blades"); }
  if (value.coverage === undefined) { put.u32[at + 2] = 0x3f000000; } else { put.seek(at + 2); put.float(value.coverage, "coverage"); }
  if (value.startAngle === undefined) { put.u32[at + 3] = 0x0; } else { put.seek(at + 3); put.present(value.startAngle, 1) && put.float(value.startAngle, "startAngle"); }
  put.seek(at + 5);
}

const LANE: readonly string[] = ["length", "width", "type"];
export function writeLane(value: P.Lane, name: string): void {
  put.checkKeys(value, name, "Lane", LANE);
  const at = put.room(2);
  if (value.length === undefined) { put.u32[at + 0] = 0x40800000; } else { put.seek(at + 0); put.float(value.length, "length"); }
  if (value.width === undefined) { put.u32[at + 1] = 0x3f800000; } else { put.seek(at + 1); put.float(value.width, "width"); }
  put.seek(at + 2);
}

const SKILLSHOT: readonly string[] = ["length", "radius", "type"];
export function writeSkillshot(value: P.Skillshot, name: string): void {
  put.checkKeys(value, name, "Skillshot", SKILLSHOT);
  const at = put.room(2);
  if (value.length === undefined) { put.u32[at + 0] = 0x40800000; } else { put.seek(at + 0); put.float(value.length, "length"); }
  if (value.radius === undefined) { put.u32[at + 1] = 0x3f000000; } else { put.seek(at + 1); put.float(value.radius, "radius"); }
  put.seek(at + 2);
}

const CROSS: readonly string[] = ["length", "width", "type"];
export function writeCross(value: P.Cross, name: string): void {
  put.checkKeys(value, name, "Cross", CROSS);
  const at = put.room(2);
  if (value.length === undefined) { put.u32[at + 0] = 0x40800000; } else { put.seek(at + 0); put.float(value.length, "length"); }
  if (value.width === undefined) { put.u32[at + 1] = 0x3f800000; } else { put.seek(at + 1); put.float(value.width, "width"); }
  put.seek(at + 2);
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
  const at = put.room(3);
  if (value.radius === undefined) { put.u32[at + 0] = 0x3f800000; } else { put.seek(at + 0); put.float(value.radius, "radius"); }
  if (value.sides === undefined) { put.u32[at + 1] = 0x6; } else { put.seek(at + 1); put.count(value.sides, "sides"); }
  if (value.startAngle === undefined) { put.u32[at + 2] = 0x0; } else { put.seek(at + 2); put.float(value.startAngle, "startAngle"); }
  put.seek(at + 3);
}

const STAR: readonly string[] = ["radius", "innerRadius", "points", "startAngle", "type"];
export function writeStar(value: P.Star, name: string): void {
  put.checkKeys(value, name, "Star", STAR);
  const at = put.room(4);
  if (value.radius === undefined) { put.u32[at + 0] = 0x3f800000; } else { put.seek(at + 0); put.float(value.radius, "radius"); }
  if (value.innerRadius === undefined) { put.u32[at + 1] = 0x3ecccccd; } else { put.seek(at + 1); put.float(value.innerRadius, "innerRadius"); }
  if (value.points === undefined) { put.u32[at + 2] = 0x5; } else { put.seek(at + 2); put.count(value.points, "points"); }
  if (value.startAngle === undefined) { put.u32[at + 3] = 0x0; } else { put.seek(at + 3); put.float(value.startAngle, "startAngle"); }
  put.seek(at + 4);
}

const ROUNDED_RECTANGLE: readonly string[] = ["width", "height", "cornerRadius", "type"];
export function writeRoundedRectangle(value: P.RoundedRectangle, name: string): void {
  put.checkKeys(value, name, "RoundedRectangle", ROUNDED_RECTANGLE);
  const at = put.room(3);
  if (value.width === undefined) { put.u32[at + 0] = 0x3f800000; } else { put.seek(at + 0); put.float(value.width, "width"); }
  if (value.height === undefined) { put.u32[at + 1] = 0x3f800000; } else { put.seek(at + 1); put.float(value.height, "height"); }
  if (value.cornerRadius === undefined) { put.u32[at + 2] = 0x3e800000; } else { put.seek(at + 2); put.float(value.cornerRadius, "cornerRadius"); }
  put.seek(at + 3);
}

const ARROW: readonly string[] = ["length", "width", "headLength", "headWidth", "type"];
export function writeArrow(value: P.Arrow, name: string): void {
  put.checkKeys(value, name, "Arrow", ARROW);
  const at = put.room(4);
  if (value.length === undefined) { put.u32[at + 0] = 0x40800000; } else { put.seek(at + 0); put.float(value.length, "length"); }
  if (value.width === undefined) { put.u32[at + 1] = 0x3f19999a; } else { put.seek(at + 1); put.float(value.width, "width"); }
  if (value.headLength === undefined) { put.u32[at + 2] = 0x3f99999a; } else { put.seek(at + 2); put.float(value.headLength, "headLength"); }
  if (value.headWidth === undefined) { put.u32[at + 3] = 0x3fcccccd; } else { put.seek(at + 3); put.float(value.headWidth, "headWidth"); }
  put.seek(at + 4);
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
  const at = put.room(7);
  if (value.width === undefined) { put.u32[at + 0] = 0x3f800000; } else { put.seek(at + 0); put.float(value.width, "width"); }
  if (value.height === undefined) { put.u32[at + 1] = 0x3f800000; } else { put.seek(at + 1); put.float(value.height, "height"); }
  if (value.depth === undefined) { put.u32[at + 2] = 0x3f800000; } else { put.seek(at + 2); put.float(value.depth, "depth"); }
  if (value.cornerRadius === undefined) { put.u32[at + 3] = 0x0; } else { put.seek(at + 3); put.float(value.cornerRadius, "cornerRadius"); }
  if (value.cells === undefined) { put.u32[at + 4] = 0x1; put.u32[at + 5] = 0x1; put.u32[at + 6] = 0x1; } else { put.seek(at + 4); put.vector(value.cells, "cells", 3, put.count); }
  put.seek(at + 7);
}

const SPHERE: readonly string[] = ["radius", "rows", "type"];
export function writeSphere(value: P.Sphere, name: string): void {
  put.checkKeys(value, name, "Sphere", SPHERE);
  const at = put.room(3);
  if (value.radius === undefined) { put.u32[at + 0] = 0x3f800000; } else { put.seek(at + 0); put.float(value.radius, "radius"); }
  if (value.rows === undefined) { put.u32[at + 1] = 0x0; } else { put.seek(at + 1); put.present(value.rows, 1) && put.count(value.rows, "rows"); }
  put.seek(at + 3);
}

const ICOSPHERE: readonly string[] = ["radius", "divisions", "type"];
export function writeIcosphere(value: P.Icosphere, name: string): void {
  put.checkKeys(value, name, "Icosphere", ICOSPHERE);
  const at = put.room(3);
  if (value.radius === undefined) { put.u32[at + 0] = 0x3f800000; } else { put.seek(at + 0); put.float(value.radius, "radius"); }
  if (value.divisions === undefined) { put.u32[at + 1] = 0x0; } else { put.seek(at + 1); put.present(value.divisions, 1) && put.count(value.divisions, "divisions"); }
  put.seek(at + 3);
}

const CYLINDER: readonly string[] = ["radius", "height", "rows", "caps", "type"];
export function writeCylinder(value: P.Cylinder, name: string): void {
  put.checkKeys(value, name, "Cylinder", CYLINDER);
  const at = put.room(4);
  if (value.radius === undefined) { put.u32[at + 0] = 0x3f000000; } else { put.seek(at + 0); put.float(value.radius, "radius"); }
  if (value.height === undefined) { put.u32[at + 1] = 0x3f800000; } else { put.seek(at + 1); put.float(value.height, "height"); }
  if (value.rows === undefined) { put.u32[at + 2] = 0x1; } else { put.seek(at + 2); put.count(value.rows, "rows"); }
  if (value.caps === undefined) { put.u32[at + 3] = 0x1; } else { put.seek(at + 3); put.bool(value.caps, "caps"); }
  put.seek(at + 4);
}

const CONE: readonly string[] = ["radius", "height", "topRadius", "rows", "caps", "type"];
export function writeCone(value: P.Cone, name: string): void {
  put.checkKeys(value, name, "Cone", CONE);
  const at = put.room(5);
  if (value.radius === undefined) { put.u32[at + 0] = 0x3f000000; } else { put.seek(at + 0); put.float(value.radius, "radius"); }
  if (value.height === undefined) { put.u32[at + 1] = 0x3f800000; } else { put.seek(at + 1); put.float(value.height, "height"); }
  if (value.topRadius === undefined) { put.u32[at + 2] = 0x0; } else { put.seek(at + 2); put.float(value.topRadius, "topRadius"); }
  if (value.rows === undefined) { put.u32[at + 3] = 0x1; } else { put.seek(at + 3); put.count(value.rows, "rows"); }
  if (value.caps === undefined) { put.u32[at + 4] = 0x1; } else { put.seek(at + 4); put.bool(value.caps, "caps"); }
  put.seek(at + 5);
}

const CAPSULE: readonly string[] = ["radius", "height", "rows", "type"];
export function writeCapsule(value: P.Capsule, name: string): void {
  put.checkKeys(value, name, "Capsule", CAPSULE);
  const at = put.room(3);
  if (value.radius === undefined) { put.u32[at + 0] = 0x3f000000; } else { put.seek(at + 0); put.float(value.radius, "radius"); }
  if (value.height === undefined) { put.u32[at + 1] = 0x40000000; } else { put.seek(at + 1); put.float(value.height, "height"); }
  if (value.rows === undefined) { put.u32[at + 2] = 0x1; } else { put.seek(at + 2); put.count(value.rows, "rows"); }
  put.seek(at + 3);
}

const TORUS: readonly string[] = ["radius", "tubeRadius", "angle", "sides", "type"];
export function writeTorus(value: P.Torus, name: string): void {
  put.checkKeys(value, name, "Torus", TORUS);
  const at = put.room(5);
  if (value.radius === undefined) { put.u32[at + 0] = 0x3f800000; } else { put.seek(at + 0); put.float(value.radius, "radius"); }
  if (value.tubeRadius === undefined) { put.u32[at + 1] = 0x3e800000; } else { put.seek(at + 1); put.float(value.tubeRadius, "tubeRadius"); }
  if (value.angle === undefined) { put.u32[at + 2] = 0x43b40000; } else { put.seek(at + 2); put.float(value.angle, "angle"); }
  if (value.sides === undefined) { put.u32[at + 3] = 0x0; } else { put.seek(at + 3); put.present(value.sides, 1) && put.count(value.sides, "sides"); }
  put.seek(at + 5);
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
  const at = put.room(11);
  if (value.from === undefined) { put.u32[at + 0] = 0x0; put.u32[at + 1] = 0x0; put.u32[at + 2] = 0x0; } else { put.seek(at + 0); put.vector(value.from, "from", 3, put.float); }
  if (value.to === undefined) { put.u32[at + 3] = 0x0; put.u32[at + 4] = 0x0; put.u32[at + 5] = 0xc0800000; } else { put.seek(at + 3); put.vector(value.to, "to", 3, put.float); }
  if (value.height === undefined) { put.u32[at + 6] = 0x3fc00000; } else { put.seek(at + 6); put.float(value.height, "height"); }
  if (value.width === undefined) { put.u32[at + 7] = 0x3dcccccd; } else { put.seek(at + 7); put.float(value.width, "width"); }
  if (value.ribbon === undefined) { put.u32[at + 8] = 0x0; } else { put.seek(at + 8); put.bool(value.ribbon, "ribbon"); }
  if (value.sides === undefined) { put.u32[at + 9] = 0x0; } else { put.seek(at + 9); put.present(value.sides, 1) && put.count(value.sides, "sides"); }
  put.seek(at + 11);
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
  const at = put.room(12);
  if (value.segments === undefined) { put.u32[at + 0] = 0x0; } else { put.seek(at + 0); put.present(value.segments, 1) && put.count(value.segments, "segments"); }
  if (value.tolerance === undefined) { put.u32[at + 2] = 0x0; } else { put.seek(at + 2); put.present(value.tolerance, 1) && put.float(value.tolerance, "tolerance"); }
  if (value.plane === undefined) { put.u32[at + 4] = 0x0; } else { put.seek(at + 4); writePlane(value.plane, "plane"); }
  if (value.pivot === undefined) { put.u32[at + 5] = 0x0; } else { put.seek(at + 5); put.present(value.pivot, 2) && put.vector(value.pivot, "pivot", 2, put.float); }
  if (value.uv === undefined) { put.u32[at + 8] = 0x0; } else { put.seek(at + 8); writeUvMode(value.uv, "uv"); }
  if (value.tangents === undefined) { put.u32[at + 9] = 0x0; } else { put.seek(at + 9); put.bool(value.tangents, "tangents"); }
  if (value.extrude === undefined) { put.u32[at + 10] = 0x0; } else { put.seek(at + 10); put.float(value.extrude, "extrude"); }
  if (value.twoSided === undefined) { put.u32[at + 11] = 0x0; } else { put.seek(at + 11); put.bool(value.twoSided, "twoSided"); }
  put.seek(at + 12);
}

const TRANSFORM: readonly string[] = ["translate", "rotate", "scale"];
export function writeTransform(value: P.Transform, name: string): void {
  put.checkKeys(value, name, "Transform", TRANSFORM);
  const at = put.room(9);
  if (value.translate === undefined) { put.u32[at + 0] = 0x0; put.u32[at + 1] = 0x0; put.u32[at + 2] = 0x0; } else { put.seek(at + 0); put.vector(value.translate, "translate", 3, put.float); }
  if (value.rotate === undefined) { put.u32[at + 3] = 0x0; put.u32[at + 4] = 0x0; put.u32[at + 5] = 0x0; } else { put.seek(at + 3); put.vector(value.rotate, "rotate", 3, put.float); }
  if (value.scale === undefined) { put.u32[at + 6] = 0x3f800000; put.u32[at + 7] = 0x3f800000; put.u32[at + 8] = 0x3f800000; } else { put.seek(at + 6); put.vector(value.scale, "scale", 3, put.float); }
  put.seek(at + 9);
}

const NORMALS: readonly string[] = ["creaseAngle", "acrossSeams", "type"];
export function writeNormals(value: P.Normals, name: string): void {
  put.checkKeys(value, name, "Normals", NORMALS);
  const at = put.room(2);
  if (value.creaseAngle === undefined) { put.u32[at + 0] = 0x42700000; } else { put.seek(at + 0); put.float(value.creaseAngle, "creaseAngle"); }
  if (value.acrossSeams === undefined) { put.u32[at + 1] = 0x1; } else { put.seek(at + 1); put.bool(value.acrossSeams, "acrossSeams"); }
  put.seek(at + 2);
}

const TANGENTS: readonly string[] = ["uvSet", "type"];
export function writeTangents(value: P.Tangents, name: string): void {
  put.checkKeys(value, name, "Tangents", TANGENTS);
  const at = put.room(1);
  if (value.uvSet === undefined) { put.u32[at + 0] = 0x0; } else { put.seek(at + 0); put.count(value.uvSet, "uvSet"); }
  put.seek(at + 1);
}

const WELD: readonly string[] = ["tolerance", "attributeStep", "type"];
export function writeWeld(value: P.Weld, name: string): void {
  put.checkKeys(value, name, "Weld", WELD);
  const at = put.room(2);
  if (value.tolerance === undefined) { put.u32[at + 0] = 0x0; } else { put.seek(at + 0); put.float(value.tolerance, "tolerance"); }
  if (value.attributeStep === undefined) { put.u32[at + 1] = 0x0; } else { put.seek(at + 1); put.float(value.attributeStep, "attributeStep"); }
  put.seek(at + 2);
}

const FLIP: readonly string[] = ["normals", "type"];
export function writeFlip(value: P.Flip, name: string): void {
  put.checkKeys(value, name, "Flip", FLIP);
  const at = put.room(1);
  if (value.normals === undefined) { put.u32[at + 0] = 0x1; } else { put.seek(at + 0); put.bool(value.normals, "normals"); }
  put.seek(at + 1);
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
  const at = put.room(6);
  if (value.projection === undefined) { put.u32[at + 0] = 0x1; } else { put.seek(at + 0); writeProjection(value.projection, "projection"); }
  if (value.axis === undefined) { put.u32[at + 1] = 0x0; } else { put.seek(at + 1); put.present(value.axis, 1) && writeAxis(value.axis, "axis"); }
  if (value.tile === undefined) { put.u32[at + 3] = 0x0; } else { put.seek(at + 3); put.present(value.tile, 1) && put.float(value.tile, "tile"); }
  if (value.uvSet === undefined) { put.u32[at + 5] = 0x0; } else { put.seek(at + 5); put.count(value.uvSet, "uvSet"); }
  put.seek(at + 6);
}

const OPTIMIZE: readonly string[] = ["vertexCache", "vertexFetch", "type"];
export function writeOptimize(value: P.Optimize, name: string): void {
  put.checkKeys(value, name, "Optimize", OPTIMIZE);
  const at = put.room(2);
  if (value.vertexCache === undefined) { put.u32[at + 0] = 0x1; } else { put.seek(at + 0); put.bool(value.vertexCache, "vertexCache"); }
  if (value.vertexFetch === undefined) { put.u32[at + 1] = 0x1; } else { put.seek(at + 1); put.bool(value.vertexFetch, "vertexFetch"); }
  put.seek(at + 2);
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
  const at = put.room(10);
  if (value.lift === undefined) { put.u32[at + 0] = 0x0; } else { put.seek(at + 0); put.present(value.lift, 1) && put.float(value.lift, "lift"); }
  if (value.maxSlope === undefined) { put.u32[at + 2] = 0x0; } else { put.seek(at + 2); put.present(value.maxSlope, 1) && put.float(value.maxSlope, "maxSlope"); }
  if (value.border === undefined) { put.u32[at + 4] = 0x0; } else { put.seek(at + 4); put.float(value.border, "border"); }
  if (value.edgeDistance === undefined) { put.u32[at + 5] = 0x0; } else { put.seek(at + 5); put.bool(value.edgeDistance, "edgeDistance"); }
  if (value.progress === undefined) { put.u32[at + 6] = 0x0; } else { put.seek(at + 6); put.present(value.progress, 1) && writeProgress(value.progress, "progress"); }
  if (value.perimeter === undefined) { put.u32[at + 8] = 0x0; } else { put.seek(at + 8); put.bool(value.perimeter, "perimeter"); }
  if (value.space === undefined) { put.u32[at + 9] = 0x0; } else { put.seek(at + 9); writeSpace(value.space, "space"); }
  put.seek(at + 10);
}

const PILLAR: readonly string[] = ["center", "radius", "type"];
export function writePillar(value: P.Pillar, name: string): void {
  put.checkKeys(value, name, "Pillar", PILLAR);
  const at = put.room(3);
  if (value.center === undefined) { put.u32[at + 0] = 0x0; put.u32[at + 1] = 0x0; } else { put.seek(at + 0); put.vector(value.center, "center", 2, put.float); }
  if (value.radius === undefined) { put.u32[at + 2] = 0x3f000000; } else { put.seek(at + 2); put.float(value.radius, "radius"); }
  put.seek(at + 3);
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
  const at = put.room(4);
  if (value.poleLength === undefined) { put.u32[at + 0] = 0x0; } else { put.seek(at + 0); put.present(value.poleLength, 1) && put.float(value.poleLength, "poleLength"); }
  if (value.poleRadius === undefined) { put.u32[at + 2] = 0x0; } else { put.seek(at + 2); put.present(value.poleRadius, 1) && put.float(value.poleRadius, "poleRadius"); }
  put.seek(at + 4);
}

const EASE: readonly string[] = ["linear", "in-sine", "out-sine", "in-out-sine", "in-quad", "out-quad", "in-out-quad", "in-cubic", "out-cubic", "in-out-cubic", "in-quart", "out-quart", "in-out-quart", "in-quint", "out-quint", "in-out-quint", "in-expo", "out-expo", "in-out-expo", "in-circ", "out-circ", "in-out-circ", "in-elastic", "out-elastic", "in-out-elastic", "in-back", "out-back", "in-out-back", "in-bounce", "out-bounce", "in-out-bounce"];
export function writeEase(value: P.Ease, name: string): void {
  put.choice(value, name, EASE);
}

const SWAY: readonly string[] = ["amplitude", "rateFrom", "rateTo", "period", "ease"];
export function writeSway(value: P.Sway, name: string): void {
  put.checkKeys(value, name, "Sway", SWAY);
  const at = put.room(5);
  if (value.amplitude === undefined) { put.u32[at + 0] = 0x3f800000; } else { put.seek(at + 0); put.float(value.amplitude, "amplitude"); }
  if (value.rateFrom === undefined) { put.u32[at + 1] = 0xbf800000; } else { put.seek(at + 1); put.float(value.rateFrom, "rateFrom"); }
  if (value.rateTo === undefined) { put.u32[at + 2] = 0x40c00000; } else { put.seek(at + 2); put.float(value.rateTo, "rateTo"); }
  if (value.period === undefined) { put.u32[at + 3] = 0x40800000; } else { put.seek(at + 3); put.float(value.period, "period"); }
  if (value.ease === undefined) { put.u32[at + 4] = 0x3; } else { put.seek(at + 4); writeEase(value.ease, "ease"); }
  put.seek(at + 5);
}

const WAVE: readonly string[] = ["wind", "period", "gusts", "flutter", "waves"];
export function writeWave(value: P.Wave, name: string): void {
  put.checkKeys(value, name, "Wave", WAVE);
  const at = put.room(6);
  if (value.wind === undefined) { put.u32[at + 0] = 0x40c00000; } else { put.seek(at + 0); put.float(value.wind, "wind"); }
  if (value.period === undefined) { put.u32[at + 1] = 0x40000000; } else { put.seek(at + 1); put.float(value.period, "period"); }
  if (value.gusts === undefined) { put.u32[at + 2] = 0x3e99999a; } else { put.seek(at + 2); put.float(value.gusts, "gusts"); }
  if (value.flutter === undefined) { put.u32[at + 3] = 0x3f4ccccd; } else { put.seek(at + 3); put.float(value.flutter, "flutter"); }
  if (value.waves === undefined) { put.u32[at + 4] = 0x0; } else { put.seek(at + 4); put.present(value.waves, 1) && put.float(value.waves, "waves"); }
  put.seek(at + 6);
}

const WAVE_INSTANCE: readonly string[] = ["phase", "wind"];
export function writeWaveInstance(value: P.WaveInstance, name: string): void {
  put.checkKeys(value, name, "WaveInstance", WAVE_INSTANCE);
  const at = put.room(3);
  if (value.phase === undefined) { put.u32[at + 0] = 0x0; } else { put.seek(at + 0); put.float(value.phase, "phase"); }
  if (value.wind === undefined) { put.u32[at + 1] = 0x0; } else { put.seek(at + 1); put.present(value.wind, 1) && put.float(value.wind, "wind"); }
  put.seek(at + 3);
}

const CLOTH: readonly string[] = ["wind", "windYaw", "gusts", "seed", "period", "gravity", "density", "drag", "lift", "stretch", "shear", "bend", "damping", "thickness", "friction", "stepRate", "substeps"];
export function writeCloth(value: P.Cloth, name: string): void {
  put.checkKeys(value, name, "Cloth", CLOTH);
  const at = put.room(18);
  if (value.wind === undefined) { put.u32[at + 0] = 0x40c00000; } else { put.seek(at + 0); put.float(value.wind, "wind"); }
  if (value.windYaw === undefined) { put.u32[at + 1] = 0x0; } else { put.seek(at + 1); put.float(value.windYaw, "windYaw"); }
  if (value.gusts === undefined) { put.u32[at + 2] = 0x3e99999a; } else { put.seek(at + 2); put.float(value.gusts, "gusts"); }
  if (value.seed === undefined) { put.u32[at + 3] = 0x0; } else { put.seek(at + 3); put.count(value.seed, "seed"); }
  if (value.period === undefined) { put.u32[at + 4] = 0x40400000; } else { put.seek(at + 4); put.float(value.period, "period"); }
  if (value.gravity === undefined) { put.u32[at + 5] = 0x411cf5c3; } else { put.seek(at + 5); put.float(value.gravity, "gravity"); }
  if (value.density === undefined) { put.u32[at + 6] = 0x3e19999a; } else { put.seek(at + 6); put.float(value.density, "density"); }
  if (value.drag === undefined) { put.u32[at + 7] = 0x3f99999a; } else { put.seek(at + 7); put.float(value.drag, "drag"); }
  if (value.lift === undefined) { put.u32[at + 8] = 0x3f99999a; } else { put.seek(at + 8); put.float(value.lift, "lift"); }
  if (value.stretch === undefined) { put.u32[at + 9] = 0x3f800000; } else { put.seek(at + 9); put.float(value.stretch, "stretch"); }
  if (value.shear === undefined) { put.u32[at + 10] = 0x3dcccccd; } else { put.seek(at + 10); put.float(value.shear, "shear"); }
  if (value.bend === undefined) { put.u32[at + 11] = 0x3db851ec; } else { put.seek(at + 11); put.float(value.bend, "bend"); }
  if (value.damping === undefined) { put.u32[at + 12] = 0x3f4ccccd; } else { put.seek(at + 12); put.float(value.damping, "damping"); }
  if (value.thickness === undefined) { put.u32[at + 13] = 0x3c23d70a; } else { put.seek(at + 13); put.float(value.thickness, "thickness"); }
  if (value.friction === undefined) { put.u32[at + 14] = 0x3e99999a; } else { put.seek(at + 14); put.float(value.friction, "friction"); }
  if (value.stepRate === undefined) { put.u32[at + 15] = 0x42700000; } else { put.seek(at + 15); put.float(value.stepRate, "stepRate"); }
  if (value.substeps === undefined) { put.u32[at + 16] = 0x0; } else { put.seek(at + 16); put.present(value.substeps, 1) && put.count(value.substeps, "substeps"); }
  put.seek(at + 18);
}

const ANCHOR: readonly string[] = ["position", "rotation"];
export function writeAnchor(value: P.Anchor, name: string): void {
  put.checkKeys(value, name, "Anchor", ANCHOR);
  const at = put.room(7);
  if (value.position === undefined) { put.u32[at + 0] = 0x0; put.u32[at + 1] = 0x0; put.u32[at + 2] = 0x0; } else { put.seek(at + 0); put.vector(value.position, "position", 3, put.float); }
  if (value.rotation === undefined) { put.u32[at + 3] = 0x0; put.u32[at + 4] = 0x0; put.u32[at + 5] = 0x0; put.u32[at + 6] = 0x3f800000; } else { put.seek(at + 3); put.vector(value.rotation, "rotation", 4, put.float); }
  put.seek(at + 7);
}

const COLLIDER_SHAPE: readonly string[] = ["sphere", "capsule", "plane"];
export function writeColliderShape(value: P.ColliderShape, name: string): void {
  put.choice(value, name, COLLIDER_SHAPE);
}

const COLLIDER: readonly string[] = ["shape", "at", "to", "radius", "normal"];
export function writeCollider(value: P.Collider, name: string): void {
  put.checkKeys(value, name, "Collider", COLLIDER);
  const at = put.room(11);
  if (value.shape === undefined) { put.u32[at + 0] = 0x0; } else { put.seek(at + 0); writeColliderShape(value.shape, "shape"); }
  if (value.at === undefined) { put.u32[at + 1] = 0x0; put.u32[at + 2] = 0x0; put.u32[at + 3] = 0x0; } else { put.seek(at + 1); put.vector(value.at, "at", 3, put.float); }
  if (value.to === undefined) { put.u32[at + 4] = 0x0; put.u32[at + 5] = 0x3f800000; put.u32[at + 6] = 0x0; } else { put.seek(at + 4); put.vector(value.to, "to", 3, put.float); }
  if (value.radius === undefined) { put.u32[at + 7] = 0x3f000000; } else { put.seek(at + 7); put.float(value.radius, "radius"); }
  if (value.normal === undefined) { put.u32[at + 8] = 0x0; put.u32[at + 9] = 0x3f800000; put.u32[at + 10] = 0x0; } else { put.seek(at + 8); put.vector(value.normal, "normal", 3, put.float); }
  put.seek(at + 11);
}

const LOOPING: readonly string[] = ["restart", "yoyo", "incremental"];
export function writeLooping(value: P.Looping, name: string): void {
  put.choice(value, name, LOOPING);
}

const TWEEN: readonly string[] = ["from", "to", "duration", "ease", "overshoot", "looping", "legs"];
export function writeTween(value: P.Tween, name: string): void {
  put.checkKeys(value, name, "Tween", TWEEN);
  const at = put.room(8);
  if (value.from === undefined) { put.u32[at + 0] = 0x0; } else { put.seek(at + 0); put.float(value.from, "from"); }
  if (value.to === undefined) { put.u32[at + 1] = 0x3f800000; } else { put.seek(at + 1); put.float(value.to, "to"); }
  if (value.duration === undefined) { put.u32[at + 2] = 0x3f800000; } else { put.seek(at + 2); put.float(value.duration, "duration"); }
  if (value.ease === undefined) { put.u32[at + 3] = 0x5; } else { put.seek(at + 3); writeEase(value.ease, "ease"); }
  if (value.overshoot === undefined) { put.u32[at + 4] = 0x3fd9cd60; } else { put.seek(at + 4); put.float(value.overshoot, "overshoot"); }
  if (value.looping === undefined) { put.u32[at + 5] = 0x0; } else { put.seek(at + 5); writeLooping(value.looping, "looping"); }
  if (value.legs === undefined) { put.u32[at + 6] = 0x0; } else { put.seek(at + 6); put.present(value.legs, 1) && put.count(value.legs, "legs"); }
  put.seek(at + 8);
}

export function writeDriven(value: P.Driven, name: string): void {
  if (typeof value === "object") { put.word(1); writeTween(value, name); } else { put.word(0); put.float(value, name); put.zeros(7); }
}

const BEND: readonly string[] = ["angle", "toward", "origin", "axis", "start", "end", "type"];
export function writeBend(value: P.Bend, name: string): void {
  put.checkKeys(value, name, "Bend", BEND);
  const at = put.room(110);
  if (value.angle === undefined) { put.u32[at + 0] = 0x0; put.u32[at + 1] = 0x42340000; put.u32[at + 2] = 0x0; put.u32[at + 3] = 0x0; put.u32[at + 4] = 0x0; put.u32[at + 5] = 0x0; put.u32[at + 6] = 0x0; put.u32[at + 7] = 0x0; put.u32[at + 8] = 0x0; } else { put.seek(at + 0); writeDriven(value.angle, "angle"); }
  if (value.toward === undefined) { put.u32[at + 9] = 0x0; put.u32[at + 10] = 0x3f800000; put.u32[at + 11] = 0x0; put.u32[at + 12] = 0x0; put.u32[at + 13] = 0x0; put.u32[at + 14] = 0x0; put.u32[at + 15] = 0x0; put.u32[at + 16] = 0x0; put.u32[at + 17] = 0x0; put.u32[at + 18] = 0x0; put.u32[at + 19] = 0x0; put.u32[at + 20] = 0x0; put.u32[at + 21] = 0x0; put.u32[at + 22] = 0x0; put.u32[at + 23] = 0x0; put.u32[at + 24] = 0x0; put.u32[at + 25] = 0x0; put.u32[at + 26] = 0x0; put.u32[at + 27] = 0x0; put.u32[at + 28] = 0x0; put.u32[at + 29] = 0x0; put.u32[at + 30] = 0x0; put.u32[at + 31] = 0x0; put.u32[at + 32] = 0x0; put.u32[at + 33] = 0x0; put.u32[at + 34] = 0x0; put.u32[at + 35] = 0x0; } else { put.seek(at + 9); put.array(value.toward, "toward", 3, writeDriven); }
  if (value.origin === undefined) { put.u32[at + 36] = 0x0; put.u32[at + 37] = 0x0; put.u32[at + 38] = 0x0; put.u32[at + 39] = 0x0; put.u32[at + 40] = 0x0; put.u32[at + 41] = 0x0; put.u32[at + 42] = 0x0; put.u32[at + 43] = 0x0; put.u32[at + 44] = 0x0; put.u32[at + 45] = 0x0; put.u32[at + 46] = 0x0; put.u32[at + 47] = 0x0; put.u32[at + 48] = 0x0; put.u32[at + 49] = 0x0; put.u32[at + 50] = 0x0; put.u32[at + 51] = 0x0; put.u32[at + 52] = 0x0; put.u32[at + 53] = 0x0; put.u32[at + 54] = 0x0; put.u32[at + 55] = 0x0; put.u32[at + 56] = 0x0; put.u32[at + 57] = 0x0; put.u32[at + 58] = 0x0; put.u32[at + 59] = 0x0; put.u32[at + 60] = 0x0; put.u32[at + 61] = 0x0; put.u32[at + 62] = 0x0; } else { put.seek(at + 36); put.array(value.origin, "origin", 3, writeDriven); }
  if (value.axis === undefined) { put.u32[at + 63] = 0x0; put.u32[at + 64] = 0x0; put.u32[at + 65] = 0x0; put.u32[at + 66] = 0x0; put.u32[at + 67] = 0x0; put.u32[at + 68] = 0x0; put.u32[at + 69] = 0x0; put.u32[at + 70] = 0x0; put.u32[at + 71] = 0x0; put.u32[at + 72] = 0x0; put.u32[at + 73] = 0x3f800000; put.u32[at + 74] = 0x0; put.u32[at + 75] = 0x0; put.u32[at + 76] = 0x0; put.u32[at + 77] = 0x0; put.u32[at + 78] = 0x0; put.u32[at + 79] = 0x0; put.u32[at + 80] = 0x0; put.u32[at + 81] = 0x0; put.u32[at + 82] = 0x0; put.u32[at + 83] = 0x0; put.u32[at + 84] = 0x0; put.u32[at + 85] = 0x0; put.u32[at + 86] = 0x0; put.u32[at + 87] = 0x0; put.u32[at + 88] = 0x0; put.u32[at + 89] = 0x0; } else { put.seek(at + 63); put.array(value.axis, "axis", 3, writeDriven); }
  if (value.start === undefined) { put.u32[at + 90] = 0x0; } else { put.seek(at + 90); put.present(value.start, 9) && writeDriven(value.start, "start"); }
  if (value.end === undefined) { put.u32[at + 100] = 0x0; } else { put.seek(at + 100); put.present(value.end, 9) && writeDriven(value.end, "end"); }
  put.seek(at + 110);
}

const TWIST: readonly string[] = ["angle", "origin", "axis", "start", "end", "type"];
export function writeTwist(value: P.Twist, name: string): void {
  put.checkKeys(value, name, "Twist", TWIST);
  const at = put.room(83);
  if (value.angle === undefined) { put.u32[at + 0] = 0x0; put.u32[at + 1] = 0x42b40000; put.u32[at + 2] = 0x0; put.u32[at + 3] = 0x0; put.u32[at + 4] = 0x0; put.u32[at + 5] = 0x0; put.u32[at + 6] = 0x0; put.u32[at + 7] = 0x0; put.u32[at + 8] = 0x0; } else { put.seek(at + 0); writeDriven(value.angle, "angle"); }
  if (value.origin === undefined) { put.u32[at + 9] = 0x0; put.u32[at + 10] = 0x0; put.u32[at + 11] = 0x0; put.u32[at + 12] = 0x0; put.u32[at + 13] = 0x0; put.u32[at + 14] = 0x0; put.u32[at + 15] = 0x0; put.u32[at + 16] = 0x0; put.u32[at + 17] = 0x0; put.u32[at + 18] = 0x0; put.u32[at + 19] = 0x0; put.u32[at + 20] = 0x0; put.u32[at + 21] = 0x0; put.u32[at + 22] = 0x0; put.u32[at + 23] = 0x0; put.u32[at + 24] = 0x0; put.u32[at + 25] = 0x0; put.u32[at + 26] = 0x0; put.u32[at + 27] = 0x0; put.u32[at + 28] = 0x0; put.u32[at + 29] = 0x0; put.u32[at + 30] = 0x0; put.u32[at + 31] = 0x0; put.u32[at + 32] = 0x0; put.u32[at + 33] = 0x0; put.u32[at + 34] = 0x0; put.u32[at + 35] = 0x0; } else { put.seek(at + 9); put.array(value.origin, "origin", 3, writeDriven); }
  if (value.axis === undefined) { put.u32[at + 36] = 0x0; put.u32[at + 37] = 0x0; put.u32[at + 38] = 0x0; put.u32[at + 39] = 0x0; put.u32[at + 40] = 0x0; put.u32[at + 41] = 0x0; put.u32[at + 42] = 0x0; put.u32[at + 43] = 0x0; put.u32[at + 44] = 0x0; put.u32[at + 45] = 0x0; put.u32[at + 46] = 0x3f800000; put.u32[at + 47] = 0x0; put.u32[at + 48] = 0x0; put.u32[at + 49] = 0x0; put.u32[at + 50] = 0x0; put.u32[at + 51] = 0x0; put.u32[at + 52] = 0x0; put.u32[at + 53] = 0x0; put.u32[at + 54] = 0x0; put.u32[at + 55] = 0x0; put.u32[at + 56] = 0x0; put.u32[at + 57] = 0x0; put.u32[at + 58] = 0x0; put.u32[at + 59] = 0x0; put.u32[at + 60] = 0x0; put.u32[at + 61] = 0x0; put.u32[at + 62] = 0x0; } else { put.seek(at + 36); put.array(value.axis, "axis", 3, writeDriven); }
  if (value.start === undefined) { put.u32[at + 63] = 0x0; } else { put.seek(at + 63); put.present(value.start, 9) && writeDriven(value.start, "start"); }
  if (value.end === undefined) { put.u32[at + 73] = 0x0; } else { put.seek(at + 73); put.present(value.end, 9) && writeDriven(value.end, "end"); }
  put.seek(at + 83);
}

const TAPER: readonly string[] = ["amount", "origin", "axis", "start", "end", "type"];
export function writeTaper(value: P.Taper, name: string): void {
  put.checkKeys(value, name, "Taper", TAPER);
  const at = put.room(83);
  if (value.amount === undefined) { put.u32[at + 0] = 0x0; put.u32[at + 1] = 0x3f000000; put.u32[at + 2] = 0x0; put.u32[at + 3] = 0x0; put.u32[at + 4] = 0x0; put.u32[at + 5] = 0x0; put.u32[at + 6] = 0x0; put.u32[at + 7] = 0x0; put.u32[at + 8] = 0x0; } else { put.seek(at + 0); writeDriven(value.amount, "amount"); }
  if (value.origin === undefined) { put.u32[at + 9] = 0x0; put.u32[at + 10] = 0x0; put.u32[at + 11] = 0x0; put.u32[at + 12] = 0x0; put.u32[at + 13] = 0x0; put.u32[at + 14] = 0x0; put.u32[at + 15] = 0x0; put.u32[at + 16] = 0x0; put.u32[at + 17] = 0x0; put.u32[at + 18] = 0x0; put.u32[at + 19] = 0x0; put.u32[at + 20] = 0x0; put.u32[at + 21] = 0x0; put.u32[at + 22] = 0x0; put.u32[at + 23] = 0x0; put.u32[at + 24] = 0x0; put.u32[at + 25] = 0x0; put.u32[at + 26] = 0x0; put.u32[at + 27] = 0x0; put.u32[at + 28] = 0x0; put.u32[at + 29] = 0x0; put.u32[at + 30] = 0x0; put.u32[at + 31] = 0x0; put.u32[at + 32] = 0x0; put.u32[at + 33] = 0x0; put.u32[at + 34] = 0x0; put.u32[at + 35] = 0x0; } else { put.seek(at + 9); put.array(value.origin, "origin", 3, writeDriven); }
  if (value.axis === undefined) { put.u32[at + 36] = 0x0; put.u32[at + 37] = 0x0; put.u32[at + 38] = 0x0; put.u32[at + 39] = 0x0; put.u32[at + 40] = 0x0; put.u32[at + 41] = 0x0; put.u32[at + 42] = 0x0; put.u32[at + 43] = 0x0; put.u32[at + 44] = 0x0; put.u32[at + 45] = 0x0; put.u32[at + 46] = 0x3f800000; put.u32[at + 47] = 0x0; put.u32[at + 48] = 0x0; put.u32[at + 49] = 0x0; put.u32[at + 50] = 0x0; put.u32[at + 51] = 0x0; put.u32[at + 52] = 0x0; put.u32[at + 53] = 0x0; put.u32[at + 54] = 0x0; put.u32[at + 55] = 0x0; put.u32[at + 56] = 0x0; put.u32[at + 57] = 0x0; put.u32[at + 58] = 0x0; put.u32[at + 59] = 0x0; put.u32[at + 60] = 0x0; put.u32[at + 61] = 0x0; put.u32[at + 62] = 0x0; } else { put.seek(at + 36); put.array(value.axis, "axis", 3, writeDriven); }
  if (value.start === undefined) { put.u32[at + 63] = 0x0; } else { put.seek(at + 63); put.present(value.start, 9) && writeDriven(value.start, "start"); }
  if (value.end === undefined) { put.u32[at + 73] = 0x0; } else { put.seek(at + 73); put.present(value.end, 9) && writeDriven(value.end, "end"); }
  put.seek(at + 83);
}

const RIPPLE: readonly string[] = ["amplitude", "wavelength", "phase", "origin", "direction", "along", "fade", "type"];
export function writeRipple(value: P.Ripple, name: string): void {
  put.checkKeys(value, name, "Ripple", RIPPLE);
  const at = put.room(119);
  if (value.amplitude === undefined) { put.u32[at + 0] = 0x0; put.u32[at + 1] = 0x3d4ccccd; put.u32[at + 2] = 0x0; put.u32[at + 3] = 0x0; put.u32[at + 4] = 0x0; put.u32[at + 5] = 0x0; put.u32[at + 6] = 0x0; put.u32[at + 7] = 0x0; put.u32[at + 8] = 0x0; } else { put.seek(at + 0); writeDriven(value.amplitude, "amplitude"); }
  if (value.wavelength === undefined) { put.u32[at + 9] = 0x0; put.u32[at + 10] = 0x3f000000; put.u32[at + 11] = 0x0; put.u32[at + 12] = 0x0; put.u32[at + 13] = 0x0; put.u32[at + 14] = 0x0; put.u32[at + 15] = 0x0; put.u32[at + 16] = 0x0; put.u32[at + 17] = 0x0; } else { put.seek(at + 9); writeDriven(value.wavelength, "wavelength"); }
  if (value.phase === undefined) { put.u32[at + 18] = 0x0; put.u32[at + 19] = 0x0; put.u32[at + 20] = 0x0; put.u32[at + 21] = 0x0; put.u32[at + 22] = 0x0; put.u32[at + 23] = 0x0; put.u32[at + 24] = 0x0; put.u32[at + 25] = 0x0; put.u32[at + 26] = 0x0; } else { put.seek(at + 18); writeDriven(value.phase, "phase"); }
  if (value.origin === undefined) { put.u32[at + 27] = 0x0; put.u32[at + 28] = 0x0; put.u32[at + 29] = 0x0; put.u32[at + 30] = 0x0; put.u32[at + 31] = 0x0; put.u32[at + 32] = 0x0; put.u32[at + 33] = 0x0; put.u32[at + 34] = 0x0; put.u32[at + 35] = 0x0; put.u32[at + 36] = 0x0; put.u32[at + 37] = 0x0; put.u32[at + 38] = 0x0; put.u32[at + 39] = 0x0; put.u32[at + 40] = 0x0; put.u32[at + 41] = 0x0; put.u32[at + 42] = 0x0; put.u32[at + 43] = 0x0; put.u32[at + 44] = 0x0; put.u32[at + 45] = 0x0; put.u32[at + 46] = 0x0; put.u32[at + 47] = 0x0; put.u32[at + 48] = 0x0; put.u32[at + 49] = 0x0; put.u32[at + 50] = 0x0; put.u32[at + 51] = 0x0; put.u32[at + 52] = 0x0; put.u32[at + 53] = 0x0; } else { put.seek(at + 27); put.array(value.origin, "origin", 3, writeDriven); }
  if (value.direction === undefined) { put.u32[at + 54] = 0x0; put.u32[at + 55] = 0x0; put.u32[at + 56] = 0x0; put.u32[at + 57] = 0x0; put.u32[at + 58] = 0x0; put.u32[at + 59] = 0x0; put.u32[at + 60] = 0x0; put.u32[at + 61] = 0x0; put.u32[at + 62] = 0x0; put.u32[at + 63] = 0x0; put.u32[at + 64] = 0x0; put.u32[at + 65] = 0x0; put.u32[at + 66] = 0x0; put.u32[at + 67] = 0x0; put.u32[at + 68] = 0x0; put.u32[at + 69] = 0x0; put.u32[at + 70] = 0x0; put.u32[at + 71] = 0x0; put.u32[at + 72] = 0x0; put.u32[at + 73] = 0x3f800000; put.u32[at + 74] = 0x0; put.u32[at + 75] = 0x0; put.u32[at + 76] = 0x0; put.u32[at + 77] = 0x0; put.u32[at + 78] = 0x0; put.u32[at + 79] = 0x0; put.u32[at + 80] = 0x0; } else { put.seek(at + 54); put.array(value.direction, "direction", 3, writeDriven); }
  if (value.along === undefined) { put.u32[at + 81] = 0x0; } else { put.seek(at + 81); put.present(value.along, 27) && put.array(value.along, "along", 3, writeDriven); }
  if (value.fade === undefined) { put.u32[at + 109] = 0x0; } else { put.seek(at + 109); put.present(value.fade, 9) && writeDriven(value.fade, "fade"); }
  put.seek(at + 119);
}

const NOISE: readonly string[] = ["amplitude", "wavelength", "phase", "seed", "type"];
export function writeNoise(value: P.Noise, name: string): void {
  put.checkKeys(value, name, "Noise", NOISE);
  const at = put.room(28);
  if (value.amplitude === undefined) { put.u32[at + 0] = 0x0; put.u32[at + 1] = 0x3dcccccd; put.u32[at + 2] = 0x0; put.u32[at + 3] = 0x0; put.u32[at + 4] = 0x0; put.u32[at + 5] = 0x0; put.u32[at + 6] = 0x0; put.u32[at + 7] = 0x0; put.u32[at + 8] = 0x0; } else { put.seek(at + 0); writeDriven(value.amplitude, "amplitude"); }
  if (value.wavelength === undefined) { put.u32[at + 9] = 0x0; put.u32[at + 10] = 0x3f800000; put.u32[at + 11] = 0x0; put.u32[at + 12] = 0x0; put.u32[at + 13] = 0x0; put.u32[at + 14] = 0x0; put.u32[at + 15] = 0x0; put.u32[at + 16] = 0x0; put.u32[at + 17] = 0x0; } else { put.seek(at + 9); writeDriven(value.wavelength, "wavelength"); }
  if (value.phase === undefined) { put.u32[at + 18] = 0x0; put.u32[at + 19] = 0x0; put.u32[at + 20] = 0x0; put.u32[at + 21] = 0x0; put.u32[at + 22] = 0x0; put.u32[at + 23] = 0x0; put.u32[at + 24] = 0x0; put.u32[at + 25] = 0x0; put.u32[at + 26] = 0x0; } else { put.seek(at + 18); writeDriven(value.phase, "phase"); }
  if (value.seed === undefined) { put.u32[at + 27] = 0x0; } else { put.seek(at + 27); put.count(value.seed, "seed"); }
  put.seek(at + 28);
}

const DENT: readonly string[] = ["at", "direction", "depth", "radius", "type"];
export function writeDent(value: P.Dent, name: string): void {
  put.checkKeys(value, name, "Dent", DENT);
  const at = put.room(72);
  if (value.at === undefined) { put.u32[at + 0] = 0x0; put.u32[at + 1] = 0x0; put.u32[at + 2] = 0x0; put.u32[at + 3] = 0x0; put.u32[at + 4] = 0x0; put.u32[at + 5] = 0x0; put.u32[at + 6] = 0x0; put.u32[at + 7] = 0x0; put.u32[at + 8] = 0x0; put.u32[at + 9] = 0x0; put.u32[at + 10] = 0x0; put.u32[at + 11] = 0x0; put.u32[at + 12] = 0x0; put.u32[at + 13] = 0x0; put.u32[at + 14] = 0x0; put.u32[at + 15] = 0x0; put.u32[at + 16] = 0x0; put.u32[at + 17] = 0x0; put.u32[at + 18] = 0x0; put.u32[at + 19] = 0x0; put.u32[at + 20] = 0x0; put.u32[at + 21] = 0x0; put.u32[at + 22] = 0x0; put.u32[at + 23] = 0x0; put.u32[at + 24] = 0x0; put.u32[at + 25] = 0x0; put.u32[at + 26] = 0x0; } else { put.seek(at + 0); put.array(value.at, "at", 3, writeDriven); }
  if (value.direction === undefined) { put.u32[at + 27] = 0x0; put.u32[at + 28] = 0x0; put.u32[at + 29] = 0x0; put.u32[at + 30] = 0x0; put.u32[at + 31] = 0x0; put.u32[at + 32] = 0x0; put.u32[at + 33] = 0x0; put.u32[at + 34] = 0x0; put.u32[at + 35] = 0x0; put.u32[at + 36] = 0x0; put.u32[at + 37] = 0x0; put.u32[at + 38] = 0x0; put.u32[at + 39] = 0x0; put.u32[at + 40] = 0x0; put.u32[at + 41] = 0x0; put.u32[at + 42] = 0x0; put.u32[at + 43] = 0x0; put.u32[at + 44] = 0x0; put.u32[at + 45] = 0x0; put.u32[at + 46] = 0xbf800000; put.u32[at + 47] = 0x0; put.u32[at + 48] = 0x0; put.u32[at + 49] = 0x0; put.u32[at + 50] = 0x0; put.u32[at + 51] = 0x0; put.u32[at + 52] = 0x0; put.u32[at + 53] = 0x0; } else { put.seek(at + 27); put.array(value.direction, "direction", 3, writeDriven); }
  if (value.depth === undefined) { put.u32[at + 54] = 0x0; put.u32[at + 55] = 0x3dcccccd; put.u32[at + 56] = 0x0; put.u32[at + 57] = 0x0; put.u32[at + 58] = 0x0; put.u32[at + 59] = 0x0; put.u32[at + 60] = 0x0; put.u32[at + 61] = 0x0; put.u32[at + 62] = 0x0; } else { put.seek(at + 54); writeDriven(value.depth, "depth"); }
  if (value.radius === undefined) { put.u32[at + 63] = 0x0; put.u32[at + 64] = 0x3e99999a; put.u32[at + 65] = 0x0; put.u32[at + 66] = 0x0; put.u32[at + 67] = 0x0; put.u32[at + 68] = 0x0; put.u32[at + 69] = 0x0; put.u32[at + 70] = 0x0; put.u32[at + 71] = 0x0; } else { put.seek(at + 63); writeDriven(value.radius, "radius"); }
  put.seek(at + 72);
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
  const at = put.room(5);
  if (value.edges === undefined) { put.u32[at + 0] = 0x0; } else { put.seek(at + 0); put.present(value.edges, 1) && writeEdges(value.edges, "edges"); }
  if (value.creaseAngle === undefined) { put.u32[at + 2] = 0x41f00000; } else { put.seek(at + 2); put.float(value.creaseAngle, "creaseAngle"); }
  if (value.split === undefined) { put.u32[at + 3] = 0x0; } else { put.seek(at + 3); writeSplit(value.split, "split"); }
  if (value.lineWidth === undefined) { put.u32[at + 4] = 0x3d75c28f; } else { put.seek(at + 4); put.float(value.lineWidth, "lineWidth"); }
  put.seek(at + 5);
}

const WIDTH_UNIT: readonly string[] = ["pixels", "metres"];
export function writeWidthUnit(value: P.WidthUnit, name: string): void {
  put.choice(value, name, WIDTH_UNIT);
}

const INDICATOR_SHADING: readonly string[] = ["color", "fillColor", "borderColor", "borderWidth", "borderUnit", "softEdge", "dashSpacing", "dashShare", "dashSpeed", "pulse", "pulsePeriod"];
export function writeIndicatorShading(value: P.IndicatorShading, name: string): void {
  put.checkKeys(value, name, "IndicatorShading", INDICATOR_SHADING);
  const at = put.room(20);
  if (value.color === undefined) { put.u32[at + 0] = 0x3ca3d70a; put.u32[at + 1] = 0x3eb33333; put.u32[at + 2] = 0x3f800000; put.u32[at + 3] = 0x3e800000; } else { put.seek(at + 0); put.color(value.color, "color"); }
  if (value.fillColor === undefined) { put.u32[at + 4] = 0x3d4ccccd; put.u32[at + 5] = 0x3f000000; put.u32[at + 6] = 0x3f800000; put.u32[at + 7] = 0x3ecccccd; } else { put.seek(at + 4); put.color(value.fillColor, "fillColor"); }
  if (value.borderColor === undefined) { put.u32[at + 8] = 0x3eb33333; put.u32[at + 9] = 0x3f4ccccd; put.u32[at + 10] = 0x3f800000; put.u32[at + 11] = 0x3f800000; } else { put.seek(at + 8); put.color(value.borderColor, "borderColor"); }
  if (value.borderWidth === undefined) { put.u32[at + 12] = 0x40400000; } else { put.seek(at + 12); put.float(value.borderWidth, "borderWidth"); }
  if (value.borderUnit === undefined) { put.u32[at + 13] = 0x0; } else { put.seek(at + 13); writeWidthUnit(value.borderUnit, "borderUnit"); }
  if (value.softEdge === undefined) { put.u32[at + 14] = 0x0; } else { put.seek(at + 14); put.float(value.softEdge, "softEdge"); }
  if (value.dashSpacing === undefined) { put.u32[at + 15] = 0x0; } else { put.seek(at + 15); put.float(value.dashSpacing, "dashSpacing"); }
  if (value.dashShare === undefined) { put.u32[at + 16] = 0x3f19999a; } else { put.seek(at + 16); put.float(value.dashShare, "dashShare"); }
  if (value.dashSpeed === undefined) { put.u32[at + 17] = 0x0; } else { put.seek(at + 17); put.float(value.dashSpeed, "dashSpeed"); }
  if (value.pulse === undefined) { put.u32[at + 18] = 0x0; } else { put.seek(at + 18); put.float(value.pulse, "pulse"); }
  if (value.pulsePeriod === undefined) { put.u32[at + 19] = 0x3f800000; } else { put.seek(at + 19); put.float(value.pulsePeriod, "pulsePeriod"); }
  put.seek(at + 20);
}

const WIRE_MODE: readonly string[] = ["hidden-line", "see-through"];
export function writeWireMode(value: P.WireMode, name: string): void {
  put.choice(value, name, WIRE_MODE);
}

const WIRE_SHADING: readonly string[] = ["color", "fillColor", "width", "unit", "mode", "backOpacity", "fade"];
export function writeWireShading(value: P.WireShading, name: string): void {
  put.checkKeys(value, name, "WireShading", WIRE_SHADING);
  const at = put.room(15);
  if (value.color === undefined) { put.u32[at + 0] = 0x3ca3d70a; put.u32[at + 1] = 0x3e8f5c29; put.u32[at + 2] = 0x3f4ccccd; put.u32[at + 3] = 0x3f800000; } else { put.seek(at + 0); put.color(value.color, "color"); }
  if (value.fillColor === undefined) { put.u32[at + 4] = 0x0; put.u32[at + 5] = 0x0; put.u32[at + 6] = 0x0; put.u32[at + 7] = 0x0; } else { put.seek(at + 4); put.color(value.fillColor, "fillColor"); }
  if (value.width === undefined) { put.u32[at + 8] = 0x40000000; } else { put.seek(at + 8); put.float(value.width, "width"); }
  if (value.unit === undefined) { put.u32[at + 9] = 0x0; } else { put.seek(at + 9); writeWidthUnit(value.unit, "unit"); }
  if (value.mode === undefined) { put.u32[at + 10] = 0x0; } else { put.seek(at + 10); writeWireMode(value.mode, "mode"); }
  if (value.backOpacity === undefined) { put.u32[at + 11] = 0x3eb33333; } else { put.seek(at + 11); put.float(value.backOpacity, "backOpacity"); }
  if (value.fade === undefined) { put.u32[at + 12] = 0x0; } else { put.seek(at + 12); put.present(value.fade, 2) && put.vector(value.fade, "fade", 2, put.float); }
  put.seek(at + 15);
}
