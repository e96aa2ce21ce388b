// A control for any key of a job, chosen by the key's entry in the form.

import { upload } from "./api.js";
import { el, fileButton, fill, newId, sentence, setText } from "./dom.js";
import { entryOf, field } from "./fields.js";
import { asText, describe, isBlock, spelled } from "./paths.js";
import { pictureButton } from "./pictures.js";
import { slider } from "./sliders.js";
import { get, set, store, watch } from "./store.js";

export { problemsAt } from "./fields.js";

/** `options` may replace any part of the entry, such as `label`, and may add a `hint` or a `placeholder`. */
export function control(path, options = {}) {
  const entry = { ...entryOf(path), ...options };
  const input = INPUTS[entry.control] ?? plain;
  // In a box of one line, values that take turns would run together into one.
  const takesTurns = Array.isArray(get(path)) && [plain, number, text].includes(input);
  return field(path, entry, (takesTurns ? list : input)(path, entry));
}

/** A control with the form's own sentence under it. */
export function explained(path, options = {}) {
  return control(path, { hint: entryOf(path).about, ...options });
}

/** Ties a box to its key. The box is rewritten only when the change came from elsewhere, so the caret stays. */
function typed(input, path, { toValue = (text) => text, toText = describe } = {}) {
  let shown = null;
  input.addEventListener("input", () => {
    const value = input.value.trim() ? toValue(input.value) : undefined;
    shown = JSON.stringify(value);
    set(path, value, { typing: true });
  });
  return watch(input, () => {
    if (JSON.stringify(get(path)) === shown) return;
    shown = JSON.stringify(get(path));
    input.value = toText(get(path));
  });
}

function box(entry, props = {}) {
  const placeholder = entry.placeholder ?? describe(entry.default ?? (entry.control === "text" ? "" : "Automatic"));
  return el("input", { type: "text", dir: "auto", autocomplete: "off", placeholder, ...props });
}

function plain(path, entry) {
  return typed(box(entry), path);
}

function number(path, entry) {
  return typed(box(entry, { inputmode: "decimal" }), path);
}

function text(path, entry) {
  return typed(box(entry), path, { toValue: asText });
}

function longText(path, entry) {
  return typed(el("textarea", { rows: 3, dir: "auto", placeholder: entry.placeholder }), path, { toValue: asText });
}

/** One item to a line. An item with keys of its own is kept whole while its line is untouched. */
function list(path) {
  const items = (value) => [value ?? []].flat();
  const known = new Map();
  const toText = (value) => {
    for (const item of items(value)) known.set(describe(item), item);
    return items(value).map(describe).join("\n");
  };
  const toValue = (lines) =>
    lines
      .split("\n")
      .filter((line) => line.trim())
      .map((line) => known.get(line) ?? line);
  return typed(el("textarea", { rows: 3, dir: "auto", placeholder: "One on each line" }), path, { toValue, toText });
}

/** A box that suggests its choices, and takes other values too. */
function suggesting(path, entry) {
  const options = (entry.choices ?? []).map(({ value, label }) => el("option", { value }, label));
  const suggestions = el("datalist", { id: newId() }, options);
  return el("div", { class: "row joined" }, typed(box(entry, { list: suggestions.id }), path), suggestions);
}

function choice(path, entry, wordOf = describe) {
  const choices = entry.choices ?? [];
  const unset = el("option", { value: "" }, entry.placeholder ?? "Automatic");
  const options = choices.map(({ value, label, about }) => el("option", { value, title: about }, sentence(label)));
  const other = el("option", { disabled: true });
  const select = el("select", { onchange: () => set(path, select.value || undefined) }, unset, options, other);
  return watch(select, () => {
    const chosen = wordOf(get(path));
    const option = [unset, ...options].find(({ value }) => spelled(value) === spelled(chosen));
    setText(other, option ? "" : chosen);
    other.hidden = Boolean(option);
    (option ?? other).selected = true;
  });
}

const SWITCH_WORDS = { true: "on", yes: "on", false: "off", no: "off" };

/** Many switches are on or off by what else the job holds, so leaving one out is a third choice. */
function onOff(path, entry) {
  const word = (value) => (isBlock(value) ? "on" : (SWITCH_WORDS[describe(value).toLowerCase()] ?? describe(value)));
  if (entry.default == null) {
    return choice(
      path,
      {
        ...entry,
        choices: [
          { value: "on", label: "On" },
          { value: "off", label: "Off" },
        ],
      },
      word,
    );
  }
  const input = el("input", {
    type: "checkbox",
    role: "switch",
    onchange: () => set(path, input.checked ? "on" : "off"),
  });
  return watch(input, () => (input.checked = word(get(path) ?? entry.default) === "on"));
}

function color(path, entry) {
  const swatch = el("input", { type: "color", "aria-label": `Pick: ${entry.label}` });
  swatch.addEventListener("input", () => set(path, swatch.value, { typing: true }));
  const pen = document.createElement("canvas").getContext("2d"); // turns a colour's name into #rrggbb
  watch(swatch, () => {
    pen.fillStyle = "white";
    pen.fillStyle = describe(get(path) ?? entry.default);
    if (pen.fillStyle.startsWith("#")) swatch.value = pen.fillStyle;
  });
  return el("div", { class: "row joined" }, plain(path, { placeholder: "Automatic", ...entry }), swatch);
}

function file(path, entry) {
  const problem = el("p", { class: "problem", role: "alert" });
  const row = suggesting(path, entry);
  row.append(
    fileButton("File…", entry.accept, async (chosen) => {
      const { name, problems = [] } = await upload(store.work, chosen);
      fill(
        problem,
        problems.map(({ message }) => sentence(message)),
      );
      if (name) set(path, name);
    }),
  );
  return el("div", {}, row, problem);
}

const INPUTS = {
  age: slider,
  choice,
  color,
  file,
  font: file,
  level: slider,
  list,
  "long-text": longText,
  number,
  paper: suggesting,
  picture: pictureButton,
  shape: pictureButton,
  switch: onOff,
  text,
};
