// The Page panel: words, paper and answers, and last every key of a job.

import { control, explained, SIDES } from "./controls.js";
import { fold, pair, stack } from "./dom.js";
import { store } from "./store.js";

// Lists of blocks have panels of their own, and the app decides where files go.
const LEFT_OUT = ["sections", "roster", "groups", "mazes.trail.quiz", "output", "extends"];

/** The controls of a block's keys, and then a fold for each block inside it. */
function keysIn(block) {
  const { keys } = store.form;
  const inside = (parent) => Object.keys(keys).filter((key) => key.split(".").slice(0, -1).join(".") === parent);
  const own = inside(block).filter((key) => !LEFT_OUT.includes(key));
  const blocks = own.filter((key) => keys[key].control === "block");
  return [
    own.filter((key) => !blocks.includes(key)).map((key) => explained(key)),
    blocks.filter((key) => inside(key).length).map((key) => fold(keys[key].label, () => keysIn(key))),
  ];
}

function create() {
  const paper = control("page.size", { label: "Paper", control: "choice" });
  return stack(
    control("title"),
    control("mazes.instructions", { control: "text", placeholder: "Words above each maze" }),
    pair(paper, control("page.orientation")),
    pair(control("answers.place", { label: "Answer key" }), control("language")),
    fold("Header and footer", () =>
      ["fields", "header", "footer", "logo", "numbers"].map((key) => explained(`page.${key}`)),
    ),
    fold("Printing", () => [
      control("page.margins", { control: "length", hint: "Such as 15mm or 0.5in" }),
      control("page.sides", { control: "choice", choices: SIDES }),
      explained("page.per_sheet"),
      explained("answers.per_page"),
    ]),
    fold("Every setting", () => keysIn("")),
  );
}

export default { id: "page", title: "Page", applies: () => true, create };
