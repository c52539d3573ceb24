// The page: it ties the document to the build, the view and the controls.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Builder } from "../build/builder.ts";
import { messageOf, Problem } from "../build/job.ts";
import { Shelf } from "../build/shelf.ts";
import { type Outcome, type Product, Workshop } from "../build/workshop.ts";
import { PRESETS, withSource } from "../presets/presets.ts";
import { type Document, type Mode, modeOf } from "../recipe/document.ts";
import { type Path, type Table, withValue } from "../recipe/value.ts";
import { Thumbnails } from "../view/thumbnails.ts";
import { Message } from "./Field.tsx";
import { chooseFiles, mainFile, placeFile } from "./files.ts";
import { Gallery } from "./Gallery.tsx";
import { Header } from "./Header.tsx";
import { Inspector } from "./Inspector.tsx";
import { Icon } from "./icons.tsx";
import { Source } from "./Source.tsx";
import { useDocument } from "./useDocument.ts";
import { useDrop } from "./useDrop.ts";
import { Viewport } from "./Viewport.tsx";

/** Samples and thumbnails have a worker of their own, which is never stopped or kept waiting by the user's mesh. */
const background = new Builder();
const shelf = new Shelf(background);
const thumbnails = new Thumbnails(background, shelf);

const INVITATIONS: Record<Mode, string> = {
  shape: "Drop an SVG outline or an image",
  indicator: "Drop a terrain model, JSON walls or an SVG outline",
  flag: "Drop your own image",
  model: "Drop a GLB, glTF, OBJ, PLY or STL",
};

/** The last outcome, and the last mesh that could be made. */
function useBuild(mesh: Table) {
  const [state, setState] = useState<{ outcome?: Outcome; product?: Product | undefined }>({});
  const workshop = useMemo(() => {
    const report = (outcome: Outcome) =>
      setState(({ product }) => ({
        outcome,
        product: outcome.result instanceof Problem ? product : outcome.result,
      }));
    return new Workshop(shelf, report);
  }, []);
  useLayoutEffect(() => workshop.request(mesh), [workshop, mesh]);
  const problem = state.outcome?.result instanceof Problem ? state.outcome.result : undefined;
  return { product: state.product, problem, isBuilding: state.outcome?.mesh !== mesh };
}

export function App() {
  const { current, opened, edit, open } = useDocument(PRESETS[0]);
  const { mesh, show } = current;
  const mode = modeOf(mesh);
  const { product, problem, isBuilding } = useBuild(mesh);
  const [refusal, setRefusal] = useState<{ at: Document; text: string }>();

  const lastSeen = useRef<Partial<Record<Mode, Document>>>({});
  lastSeen.current[mode] = current;
  const lastOf = (wanted: Mode) =>
    lastSeen.current[wanted] ?? PRESETS.find((preset) => modeOf(preset.mesh) === wanted) ?? current;
  // The camera frames a newly opened document only once its mesh is there.
  const subject = useRef(opened);
  if (product?.mesh === mesh) subject.current = opened;

  const editMesh = (change: (mesh: Table) => Table) => edit((now) => ({ ...now, mesh: change(now.mesh) }));
  const take = async (files: File[], path?: Path) => {
    const file = mainFile(files);
    if (!file) return;
    try {
      const next = path
        ? withValue(mesh, path, file.name)
        : await placeFile(file, mesh, shelf, (wanted) => lastOf(wanted).mesh);
      await shelf.add(files);
      // A copy is built again even if only the file's contents are new.
      open({ mesh: { ...next }, show: lastOf(modeOf(next)).show });
    } catch (error) {
      setRefusal({ at: current, text: `${file.name}: ${messageOf(error)}` });
    }
  };

  const ready = product?.mesh === mesh ? product : undefined;
  return (
    <div class="app" data-invitation={INVITATIONS[mode]} {...useDrop(take)}>
      <Header
        current={current}
        glb={ready?.glb}
        isBuilding={isBuilding}
        onMode={(next) => next !== mode && open(lastOf(next))}
      />
      <Gallery mesh={mesh} thumbnails={product || problem ? thumbnails : undefined} onOpen={open} />
      <Viewport
        product={product}
        subject={subject.current}
        show={show}
        isBuilding={isBuilding}
        onShow={(next) => edit((now) => ({ ...now, show: next }))}
        onAim={(change) => mode === "indicator" && editMesh((now) => ({ ...now, ...change(now) }))}
        hint={
          mode === "indicator" ? (
            <p>
              Drag to aim · drag the blue caster to move<span class="for-mouse"> · right-drag to orbit</span>
            </p>
          ) : (
            <button type="button" class="invitation" onClick={() => chooseFiles(take)}>
              <Icon name="open" />
              {INVITATIONS[mode]}
            </button>
          )
        }
      >
        <Message text={refusal?.at === current ? refusal.text : problem?.message} />
      </Viewport>
      <Inspector
        key={mode}
        mesh={mesh}
        problem={problem}
        set={(path, value) => editMesh((now) => withValue(now, path, value))}
        chooseFile={(path) => chooseFiles((files) => take(files, path))}
        onChooseSource={(form) => open({ mesh: withSource(mesh, form), show })}
      />
      <Source
        mesh={mesh}
        inputs={problem ? undefined : product?.inputs}
        sideFiles={problem ? undefined : product?.sideFiles}
      />
    </div>
  );
}
