// A quiz's questions: typed in a table, pasted, or read from a file.

import { call } from "./api.js";
import { button, el, setText } from "./dom.js";
import { intake } from "./intake.js";
import { itemsBox } from "./parts.js";
import { describe, isBlock, read, write } from "./paths.js";
import { cellBox, rows, textColumn } from "./rows.js";
import { get, store, update, watch } from "./store.js";

function wrongAnswers({ item, change, props }) {
  return itemsBox(cellBox({ placeholder: "Optional", ...props }), {
    value: () => item().wrong,
    keep: (wrong) => change((question) => (wrong.length ? (question.wrong = wrong) : delete question.wrong), true),
    between: ";",
    joiner: "; ",
  });
}

const COLUMNS = [
  textColumn("Question", "question"),
  textColumn("Right answer", "answer", "Right answer"),
  { title: "Wrong answers", create: wrongAnswers },
];

async function readQuiz(source) {
  const { questions, ...rest } = await call("read_quiz", { work: store.work, ...source });
  return { items: questions, ...rest };
}

export function quiz(path) {
  const typedList = (job) => (Array.isArray(read(job, path)) ? read(job, path) : []);
  const file = () => (Array.isArray(get(path)) ? undefined : (get(path)?.file ?? get(path)));
  const asBlock = (question) => (isBlock(question) ? question : {});
  const list = {
    items: () => typedList(store.job),
    asBlock,
    change(index, edit, run) {
      const change = (job) => {
        const questions = typedList(job);
        edit((questions[index] = asBlock(questions[index])));
        write(job, path, questions);
      };
      update(change, { run });
    },
    remove: (index) => update((job) => typedList(job).splice(index, 1)),
  };
  const table = rows({ noun: "question", columns: COLUMNS, list, more: "Add a question" });
  const { element, receive } = intake({
    label: "Paste your questions",
    placeholder: "Paste rows from a spreadsheet: question, answer, wrong answers",
    table,
    read: readQuiz,
    take: (found, { adding }) => update((job) => write(job, path, [...(adding ? typedList(job) : []), ...found])),
    noun: "question",
    count: () => list.items().length,
  });
  const words = el("p");
  const notice = el("div", { class: "item" }, words, button("Copy the questions here to edit them", () => receive({ file: file() })));
  watch(notice, () => {
    table.hidden = Boolean(file());
    notice.hidden = !file();
    setText(words, `The questions come from ${describe(file())}.`);
  });
  const hint = "Give four questions or more. Put ; between wrong answers. With none, other questions’ answers serve.";
  return [el("p", { class: "hint" }, hint), element, notice];
}
