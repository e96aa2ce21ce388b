// Shows the screen that the address names, so that reloading and going back both work.

import { call } from "./api.js";
import { el, fill, problemLine, tell } from "./dom.js";
import { editor } from "./editor.js";
import { startScreen } from "./start.js";
import { begin, redo, saved, store, undo } from "./store.js";

async function screenFor(work) {
  const answer = work ? await call("read", { work }) : {};
  if (answer.job) {
    begin(work, answer);
    return editor();
  }
  if (answer.problems) tell("That work did not open", answer.problems);
  begin(null);
  document.title = "printmaze";
  return startScreen();
}

async function show() {
  await saved();
  const screen = await screenFor(location.hash.slice(1));
  fill(document.getElementById("screen"), screen);
  screen.querySelector("h1").focus();
}

function shortcut(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !store.work || document.querySelector("dialog")) return;
  const press = (id) => () => document.getElementById(id).click();
  const actions = { z: event.shiftKey ? redo : undo, y: redo, p: press("print"), s: press("save") };
  const action = actions[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
}

const form = await call("form");
if (form.problems) {
  const refusal = el("main", { class: "start" }, el("h1", {}, "printmaze"), problemLine(form.problems));
  fill(document.getElementById("screen"), refusal);
} else {
  store.form = form;
  let showing = show();
  addEventListener("hashchange", () => (showing = showing.catch(reportError).then(show)));
  addEventListener("keydown", shortcut);
  addEventListener("beforeunload", (event) => store.saving !== "saved" && event.preventDefault());
  // A file dropped beside its place would otherwise take the place of the page.
  for (const name of ["dragover", "drop"]) {
    addEventListener(name, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  }
}
