// A control for any key of a job, chosen by the key's entry in the form.

import { el, fileButton, newId, problemLine, sentence } from "./dom.js";
import { entryOf, field } from "./fields.js";
import { itemsBox, menu, textBox, tied, toggle } from "./inputs.js";
import { asText, describe, isBlock, spelled } from "./paths.js";
import { pictureButton } from "./pictures.js";
import { slider } from "./sliders.js";
import { get, set, watch } from "./store.js";
import { uploader } from "./uploads.js";

export const SIDES = [
  { value: "1", label: "One side" },
  { value: "2", label: "Both sides" },
];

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

/** An empty box leaves its key out. */
function typed(input, path, toValue = (text) => text) {
  return tied(input, {
    value: () => get(path),
    keep: (value) => set(path, value, { typing: true }),
    fromText: (text) => (text.trim() ? toValue(text) : undefined),
  });
}

function box(entry, props = {}) {
  const placeholder = entry.placeholder ?? describe(entry.default ?? (entry.control === "text" ? "" : "Automatic"));
  return textBox({ placeholder, ...props });
}

function plain(path, entry) {
  return typed(box(entry), path);
}

function number(path, entry) {
  return typed(box(entry, { inputmode: "decimal" }), path);
}

function text(path, entry) {
  return typed(box(entry), path, asText);
}

function longText(path, entry) {
  return typed(el("textarea", { rows: 3, dir: "auto", placeholder: entry.placeholder }), path, asText);
}

function list(path) {
  const input = el("textarea", { rows: 3, dir: "auto", placeholder: "One on each line" });
  const keep = (items) => set(path, items.length ? items : undefined, { typing: true });
  return itemsBox(input, { value: () => get(path), keep, between: "\n", joiner: "\n", toItem: (line) => line.trim() });
}

/** A box that suggests its choices, and takes other values too. */
function suggesting(path, entry) {
  const options = (entry.choices ?? []).map(({ value, label }) => el("option", { value }, label));
  const suggestions = el("datalist", { id: newId() }, options);
  return el("div", { class: "row joined" }, typed(box(entry, { list: suggestions.id }), path), suggestions);
}

function choice(path, entry, wordOf = describe) {
  const named = (entry.choices ?? []).map((own) => ({ ...own, label: sentence(own.label) }));
  const choices = [{ value: "", label: entry.placeholder ?? "Automatic" }, ...named];
  const value = () => {
    const chosen = wordOf(get(path));
    return choices.find((own) => spelled(own.value) === spelled(chosen))?.value ?? chosen;
  };
  return menu({}, { choices: () => choices, value, keep: (chosen) => set(path, chosen || undefined) });
}

const ON_OFF = [
  { value: "on", label: "On" },
  { value: "off", label: "Off" },
];
const SWITCH_WORDS = { true: "on", yes: "on", false: "off", no: "off" };

/** Many switches are on or off by what else the job holds, so leaving one out is a third choice. */
function onOff(path, entry) {
  const word = (value) => (isBlock(value) ? "on" : (SWITCH_WORDS[describe(value).toLowerCase()] ?? describe(value)));
  if (entry.default == null) return choice(path, { ...entry, choices: ON_OFF }, word);
  return toggle({ value: () => word(get(path) ?? entry.default) === "on", keep: (on) => set(path, on ? "on" : "off") });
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
  const [named, problem] = [suggesting(path, entry), problemLine()];
  named.append(fileButton("File…", entry.accept, uploader(problem, (name) => set(path, name))));
  return el("div", {}, named, problem);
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
