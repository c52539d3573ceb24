// A grid under the mesh, which gives it a scale.

import * as three from "three";

const vertexShader = `
varying vec2 spot;
varying vec2 fromMiddle;
void main() {
  vec4 world = modelMatrix * vec4(position, 1.0);
  spot = world.xz;
  fromMiddle = position.xz;
  gl_Position = projectionMatrix * viewMatrix * world;
}`;

const fragmentShader = `
uniform float cell;
varying vec2 spot;
varying vec2 fromMiddle;
float lines(float spacing) {
  vec2 cells = spot / spacing;
  vec2 pixels = abs(fract(cells - 0.5) - 0.5) / fwidth(cells);
  return (1.0 - min(min(pixels.x, pixels.y), 1.0)) * (1.0 - smoothstep(0.05, 0.3, length(fwidth(cells))));
}
void main() {
  float fade = 1.0 - smoothstep(0.15, 1.0, length(fromMiddle));
  gl_FragColor = vec4(0.62, 0.7, 0.82, fade * max(0.13 * lines(cell / 5.0), 0.36 * lines(cell)));
}`;

export class Floor extends three.Mesh<three.PlaneGeometry, three.ShaderMaterial> {
  /** Metres between the stronger lines. */
  readonly cell: { value: number };

  constructor() {
    const cell = { value: 1 };
    const material = new three.ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms: { cell },
      transparent: true,
      depthWrite: false,
    });
    super(new three.PlaneGeometry(2, 2).rotateX(-Math.PI / 2), material);
    this.cell = cell;
    this.renderOrder = -1;
  }

  layUnder(bounds: three.Box3): void {
    const size = bounds.getSize(new three.Vector3()).length();
    bounds.getCenter(this.position).setY(bounds.min.y - 0.002 * size);
    this.scale.setScalar(1.6 * size);
    this.cell.value = 10 ** Math.round(Math.log10(size / 3));
  }
}
