// The controls of the whole mesh.

import { useState } from "preact/hooks";
import { modeOf, sourcesOf } from "../recipe/document.ts";
import { type Choice, type Form, formIn, isCommon, type Parameter } from "../recipe/schema.ts";
import { isTable, type Table } from "../recipe/value.ts";
import { type Editing, EditingContext } from "./editing.ts";
import { Fields, MessageAt, straysOf } from "./Field.tsx";
import { ChoiceInput } from "./inputs.tsx";
import { label } from "./wording.ts";

function SourceChooser({ mesh, onChoose }: { mesh: Table; onChoose: (form: Form) => void }) {
  const mode = modeOf(mesh);
  const sources = sourcesOf(mode);
  return (
    <div class="source" data-path={mode}>
      <ChoiceInput
        tie={{ "aria-label": label(mode) }}
        value={mesh[mode]}
        fallback=""
        choices={sources.map(({ name = "", about }) => ({ name, about }))}
        onChange={(chosen) => {
          const form = sources.find(({ name }) => name === chosen);
          if (form) onChoose(form);
        }}
      />
      <MessageAt path={[mode]} />
    </div>
  );
}

/** An indicator's stock look is not a plain material's, so these defaults would mislead. */
const STOCK_LOOK = ["color", "alpha", "unlit"];

function Material({ mesh, parameter }: { mesh: Table; parameter: Parameter }) {
  const [mode, table = {}, path] = [modeOf(mesh), mesh[parameter.name], [parameter.name]];
  // A model keeps its own materials.
  if (mode === "model" && !(parameter.name in mesh)) return null;
  const own = (parameter.kind.type === "table" ? parameter.kind.parameters : []).map((each) =>
    mode === "indicator" && STOCK_LOOK.includes(each.name) ? { ...each, default: undefined } : each,
  );
  return (
    <section>
      <h2>Material</h2>
      {isTable(table) && mode !== "model" ? (
        <>
          <MessageAt path={path} />
          <Fields parameters={[...own, ...straysOf(table, own)]} table={table} path={path} first={3} />
        </>
      ) : (
        <Fields parameters={[parameter]} table={mesh} path={[]} />
      )}
    </section>
  );
}

interface InspectorProps extends Omit<Editing, "describe"> {
  mesh: Table;
  onChooseSource: (form: Form) => void;
}

export function Inspector({ mesh, onChooseSource, ...editing }: InspectorProps) {
  const [described, describe] = useState<Choice>();
  const mode = modeOf(mesh);
  const sources = sourcesOf(mode);
  const form = formIn(sources, mesh);
  const all = form?.parameters ?? [];
  const [material, operations, outputs] = ["material", "operations", "outputs"].map((key) =>
    all.find(({ name }) => name === key),
  );
  const plain = all.filter((parameter) => ![material, operations, outputs].includes(parameter));
  const common = plain.filter((parameter) => isCommon(parameter, sources));
  const own = plain.filter((parameter) => !common.includes(parameter));
  const strays = form ? straysOf(mesh, [{ name: mode }, ...all]) : [];
  return (
    <aside class="inspector" aria-label="Parameters">
      <EditingContext.Provider value={{ ...editing, describe }}>
        <div class="sections">
          <section>
            {mode !== "model" && <SourceChooser mesh={mesh} onChoose={onChooseSource} />}
            <p class="about">{form?.about}</p>
            <MessageAt path={[]} />
            <Fields key={form} parameters={[...own, ...strays]} table={mesh} path={[]} first={5} />
          </section>
          {common.length > 0 && (
            <section>
              <h2>{mode === "flag" ? "Flag" : "Options"}</h2>
              <Fields parameters={common} table={mesh} path={[]} first={mode === "indicator" ? 2 : 4} />
            </section>
          )}
          {material && <Material mesh={mesh} parameter={material} />}
          {operations && (
            <section>
              <h2>Operations</h2>
              <Fields parameters={[operations]} table={mesh} path={[]} />
            </section>
          )}
        </div>
      </EditingContext.Provider>
      <p class="help" aria-hidden="true">
        {described ? (
          <>
            <code>{described.name}</code> {described.about}
          </>
        ) : (
          "Point at a control to see what it does."
        )}
      </p>
    </aside>
  );
}
