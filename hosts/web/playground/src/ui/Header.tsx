// The tabs, and the ways to take a mesh away.

import { useLayoutEffect, useState } from "preact/hooks";
import logo from "../logo.svg";
import { type Document, MODES, type Mode, modeOf, recipeOf, stemOf } from "../recipe/document.ts";
import { toFragment } from "../recipe/link.ts";
import { CopyButton } from "./CopyButton.tsx";
import { save } from "./files.ts";
import { Icon } from "./icons.tsx";

const TITLES: Record<Mode, string> = {
  shape: "Shapes",
  indicator: "Arena",
  flag: "Flags",
  model: "Wireframe",
};

interface HeaderProps {
  current: Document;
  /** Absent unless it is of exactly the current mesh. */
  glb: ArrayBuffer | undefined;
  isBuilding: boolean;
  onMode: (mode: Mode) => void;
}

export function Header({ current, glb, isBuilding, onMode }: HeaderProps) {
  const { mesh } = current;
  // A download that is asked for during a build waits for it.
  const [isAsked, setAsked] = useState(false);
  useLayoutEffect(() => {
    if (!isAsked || isBuilding) return;
    if (glb) save(`${stemOf(mesh)}.glb`, glb);
    setAsked(false);
  });
  return (
    <header class="top">
      <h1>
        <img src={logo} alt="" width="22" height="22" />
        Meshwright <span>Playground</span>
      </h1>
      <nav class="tabs" aria-label="What to make">
        {MODES.map((mode) => (
          <button type="button" key={mode} aria-pressed={mode === modeOf(mesh)} onClick={() => onMode(mode)}>
            <Icon name={mode} />
            {TITLES[mode]}
          </button>
        ))}
      </nav>
      <div class="actions">
        <CopyButton
          icon="link"
          label="Copy link"
          text={() => new URL(toFragment(current), location.href).href}
        />
        <button
          type="button"
          aria-label="Download recipe"
          onClick={() => save(`${stemOf(mesh)}.toml`, recipeOf(mesh))}
        >
          <Icon name="download" />
          Recipe
        </button>
        <button
          type="button"
          class="primary"
          aria-label="Download GLB"
          aria-disabled={!glb && !isBuilding}
          onClick={() => setAsked(true)}
        >
          <Icon name="download" />
          GLB
        </button>
      </div>
    </header>
  );
}
