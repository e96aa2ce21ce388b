// What the Class, Teaching and Book panels are built from.

import { button, el, fill, keepChildren, newId } from "./dom.js";
import { describe, partsOf } from "./paths.js";
import { get, store, watch } from "./store.js";

export function isOff(value) {
  return /^(off|no|false|none)$/i.test(describe(value));
}

export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export function part(title, ...children) {
  const heading = el("h3", { id: newId() }, title);
  return el("section", { class: "stack part", "aria-labelledby": heading.id }, heading, children);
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

/** Whether a block such as `book` is on. With nothing after it, it is. */
export function isOn(path) {
  const parts = partsOf(path);
  const holder = parts.length > 1 ? get(parts.slice(0, -1)) : store.job;
  return Object.hasOwn(Object(holder), parts.at(-1)) && !isOff(get(path));
}
