import { Box3, BufferAttribute, BufferGeometry, DynamicDrawUsage, Sphere } from "three";
import { refuse } from "../errors.ts";
import type { MeshTarget, MeshView, MorphTarget, Submesh } from "../mesh.ts";
import { checkKeys } from "../request.ts";
import type { Bounds } from "../vectors.ts";
import { Copy, copy, overwrite } from "./overwrite.ts";
import { type Attribute, colorName, flipV, STREAM_NAME, type UvOptions, uvName } from "./streams.ts";

const MORPHED = [
  ["position", "positions"],
  ["normal", "normals"],
] as const;

/** The attribute of each stream that `mesh` has. */
function namesOf({ normals, tangents, uvs, colors, skin }: MeshView): string[] {
  const names = ["position", ...uvs.map((_, set) => uvName(set)), ...colors.map((_, set) => colorName(set))];
  if (normals.length > 0) names.push("normal");
  if (tangents.length > 0) names.push("tangent");
  if (skin.length > 0) names.push("skinIndex", "skinWeight");
  return names;
}

/** Differs whenever `namesOf` does, and costs far less. */
function layoutOf({ normals, tangents, uvs, colors, skin }: MeshView): number {
  const flags = (normals.length > 0 ? 1 : 0) | (tangents.length > 0 ? 2 : 0) | (skin.length > 0 ? 4 : 0);
  return flags | (uvs.length << 3) | (colors.length << 16);
}

/** Spelling out the usual names spares a look-up that takes longer than copying a small stream. */
function attributeOf(attributes: BufferGeometry["attributes"], name: string): Attribute | undefined {
  if (name === "position") return attributes.position;
  if (name === "normal") return attributes.normal;
  return name === "uv" ? attributes.uv : attributes[name];
}

class GeometryTarget implements MeshTarget<BufferGeometry> {
  vUp = true;
  readonly #geometry: BufferGeometry;
  #topology: object | undefined;
  #layout = -1;
  /** The views of the last mesh, if receiving it took nothing but these copies. */
  #views: object | undefined;
  #copies: Copy[] = [];
  #indexCopy: Copy | undefined;
  #names: string[] | undefined;
  #edges = new Uint8Array(0);
  /** The index that `#edges` belong to, and its version then. */
  #index: BufferAttribute | undefined;
  #indexVersion = 0;

  constructor(geometry: BufferGeometry) {
    this.#geometry = geometry;
  }

  /** Which edges of the triangles are a face's, unless something else has changed the triangles. */
  get authoredEdges(): Uint8Array | undefined {
    const { index } = this.#geometry;
    const isKnown = index === this.#index && index.version === this.#indexVersion;
    return isKnown ? this.#edges.subarray(0, index.count / 3) : undefined;
  }

