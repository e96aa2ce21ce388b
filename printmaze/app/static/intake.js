// A place to paste a table or drop its file. The server reads it, as a build would.

import { upload } from "./api.js";
import { button, el, fileButton, fill, sentence, setText } from "./dom.js";
import { counted, takingDrops } from "./parts.js";
import { store, undo, watch } from "./store.js";

const TABLES = ".csv,.tsv,.txt,.xlsx,.xls,.xlsb,.ods";

/**
 * `read({text} or {file})` gives `{items, notes}` or `{problems}`, and `take(items, {adding})` puts them in the job.
 * `table` takes a paste of several lines too, and adds them to its own. `remedy` may offer a way round a problem.
 */
export function intake({ label, placeholder, table, noun, count, read, take, remedy = () => null }) {
  const box = el("textarea", { rows: 2, dir: "auto", "aria-label": label, placeholder });
  const use = button("Use this list", () => receive({ text: box.value }), { class: "primary", hidden: true });
  const problem = el("p", { class: "problem", role: "alert" });
  const report = el("div", { class: "report", role: "status" });
  const wayRound = el("div", { class: "depending" });
  let reported;

  async function receive(source, adding = false) {
    const { work } = store;
    const answer = await read(source);
    if (work !== store.work) return;
    showProblems(answer.problems);
    if (answer.problems && source.text) box.value = source.text;
    if (!answer.problems) {
      box.value = "";
      accept(answer, adding);
    }
    use.hidden = !box.value;
    const wasAdded = adding && !answer.problems; // reading it again would add it twice
    fill(wayRound, !wasAdded && remedy(answer, (choices) => receive({ ...source, ...choices }, adding), source));
    reported = store.job;
  }

  function accept(answer, adding) {
    const [before, hadItems] = [store.job, count() > 0];
    take(answer.items, { adding });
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

  function showProblems(problems = []) {
    setText(problem, problems.map(({ message }) => sentence(message)).join("\n"));
  }

  async function takeFile(file) {
    const { name, problems } = await upload(store.work, file);
    if (problems) showProblems(problems);
    else await receive({ file: name });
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

  const choose = fileButton("Choose a file…", TABLES, takeFile);
  const actions = el("div", { class: "row" }, use, choose, el("span", { class: "hint" }, "or drop it here"));
  const element = el("div", { class: "stack intake" }, el("div", { class: "drop" }, box, actions), problem, report, wayRound, table);
  return { element: takingDrops(element, takeFile), receive };
}
