import { type BufferGeometry, Triangle } from "three";

export function areaOf(geometry: BufferGeometry): number {
  const [position, index, triangle] = [geometry.getAttribute("position"), geometry.index, new Triangle()];
  let area = 0;
  for (let at = 0; at < (index ?? position).count; at += 3) {
    const [a, b, c] = [at, at + 1, at + 2].map((corner) => index?.getX(corner) ?? corner) as [0, 0, 0];
    area += triangle.setFromAttributeAndIndices(position, a, b, c).getArea();
  }
  return area;
}
