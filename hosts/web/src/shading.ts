// What the shader functions are given: one array of vec4s each, to upload as it is.
import type { IndicatorShading, WireShading } from "./generated/parameters.ts";
import { writeIndicatorShading, writeWireShading } from "./generated/writers.ts";
import * as take from "./reply.ts";
import * as put from "./request.ts";
import { type Entry, wasm } from "./wasm.ts";

/** Calls an export that replies with uniforms, and gives them in `into` if that has their length. */
export function uniformsFrom(entry: Entry, time: number, into?: Float32Array, address = 0): Float32Array {
  take.open(put.call(entry, put.number(time, "time"), address));
  const length = take.word();
  const uniforms = into?.length === length ? into : new Float32Array(length);
  for (let index = 0; index < length; index++) uniforms[index] = take.float();
  return uniforms;
}

/** What `mw_indicator` in `fragmentGlsl` takes, at `time`. */
export function indicatorUniforms(
  shading: IndicatorShading,
  time: number,
  into?: Float32Array,
): Float32Array {
  put.begin();
  writeIndicatorShading(shading, "shading");
  return uniformsFrom(wasm.indicator_uniforms, time, into);
}

/** What `mw_wire` in `fragmentGlsl` takes. */
export function wireUniforms(shading: WireShading, into?: Float32Array): Float32Array {
  put.begin();
  writeWireShading(shading, "shading");
  return uniformsFrom(wasm.wire_uniforms, 0, into);
}
