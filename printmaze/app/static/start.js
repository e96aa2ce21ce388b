// The first screen: four things to make, and work to go back to.

import { call, openFile, url } from "./api.js";
import { button, dialog, el, fileButton, fold, problemLine, row, sentence, tell } from "./dom.js";
import { icon } from "./icons.js";

const MOST_RECENT = 6;

export function openButton(label, props) {
  async function open(file) {
    const { work, notes, problems } = await openFile(file);
    if (problems) return tell(`${file.name} did not open`, problems);
    location.hash = work;
    if (notes.length) dialog(`Opened ${file.name}`, notes.map((note) => el("p", {}, sentence(note))));
  }
  return fileButton(label, ".yaml,.yml,.zip", open, props);
}

function starterCard({ title, about, job, image }) {
  async function start() {
    // The server fixes a new seed, so that next week's class set is not this week's again.
    const { work, problems } = await call("create", { job: { ...job, seed: "random" } });
    if (problems) tell("That did not start", problems);
    else location.hash = work;
  }
  const picture = el("span", { class: "picture" }, el("img", { src: url(image), alt: "" }));
  return button([picture, el("strong", {}, title), el("span", { class: "hint" }, about)], start, { class: "starter" });
}

function workRow({ id, title, changed }) {
  const name = title || "Untitled";
  const when = new Date(changed * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

  function askToRemove() {
    async function remove() {
      const { problems } = await call("remove", { work: id });
      box.close();
      if (problems) return tell("That was not deleted", problems);
      item.remove();
      document.querySelector("h1").focus();
    }
    const choices = [
      button("Keep it", () => box.close(), { autofocus: true }),
      button("Delete", remove, { class: "danger" }),
    ];
    const warning = el("p", {}, "This cannot be undone. Files that you saved or downloaded stay.");
    const box = dialog(`Delete “${name}”?`, warning, row(choices));
  }

  const link = el("a", { href: `#${id}` }, el("strong", { dir: "auto" }, name), el("span", { class: "hint" }, when));
  const item = el("li", {}, link, button(icon("remove"), askToRemove, { class: "quiet", "aria-label": `Delete ${name}` }));
  return item;
}

export async function startScreen() {
  const answers = await Promise.all([call("starters", { locale: navigator.language }), call("works")]);
  const [{ starters = [], problems }, { works = [] }] = answers;
  const rows = (some) => el("ul", { class: "works" }, some.map(workRow));
  const brand = el("p", { class: "brand" }, el("img", { src: "/static/logo.svg", alt: "" }), "printmaze");
  const recent = el(
    "section",
    { class: "stack" },
    el("h2", {}, "Carry on where you left off"),
    rows(works.slice(0, MOST_RECENT)),
    works.length > MOST_RECENT && fold("Older work", () => rows(works.slice(MOST_RECENT))),
  );
  return el(
    "main",
    { class: "start" },
    el("header", {}, brand, openButton("Open a saved file…")),
    el(
      "div",
      { class: "welcome" },
      el("h1", { tabindex: -1 }, "What shall we make today?"),
      el("p", {}, "Pick one. It is ready to print at once, and you can change anything."),
    ),
    problemLine(problems),
    el("div", { class: "starters" }, starters.map(starterCard)),
    works.length > 0 && recent,
    el("p", { class: "hint foot" }, "Everything stays on this computer, pupils’ names too."),
  );
}
