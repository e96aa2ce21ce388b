// A class's groups, each with a level and spelling words of its own.

import { button, el, pair, problemLine, setText } from "./dom.js";
import { labelled, withProblems } from "./fields.js";
import { itemsBox, textBox } from "./inputs.js";
import { levelMenu } from "./levels.js";
import { counted, iconButton, repeated } from "./parts.js";
import { describe, isBlock, listOf } from "./paths.js";
import { store, update, watch } from "./store.js";

const NAMES = ["Red", "Blue", "Green", "Yellow", "Purple", "Orange"];

export function groupNames(job = store.job) {
  return isBlock(job.groups) ? Object.keys(job.groups) : [];
}

/** Case and spacing do not matter in a group's name. */
export function groupNamed(name, job = store.job) {
  const bare = (text) => describe(text).toLowerCase().replace(/[-_\s]/g, "");
  return groupNames(job).find((group) => bare(group) === bare(name));
}

export function addGroup(job, name) {
  if (!groupNamed(name, job)) job.groups = { ...(isBlock(job.groups) && job.groups), [describe(name)]: {} };
}

function pupilsIn(job, name) {
  return listOf(job.roster).filter((pupil) => pupil?.group && groupNamed(pupil.group, job) === name);
}

function rename(job, name, newName) {
  for (const pupil of pupilsIn(job, name)) pupil.group = newName;
  const entries = Object.entries(job.groups).map(([own, keys]) => [own === name ? newName : own, keys]);
  job.groups = Object.fromEntries(entries);
}

function remove(job, name) {
  for (const pupil of pupilsIn(job, name)) delete pupil.group;
  delete job.groups[name];
  if (!groupNames(job).length) delete job.groups;
}

/** The name is a key of the job, so it changes when the box is left, and not at each letter. */
function nameBox(name, number, problem) {
  const box = textBox({ "aria-label": `Name of group ${number}` });
  box.addEventListener("change", () => {
    const typed = box.value.trim();
    const isTaken = ![undefined, name()].includes(groupNamed(typed));
    setText(problem, isTaken ? `There is already a group called ${typed}.` : "");
    if (typed && !isTaken) update((job) => rename(job, name(), typed));
    box.value = name();
  });
  let shown;
  return watch(box, () => {
    if (name() !== shown) box.value = shown = name();
  });
}

function card(index, add) {
  const name = () => groupNames()[index];
  const item = () => store.job.groups[name()] ?? {};
  const change = (edit, run) => update((job) => edit((job.groups[name()] ??= {})), { run });
  const keepWords = (spell) =>
    change((group) => (spell.length ? (group.trail = { spell }) : delete group.trail), `words of group ${index}`);
  const words = itemsBox(textBox({ placeholder: "Optional" }), {
    value: () => item().trail?.spell,
    keep: keepWords,
    between: /[,;،]/,
    joiner: ", ",
  });
  const size = el("span", { class: "hint" });
  const problem = problemLine();
  const drop = iconButton("✕", `Remove group ${index + 1}`, () => {
    update((job) => remove(job, name()));
    add.focus();
  });
  const head = el("div", { class: "row joined" }, nameBox(name, index + 1, problem), size, drop);
  const level = labelled("Age or level", levelMenu({ item, change }, "Usual"));
  const element = el("div", { class: "item", role: "group", "aria-label": `Group ${index + 1}` }, head, problem);
  element.append(pair(level, labelled("Own words to spell", words)));
  return watch(element, () => {
    setText(size, Array.isArray(store.job.roster) ? counted(pupilsIn(store.job, name()).length, "pupil") : "");
  });
}

export function groups() {
  const add = button("+ Add a group", () => {
    const numbered = Array.from({ length: groupNames().length + 1 }, (_, index) => `Group ${index + 1}`);
    update((job) => addGroup(job, [...NAMES, ...numbered].find((name) => !groupNamed(name))));
    cards.lastChild.querySelector("input").select();
  });
  const cards = repeated(el("div", { class: "items" }), () => groupNames().length, (index) => card(index, add));
  return withProblems(el("div", { class: "items" }, cards, add), "groups");
}
