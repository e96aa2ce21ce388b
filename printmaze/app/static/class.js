// The Class panel: who gets a sheet, their groups and levels, and how the sheets are printed.

import { call } from "./api.js";
import { control, SIDES } from "./controls.js";
import { button, el, hint, pair, stack } from "./dom.js";
import { labelled, withProblems } from "./fields.js";
import { addGroup, groupNamed, groupNames, groups } from "./groups.js";
import { menu, toggle } from "./inputs.js";
import { intake } from "./intake.js";
import { levelMenu, usualLevel } from "./levels.js";
import { isOff, isOn, part } from "./parts.js";
import { asText, isBlock, listOf } from "./paths.js";
import { itemsAt, rows, textColumn } from "./rows.js";
import { get, set, store, watch } from "./store.js";

const PER_SHEET = [
  { value: "2", label: "Two, to cut apart" },
  { value: "4", label: "Four, to cut apart" },
];

/** A pupil may be a bare name. */
function asBlock(pupil) {
  return isBlock(pupil) ? pupil : { name: pupil ?? "" };
}

/** The file that an opened job names, and how to read it. */
function named() {
  const roster = get("roster");
  if (Array.isArray(roster) || isOff(roster)) return {};
  const { file, ...columns } = isBlock(roster) ? roster : { file: roster };
  return { file, columns, groups: groupNames() };
}

function emptied(job) {
  delete job.roster;
  delete job.groups;
}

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
  const element = rows({ path: "roster", noun: "pupil", columns, more: "Add a name", asBlock, emptied });
  const hasGroups = () => groupNames().length || itemsAt("roster").some((pupil) => pupil?.group);
  return watch(element, () => element.classList.toggle("ungrouped", !hasGroups()));
}

async function readClass(source) {
  const { pupils: items, ...rest } = await call("read_class", { work: store.work, ...source });
  // A typed list has no `order`, so it takes the order that its file was printed in.
  const rank = ({ group }) => [...groupNames(), undefined].indexOf(groupNamed(group));
  if (source.columns?.order === "group") items?.sort((one, other) => rank(one) - rank(other));
  return { items, ...rest };
}

function addGroups(job, pupils) {
  for (const { group } of pupils) if (group) addGroup(job, group);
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
  const body = el("div", { class: "items" }, pair(menus), button("Read the list again", again));
  return el("details", { class: "columns", open: Boolean(problems) }, el("summary", {}, "Choose the columns"), body);
}

function nameShape() {
  const value = () => get("mazes.shape.text") === "{name}";
  const keep = (on) => set("mazes.shape", on ? { text: "{name}" } : undefined);
  const element = labelled("In the shape of their name", toggle({ value, keep }));
  return watch(element, () => (element.hidden = !value() && !isOn("roster")));
}

function create() {
  const list = intake({
    path: "roster",
    noun: "pupil",
    label: "Paste your class list",
    placeholder: "Paste names here, from a spreadsheet or one on each line",
    table: table(),
    read: readClass,
    named,
    taken: addGroups,
    remedy: columnChoice,
  });
  const about = hint("Each pupil gets a named sheet with a maze of their own. You get one key.");
  const grouping = part("Groups", hint("Only your key shows who is in which."), groups());
  const count = control("mazes.count", { label: "Mazes for each", placeholder: "One page" });
  const printing = [
    control("page.per_sheet", { label: "Pages on each sheet", control: "choice", choices: PER_SHEET, placeholder: "One" }),
    control("page.sides", { label: "Print on", control: "choice", choices: SIDES }),
  ];
  return stack(
    withProblems(part("Pupils", about, list), "roster"),
    watch(grouping, () => (grouping.hidden = !isOn("roster") && !groupNames().length)),
    part("Their sheets", pair(usualLevel(), count, printing), nameShape()),
  );
}

export default { id: "class", title: "Class", applies: (job) => Boolean(job.roster) || !isOn("book"), create };
