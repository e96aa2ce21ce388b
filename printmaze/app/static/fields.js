// What all controls share: their key's entry in the form, a label, and a place for mistakes.

import { button, el, newId, plainName, sentence, setText } from "./dom.js";
import { partsOf, read } from "./paths.js";
import { get, set, store, watch } from "./store.js";

/** The form's entry for a path. Sections, groups and pupils take the keys of `mazes` and `style`. */
export function entryOf(path) {
  const parts = partsOf(path);
  const general = parts.filter((part) => !/^\d+$/.test(part)).join(".");
  const inner = parts.slice(2).join(".");
  const key = [general, `mazes.${inner}`, inner].find((name) => name in store.form.keys);
  return store.form.keys[key] ?? { label: plainName(parts.at(-1)), control: "text" };
}

/** A live line with the mistakes at or under any of `paths`. */
export function problemsAt(...paths) {
  const keys = paths.map((path) => `${partsOf(path).join(".")}.`);
  const line = el("p", { class: "problem", id: newId() });
  return watch(line, () => {
    const found = store.problems.filter((problem) => keys.some((key) => `${problem.key}.`.startsWith(key)));
    setText(line, found.map((problem) => sentence(problem.message)).join("\n"));
  });
}

/** Says so where sections have values of their own, which this control does not reach. */
export function overruled(...paths) {
  const keys = paths.map((path) => partsOf(path).join(".")).filter((key) => /^(mazes\.|style\.|theme$)/.test(key));
  const line = el("p", { class: "hint" });
  return watch(line, () => {
    const sections = [get("sections") ?? []].flat();
    const own = sections.filter((section) => keys.some((key) => read(section, key.replace(/^mazes\./, ""))));
    const who = own.length === sections.length ? "Each section has its" : "Some sections have their";
    setText(line, own.length ? `${who} own.` : "");
  });
}

/** Puts a label and mistakes round `body`, whose first input is the one labelled. */
export function field(path, { label, hint, about }, body) {
  const input = body.matches("input, select, textarea, button") ? body : body.querySelector("input, select, button");
  const problem = problemsAt(path);
  input.id ||= newId();
  input.setAttribute("aria-describedby", problem.id);
  const clear = () => {
    input.focus();
    set(path, undefined);
  };
  const reset = button("Reset", clear, { class: "reset", title: `Reset ${label}` });
  const head = el("div", { class: "field-head" }, el("label", { for: input.id, title: about }, label), reset);
  const element = el("div", { class: "field", "data-key": partsOf(path).join(".") }, head, body);
  element.append(el("p", { class: "hint" }, hint), overruled(path), problem);
  return watch(element, () => {
    reset.hidden = get(path) === undefined || input.matches("[type=text], [type=checkbox], textarea, select");
    input.setAttribute(
      "aria-invalid",
      store.problems.some(({ key }) => key === element.dataset.key),
    );
  });
}
