// A place to paste a table or drop its file. The server reads it, as a build would.

import { button, el, fileButton, fill, hint, problemLine, row, sentence, setText, showProblems } from "./dom.js";
import { counted } from "./parts.js";
import { describe, write } from "./paths.js";
import { itemsAt } from "./rows.js";
import { store, undo, update, watch } from "./store.js";
import { takingDrops, uploader } from "./uploads.js";

const TABLES = ".csv,.tsv,.txt,.xlsx,.xls,.xlsb,.ods";

/**
 * `read({text} or {file})` gives `{items, notes}` or `{problems}`. The items go to `path`, and `taken` may do more.
 * `table` takes a paste of several lines too, and adds them to its own. `remedy` may offer a way round a problem.
 * `named()` is what to `read` where the job names a file.
 */
export function intake({ path, noun, label, placeholder, table, read, named, taken, remedy }) {
  const box = el("textarea", { rows: 2, dir: "auto", "aria-label": label, placeholder });
  const use = button("Use this list", () => receive({ text: box.value }), { class: "primary", hidden: true });
  const problem = problemLine();
  const report = el("div", { class: "report", role: "status" });
  const wayRound = el("div", { class: "depending" });
  let reported;

  async function receive(source, adding = false) {
    const { work } = store;
    const answer = await read(source);
    if (work !== store.work) return;
    showProblems(problem, answer.problems);
    if (answer.problems && source.text) box.value = source.text;
    if (!answer.problems) {
      box.value = "";
      accept(answer, adding);
    }
    use.hidden = !box.value;
    const wasAdded = adding && !answer.problems; // reading it again would add it twice
    fill(wayRound, !wasAdded && remedy?.(answer, (choices) => receive({ ...source, ...choices }, adding), source));
    reported = store.job;
  }

  function accept(answer, adding) {
    const [before, hadItems] = [store.job, itemsAt(path).length > 0];
    update((job) => {
      write(job, path, [...(adding ? itemsAt(path, job) : []), ...answer.items]);
      taken?.(job, answer.items);
    });
    reported = store.job;
    const add = () => {
      undo();
      accept(answer, true);
      box.focus();
    };
    const notes = answer.notes?.length ? answer.notes : [`Read ${counted(answer.items.length, noun)}`];
    const canAdd = !adding && hadItems && before !== store.job;
    const instead = canAdd && button(`Keep the earlier ${noun}s too`, add, { class: "reset" });
    fill(report, notes.map((note) => el("p", {}, sentence(note))), instead);
  }

  function takePaste(event, adding) {
    const text = event.clipboardData.getData("text/plain");
    if (!/[\n\t]/.test(text.trim())) return;
    event.preventDefault();
    receive({ text }, adding);
  }

  box.addEventListener("input", () => (use.hidden = !box.value.trim()));
  box.addEventListener("paste", (event) => box.value || takePaste(event, false));
  table.addEventListener("paste", (event) => takePaste(event, true));
  watch(report, () => {
    if (store.job === reported) return;
    for (const outdated of [report, wayRound, problem]) fill(outdated);
  });

  // An opened job may name a file. It stays so until the user asks to edit its rows.
  const words = el("p");
  const copy = button("Copy the list here to edit it", () => receive(named()));
  const notice = el("div", { class: "item" }, words, copy);
  watch(notice, () => {
    notice.hidden = !named().file;
    table.hidden = !notice.hidden;
    setText(words, `The ${noun}s come from ${describe(named().file)}.`);
  });

  const takeFile = uploader(problem, (file) => receive({ file }));
  const actions = row(use, fileButton("Choose a file…", TABLES, takeFile), hint("or drop it here"));
  const drop = el("div", { class: "drop" }, box, actions);
  return takingDrops(el("div", { class: "stack intake" }, drop, problem, report, wayRound, table, notice), takeFile);
}
