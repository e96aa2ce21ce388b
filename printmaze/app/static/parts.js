// What the Class, Teaching and Book panels are built from.

import { button, el, fill, keepChildren, newId, sentence, setText } from "./dom.js";
import { asText, describe, partsOf } from "./paths.js";
import { get, store, watch } from "./store.js";

export function isOff(value) {
  return /^(off|no|false|none)$/i.test(describe(value));
}

/** A job may give one value in place of a list of one. */
export function listOf(value) {
  return [value ?? []].flat();
}

export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export function part(title, ...children) {
  const heading = el("h3", { id: newId() }, title);
  return el("section", { class: "stack part", "aria-labelledby": heading.id }, heading, children);
}

export function labelled(label, input, hint) {
  input.id ||= newId();
  const head = el("div", { class: "field-head" }, el("label", { for: input.id }, label));
  return el("div", { class: "field" }, head, input, el("p", { class: "hint" }, hint));
}

export function iconButton(icon, label, onclick) {
  return button(icon, onclick, { class: "quiet mini", "aria-label": label, title: label });
}

/** Made anew only when `choose` gives something else, so typing inside it keeps its focus. */
export function depending(choose, create) {
  const element = el("div", { class: "stack depending" });
  let chosen = element;
  return watch(element, () => {
    if (choose() === chosen) return;
    chosen = choose();
    fill(element, create(chosen));
  });
}

/** Keeps `count()` children in `element`. Each stays at its index, and shows whatever the job has there. */
export function repeated(element, count, create) {
  return watch(element, () => keepChildren(element, count(), create));
}

/** Ties a box to any value. It is rewritten only by a change from elsewhere, so the caret stays. */
export function tied(input, { value, keep, toText = describe, fromText = asText }) {
  let shown = null;
  input.addEventListener("input", () => {
    const typed = fromText(input.value);
    shown = JSON.stringify(typed);
    keep(typed);
  });
  return watch(input, () => {
    if (JSON.stringify(value()) === shown) return;
    shown = JSON.stringify(value());
    input.value = toText(value());
  });
}

const NUMBER_OR_BULLET = /^\s*(\d+[.)]\s|[-*•]\s)/;

/** A box of items, split at `between`. One such as `{file: words.txt}` is kept whole while its text is untouched. */
export function itemsBox(input, { value, keep, between, joiner }) {
  const known = new Map();
  const toText = (items) => {
    for (const item of listOf(items)) known.set(describe(item), item);
    return listOf(items).map(describe).join(joiner);
  };
  const fromText = (text) =>
    text
      .split(between)
      .map((item) => item.replace(NUMBER_OR_BULLET, "").trim())
      .filter(Boolean)
      .map((item) => known.get(item) ?? asText(item));
  return tied(input, { value: () => listOf(value()), keep, toText, fromText });
}

/** Adds to `element` a line for the mistakes under `path` that none of its own controls shows. */
export function withProblems(element, ...paths) {
  const isUnder = (key, path) => `${key}.`.startsWith(`${partsOf(path).join(".")}.`);
  const line = el("p", { class: "problem rest", role: "alert" });
  element.append(line);
  watch(line, () => {
    const shown = [...element.querySelectorAll("[data-key]")].map((field) => field.dataset.key);
    const rest = store.problems.filter(
      ({ key }) => paths.some((path) => isUnder(key, path)) && !shown.some((path) => isUnder(key, path)),
    );
    setText(line, rest.map(({ message }) => sentence(message)).join("\n"));
  });
  return element;
}

/** Makes `element` a place to drop a file. */
export function takingDrops(element, take) {
  const hasFile = (event) => event.dataTransfer.types.includes("Files");
  element.addEventListener("dragover", (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    element.classList.add("dropping");
  });
  element.addEventListener("dragleave", () => element.classList.remove("dropping"));
  element.addEventListener("drop", (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    event.stopPropagation();
    element.classList.remove("dropping");
    take(event.dataTransfer.files[0]);
  });
  return element;
}

/** Whether a block such as `book` is on. With nothing after it, it is. */
export function isOn(path) {
  const parts = partsOf(path);
  const holder = parts.length > 1 ? get(parts.slice(0, -1)) : store.job;
  return Object.hasOwn(Object(holder), parts.at(-1)) && !isOff(get(path));
}
