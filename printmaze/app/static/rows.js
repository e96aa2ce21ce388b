// A list of blocks as a table to type in. Its last row is empty, and typing there adds an item.

import { el, setText } from "./dom.js";
import { iconButton, repeated, tied } from "./parts.js";
import { describe } from "./paths.js";
import { watch } from "./store.js";

/**
 * `columns` are `{title, create(cell)}`. A cell has the row's `item()`, `change(edit, run)` and the box's `props`.
 * `list` has `items()`, `asBlock(item)`, `change(index, edit, run)` and `remove(index)`.
 */
export function rows({ noun, columns, list, more }) {
  const body = el("div", { class: "rows-body" });

  function row(index) {
    const name = `${noun} ${index + 1}`;
    const cells = columns.map(({ title, create }) =>
      create({
        item: () => list.asBlock(list.items()[index]),
        change: (edit, isTyping) => list.change(index, edit, isTyping ? `${name} ${title}` : null),
        props: { "aria-label": `${title}, ${name}` },
      }),
    );
    const number = el("span", { class: "row-number", "aria-hidden": "true" });
    const remove = iconButton("✕", `Remove ${name}`, () => {
      list.remove(index);
      if (index === list.items().length) cells[0].focus();
    });
    cells[0].addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing) element.nextSibling?.querySelector("input").focus();
    });
    const element = el("div", { class: "rows-row" }, number, cells, remove);
    return watch(element, () => {
      const isNew = index === list.items().length;
      element.classList.toggle("new", isNew);
      setText(number, isNew ? "+" : String(index + 1));
      cells[0].placeholder = isNew ? more : "";
    });
  }

  const titles = columns.map(({ title }) => el("span", {}, title));
  const head = el("div", { class: "rows-row rows-head", "aria-hidden": "true" }, el("span"), titles);
  return el("div", { class: `rows ${noun}` }, head, repeated(body, () => list.items().length + 1, row));
}

export function cellBox(props) {
  return el("input", { type: "text", dir: "auto", autocomplete: "off", ...props });
}

export function textColumn(title, key, placeholder) {
  const create = ({ item, change, props }) =>
    tied(cellBox({ placeholder, ...props }), {
      value: () => item()[key],
      keep: (text) => change((edited) => (edited[key] = text), true),
    });
  return { title, create };
}

/** A menu of `choices()`, which are `{value, label}`. A value that is not among them shows as it is. */
export function menu(props, { choices, value, keep }) {
  const select = el("select", { onchange: () => keep(select.value), ...props });
  let listed;
  return watch(select, () => {
    const [all, chosen] = [choices(), describe(value())];
    if (!all.some((choice) => choice.value === chosen)) all.push({ value: chosen, label: chosen });
    if (JSON.stringify(all) !== listed) {
      listed = JSON.stringify(all);
      select.replaceChildren(...all.map((choice) => el("option", { value: choice.value }, choice.label)));
    }
    select.value = chosen;
  });
}
