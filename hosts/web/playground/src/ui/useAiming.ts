// The canvas's handlers: keys steer the camera, and in the arena the pointer and keys aim.

import { useRef } from "preact/hooks";
import type { Table } from "../recipe/value.ts";
import { aimByKey, aimOf, Pointing } from "../view/aiming.ts";
import type { Arena } from "../view/arena.ts";
import type { Stage } from "../view/stage.ts";

type CanvasPointer = PointerEvent & { currentTarget: HTMLCanvasElement };

export function useAiming(
  stage: Stage | undefined,
  arena: Arena | undefined,
  onAim: (change: (mesh: Table) => Table) => void,
) {
  const drag = useRef<"move" | "turn" | undefined>(undefined);
  const point = (event: CanvasPointer) =>
    stage && arena && new Pointing(arena, stage.camera, event.currentTarget, event);
  const aim = (pointing: Pointing | undefined) => {
    const changes = drag.current && pointing?.[drag.current]();
    if (changes) onAim(() => changes);
  };
  const release = () => {
    drag.current = undefined;
  };
  return {
    onPointerDown: (event: CanvasPointer) => {
      // A second finger turns the press into an orbit.
      const pointing = event.isPrimary && event.button === 0 ? point(event) : undefined;
      drag.current = pointing && (pointing.isOnCaster ? "move" : "turn");
    },
    onPointerMove: (event: CanvasPointer) => {
      const pointing = point(event);
      const isMoving = drag.current ? drag.current === "move" : pointing?.isOnCaster;
      event.currentTarget.style.cursor = pointing ? (isMoving ? "move" : "crosshair") : "";
      aim(pointing);
    },
    onPointerUp: (event: CanvasPointer) => {
      if (drag.current === "turn") aim(point(event));
      release();
    },
    onPointerCancel: release,
    onKeyDown: (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === "Home") stage?.reframe();
      else if (arena && aimByKey(arena, aimOf({}), event.code))
        onAim((mesh) => aimByKey(arena, aimOf(mesh), event.code) ?? {});
      else if (!stage?.steer(event.key)) return;
      event.preventDefault();
    },
  };
}
