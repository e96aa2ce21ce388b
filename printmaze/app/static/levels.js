// One menu for how hard a pupil's, a group's or a section's mazes are: an age or a level.

import { plainName } from "./dom.js";
import { labelled } from "./fields.js";
import { menu } from "./inputs.js";
import { describe, isBlock } from "./paths.js";
import { store, update } from "./store.js";

const AGES = ["3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "14", "18"];

function choice(key, value) {
  const text = describe(value).toLowerCase();
  const name = key === "age" ? `Age ${text}` : /^\d/.test(text) ? `Level ${text}` : plainName(text);
  return { value: `${key}:${text}`, label: name };
}

function choicesOf(key, own) {
  const usual = key === "age" ? AGES : store.form.keys["mazes.difficulty"].choices.map(({ value }) => value);
  const choices = usual.filter((value) => value !== "none").map((value) => choice(key, value));
  const isListed = own === undefined || choices.some(({ value }) => value === choice(key, own).value);
  return isListed ? choices : [...choices, choice(key, own)];
}

/** The key that sets a block's level, and that level at its first maze and, if it changes, its last. */
export function levelOf(block) {
  const key = ["difficulty", "age"].find((name) => block?.[name] != null);
  const value = block?.[key];
  return isBlock(value) ? { key, first: value.from, last: value.to } : { key, first: value };
}

export function levelMenu({ item, change, props }, unset) {
  const own = (key) => (levelOf(item()).key === key ? levelOf(item()).first : undefined);
  const keep = (chosen) =>
    change((block) => {
      const [key, first] = chosen.split(":");
      const before = levelOf(block);
      if (key !== before.key) for (const name of ["age", "difficulty"]) delete block[name];
      const stillRamps = key === before.key && before.last && first !== "tracing";
      if (key) block[key] = stillRamps ? { from: first, to: before.last } : first;
    });
  return menu(props, {
    choices: () => [{ value: "", label: unset }, ...["age", "difficulty"].flatMap((key) => choicesOf(key, own(key)))],
    value: () => {
      const { key, first } = levelOf(item());
      return key ? choice(key, first).value : "";
    },
    keep,
  });
}

/** The job's own, which pupils and groups have unless they say otherwise. */
export function usualLevel() {
  const change = (edit) => update((job) => edit((job.mazes ??= {})));
  return labelled("Age or level", levelMenu({ item: () => store.job.mazes, change }, "Automatic"));
}

/** The level of the last maze, on the same scale as the first. */
export function lastLevelMenu({ item, change, props }) {
  const choices = () => {
    const { key, first, last } = levelOf(item());
    const others = key && first !== "tracing" && !Array.isArray(first) ? choicesOf(key, last) : [];
    return [{ value: "", label: "The same" }, ...others.filter(({ value }) => !value.endsWith("tracing"))];
  };
  const value = () => {
    const { key, last } = levelOf(item());
    return last ? choice(key, last).value : "";
  };
  const keep = (chosen) =>
    change((block) => {
      const { key, first } = levelOf(block);
      block[key] = chosen ? { from: first, to: chosen.split(":")[1] } : first;
    });
  return menu(props, { choices, value, keep });
}
