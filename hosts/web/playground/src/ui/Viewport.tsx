// The 3D view, with its switches, figures and notices.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../build/job.ts";
import type { Product } from "../build/workshop.ts";
import { OVERLAYS, type Overlay } from "../recipe/document.ts";
import type { Table } from "../recipe/value.ts";
import { aimOf } from "../view/aiming.ts";
import { dress, hasShader } from "../view/dress.ts";
import type { Model } from "../view/model.ts";
import { Stage } from "../view/stage.ts";
import { Icon, IconButton } from "./icons.tsx";
import { useAiming } from "./useAiming.ts";
import { count, duration, size } from "./wording.ts";

/** Past this a browser's tab is at risk. The mesh is still built, and can be downloaded. */
const MOST_DRAWN_TRIANGLES = 4_000_000;

const SWITCHES: Record<Overlay, [title: string, about: string]> = {
  edges: ["Edges", "Draws every triangle"],
  normals: ["Normals", "Draws a line along each vertex's normal"],
  uvs: ["UVs", "Lays a checker on UV set 0"],
  backs: ["Back faces", "Paints the backs of triangles pink"],
  shader: ["Shader", "Draws it with the material of meshwright/three, in place of the file's own"],
};

function Figures({ product, cell }: { product: Product; cell: number | undefined }) {
  const { vertices, triangles, milliseconds, glb, hits } = product;
  const figures = [
    ["vertices", count(vertices)],
    ["triangles", count(triangles)],
    ["to build", duration(milliseconds)],
    ["GLB", size(glb.byteLength)],
    hits
      ? ["hit", `${hits.reduce((sum, hit) => sum + hit, 0)} of ${hits.length}`]
      : cell && ["grid", `${cell} m`],
  ];
  return (
    <dl class="figures">
      {figures.filter(Array.isArray).map(([name, figure]) => (
        <div key={name} data-figure={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

interface ViewportProps {
  product: Product | undefined;
  /** Changes when the product is a new subject, which the camera then frames. */
  subject: unknown;
  show: readonly Overlay[];
  isBuilding: boolean;
  hint: ComponentChildren;
  /** Notices, which lie over the picture. */
  children: ComponentChildren;
  onShow: (show: Overlay[]) => void;
  onAim: (change: (mesh: Table) => Table) => void;
}

export function Viewport({
  product,
  subject,
  show,
  isBuilding,
  hint,
  children,
  onShow,
  onAim,
}: ViewportProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [stage, setStage] = useState<Stage>();
  const [shown, setShown] = useState<{
    product: Product;
    show: readonly Overlay[];
    model: Model | undefined;
    note: string | undefined;
  }>();
  const [failure, setFailure] = useState<string>();
  const [isPlaying, setPlaying] = useState(() => !matchMedia("(prefers-reduced-motion: reduce)").matches);
  const [clip, setClip] = useState(0);
  const framed = useRef<unknown>(undefined);

  useEffect(() => {
    try {
      if (canvas.current) setStage(new Stage(canvas.current));
    } catch {
      setFailure(
        "This browser has no WebGL 2, so nothing is drawn. Meshes are still built, and can be downloaded.",
      );
    }
  }, []);

  useLayoutEffect(() => {
    if (!stage || !product) return undefined;
    let isWanted = true;
    const present = (model: Model | undefined, note?: string) => {
      if (!isWanted) return;
      const { arena, hits, mesh } = product;
      arena?.light(hits);
      arena?.caster.position.copy(aimOf(mesh).at);
      const isNew = framed.current !== subject;
      stage.show(model, arena, isNew);
      if (isNew) setClip(0);
      framed.current = subject;
      setShown({ product, show, model, note });
    };
    if (product.triangles > MOST_DRAWN_TRIANGLES) {
      present(
        undefined,
        `The view draws up to ${count(MOST_DRAWN_TRIANGLES)} triangles. This mesh is built, and can be downloaded.`,
      );
    } else {
      dress(product.preview, { mesh: product.mesh, show }).then(present, (error: unknown) =>
        present(
          undefined,
          `This mesh is built and can be downloaded, but cannot be drawn: ${messageOf(error)}`,
        ),
      );
    }
    return () => {
      isWanted = false;
    };
  }, [stage, product, subject, show]);

  useLayoutEffect(() => stage?.play(clip, isPlaying), [stage, shown, clip, isPlaying]);

  const isLoading =
    stage !== undefined && (shown?.product !== product || shown?.show !== show) && product !== undefined;
  const clips = shown?.model?.clips ?? [];
  const toggle = (overlay: Overlay) =>
    onShow(OVERLAYS.filter((each) => show.includes(each) !== (each === overlay)));
  const keys = `Arrow keys orbit, plus and minus zoom, Home frames.${product?.arena ? " W, A, S and D move the caster; Q and E turn." : ""}`;
  return (
    <section class="viewport" aria-label="View" aria-busy={isBuilding || isLoading}>
      <canvas
        ref={canvas}
        tabIndex={0}
        aria-label={`3D view. ${keys}`}
        {...useAiming(stage, product?.arena, onAim)}
      />
      <div class="toolbar">
        <div class="group">
          {OVERLAYS.filter((overlay) => overlay !== "shader" || (product && hasShader(product.mesh))).map(
            (overlay) => (
              <button
                type="button"
                key={overlay}
                title={SWITCHES[overlay][1]}
                aria-pressed={show.includes(overlay)}
                onClick={() => toggle(overlay)}
              >
                <Icon name={overlay} />
                <span>{SWITCHES[overlay][0]}</span>
              </button>
            ),
          )}
        </div>
        <div class="group">
          {clips.length > 1 && (
            <select
              aria-label="Animation"
              value={clip}
              onChange={({ currentTarget }) => setClip(currentTarget.selectedIndex)}
            >
              {clips.map(({ name, uuid }, index) => (
                <option key={uuid} value={index}>
                  {name}
                </option>
              ))}
            </select>
          )}
          {shown?.model?.moves && (
            <IconButton
              icon={isPlaying ? "pause" : "play"}
              label={isPlaying ? "Pause" : "Play"}
              onClick={() => setPlaying(!isPlaying)}
            />
          )}
          <IconButton icon="frame" label="Frame the view" onClick={() => stage?.reframe()} />
        </div>
      </div>
      <div class="notices" role="status">
        {children}
        {[failure, shown?.note, ...(product?.warnings ?? []).slice(0, 3)].filter(Boolean).map((note) => (
          <p class="note" key={note}>
            {note}
          </p>
        ))}
      </div>
      <footer>
        {product && <Figures product={product} cell={shown?.model && stage?.floor.cell.value} />}
        <div class="hint">{hint}</div>
        <p class="keys" aria-hidden="true">
          {keys}
        </p>
      </footer>
    </section>
  );
}
