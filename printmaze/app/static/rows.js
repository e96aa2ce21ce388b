// A list of the job as a table to type in. Its last row is empty, and typing there adds an item.

import { el, setText } from "./dom.js";
import { problemsAt } from "./fields.js";
import { textBox, tied } from "./inputs.js";
import { iconButton, repeated } from "./parts.js";
import { read, write } from "./paths.js";
import { store, update, watch } from "./store.js";

/** The items at `path`. Where the job names a file for them, there are none. */
export function itemsAt(path, job = store.job) {
  return Array.isArray(read(job, path)) ? read(job, path) : [];
}

/**
 * `columns` are `{title, create(cell)}`. A cell has the row's `item()`, `change(edit, isTyping)` and the box's `props`.
 * `asBlock(item)` gives an item as keys, and `emptied(job)` tidies up when the last one has gone.
 */
export function rows({ path, noun, columns, more, asBlock, emptied }) {
  function change(index, edit, run) {
    const editItem = (job) => {
      const items = itemsAt(path, job);
      edit((items[index] = asBlock(items[index])));
      write(job, path, items);
    };
    update(editItem, { run });
  }

  function remove(index) {
    update((job) => {
      itemsAt(path, job).splice(index, 1);
      if (!itemsAt(path, job).length) emptied?.(job);
    });
  }

  function rowAt(index) {
    const [name, key] = [`${noun} ${index + 1}`, `${path}.${index}`];
    const problem = problemsAt(key);
    const cells = columns.map(({ title, create }) =>
      create({
        item: () => asBlock(itemsAt(path)[index]),
        change: (edit, isTyping) => change(index, edit, isTyping ? `${name} ${title}` : null),
        props: { "aria-label": `${title}, ${name}`, "aria-describedby": problem.id },
      }),
    );
    const number = el("span", { class: "row-number", "aria-hidden": "true" });
    const drop = iconButton("✕", `Remove ${name}`, () => {
      remove(index);
      if (index === itemsAt(path).length) cells[0].focus();
    });
    cells[0].addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing) element.nextSibling?.querySelector("input").focus();
    });
    const element = el("div", { class: "rows-row", "data-key": key }, number, cells, drop, problem);
    return watch(element, () => {
      const isNew = index === itemsAt(path).length;
      element.classList.toggle("new", isNew);
      setText(number, isNew ? "+" : String(index + 1));
      cells[0].placeholder = isNew ? more : "";
    });
  }

  const titles = columns.map(({ title }) => el("span", {}, title));
  const head = el("div", { class: "rows-row rows-head", "aria-hidden": "true" }, el("span"), titles);
  const body = repeated(el("div", { class: "rows-body" }), () => itemsAt(path).length + 1, rowAt);
  return el("div", { class: `rows ${noun}` }, head, body);
}

export function textColumn(title, key, placeholder) {
  const create = ({ item, change, props }) =>
    tied(textBox({ placeholder, ...props }), {
      value: () => item()[key],
      keep: (text) => change((edited) => (edited[key] = text), true),
    });
  return { title, create };
}
