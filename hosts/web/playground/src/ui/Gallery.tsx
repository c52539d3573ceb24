// The presets of one mode.

import { useEffect, useRef } from "preact/hooks";
import { PRESETS, type Preset } from "../presets/presets.ts";
import { modeOf } from "../recipe/document.ts";
import { toFragment } from "../recipe/link.ts";
import type { Table } from "../recipe/value.ts";
import { THUMBNAIL, type Thumbnails } from "../view/thumbnails.ts";

function Thumbnail({ preset, thumbnails }: { preset: Preset; thumbnails: Thumbnails | undefined }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const { current } = canvas;
    if (!current || !thumbnails) return undefined;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      // Without WebGL, which the view explains, the titles are enough.
      thumbnails.paint(current, preset).then(
        () => current.classList.add("painted"),
        () => undefined,
      );
    });
    observer.observe(current);
    return () => observer.disconnect();
  }, [preset, thumbnails]);
  return <canvas ref={canvas} {...THUMBNAIL} />;
}

interface GalleryProps {
  mesh: Table;
  /** Absent until the view has its first mesh, which comes first. */
  thumbnails: Thumbnails | undefined;
  onOpen: (preset: Preset) => void;
}

export function Gallery({ mesh, thumbnails, onOpen }: GalleryProps) {
  const spelt = (table: Table) => toFragment({ mesh: table, show: [] });
  const current = spelt(mesh);
  return (
    <nav class="gallery" aria-label="Presets">
      <h2>Presets</h2>
      <ul>
        {PRESETS.map((preset) => (
          <li key={preset.title} hidden={modeOf(preset.mesh) !== modeOf(mesh)}>
            <button
              type="button"
              class="preset"
              aria-current={spelt(preset.mesh) === current}
              onClick={() => onOpen(preset)}
            >
              <Thumbnail preset={preset} thumbnails={thumbnails} />
              {preset.title}
            </button>
          </li>
        ))}
      </ul>
    </nav>
  );
}
