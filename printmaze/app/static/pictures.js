// Choosing by eye: rows of thumbnails, and a search for pictures.

import { call, thumbnail } from "./api.js";
import { button, dialog, el, fileButton, fill, hint, newId, plainName, problemLine, row, sentence, setText } from "./dom.js";
import { entryOf, overruled, problemsAt } from "./fields.js";
import { asText, describe, spelled } from "./paths.js";
import { get, set, watch } from "./store.js";
import { PICTURE_FILES, uploader } from "./uploads.js";

function tileImage(kind, name) {
  return el("img", { src: thumbnail(kind, name), alt: "", loading: "lazy" });
}

/** A key's choices as radio buttons with thumbnails. The first leaves the key out; `extra` ends the row. */
export function gallery(path, kind, { unset = "Automatic", unsetImage, names, extra } = {}) {
  const entry = entryOf(path);
  const group = newId();
  const choices = names?.map((value) => ({ value, label: plainName(value) })) ?? entry.choices;
  const tiles = [{ label: unset }, ...choices.filter(({ value }) => value !== "none")].map((choice) => {
    const radio = el("input", { type: "radio", name: group, value: choice.value ?? "" });
    radio.addEventListener("change", () => set(path, choice.value));
    const pictured = choice.value ?? unsetImage;
    const image = pictured ? tileImage(kind, pictured) : el("span", { class: "blank" });
    return el("label", { class: "tile", title: choice.about }, radio, image, el("span", {}, sentence(choice.label)));
  });
  const other = hint();
  const shelf = el("div", { class: `tiles ${kind}` }, tiles, extra);
  const element = el("fieldset", { class: "field", "data-key": path }, el("legend", {}, entry.label), shelf);
  element.append(other, overruled(path), problemsAt(path));
  return watch(element, () => {
    const chosen = describe(get(path));
    for (const radio of shelf.querySelectorAll("input")) radio.checked = spelled(radio.value) === spelled(chosen);
    setText(other, shelf.querySelector(":checked") ? "" : `Chosen: ${chosen}`);
  });
}

/** Opens the search for the picture or shape at `path`. */
export function choosePicture(path, entry = entryOf(path)) {
  const shapes = entry.control === "shape";
  const found = el("div", { class: "tiles found" });
  const status = el("p", { class: "hint", role: "status" });
  const problem = problemLine();
  const search = el("input", { type: "search", autofocus: true, "aria-label": "Search pictures", oninput: find });
  search.placeholder = "Search: cat, rocket, flower…";

  function choose(value) {
    set(path, value);
    box.close();
  }

  async function find() {
    const query = search.value;
    const { pictures = [], problems } = await call("pictures", { query, shapes });
    if (query !== search.value) return;
    const tile = (name) => [tileImage("picture", name), el("span", {}, plainName(name))];
    fill(found, pictures.map((name) => button(tile(name), () => choose(name), { class: "tile" })));
    setText(status, pictures.length ? "" : (problems?.[0].message ?? "No picture has that name. Try a simpler word."));
  }

  function takeLetters(event) {
    event.preventDefault();
    choose({ text: asText(letters.value) });
  }

  const letters = el("input", {
    type: "text",
    required: true,
    "aria-label": "Letters",
    placeholder: "Or letters: ADA",
  });
  const lettering = el("form", { class: "row", onsubmit: takeLetters }, letters, el("button", {}, "Use letters"));
  const keywords = shapes
    ? []
    : (entry.choices ?? []).map(({ value, label }) => button(sentence(label), () => choose(value)));
  const own = fileButton("Use my own picture…", PICTURE_FILES, uploader(problem, choose));
  const others = row(keywords, own, shapes && lettering);
  const box = dialog(entry.label, search, status, found, others, problem);
  find();
}

/** A button that shows the chosen picture, and opens the search. */
export function pictureButton(path, entry) {
  const element = button("", () => choosePicture(path, entry), { class: "picture-button" });
  let shown;
  return watch(element, async () => {
    const name = describe(get(path));
    if (name === shown) return;
    shown = name;
    fill(element, sentence(name) || "Choose…");
    element.setAttribute("aria-description", element.textContent);
    const { pictures = [] } = name ? await call("pictures", { query: name }) : {};
    if (name === shown && pictures.includes(name)) element.prepend(tileImage("picture", name));
  });
}
