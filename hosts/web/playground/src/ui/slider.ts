// How far a slider reaches. A schema's bounds often only keep out absurd values, so those give way to a round
// number near the value. Anything within the bounds can still be typed.

import type { KindOf } from "../recipe/schema.ts";

export interface Reach {
  min: number;
  max: number;
  step: number;
}

/** The first of 1, 2, 5, 10, 20, ... that is at least `number`. */
function roundUp(number: number): number {
  const power = 10 ** Math.floor(Math.log10(number));
  return ([1, 2, 5].find((factor) => factor * power >= number) ?? 10) * power;
}

export function reachOf(kind: KindOf<"number">, unit: string, near: number): Reach {
  const usual = Math.abs(near) > 0 ? roundUp(2.5 * Math.abs(near)) : kind.whole ? 64 : 1;
  const far = unit === "°" ? Math.max(180, Math.abs(near)) : kind.whole ? Math.max(20, usual) : usual;
  const isTight = kind.max - kind.min <= (unit === "°" ? 360 : Math.max(1, far));
  const [min, max] = isTight ? [kind.min, kind.max] : [Math.max(kind.min, -far), Math.min(kind.max, far)];
  const step = kind.whole || unit === "°" ? 1 : 10 ** Math.floor(Math.log10((max - min) / 80));
  return { min: kind.aboveMin && min === kind.min ? min + step : min, max, step };
}
