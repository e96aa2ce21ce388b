// A quiz's questions: typed in a table, pasted, or read from a file.

import { call } from "./api.js";
import { hint } from "./dom.js";
import { itemsBox, textBox } from "./inputs.js";
import { intake } from "./intake.js";
import { isBlock } from "./paths.js";
import { rows, textColumn } from "./rows.js";
import { get, store } from "./store.js";

function wrongAnswers({ item, change, props }) {
  return itemsBox(textBox({ placeholder: "Optional", ...props }), {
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
  const noun = "question";
  const asBlock = (question) => (isBlock(question) ? question : {});
  const questions = intake({
    path,
    noun,
    label: "Paste your questions",
    placeholder: "Paste rows from a spreadsheet: question, answer, wrong answers",
    table: rows({ path, noun, columns: COLUMNS, more: "Add a question", asBlock }),
    read: readQuiz,
    named: () => ({ file: Array.isArray(get(path)) ? undefined : (get(path)?.file ?? get(path)) }),
  });
  return [
    hint("Give four questions or more. Put ; between wrong answers. With none, other questions’ answers serve."),
    questions,
  ];
}
