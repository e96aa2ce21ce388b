// A job's sections, as cards to add, order and remove.

import { control } from "./controls.js";
import { button, el, fold, pair, setText } from "./dom.js";
import { labelled, withProblems } from "./fields.js";
import { lastLevelMenu, levelMenu, levelOf } from "./levels.js";
import { iconButton, repeated } from "./parts.js";
import { describe, listOf } from "./paths.js";
import { get, showPage, store, update, watch } from "./store.js";

export function sectionList() {
  return listOf(get("sections"));
}

export function sectionName(index) {
  return describe(sectionList()[index]?.title) || `Section ${index + 1}`;
}

export function changeSections(edit) {
  update((job) => {
    job.sections = listOf(job.sections).map((section) => section ?? {});
    edit(job.sections);
    if (!job.sections.length) delete job.sections;
  });
}

/** It goes on from where the last one ends. */
function nextSection(sections) {
  const { key, first, last } = levelOf(sections.at(-1));
  const count = sections.at(-1)?.count ?? get("mazes.count") ?? "8";
  return { title: `Part ${sections.length + 1}`, count, ...(key && { [key]: last ?? first }) };
}

function details(path, index) {
  const show = () => {
    const file = store.preview?.files.findIndex(({ role }) => role === "puzzles");
    if (store.preview?.sections[index]) showPage(file, store.preview.sections[index]);
  };
  const both = (...keys) => pair(keys.map((key) => control(`${path}.${key}`)));
  return [
    control(`${path}.intro`),
    both("shape", "grid"),
    both("theme", "per_page"),
    control(`${path}.image`, { label: "Picture on its opening page" }),
    button("Show its first page", show),
  ];
}

function card(index, { move, remove }, isList) {
  const path = isList ? `sections.${index}` : "sections";
  const name = `section ${index + 1}`;
  const cell = { item: () => sectionList()[index], change: (edit) => changeSections((all) => edit(all[index])) };
  const up = iconButton("↑", `Move ${name} up`, () => move(index, -1));
  const down = iconButton("↓", `Move ${name} down`, () => move(index, 1));
  up.dataset.by = -1;
  down.dataset.by = 1;
  const title = control(`${path}.title`, { label: `Title of ${name}`, placeholder: "No title" });
  title.querySelector(".field-head").classList.add("unseen");
  const number = el("span", { class: "badge", "aria-hidden": "true" }, String(index + 1));
  const element = el(
    "div",
    { class: "item section", role: "group", "aria-label": `Section ${index + 1}` },
    el("div", { class: "item-head" }, number, title, up, down, iconButton("✕", `Remove ${name}`, () => remove(index))),
    el(
      "div",
      { class: "pair three" },
      control(`${path}.count`, { label: "Mazes" }),
      labelled("Starts at", levelMenu(cell, "As the book")),
      labelled("Ends at", lastLevelMenu(cell)),
    ),
    fold("Shape, theme and more", () => details(path, index)),
  );
  return watch(withProblems(element, path), () => {
    up.setAttribute("aria-disabled", index === 0);
    down.setAttribute("aria-disabled", index === sectionList().length - 1);
  });
}

export function sections(isList) {
  const status = el("p", { class: "unseen", role: "status" });

  function move(index, by) {
    const to = index + by;
    if (to < 0 || to >= sectionList().length) return;
    changeSections((all) => all.splice(to, 0, ...all.splice(index, 1)));
    cards.children[to].querySelector(`[data-by="${by}"]`).focus();
    setText(status, `${sectionName(to)} is now number ${to + 1} of ${sectionList().length}.`);
  }

  function remove(index) {
    setText(status, `Removed ${sectionName(index)}.`);
    changeSections((all) => all.splice(index, 1));
    if (!cards.children[index]) add.focus();
  }

  const add = button("+ Add a section", () => {
    changeSections((all) => all.push(nextSection(all)));
    cards.lastChild?.querySelector("input").select();
  });
  const create = (index) => card(index, { move, remove }, isList);
  const cards = repeated(el("div", { class: "items" }), () => sectionList().length, create);
  return el("div", { class: "items" }, cards, add, status);
}
