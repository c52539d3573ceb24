// The command line and the recipe that make what is shown.

import { useState } from "preact/hooks";
import type { Files } from "../build/job.ts";
import { commandFor } from "../recipe/command.ts";
import { recipeOf } from "../recipe/document.ts";
import type { Table } from "../recipe/value.ts";
import { CopyButton } from "./CopyButton.tsx";
import { save } from "./files.ts";
import { Icon } from "./icons.tsx";

/** Pieces of `text`, with those that `pattern`'s one group matches marked. */
function highlight(text: string, pattern: RegExp) {
  return text.split(pattern).map((piece, index) => (index % 2 === 1 ? <b key={index}>{piece}</b> : piece));
}

/** Each flag stays on a line with its value. */
function phrases(command: string) {
  return command
    .split(/ (?=--?[a-z])/)
    .flatMap((phrase, index) => [
      index > 0 && " ",
      <span key={phrase}>{highlight(phrase, /(^--?[\w-]+)/)}</span>,
    ]);
}

function FileList({ title, files }: { title: string; files: readonly (readonly [string, BlobPart])[] }) {
  return (
    <p class="files" hidden={files.length === 0}>
      {title}
      {files.map(([name, contents]) => (
        <button type="button" key={name} aria-label={`Download ${name}`} onClick={() => save(name, contents)}>
          <Icon name="download" />
          {name}
        </button>
      ))}
    </p>
  );
}

export function Source({
  mesh,
  inputs,
  sideFiles,
}: {
  mesh: Table;
  inputs: Files | undefined;
  sideFiles: Files | undefined;
}) {
  const [showsRecipe, setShowsRecipe] = useState(false);
  const [recipe, command] = [recipeOf(mesh), commandFor(mesh)];
  const text = showsRecipe ? recipe : command.words.join(" ");
  const recipeFile = command.recipe === undefined || showsRecipe ? [] : [[command.recipe, recipe] as const];
  return (
    <section class="source-text" aria-label="Make it yourself">
      <header>
        <div class="tabs">
          {["Command line", "Recipe"].map((title, index) => (
            <button
              type="button"
              key={title}
              aria-pressed={showsRecipe === (index === 1)}
              onClick={() => setShowsRecipe(index === 1)}
            >
              {title}
            </button>
          ))}
        </div>
        <CopyButton icon="copy" label="Copy" text={() => text} />
      </header>
      <div class="scrolled">
        <pre class={showsRecipe ? "recipe" : "command"}>
          {showsRecipe ? highlight(recipe, /([\w-]+(?= = )|^\[.*\]$)/m) : phrases(text)}
        </pre>
        <FileList title="Reads" files={[...recipeFile, ...(inputs ?? [])]} />
        <FileList title="Also writes" files={[...(sideFiles ?? [])]} />
      </div>
    </section>
  );
}
