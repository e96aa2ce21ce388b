// The editing screen: a bar of actions, tabs of choices, and the preview.

import { url } from "./api.js";
import book from "./book.js";
import classSet from "./class.js";
import { button, dialog, download, el, setText } from "./dom.js";
import { icon } from "./icons.js";
import look from "./look.js";
import mazes from "./mazes.js";
import page from "./page.js";
import { describe } from "./paths.js";
import { previewPane } from "./preview.js";
import { deliver } from "./printing.js";
import { openButton } from "./start.js";
import { get, redo, save, store, undo, watch } from "./store.js";
import teaching from "./teaching.js";

// The tabs, in order. Each is `{id, title, applies(job), create()}`.
const PANELS = [book, classSet, teaching, mazes, look, page];
const ABOUT_COMMENTS =
  "The saved job has every key, but no comments. So the zip also holds the file that you opened, word for word, " +
  "under a name that ends in “-with-comments.txt”.";

function historyButton(name, action, steps) {
  const element = button(icon(name.toLowerCase()), action, { class: "quiet", "aria-label": name, title: name });
  // A button that is truly disabled would lose the focus.
  return watch(element, () => element.setAttribute("aria-disabled", !steps().length));
}

async function saveFile() {
  await save();
  if (store.saving === "failed") return;
  download(url("/api/save", { work: store.work }));
  if (store.commented) dialog("Saved, with your comments beside it", el("p", {}, ABOUT_COMMENTS));
}

function bar() {
  const title = el("h1", { tabindex: -1, dir: "auto" });
  const saving = el("p", { class: "hint", role: "status" });
  const logo = el("img", { src: "/static/logo.svg", alt: "" });
  const element = el(
    "header",
    { class: "bar" },
    el("a", { href: "#", class: "home", "aria-label": "Start screen", title: "Start screen" }, icon("back"), logo),
    el("div", { class: "name" }, title, saving),
    historyButton("Undo", undo, () => store.past),
    historyButton("Redo", redo, () => store.future),
    openButton("Open", { class: "quiet", title: "Open a saved file" }),
    button("Save", saveFile, { id: "save", class: "quiet", title: "Save a file to open again, or to share" }),
    button([icon("download"), "Download"], () => deliver("Download")),
    button([icon("print"), "Print"], () => deliver("Print"), { id: "print", class: "primary" }),
  );
  return watch(element, () => {
    setText(title, describe(get("title")) || "Untitled");
    setText(saving, store.saving === "failed" ? "Your last change is not kept" : "Kept on this computer");
    saving.classList.toggle("failed", store.saving === "failed");
    document.title = `${title.textContent} · printmaze`;
  });
}

function choices() {
  const remembered = `tab of ${store.work}`;
  let chosen = sessionStorage.getItem(remembered) ?? firstTab();
  const tabs = PANELS.map((panel) => {
    const [tabId, bodyId] = [`tab-${panel.id}`, `panel-${panel.id}`];
    const tab = button(panel.title, () => choose(panel.id), { role: "tab", id: tabId, "aria-controls": bodyId });
    return { panel, tab, body: el("div", { role: "tabpanel", id: bodyId, "aria-labelledby": tabId }) };
  });

  function choose(id) {
    chosen = id;
    sessionStorage.setItem(remembered, id);
    refresh();
  }

  function refresh() {
    const applying = tabs.filter(({ panel }) => panel.applies(store.job));
    const shown = applying.find(({ panel }) => panel.id === chosen) ?? applying[0];
    for (const row of tabs) {
      row.tab.hidden = !applying.includes(row);
      row.tab.tabIndex = row === shown ? 0 : -1;
      row.tab.setAttribute("aria-selected", row === shown);
      row.body.hidden = row !== shown;
    }
    if (!shown.body.firstChild) shown.body.append(shown.panel.create());
  }

  function onkeydown(event) {
    const visible = tabs.map(({ tab }) => tab).filter((tab) => !tab.hidden);
    const at = visible.indexOf(event.target);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % visible.length, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    visible.at(to).focus();
    visible.at(to).click();
  }

  const list = el("div", { role: "tablist", "aria-label": "Choices", onkeydown }, tabs.map(({ tab }) => tab));
  const bodies = tabs.map(({ body }) => body);
  return watch(el("section", { class: "choices", "aria-label": "Choices" }, list, bodies), refresh);
}

/** The tab of whatever makes this job more than a sheet. */
function firstTab() {
  const marks = { class: "roster", teaching: "mazes.trail", book: "book" };
  return Object.keys(marks).find((id) => get(marks[id]) !== undefined) ?? "mazes";
}

export function editor() {
  return el("div", { class: "editor" }, bar(), el("main", {}, choices(), previewPane()));
}
