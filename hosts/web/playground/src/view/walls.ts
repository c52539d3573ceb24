// Walls as solids to look at. They block sight at every height, so their own height is only for show.

import * as three from "three";

type Point = [number, number];

/** A wall as a recipe writes it. */
export type Wall = Point[] | { polygon: Point[] } | { center: Point; radius: number };

/** Footprints in x and z. A thin wall is given a little `thickness`, to be seen from above. */
function footprints(wall: Wall, thickness: number): three.Shape[] {
  if ("center" in wall) return [new three.Shape().absarc(...wall.center, wall.radius, 0, 2 * Math.PI)];
  const points = ("polygon" in wall ? wall.polygon : wall).map((point) => new three.Vector2(...point));
  if ("polygon" in wall) return points.length > 2 ? [new three.Shape(points)] : [];
  return points.slice(1).map((end, index) => {
    const start = points[index] ?? end;
    const side = new three.Vector2(start.y - end.y, end.x - start.x).setLength(thickness / 2);
    return new three.Shape([
      start.clone().sub(side),
      end.clone().sub(side),
      end.clone().add(side),
      start.clone().add(side),
    ]);
  });
}

export function wallGeometry(
  walls: readonly Wall[],
  bottom: number,
  top: number,
  thickness: number,
): three.BufferGeometry {
  const shapes = walls.flatMap((wall) => footprints(wall, thickness));
  const geometry = new three.ExtrudeGeometry(shapes, {
    depth: top - bottom,
    bevelEnabled: false,
    curveSegments: 16,
  });
  return geometry.rotateX(Math.PI / 2).translate(0, top, 0);
}
