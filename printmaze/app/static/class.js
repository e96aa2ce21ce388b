// The Class panel: who gets a sheet, their groups and levels, and how the sheets are printed.

import { call } from "./api.js";
import { control } from "./controls.js";
import { button, el, setText } from "./dom.js";
import { addGroup, groupNamed, groupNames, groups } from "./groups.js";
import { intake } from "./intake.js";
import { levelMenu } from "./levels.js";
import { counted, isOff, isOn, labelled, part, withProblems } from "./parts.js";
import { asText, describe, isBlock } from "./paths.js";
import { menu, rows, textColumn } from "./rows.js";
import { get, store, update, watch } from "./store.js";

const PER_SHEET = [
  { value: "2", label: "Two, to cut apart" },
  { value: "4", label: "Four, to cut apart" },
];
const SIDES = [
  { value: "1", label: "One side" },
  { value: "2", label: "Both sides" },
];

/** A pupil may be a bare name. */
function asBlock(pupil) {
  return isBlock(pupil) ? pupil : { name: pupil ?? "" };
}

function typedList(job) {
  return Array.isArray(job.roster) ? job.roster : [];
}

function rosterFile() {
  return Array.isArray(get("roster")) || isOff(get("roster")) ? undefined : get("roster.file");
}

const pupils = {
  items: () => typedList(store.job),
  asBlock,
  change(index, edit, run) {
    const change = (job) => {
      job.roster = typedList(job);
      edit((job.roster[index] = asBlock(job.roster[index])));
    };
    update(change, { run });
  },
  remove: (index) =>
    update((job) => {
      job.roster.splice(index, 1);
      if (job.roster.length) return;
      delete job.roster;
      delete job.groups;
    }),
};

function groupMenu({ item, change, props }) {
  return menu(props, {
    choices: () => [{ value: "", label: "None" }, ...groupNames().map((name) => ({ value: name, label: name }))],
    value: () => groupNamed(item().group) ?? item().group,
    keep: (name) => change((pupil) => (name ? (pupil.group = asText(name)) : delete pupil.group)),
  });
}

function table() {
  const columns = [
    textColumn("Name", "name"),
    { title: "Group", create: groupMenu },
    { title: "Age or level", create: (cell) => levelMenu(cell, "As the class") },
  ];
  const element = rows({ noun: "pupil", columns, list: pupils, more: "Add a name" });
  return watch(element, () => {
    element.hidden = Boolean(rosterFile());
    element.classList.toggle("ungrouped", !groupNames().length && !pupils.items().some((pupil) => pupil?.group));
  });
}

async function read(source) {
  const { pupils: items, ...rest } = await call("read_class", { work: store.work, ...source });
  return { items, ...rest };
}

function take(found, { adding }) {
  update((job) => {
    job.roster = [...(adding ? typedList(job) : []), ...found];
    for (const { group } of found) if (group) addGroup(job, group);
  });
}

/** Lets the teacher say which columns hold the names and the groups. */
function columnChoice({ headings = [], problems }, readAgain) {
  if (headings.length < 2) return null;
  const select = (unset) => el("select", {}, el("option", { value: "" }, unset), headings.map((value) => el("option", { value }, value)));
  const [name, surname, group] = [select("Automatic"), select("None"), select("Automatic")];
  const again = () => {
    const names = [name.value, surname.value].filter(Boolean);
    readAgain({ columns: { ...(names.length && { name: names }), ...(group.value && { group: group.value }) } });
  };
  const menus = el("div", { class: "pair" }, labelled("Names", name), labelled("Surnames", surname), labelled("Groups", group));
  const body = el("div", { class: "items" }, menus, button("Read the list again", again));
  return el("details", { class: "columns", open: Boolean(problems) }, el("summary", {}, "Choose the columns"), body);
}

/** An opened job may name a file. It stays so until the teacher asks to edit its names. */
function fileNotice(receive) {
  const words = el("p");
  const edit = () => {
    const { file, ...columns } = isBlock(get("roster")) ? get("roster") : { file: get("roster") };
    receive({ file, columns });
  };
  const element = el("div", { class: "item" }, words, button("Copy the names here to edit them", edit));
  return watch(element, () => {
    element.hidden = !rosterFile();
    setText(words, `The names come from ${describe(rosterFile())}.`);
  });
}

function create() {
  const list = intake({
    label: "Paste your class list",
    placeholder: "Paste names here, from a spreadsheet or one on each line",
    table: table(),
    read,
    take,
    told: (count) => `Read ${counted(count, "pupil")}`,
    remedy: columnChoice,
  });
  const about = el("p", { class: "hint" }, "Each pupil gets a named sheet with a maze of their own. You get one key.");
  const grouping = part("Groups", el("p", { class: "hint" }, "Only your key shows who is in which."), groups());
  const printing = [
    control("page.per_sheet", { label: "Sheets on a page", control: "choice", choices: PER_SHEET, placeholder: "One" }),
    control("page.sides", { label: "Print on", control: "choice", choices: SIDES }),
  ];
  return el(
    "div",
    { class: "stack" },
    withProblems(part("Pupils", about, list.element, fileNotice(list.receive)), "roster"),
    watch(grouping, () => (grouping.hidden = !isOn("roster") && !groupNames().length)),
    part("Paper", el("div", { class: "pair" }, printing)),
  );
}

export default { id: "class", title: "Class", applies: (job) => Boolean(job.roster) || !isOn("book"), create };
