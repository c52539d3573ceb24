// The control of one parameter, chosen by its kind.

import type { ComponentChildren } from "preact";
import { useContext, useEffect, useId, useRef, useState } from "preact/hooks";
import {
  type Form,
  formIn,
  formsOf,
  type Kind,
  type Parameter,
  textRole,
  unitOf,
  variant,
} from "../recipe/schema.ts";
import {
  isList,
  isTable,
  isTableList,
  type Path,
  startsWith,
  type Table,
  type Value,
} from "../recipe/value.ts";
import { EditingContext } from "./editing.ts";
import { IconButton } from "./icons.tsx";
import * as inputs from "./inputs.tsx";
import { label } from "./wording.ts";

interface FieldProps {
  parameter: Parameter;
  path: Path;
  value: Value | undefined;
}

/** The message of a mistake at `path` itself or, with `deep`, anywhere within it. */
function useMessage(path: Path, deep: boolean): string | undefined {
  const { problem } = useContext(EditingContext);
  return problem && startsWith(problem.path, path) && (deep || problem.path.length === path.length)
    ? problem.message
    : undefined;
}

export function Message({ text, id }: { text: string | undefined; id?: string }) {
  const element = useRef<HTMLParagraphElement>(null);
  const isShown = text !== undefined;
  useEffect(() => {
    if (isShown) element.current?.closest(".inspector .message")?.scrollIntoView({ block: "nearest" });
  }, [isShown]);
  return (
    <p ref={element} class="message" id={id} hidden={text === undefined}>
      {text?.split("`").map((piece, index) => (index % 2 === 1 ? <code key={index}>{piece}</code> : piece))}
    </p>
  );
}

export function MessageAt({ path }: { path: Path }) {
  return <Message text={useMessage(path, false)} />;
}

const SWITCH_CHOICES = ["true", "false"].map((name) => ({ name, about: "" }));

function Input({ parameter, path, ...props }: FieldProps & inputs.InputProps) {
  const { chooseFile } = useContext(EditingContext);
  const { kind } = parameter;
  const number = variant(kind, "number");
  const isPlain = typeof props.value !== "object";
  if (number && isPlain) return <inputs.NumberInput {...props} kind={number} unit={unitOf(parameter)} />;
  if (kind.type === "choice") return <inputs.ChoiceInput {...props} choices={kind.choices} />;
  if (kind.type === "switch") {
    return props.fallback === undefined ? (
      <inputs.ChoiceInput {...props} choices={SWITCH_CHOICES} />
    ) : (
      <inputs.SwitchInput {...props} />
    );
  }
  if (variant(kind, "text") && isPlain) {
    const role = textRole(parameter);
    const choose = () => {
      chooseFile(path);
    };
    if (role === "file") return <inputs.FileInput {...props} onChoose={choose} />;
    return role === "color" ? <inputs.ColorInput {...props} /> : <inputs.TextInput {...props} />;
  }
  if (kind.type === "list" && kind.length !== undefined && kind.length <= 4) {
    const item = variant(kind.item, "number");
    const fits =
      props.value === undefined ||
      (isList(props.value) && props.value.length === kind.length && !props.value.some(isTable));
    if (item && fits) return <inputs.VectorInput {...props} length={kind.length} whole={item.whole} />;
  }
  return <inputs.JsonInput {...props} />;
}

/** A label, an input and any message. Children stand in place of the input. */
function Row({ parameter, path, value, children }: FieldProps & { children?: ComponentChildren }) {
  const { set, describe } = useContext(EditingContext);
  const [id, message, name] = [useId(), useMessage(path, children === undefined), label(parameter.name)];
  const tie = {
    id,
    "aria-label": name,
    "aria-invalid": message !== undefined,
    "aria-describedby": `${id}-message ${id}-about`,
  };
  const explain = () => {
    describe(parameter);
  };
  const change = (changed: Value | undefined) => {
    set(path, changed === parameter.default ? undefined : changed);
  };
  const current = value ?? parameter.default;
  const canTween = variant(parameter.kind, "number") && variant(parameter.kind, "table");
  return (
    <div
      class="row"
      data-path={path.join(".")}
      data-given={value !== undefined}
      onPointerEnter={explain}
      onFocusIn={explain}
    >
      <div class="name">
        <label for={id}>{name}</label>
        {canTween && (
          <IconButton
            icon="tween"
            label={`Animate ${name.toLowerCase()}`}
            pressed={isTable(value)}
            onClick={() => {
              change(isTable(value) ? value.to : { to: current ?? 1, looping: "yoyo" });
            }}
          />
        )}
      </div>
      {children ?? (
        <Input {...{ parameter, path, value, tie }} fallback={parameter.default} onChange={change} />
      )}
      {value !== undefined && !parameter.required && (
        <IconButton
          icon="reset"
          label={`Reset ${name.toLowerCase()}`}
          onClick={() => {
            document.getElementById(id)?.focus();
            set(path, undefined);
          }}
        />
      )}
      <Message text={message} id={`${id}-message`} />
      <span hidden id={`${id}-about`}>
        {parameter.about}
      </span>
    </div>
  );
}

