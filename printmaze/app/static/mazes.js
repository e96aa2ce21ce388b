// The Mazes panel: how hard, how many, and what they are made of.

import { control, explained } from "./controls.js";
import { button, el, fold, pair, stack } from "./dom.js";
import { listOf, read, write } from "./paths.js";
import { choosePicture, gallery } from "./pictures.js";
import { get, update, watch } from "./store.js";

const SHAPES = ["rectangle", "circle", "heart", "star", "hexagon", "cat", "rocket", "butterfly"];

/** Age and level are two ways to say one thing, so choosing one takes the other away. */
function hardness() {
  const ways = [
    { path: "mazes.age", name: "By age", label: "Age", first: "7" },
    { path: "mazes.difficulty", name: "By level", label: "Level", first: "medium" },
  ];
  const choose = (way) =>
    update((job) => {
      const value = get(way.path) ?? way.first;
      for (const { path } of ways) write(job, path, path === way.path ? value : undefined);
    });
  const buttons = ways.map((way) => button(way.name, () => choose(way)));
  const sliders = ways.map(({ path, label }) => control(path, { label }));
  const segments = el("div", { class: "segments", role: "group", "aria-label": "How hard" }, buttons);
  return watch(el("div", { class: "stack hardness" }, segments, sliders), () => {
    const sections = listOf(get("sections"));
    const hasLevel = get("mazes.difficulty") !== undefined;
    const byAge = get("mazes.age") !== undefined || (!hasLevel && sections.some((section) => read(section, "age")));
    buttons[0].setAttribute("aria-pressed", byAge);
    buttons[1].setAttribute("aria-pressed", !byAge);
    sliders[0].hidden = !byAge;
    sliders[1].hidden = byAge && !hasLevel;
  });
}

function create() {
  const search = [el("span", { class: "blank" }), el("span", {}, "More…")];
  const extra = button(search, () => choosePicture("mazes.shape"), { class: "tile", "aria-label": "More shapes" });
  const count = control("mazes.count", { label: "How many mazes", placeholder: "One page" });
  return stack(
    hardness(),
    pair(count, control("mazes.per_page", { label: "On each page" })),
    gallery("mazes.shape", "shape", { names: SHAPES, extra }),
    gallery("mazes.grid", "grid"),
    fold("Twists and turns", () => ["ends", "reveal", "loops", "weave"].map((key) => explained(`mazes.${key}`))),
    fold("Size and carving", () => ["size", "corridor", "algorithm"].map((key) => explained(`mazes.${key}`))),
  );
}

export default { id: "mazes", title: "Mazes", applies: () => true, create };
