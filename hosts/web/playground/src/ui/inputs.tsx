// One input for each kind of value. None checks a value: the recipe does, and its message is shown beside it.

import { useRef, useState } from "preact/hooks";
import type { Choice, KindOf } from "../recipe/schema.ts";
import { isList, parseValue, printValue, type Value } from "../recipe/value.ts";
import { colorBytes } from "../view/color.ts";
import { Icon } from "./icons.tsx";
import { reachOf } from "./slider.ts";
import { label } from "./wording.ts";

export interface InputProps {
  /** The attributes that tie an input to its label and message. */
  tie: { "aria-label": string; id?: string; "aria-invalid"?: boolean; "aria-describedby"?: string };
  /** What was given. */
  value: Value | undefined;
  /** What applies when nothing is. */
  fallback: Value | undefined;
  onChange: (value: Value | undefined) => void;
}

/** Text that is being typed. A half-typed value, such as "-", counts only once its box is left. */
function useDraft(
  shown: string,
  read: (text: string) => Value,
  isWhole: (value: Value) => boolean,
  onChange: InputProps["onChange"],
) {
  const [draft, setDraft] = useState<string>();
  const commit = (text: string) => {
    onChange(text.trim() === "" ? undefined : read(text.trim()));
  };
  type Typed = { currentTarget: { value: string } };
  return {
    value: draft ?? shown,
    spellcheck: false,
    autocomplete: "off",
    autocapitalize: "off" as const,
    onInput: ({ currentTarget: { value: text } }: Typed) => {
      setDraft(text);
      if (text.trim() !== "" && isWhole(read(text.trim()))) commit(text);
    },
    onChange: ({ currentTarget: { value: text } }: Typed) => {
      commit(text);
      setDraft(undefined);
    },
    onBlur: () => {
      setDraft(undefined);
    },
  };
}

function readNumber(text: string): Value {
  const number = Number(text.replace("−", "-"));
  return Number.isFinite(number) ? number : text;
}

const show = (value: Value | undefined) => (value === undefined ? "" : printValue(value));

function NumberBox({ tie, value, fallback, onChange, step }: InputProps & { step: number }) {
  const current = value ?? fallback;
  const draft = useDraft(show(current), readNumber, (read) => typeof read === "number", onChange);
  const nudge = (event: KeyboardEvent) => {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (direction === undefined) return;
    event.preventDefault();
    draft.onBlur();
    const moved = (typeof current === "number" ? current : 0) + direction * step * (event.shiftKey ? 10 : 1);
    onChange(Number(moved.toPrecision(10)));
  };
  return <input type="text" class="number" placeholder="auto" onKeyDown={nudge} {...tie} {...draft} />;
}

export function NumberInput(props: InputProps & { kind: KindOf<"number">; unit: string }) {
  const { value, fallback, onChange, kind, unit } = props;
  const current = value ?? fallback;
  const number = typeof current === "number" ? Math.min(Math.max(current, kind.min), kind.max) : 0;
  // The reach follows typed values, and stays put while the slider itself moves.
  const [near, setNear] = useState(number);
  const slid = useRef(number);
  if (number !== slid.current) {
    slid.current = number;
    setNear(number);
  }
  const { min, max, step } = reachOf(kind, unit, near);
  return (
    <div class="slider">
      <input
        type="range"
        aria-hidden="true"
        tabIndex={-1}
        min={min}
        max={max}
        step={step}
        value={number}
        class={current === undefined ? "unset" : undefined}
        style={{ "--filled": `${String((100 * Math.max(0, number - min)) / (max - min))}%` }}
        onInput={({ currentTarget }) => {
          slid.current = currentTarget.valueAsNumber;
          onChange(slid.current);
        }}
        // Letting go at the far end makes room for more.
        onChange={() => Math.abs(slid.current) >= max && setNear(slid.current)}
      />
      <span
        class="with-unit"
        data-unit={current === undefined || show(current).length + unit.length > 6 ? "" : unit}
      >
        <NumberBox {...props} step={step} />
      </span>
    </div>
  );
}