function Field(props: FieldProps) {
  const { parameter, path, value } = props;
  const { kind } = parameter;
  const table = variant(kind, "table");
  if (table && (isTable(value) || (value === undefined && kind === table))) {
    return (
      <>
        <Row {...props}>
          <span />
        </Row>
        <div class="nested">
          <Fields
            parameters={[...table.parameters, ...straysOf(value ?? {}, table.parameters)]}
            table={value ?? {}}
            path={path}
            first={3}
          />
        </div>
      </>
    );
  }
  if (kind.type === "list" && ["form", "table"].includes(kind.item.type) && isTableList(value ?? [])) {
    return (
      <Cards name={parameter.name} kind={kind.item} path={path} tables={isTableList(value) ? value : []} />
    );
  }
  return <Row {...props} />;
}

interface FieldsProps {
  parameters: readonly Parameter[];
  table: Table;
  path: Path;
  /** How many are shown at first, besides any that have a value or a mistake. By default all are. */
  first?: number;
}

export function Fields({ parameters, table, path, first = Infinity }: FieldsProps) {
  const { problem } = useContext(EditingContext);
  const [showsAll, setShowsAll] = useState(false);
  // A row that has been shown stays, so that it does not vanish from under the pointer when it is reset.
  const [shown] = useState(() => new Set<string>());
  for (const [index, { name }] of parameters.entries()) {
    if (index < first || name in table || (problem && startsWith(problem.path, [...path, name])))
      shown.add(name);
  }
  const rest = parameters.filter(({ name }) => !shown.has(name)).length;
  const isFolded = rest > 1 && !showsAll;
  return (
    <>
      {parameters
        .filter(({ name }) => !isFolded || shown.has(name))
        .map((parameter) => (
          <Field
            key={parameter.name}
            parameter={parameter}
            path={[...path, parameter.name]}
            value={table[parameter.name]}
          />
        ))}
      {rest > 1 && (
        <button type="button" class="more" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Fewer" : `${rest} more`}
        </button>
      )}
    </>
  );
}

/** Keys that do not belong, as a mistyped link may have. They get rows so that they can be removed. */
export function straysOf(table: Table, known: readonly { name: string }[]): Parameter[] {
  return Object.keys(table)
    .filter((key) => known.every(({ name }) => name !== key))
    .map((name) => ({
      name,
      about: "This key is not known here.",
      kind: { type: "any" },
      default: undefined,
      required: false,
    }));
}

/** A card with more parameters than this shows only its first few. */
const LONG_CARD = 9;

/** A list of tables, such as operations or a compound's parts. */
function Cards({
  name,
  kind,
  path,
  tables,
}: {
  name: string;
  kind: Kind;
  path: Path;
  tables: readonly Table[];
}) {
  const { set } = useContext(EditingContext);
  const forms = kind.type === "form" ? formsOf(kind.definition) : [];
  const one = name.replace(/s$/, "").replaceAll("-", " ");
  const replace = (changed: readonly Table[]) => {
    set(path, changed.length > 0 ? changed : undefined);
  };
  return (
    <div class="cards" data-path={path.join(".")}>
      {tables.map((table, index) => {
        const form = formIn(forms, table);
        const parameters = form?.parameters ?? (kind.type === "table" ? kind.parameters : []);
        const title = label(form?.name ?? one);
        const strays = straysOf(table, form ? [{ name: form.key }, ...parameters] : parameters);
        const inner = [...path, index];
        return (
          <section class="card" key={`${String(index)} ${title}`} aria-label={title}>
            <header>
              <h3 title={form?.about}>{title}</h3>
              {index > 0 && (
                <IconButton
                  icon="up"
                  label={`Move ${title.toLowerCase()} up`}
                  onClick={() => {
                    replace(tables.toSpliced(index, 1).toSpliced(index - 1, 0, table));
                  }}
                />
              )}
              <IconButton
                icon="remove"
                label={`Remove ${title.toLowerCase()}`}
                onClick={() => {
                  replace(tables.toSpliced(index, 1));
                }}
              />
            </header>
            <MessageAt path={inner} />
            {form && <MessageAt path={[...inner, form.key]} />}
            <Fields
              parameters={[...parameters, ...strays]}
              table={table}
              path={inner}
              first={parameters.length > LONG_CARD ? 3 : Infinity}
            />
          </section>
        );
      })}
      <MessageAt path={path} />
      <Adder
        what={one}
        forms={forms}
        onAdd={(table) => {
          replace([...tables, table]);
        }}
      />
    </div>
  );
}

/** Choosing and adding are two steps, since arrow keys change a closed menu's choice at every press. */
function Adder({
  what,
  forms,
  onAdd,
}: {
  what: string;
  forms: readonly Form[];
  onAdd: (table: Table) => void;
}) {
  const add = (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const form = forms[event.currentTarget.querySelector("select")?.selectedIndex ?? 0];
    onAdd(form?.name === undefined ? {} : { [form.key]: form.name });
  };
  return (
    <form class="adder" onSubmit={add}>
      {forms.length > 0 && (
        <select aria-label={`New ${what}`}>
          {forms.map(({ name = "", about }) => (
            <option key={name} value={name} title={about}>
              {label(name)}
            </option>
          ))}
        </select>
      )}
      <button type="submit">Add {what}</button>
    </form>
  );
}
