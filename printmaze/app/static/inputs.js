// Boxes, menus and switches that show `value()`, and give what the user makes of it to `keep`.

import { el, fill } from "./dom.js";
import { asText, describe, listOf } from "./paths.js";
import { watch } from "./store.js";

export function textBox(props) {
  return el("input", { type: "text", dir: "auto", autocomplete: "off", ...props });
}

/** The box is rewritten only by a change from elsewhere, so the caret stays. */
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

function withoutBullet(item) {
  return asText(item.replace(/^\s*(\d+[.)]|[-*•])\s/, "").trim());
}

/** A box of items, split at `between`. One such as `{file: words.txt}` is kept whole while its text is untouched. */
export function itemsBox(input, { value, keep, between, joiner, toItem = withoutBullet }) {
  const known = new Map();
  const toText = (items) => {
    for (const item of listOf(items)) known.set(describe(item), item);
    return listOf(items).map(describe).join(joiner);
  };
  const fromText = (text) =>
    text
      .split(between)
      .map((item) => known.get(item.trim()) ?? toItem(item))
      .filter(Boolean);
  return tied(input, { value: () => listOf(value()), keep, toText, fromText });
}

/** A menu of `choices()`, which are `{value, label, about}`. A value that is not among them shows as it is. */
export function menu(props, { choices, value, keep }) {
  const select = el("select", { onchange: () => keep(select.value), ...props });
  let listed;
  return watch(select, () => {
    const [all, chosen] = [[...choices()], describe(value())];
    if (!all.some((choice) => choice.value === chosen)) all.push({ value: chosen, label: chosen });
    if (JSON.stringify(all) !== listed) {
      listed = JSON.stringify(all);
      fill(select, all.map((choice) => el("option", { value: choice.value, title: choice.about }, choice.label)));
    }
    select.value = chosen;
  });
}

export function tickBox(props, { value, keep }) {
  const input = el("input", { type: "checkbox", onchange: () => keep(input.checked), ...props });
  return watch(input, () => (input.checked = value()));
}

export function toggle(tie) {
  return tickBox({ role: "switch" }, tie);
}