export function VectorInput({
  tie,
  value,
  fallback,
  onChange,
  length,
  whole,
}: InputProps & { length: number; whole: boolean }) {
  const current = [value, fallback].find(isList);
  const start = isList(fallback) ? fallback : [];
  const axes = ["X", "Y", "Z", "W"].slice(0, length);
  return (
    <div class="vector">
      {axes.map((axis, index) => (
        <NumberBox
          key={axis}
          tie={{
            ...tie,
            "aria-label": `${tie["aria-label"]} ${axis}`,
            ...(index > 0 && { id: `${tie.id}-${axis}` }),
          }}
          value={current?.[index]}
          fallback={undefined}
          step={whole ? 1 : 0.1}
          onChange={(changed) => {
            onChange(
              axes.map((_, other) => (other === index ? changed : current?.[other]) ?? start[other] ?? 0),
            );
          }}
        />
      ))}
    </div>
  );
}

export function SwitchInput({ tie, value, fallback, onChange }: InputProps) {
  return (
    <input
      type="checkbox"
      checked={(value ?? fallback) === true}
      onChange={({ currentTarget }) => {
        onChange(currentTarget.checked);
      }}
      {...tie}
    />
  );
}

export function ChoiceInput({
  tie,
  value,
  fallback,
  onChange,
  choices,
}: InputProps & { choices: readonly Choice[] }) {
  const current = show(value ?? fallback);
  const isListed = current === "" || choices.some(({ name }) => name === current);
  return (
    <select
      value={current}
      onChange={({ currentTarget }) => {
        onChange(currentTarget.value === "" ? undefined : parseValue(currentTarget.value));
      }}
      {...tie}
    >
      {fallback === undefined && <option value="">Auto</option>}
      {!isListed && <option value={current}>{current}</option>}
      {choices.map(({ name, about }) => (
        <option key={name} value={name} title={about}>
          {label(name)}
        </option>
      ))}
    </select>
  );
}

export function TextInput({ tie, value, fallback, onChange }: InputProps) {
  const current = value ?? fallback;
  const draft = useDraft(
    typeof current === "string" ? current : show(current),
    String,
    () => false,
    onChange,
  );
  return <input type="text" placeholder="auto" {...tie} {...draft} />;
}

/** A colour picker takes only `#rrggbb`. */
function toHex(color: string): string {
  const digits = colorBytes(color, "#3a404b").map((byte) => byte.toString(16).padStart(2, "0"));
  return `#${digits.slice(0, 3).join("")}`;
}

export function ColorInput(props: InputProps) {
  return (
    <div class="color">
      <input
        type="color"
        aria-label={`Pick ${props.tie["aria-label"].toLowerCase()}`}
        value={toHex(show(props.value ?? props.fallback))}
        onInput={({ currentTarget }) => {
          props.onChange(currentTarget.value);
        }}
      />
      <TextInput {...props} />
    </div>
  );
}

export function FileInput({ tie, value, onChoose }: InputProps & { onChoose: () => void }) {
  const chosen = typeof value === "string" ? value : undefined;
  return (
    <button
      type="button"
      class="file"
      onClick={onChoose}
      {...tie}
      aria-label={`${tie["aria-label"]}: ${chosen ?? "choose a file"}`}
    >
      <Icon name="open" />
      <span>{chosen ?? "Choose a file…"}</span>
    </button>
  );
}

export function JsonInput({ tie, value, fallback, onChange }: InputProps) {
  const shown = show(value ?? fallback).replaceAll("],", "], ");
  const draft = useDraft(shown, parseValue, (read) => typeof read !== "string", onChange);
  return (
    <textarea rows={Math.min(6, Math.ceil((shown.length + 1) / 22))} placeholder="auto" {...tie} {...draft} />
  );
}
