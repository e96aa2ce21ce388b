// The Page panel: words, paper and answers, and last every key of a job.

import { control, explained } from "./controls.js";
import { el, fold, plainName } from "./dom.js";
import { store } from "./store.js";

// Lists of blocks have panels of their own, and the app decides where files go.
const LEFT_OUT = /^(sections|roster|groups|output|extends|matrix|mazes\.trail\.quiz)(\.|$)/;

function everyKey() {
  const keys = Object.keys(store.form.keys).filter((key) => !LEFT_OUT.test(key));
  const leaves = keys.filter((key) => store.form.keys[key].control !== "block");
  const blocks = Map.groupBy(leaves, (key) => key.split(".").slice(0, -1).join(": ") || "general");
  return [...blocks].map(([block, paths]) => fold(plainName(block), () => paths.map((path) => explained(path))));
}

function create() {
  const paper = control("page.size", { label: "Paper", control: "choice" });
  return el(
    "div",
    { class: "stack" },
    control("title"),
    control("mazes.instructions", { control: "text", placeholder: "Words above each maze" }),
    el("div", { class: "pair" }, paper, control("page.orientation")),
    el("div", { class: "pair" }, control("answers.place", { label: "Answer key" }), control("language")),
    fold("Header and footer", () => ["fields", "header", "footer", "logo", "numbers"].map((key) => explained(`page.${key}`))),
    fold("Printing", () => [
      explained("page.margins", { control: "length" }),
      ...["page.sides", "page.per_sheet", "answers.per_page"].map((path) => explained(path)),
    ]),
    fold("Every setting", everyKey),
  );
}

export default { id: "page", title: "Page", applies: () => true, create };