  receive(mesh: MeshView): BufferGeometry {
    const onlyMoved = mesh.topology !== undefined && mesh.topology === this.#topology;
    if (!this.#repeat(mesh)) this.#receiveStreams(mesh, onlyMoved);
    if (!onlyMoved) setGroups(this.#geometry, mesh.submeshes);
    if (mesh.morphTargets.length > 0 || this.#geometry.morphAttributes.position) {
      this.#receiveMorphs(mesh.morphTargets);
    }
    setBounds(this.#geometry, mesh.bounds);
    if (mesh.morphTargets.length > 0) {
      this.#geometry.computeBoundingBox();
      this.#geometry.computeBoundingSphere();
    }
    return this.#geometry;
  }

  /** Makes the last mesh's copies again, unless this one lies elsewhere or the geometry has been rearranged. */
  #repeat(mesh: MeshView): boolean {
    if (mesh.views === undefined || mesh.views !== this.#views || mesh.vUp !== this.vUp) return false;
    const { attributes, index } = this.#geometry;
    if (!this.#indexCopy?.repeat(index)) return false;
    const copies = this.#copies;
    for (let at = 0; at < copies.length; at++) {
      const stream = copies[at] as Copy;
      if (!stream.repeat(attributeOf(attributes, stream.name))) return false;
    }
    copy.call(this.#edges, mesh.authoredEdges);
    this.#indexVersion = (index as BufferAttribute).version;
    return true;
  }

  #receiveStreams(mesh: MeshView, onlyMoved: boolean): void {
    if (mesh.skin.length > 1) refuse("skin", "one set of four joints for three.js", mesh.skin);
    this.#topology = mesh.topology;
    this.#views = mesh.topology === undefined && mesh.vUp === this.vUp ? mesh.views : undefined;
    this.#copies = [];
    if (mesh.positions.length === 0) this.#empty();
    else if (!onlyMoved) this.#receiveStill(mesh);
    this.#set("position", mesh.positions, 3);
    if (mesh.normals.length > 0) this.#set("normal", mesh.normals, 3);
    if (mesh.tangents.length > 0) this.#set("tangent", mesh.tangents, 4);
    if (!onlyMoved) this.#receiveTriangles(mesh);
  }

  /** Keeps the attributes, so that a shape can shrink to nothing and back without new buffers or shaders. */
  #empty(): void {
    for (const name of this.#names ?? []) {
      this.#set(name, new Float32Array(0), this.#geometry.attributes[name]?.itemSize ?? 1);
    }
  }

  #receiveStill(mesh: MeshView): void {
    if (this.#layout !== layoutOf(mesh)) this.#changeLayout(mesh);
    const { uvs, colors, skin } = mesh;
    for (let set = 0; set < uvs.length; set++) {
      const values = uvs[set] as Float32Array;
      const array = this.#set(uvName(set), values, 2);
      if (this.vUp && !mesh.vUp) flipV(array, values.length);
    }
    for (let set = 0; set < colors.length; set++) this.#set(colorName(set), colors[set] as Float32Array, 4);
    if (skin[0]) {
      this.#set("skinIndex", skin[0].joints, 4);
      this.#set("skinWeight", skin[0].weights, 4);
    }
  }

  /** Removes the streams of the last mesh that this one lacks. Attributes that the user added are theirs. */
  #changeLayout(mesh: MeshView): void {
    const geometry = this.#geometry;
    const names = namesOf(mesh);
    const last = this.#names ?? Object.keys(geometry.attributes).filter((name) => STREAM_NAME.test(name));
    for (const name of last.filter((name) => !names.includes(name))) {
      geometry.dispose();
      geometry.deleteAttribute(name);
    }
    [this.#names, this.#layout] = [names, layoutOf(mesh)];
  }

  #set(name: string, values: Float32Array, size: number): Float32Array {
    const old = this.#geometry.attributes[name];
    const attribute = this.#fit(old, Float32Array, values.length, size);
    if (attribute !== old) this.#geometry.setAttribute(name, attribute);
    overwrite(attribute, values);
    if (this.#views) this.#copies.push(new Copy(name, attribute, values));
    return attribute.array as Float32Array;
  }

  /** `old` if it can hold `length` values, or else a replacement. One that has to grow gets room to spare. */
  #fit(
    old: Attribute | null | undefined,
    type: Float32ArrayConstructor | Uint32ArrayConstructor,
    length: number,
    size: number,
  ): BufferAttribute {
    const isAlike = old instanceof BufferAttribute && old.array.constructor === type && old.itemSize === size;
    if (isAlike && old.array.length >= length) return old;
    // The renderer frees only the buffers that a geometry has when it is disposed, and makes new ones as needed.
    if (old) this.#geometry.dispose();
    const attribute = new BufferAttribute(
      new type(Math.max(length, isAlike ? 2 * old.array.length : 0)),
      size,
    );
    return old || this.#topology ? attribute.setUsage(DynamicDrawUsage) : attribute;
  }

  #receiveTriangles({ indices, authoredEdges }: MeshView): void {
    const geometry = this.#geometry;
    const index = this.#fit(geometry.index, Uint32Array, indices.length, 1);
    geometry.index = index;
    overwrite(index, indices);
    this.#indexCopy = this.#views && new Copy("index", index, indices);
    if (this.#edges.length < authoredEdges.length) this.#edges = new Uint8Array(index.array.length / 3);
    copy.call(this.#edges, authoredEdges);
    this.#index = authoredEdges.length > 0 ? index : undefined;
    this.#indexVersion = index.version;
  }

  #receiveMorphs(targets: readonly MorphTarget[]): void {
    const geometry = this.#geometry;
    // The renderer packs morph targets into a texture once, and again only after this.
    geometry.dispose();
    const length = 3 * (geometry.attributes.position?.count ?? 0);
    const names = geometry.morphAttributes.position?.map((attribute) => attribute.name);
    for (const [name, stream] of MORPHED) {
      const attributes = targets.map((target, index) => {
        const attribute = new BufferAttribute(new Float32Array(length), 3).set(target[stream]);
        return Object.assign(attribute, { name: names?.[index] ?? "" });
      });
      if (targets.some((target) => target[stream].length > 0)) geometry.morphAttributes[name] = attributes;
      else delete geometry.morphAttributes[name];
    }
    geometry.morphTargetsRelative = true;
  }
}

/** A group that is there keeps its material. */
function setGroups({ groups }: BufferGeometry, submeshes: readonly Submesh[]): void {
  if (submeshes.length <= 1 && groups.length === 0) return;
  groups.length = Math.min(groups.length, submeshes.length);
  for (let index = 0; index < submeshes.length; index++) {
    const { start, count } = submeshes[index] as Submesh;
    const group = groups[index] ?? { start, count, materialIndex: index };
    group.start = start;
    group.count = count;
    groups[index] = group;
  }
}

export function setBounds(geometry: BufferGeometry, bounds: Bounds | undefined): void {
  geometry.boundingBox ??= new Box3();
  geometry.boundingSphere ??= new Sphere();
  const { boundingBox: box, boundingSphere: sphere } = geometry;
  if (bounds === undefined) {
    box.makeEmpty();
    sphere.makeEmpty();
    return;
  }
  const { min, max } = bounds;
  box.min.set(min[0], min[1], min[2]);
  box.max.set(max[0], max[1], max[2]);
  // As `box.getBoundingSphere`, in a third of the time.
  const x = max[0] - min[0];
  const y = max[1] - min[1];
  const z = max[2] - min[2];
  sphere.center.set(0.5 * (min[0] + max[0]), 0.5 * (min[1] + max[1]), 0.5 * (min[2] + max[2]));
  sphere.radius = 0.5 * Math.sqrt(x * x + y * y + z * z);
}

const targets = new WeakMap<BufferGeometry, GeometryTarget>();

export function authoredEdgesOf(geometry: BufferGeometry): Uint8Array | undefined {
  return targets.get(geometry)?.authoredEdges;
}

export function flipsY(options: UvOptions | undefined): boolean {
  if (options === undefined) return true;
  checkKeys(options, "options", "UvOptions", ["flipY"]);
  return options.flipY ?? true;
}

export function checkGeometry(geometry: BufferGeometry): void {
  if (geometry?.isBufferGeometry !== true) refuse("geometry", "a BufferGeometry", geometry);
}

/**
 * A target for any call that makes a mesh. The call updates `geometry` in place, bounds and groups too, and
 * returns it. Its buffers are kept unless they have to grow, so an attribute's array may be longer than its `count`.
 */
export function into(
  geometry: BufferGeometry = new BufferGeometry(),
  options?: UvOptions,
): MeshTarget<BufferGeometry> {
  let target = targets.get(geometry);
  if (target === undefined) {
    checkGeometry(geometry);
    target = new GeometryTarget(geometry);
    targets.set(geometry, target);
  }
  target.vUp = flipsY(options);
  return target;
}
