// What all controls share: their key's entry in the form, a label, and a place for mistakes.

import { button, el, hint, newId, plainName, setText, showProblems } from "./dom.js";
import { isUnder, listOf, partsOf, read } from "./paths.js";
import { get, set, store, watch } from "./store.js";

/** The form's entry for a path. Sections, groups and pupils take the keys of `mazes` and `style`. */
export function entryOf(path) {
  const parts = partsOf(path);
  const general = parts.filter((part) => !/^\d+$/.test(part)).join(".");
  const inner = parts.slice(2).join(".");
  const key = [general, `mazes.${inner}`, inner].find((name) => name in store.form.keys);
  return store.form.keys[key] ?? { label: plainName(parts.at(-1)), control: "text" };
}

/** A live line with the mistakes at or under `path`. */
export function problemsAt(path) {
  const line = el("p", { class: "problem", id: newId() });
  return watch(line, () => showProblems(line, store.problems.filter(({ key }) => isUnder(key, path))));
}

/** Adds to `element` a line for the mistakes under `path` that none of its own controls or rows shows. */
export function withProblems(element, path) {
  const line = el("p", { class: "problem rest", role: "alert" });
  element.append(line);
  watch(line, () => {
    const shown = [...element.querySelectorAll("[data-key]")].map((field) => field.dataset.key);
    const isLeft = ({ key }) => isUnder(key, path) && !shown.some((own) => isUnder(key, own));
    showProblems(line, store.problems.filter(isLeft));
  });
  return element;
}

/** Says so where sections have values of their own, which this control does not reach. */
export function overruled(path) {
  const key = partsOf(path).join(".");
  const line = hint();
  if (!/^(mazes\.|style\.|theme$)/.test(key)) return line;
  return watch(line, () => {
    const sections = listOf(get("sections"));
    const own = sections.filter((section) => read(section, key.replace(/^mazes\./, "")));
    const who = own.length === sections.length ? "Each section has its" : "Some sections have their";
    setText(line, own.length ? `${who} own.` : "");
  });
}

function inputIn(body) {
  return body.matches("input, select, textarea, button") ? body : body.querySelector("input, select, button");
}

/** Puts a label over `body`, whose first input is the one labelled, and a line of `help` under it. */
export function labelled(label, body, help, about) {
  const input = inputIn(body);
  input.id ||= newId();
  const head = el("div", { class: "field-head" }, el("label", { for: input.id, title: about }, label));
  return el("div", { class: "field" }, head, body, hint(help));
}

/** As `labelled`, for a key of the job: with its mistakes, and a way to leave it out. */
export function field(path, entry, body) {
  const element = labelled(entry.label, body, entry.hint, entry.about);
  const [input, problem] = [inputIn(body), problemsAt(path)];
  const clear = () => {
    input.focus();
    set(path, undefined);
  };
  const reset = button("Reset", clear, { class: "reset", title: `Reset ${entry.label}` });
  input.setAttribute("aria-describedby", problem.id);
  element.dataset.key = partsOf(path).join(".");
  element.firstChild.append(reset);
  element.append(overruled(path), problem);
  return watch(element, () => {
    reset.hidden = get(path) === undefined || input.matches("[type=text], [type=checkbox], textarea, select");
    input.setAttribute("aria-invalid", store.problems.some(({ key }) => isUnder(key, path)));
  });
}
