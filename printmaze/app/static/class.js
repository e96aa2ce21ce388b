// The Class panel: who gets a sheet, their groups and levels, and how the sheets are printed.

import { call } from "./api.js";
import { control } from "./controls.js";
import { button, el, setText } from "./dom.js";
import { addGroup, groupNamed, groupNames, groups } from "./groups.js";
import { intake } from "./intake.js";
import { levelMenu, usualLevel } from "./levels.js";
import { isOff, isOn, labelled, listOf, part, withProblems } from "./parts.js";
import { asText, describe, isBlock } from "./paths.js";
import { menu, rows, textColumn } from "./rows.js";
import { get, set, store, update, watch } from "./store.js";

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
    { title: "Age or level", create: (cell) => levelMenu(cell, "Usual") },
  ];
  const element = rows({ noun: "pupil", columns, list: pupils, more: "Add a name" });
  return watch(element, () => {
    element.hidden = Boolean(rosterFile());
    element.classList.toggle("ungrouped", !groupNames().length && !pupils.items().some((pupil) => pupil?.group));
  });
}

async function read(source) {
  const { pupils: items, ...rest } = await call("read_class", { work: store.work, ...source });
  // A typed list has no `order`, so it takes the order that its file was printed in.
  const rank = ({ group }) => [...groupNames(), undefined].indexOf(groupNamed(group));
  if (source.columns?.order === "group") items?.sort((one, other) => rank(one) - rank(other));
  return { items, ...rest };
}

function take(found, { adding }) {
  update((job) => {
    job.roster = [...(adding ? typedList(job) : []), ...found];
    for (const { group } of found) if (group) addGroup(job, group);
  });
}

/** Lets the teacher say which tab and columns hold the names and the groups. */
function columnChoice({ headings = [], sheets = [], problems }, readAgain, { columns = {} }) {
  if (headings.length < 2 && sheets.length < 2) return null;
  function select(unset, values, value = "") {
    const options = values.map((text) => el("option", { value: text }, text));
    return el("select", { value }, el("option", { value: "" }, unset), options);
  }
  const name = select("Automatic", headings, listOf(columns.name)[0]);
  const surname = select("None", headings, listOf(columns.name)[1]);
  const group = select("Automatic", headings, columns.group);
  const sheet = select("The open one", sheets, columns.sheet);
  const names = () => [name.value, surname.value].filter(Boolean);
  const again = () => readAgain({ columns: { name: names(), group: group.value, sheet: sheet.value } });
  sheet.addEventListener("change", () => readAgain({ columns: { sheet: sheet.value } }));
  const menus = [labelled("Names", name), labelled("Surnames", surname), labelled("Groups", group)];
  if (sheets.length > 1) menus.unshift(labelled("Tab", sheet));
  const body = el("div", { class: "items" }, el("div", { class: "pair" }, menus), button("Read the list again", again));
  return el("details", { class: "columns", open: Boolean(problems) }, el("summary", {}, "Choose the columns"), body);
}

/** An opened job may name a file. It stays so until the teacher asks to edit its names. */
function fileNotice(receive) {
  const words = el("p");
  const edit = () => {
    const { file, ...columns } = isBlock(get("roster")) ? get("roster") : { file: get("roster") };
    receive({ file, columns, groups: groupNames() });
  };
  const element = el("div", { class: "item" }, words, button("Copy the names here to edit them", edit));
  return watch(element, () => {
    element.hidden = !rosterFile();
    setText(words, `The names come from ${describe(rosterFile())}.`);
  });
}

function nameShape() {
  const toggle = () => set("mazes.shape", input.checked ? { text: "{name}" } : undefined);
  const input = el("input", { type: "checkbox", role: "switch", onchange: toggle });
  const field = labelled("In the shape of their name", input);
  return watch(field, () => {
    input.checked = get("mazes.shape.text") === "{name}";
    field.hidden = !input.checked && !isOn("roster");
  });
}

function create() {
  const list = intake({
    label: "Paste your class list",
    placeholder: "Paste names here, from a spreadsheet or one on each line",
    table: table(),
    read,
    take,
    noun: "pupil",
    count: () => pupils.items().length,
    remedy: columnChoice,
  });
  const about = el("p", { class: "hint" }, "Each pupil gets a named sheet with a maze of their own. You get one key.");
  const grouping = part("Groups", el("p", { class: "hint" }, "Only your key shows who is in which."), groups());
  const count = control("mazes.count", { label: "Mazes for each", placeholder: "One page" });
  const printing = [
    control("page.per_sheet", { label: "Pages on each sheet", control: "choice", choices: PER_SHEET, placeholder: "One" }),
    control("page.sides", { label: "Print on", control: "choice", choices: SIDES }),
  ];
  return el(
    "div",
    { class: "stack" },
    withProblems(part("Pupils", about, list.element, fileNotice(list.receive)), "roster"),
    watch(grouping, () => (grouping.hidden = !isOn("roster") && !groupNames().length)),
    part("Their sheets", el("div", { class: "pair" }, usualLevel(), count, printing), nameShape()),
  );
}

export default { id: "class", title: "Class", applies: (job) => Boolean(job.roster) || !isOn("book"), create };
