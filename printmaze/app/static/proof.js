// The book as it stands: its cover, its page count and its printer's rules.

import { call } from "./api.js";
import { button, el, fill, setText, showProblems } from "./dom.js";
import { counted } from "./parts.js";
import { get, showPage, store, watch } from "./store.js";

const PAUSE = 300; // ms: rules take every page, so they wait until the changes stop
const COVER_WIDTH = 480;

function coverFile() {
  if (get("book.printer") === "download") return 0;
  return store.preview.files.findIndex(({ role }) => role === "cover");
}

function ruleRow({ name, needs, has, ok }) {
  const mark = el("td", { class: ok ? "met" : "broken" }, ok ? "✓" : "✗", el("span", { class: "unseen" }, ok ? "met" : "not met"));
  return el("tr", {}, mark, el("th", { scope: "row" }, name), el("td", {}, has), el("td", { class: "hint" }, needs));
}

function verdictOf(rules) {
  const broken = rules.filter(({ ok }) => !ok).map(({ name }) => name.toLowerCase());
  if (!rules.length) return "No printer’s rules to meet";
  return broken.length ? `✗ Breaks the printer’s rules: ${broken.join(", ")}` : "✓ Meets the printer’s rules";
}

export function proof() {
  const image = el("img", { alt: "The cover" });
  const cover = button(image, () => showPage(coverFile(), 1), { class: "cover", title: "Show the cover", hidden: true });
  const pages = el("strong", { class: "pages" });
  const verdict = el("p", { class: "verdict" });
  const faults = el("p", { class: "problem" });
  const table = el("tbody");
  const titles = ["Met", "Rule", "Your book", "Needed"].map((title) => el("th", { scope: "col" }, title));
  const all = el("details", { class: "rules", hidden: true }, el("summary", {}, "See each of the printer’s rules"));
  all.append(el("table", {}, el("thead", {}, el("tr", {}, titles)), table));
  let asked;
  let pause;

  async function showCover(work, job) {
    const file = coverFile();
    const answer = file < 0 ? {} : await call("preview", { work, job, file, page: 1, width: COVER_WIDTH });
    if (job !== store.job) return;
    cover.hidden = !answer.image;
    if (answer.image) image.src = answer.image;
  }

  async function showRules(work, job) {
    const { rules = [], problems = [], stale } = await call("rules", { work, job });
    if (job !== store.job) return;
    if (stale) return showRules(work, job);
    const broken = [...problems, ...rules.filter(({ ok }) => !ok)];
    setText(verdict, problems.length ? "The rules could not be checked" : verdictOf(rules));
    verdict.className = `verdict ${broken.length ? "broken" : rules.length ? "met" : ""}`;
    showProblems(faults, broken);
    fill(table, rules.map(ruleRow));
    all.hidden = !rules.length;
  }

  async function ask() {
    const { work, job } = store;
    if (job !== asked) return;
    await showCover(work, job);
    if (job === store.job) await showRules(work, job);
  }

  const facts = el("div", { role: "status" }, pages, verdict);
  const element = el("div", { class: "item proof" }, cover, facts);

  function refresh() {
    if (store.drawing || store.job === asked || element.closest("[hidden]")) return;
    asked = store.job;
    clearTimeout(pause);
    verdict.className = "verdict";
    setText(faults, "");
    if (store.problems.length || !store.preview) {
      all.hidden = true;
      setText(verdict, "Mend the mistake to check the rules");
      return;
    }
    setText(pages, counted(store.preview.files.find(({ role }) => role === "puzzles").pages, "page"));
    setText(verdict, "Checking…");
    pause = setTimeout(ask, PAUSE);
  }

  // Behind another tab it asks nothing, and catches up when it comes into view.
  new IntersectionObserver(refresh).observe(element);
  return [watch(element, refresh), el("div", { class: "items proof-rules" }, faults, all)];
}
