// The Teaching panel: what pupils collect or answer on their way through.

import { control } from "./controls.js";
import { button, el, hint, newId, pair, stack } from "./dom.js";
import { labelled, overruled, withProblems } from "./fields.js";
import { itemsBox, tickBox } from "./inputs.js";
import { usualLevel } from "./levels.js";
import { depending } from "./parts.js";
import { describe, isBlock, listOf } from "./paths.js";
import { quiz } from "./quiz.js";
import { get, set, store, watch } from "./store.js";

const TRAIL = "mazes.trail";
const SIGNS = { add: "+ Add", subtract: "− Take away", multiply: "× Multiply", divide: "÷ Divide" };
const TABLES = Array.from({ length: 11 }, (_, index) => String(index + 2));
const FIRST_QUIZ = [
  ["Legs on a spider", "8"],
  ["Days in a week", "7"],
  ["Sides of a triangle", "3"],
  ["Months in a year", "12"],
].map(([question, answer]) => ({ question, answer }));

/** An empty list stays in the job, so that its kind of trail stays chosen while the box is cleared. */
function lines(path, label, { rows, between, help }) {
  const keep = (items) => set(path, items, { typing: true });
  const box = itemsBox(el("textarea", { rows, dir: "auto" }), { value: () => get(path), keep, between, joiner: "\n" });
  return labelled(label, box, help);
}

/** Boxes to tick for a key that holds a list. Values with no box are kept. */
function ticks(path, label, names) {
  const chosen = () => listOf(get(path)).map((value) => describe(value).toLowerCase());
  const boxes = names.map(([value, name]) => {
    const keep = (ticked) => {
      const values = ticked ? [...chosen(), value] : chosen().filter((other) => other !== value);
      set(path, values.length ? values : undefined);
    };
    return el("label", { class: "chip" }, tickBox({}, { value: () => chosen().includes(value), keep }), name);
  });
  return el("fieldset", { class: "field" }, el("legend", {}, label), el("div", { class: "chips" }, boxes));
}

function spelling(path) {
  const help = "One on each line. Each word gets a maze; with 8 or more on a page, a whole list fits one sheet.";
  return lines(path, "Words to spell", { rows: 8, between: /[\n\t,;،]/, help });
}

function counting(path) {
  const from = control(`${path}.from`, { label: "From" });
  const by = control(`${path}.by`, { label: "In steps of", placeholder: "1" });
  const to = control(`${path}.to`, { label: "To", placeholder: "Automatic" });
  return [el("div", { class: "pair three" }, from, by, to), hint("Steps of -1 count down.")];
}

function sums(path) {
  const limits = ["up_to", "count"].map((key) => control(`${path}.${key}`, { placeholder: "Automatic" }));
  return [
    hint("With nothing chosen, the sums suit the age."),
    ticks(`${path}.use`, "Kinds of sum", Object.entries(SIGNS)),
    ticks(`${path}.table`, "Times tables", TABLES.map((table) => [table, table])),
    pair(limits),
  ];
}

function stones(path) {
  const hasLists = () => get(`${path}.right`) !== undefined || get(`${path}.wrong`) !== undefined;
  const ways = [{ multiples_of: "3" }, { right: ["b"], wrong: ["d", "p", "q"] }];
  const buttons = ["Multiples", "My own lists"].map((name, index) => {
    const isChosen = () => Number(hasLists()) === index;
    const element = button(name, () => {
      ways[Number(hasLists())] = get(path) ?? ways[0];
      set(path, ways[index]);
    });
    return watch(element, () => element.setAttribute("aria-pressed", isChosen()));
  });
  const box = { rows: 5, between: /[\n\t]/ };
  const lists = () => [
    pair(lines(`${path}.right`, "Step on", box), lines(`${path}.wrong`, "Keep off", box)),
    hint("Letters, words or emoji, one on each line."),
  ];
  const numbers = () => {
    const largest = control(`${path}.up_to`, { placeholder: "Automatic" });
    return pair(control(`${path}.multiples_of`, { label: "Multiples of" }), largest);
  };
  return [
    el("div", { class: "segments", role: "group", "aria-label": "What to follow" }, buttons),
    depending(hasLists, (own) => (own ? lists() : numbers())),
  ];
}

const KINDS = [
  { key: "spell", title: "Spelling", sign: "c a t", first: ["rabbit", "garden"], create: spelling },
  { key: "counting", title: "Counting", sign: "2 4 6", first: { from: "2", by: "2" }, create: counting },
  { key: "sums", title: "Sums", sign: "7 × 8", first: {}, create: sums },
  { key: "follow", title: "Stepping stones", sign: "b d b", first: { multiples_of: "3" }, create: stones },
  { key: "quiz", title: "Quiz", sign: "?", first: FIRST_QUIZ, create: quiz },
  { title: "Just a maze", sign: "–", create: () => [] },
];

function kindAt(path) {
  const trail = get(path);
  const names = isBlock(trail) ? Object.keys(trail) : [describe(trail).toLowerCase()];
  return KINDS.find(({ key }) => names.includes(key)) ?? KINDS.at(-1);
}

// What was typed for each kind, so that a look at another loses nothing.
const setAside = new Map();

function choose(path, kind, isInList) {
  const place = ({ key }) => `${store.work} ${path} ${key}`;
  setAside.set(place(kindAt(path)), get(path));
  if (kind.key) set(path, setAside.get(place(kind)) ?? { [kind.key]: kind.first });
  else set(path, isInList ? "none" : undefined);
}

function trail(path, legend, isInList) {
  const name = newId();
  const tiles = KINDS.map((kind) => {
    const radio = el("input", { type: "radio", name, onchange: () => choose(path, kind, isInList) });
    watch(radio, () => (radio.checked = kindAt(path) === kind));
    const sign = el("span", { class: "sign", "aria-hidden": "true" }, kind.sign);
    return el("label", { class: "tile" }, radio, sign, el("span", {}, kind.title));
  });
  return [
    el("fieldset", { class: "field" }, el("legend", {}, legend), el("div", { class: "tiles kinds" }, tiles)),
    depending(() => kindAt(path), (kind) => kind.create(`${path}.${kind.key}`)),
  ];
}

/** An opened job may list several trails, which take turns. */
function trails(turns) {
  if (!turns) return trail(TRAIL, "What do they practise?", false);
  return get(TRAIL).map((_, turn) => trail(`${TRAIL}.${turn}`, `Turn ${turn + 1} of ${turns}`, true));
}

function create() {
  const turns = () => (Array.isArray(get(TRAIL)) ? get(TRAIL).length : 0);
  const exercise = withProblems(stack(depending(turns, trails), overruled(TRAIL)), TRAIL);
  const perPage = control("mazes.per_page", { control: "number" });
  return stack(exercise, el("div", { class: "pair part" }, usualLevel(), perPage));
}

export default { id: "teaching", title: "Teaching", applies: () => true, create };
