// Sliders for age and level: one value, or a ramp from the first maze to the last.

import { el, plainName, setText } from "./dom.js";
import { describe, isBlock } from "./paths.js";
import { get, set, watch } from "./store.js";

const SCALES = {
  age: { min: 2, max: 14, middle: 7, say: (years) => `${years} years` },
  level: {
    min: 1,
    max: 12,
    middle: 6,
    say(level, named) {
      const [nearest] = named.toSorted((a, b) => Math.abs(a.level - level) - Math.abs(b.level - level));
      return nearest ? `${level} · ${nearest.label}` : `Level ${level}`;
    },
  },
};

export function slider(path, entry) {
  const scale = SCALES[entry.control];
  const named = (entry.choices ?? []).filter(({ level }) => level);
  const numberOf = (word) => named.find(({ value }) => value === word.toLowerCase())?.level ?? Number(word || NaN);
  const [first, last] = [0, 1].map(() => el("input", { type: "range", min: scale.min, max: scale.max }));
  const [firstSays, lastSays] = [0, 1].map(() => el("span", { class: "reading", "aria-hidden": "true" }));
  const ramp = el("input", { type: "checkbox" });
  const lastRow = el("div", { class: "slider" }, last, lastSays);
  last.setAttribute("aria-label", `${entry.label} of the last maze`);

  const keep = (typing) => set(path, ramp.checked ? { from: first.value, to: last.value } : first.value, { typing });
  first.addEventListener("input", () => keep(true));
  last.addEventListener("input", () => keep(true));
  ramp.addEventListener("change", () => {
    last.value = Number(first.value) + 3;
    keep(false);
  });

  function show(input, says, value) {
    const number = numberOf(describe(value));
    const isPlain = !Number.isNaN(number);
    if (number > Number(input.max)) input.max = number;
    input.value = Number.isNaN(number) ? scale.middle : number;
    input.classList.toggle("unset", value === undefined);
    setText(says, isPlain ? scale.say(number, named) : plainName(describe(value)) || "Automatic");
    input.setAttribute("aria-valuetext", says.textContent);
  }

  const firstRow = el("div", { class: "slider" }, first, firstSays);
  const rampRow = el("label", { class: "check" }, ramp, "Harder from maze to maze");
  return watch(el("div", { class: "sliders" }, firstRow, lastRow, rampRow), () => {
    const value = get(path);
    ramp.checked = isBlock(value);
    lastRow.hidden = !ramp.checked;
    show(first, firstSays, ramp.checked ? value.from : value);
    if (ramp.checked) show(last, lastSays, value.to);
  });
}
