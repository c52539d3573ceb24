// Shared by the page, which draws through them, and the tests, which work out where a point is drawn.
import { OrthographicCamera, PerspectiveCamera } from "three";

/** Pixels along a side of each picture. */
export const SIZE = 256;

export const oblique = new PerspectiveCamera(30, 1, 0.1, 50);
oblique.position.set(2.2, 1.5, 3.4);
oblique.lookAt(0, 0, 0);

/** Sees 10 m each way from the origin. */
export const overhead = new OrthographicCamera(-10, 10, 10, -10, 0.1, 50);
overhead.position.y = 20;
overhead.rotation.x = -Math.PI / 2;

for (const camera of [oblique, overhead]) camera.updateMatrixWorld();
