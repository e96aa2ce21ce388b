// The real page, with ways to move through the job and to replace or lock its mazes.

import { button, el, fill, hint, keepChildren, sentence, setText } from "./dom.js";
import { entryOf } from "./fields.js";
import { icon } from "./icons.js";
import { describe, listOf, partsOf, write } from "./paths.js";
import { fileTitle, toggleLock } from "./printing.js";
import { get, set, showPage, store, turnPage, undo, update, watch } from "./store.js";

function filePicker() {
  const element = el("div", { class: "segments", role: "group", "aria-label": "File to show" });
  return watch(element, ({ preview }) => {
    const files = preview?.files ?? [];
    element.hidden = files.length < 2;
    keepChildren(element, files.length, (index) => button("", () => showPage(index, 0)));
    files.forEach((file, index) => {
      setText(element.children[index], fileTitle(file));
      element.children[index].setAttribute("aria-pressed", index === preview.file);
    });
  });
}

function pager() {
  const back = button(icon("back"), () => turnPage(-1), { class: "quiet", "aria-label": "Previous page" });
  const next = button(icon("next"), () => turnPage(1), { class: "quiet", "aria-label": "Next page" });
  const number = el("input", { type: "text", inputmode: "numeric", "aria-label": "Page number" });
  const total = el("span");
  number.addEventListener("change", () => showPage(store.preview.file, parseInt(number.value, 10) || 1));
  const element = el("nav", { class: "pager", "aria-label": "Pages" }, back, number, total, next);
  let shown;
  return watch(element, ({ preview }) => {
    element.hidden = !preview;
    if (!preview || preview === shown) return;
    shown = preview;
    const { pages } = preview.files[preview.file];
    number.value = preview.page;
    setText(total, `of ${pages}`);
    back.setAttribute("aria-disabled", preview.page === 1);
    next.setAttribute("aria-disabled", preview.page === pages);
  });
}

function lockButton() {
  const title = "Keep these very mazes when paper or layout changes. You can still replace any one.";
  const props = { class: "quiet lock", title, "aria-label": "Lock mazes" };
  const element = button([icon("lock"), el("span", {}, "Lock")], toggleLock, props);
  return watch(element, () => element.setAttribute("aria-pressed", store.locked));
}

function shuffleButton() {
  const shuffle = () => {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    update((job) => {
      write(job, "seed", String(seed));
      write(job, "redo", undefined);
    });
  };
  const props = { class: "quiet", title: "Replace every maze, and keep all your choices" };
  const element = button([icon("shuffle"), el("span", {}, "New mazes")], shuffle, props);
  return watch(element, () => (element.disabled = store.locked));
}

/** The frame and buttons over the page's maze at `index`. */
function mazeSpot(index) {
  const maze = () => store.preview.mazes[index];
  const otherName = el("span");
  const replace = button([icon("replace"), el("span", {}, "Replace")], () => {
    const entries = listOf(get("redo"));
    const entry = { code: maze().code };
    if (!entries.some((old) => describe(old) === describe(entry))) set("redo", [...entries, entry]);
  });
  const other = button([icon("key"), otherName], () => showPage(maze().other.file, maze().other.page));
  const frame = el("div", { class: "frame" }, el("div", { class: "maze-buttons" }, replace, other));
  return watch(frame, () => {
    if (!store.preview?.mazes[index]) return;
    const { box, number, solved } = maze();
    const [left, top, right, bottom] = box;
    frame.style.setProperty("--box", [top, 1 - right, 1 - bottom, left].map((share) => `${100 * share}%`).join(" "));
    other.hidden = !maze().other;
    setText(otherName, solved ? "See puzzle" : "See answer");
    replace.setAttribute("aria-label", `Replace maze ${number}`);
    other.setAttribute("aria-label", `${otherName.textContent} ${number}`);
  });
}

function sheet() {
  const image = el("img", { alt: "" });
  const spots = el("div", { class: "spots" });
  const status = el("p", { class: "unseen", role: "status" });
  const tip = el("p", { class: "hint tip" }, "Point at a maze to replace it, or to find its answer or puzzle.");
  const element = el("div", { class: "sheet" }, image, spots, tip, status);
  let shown;
  return watch(element, ({ preview, drawing, problems }) => {
    element.classList.toggle("drawing", drawing);
    element.classList.toggle("stale", problems.length > 0);
    image.hidden = !preview;
    tip.hidden = !(preview?.mazes.length > 1);
    if (!preview || preview === shown) return;
    shown = preview;
    const { size, mazes, page, files, file } = preview;
    const hadFocus = spots.contains(document.activeElement);
    element.style.setProperty("--ratio", size[0] / size[1]);
    image.src = preview.image;
    image.alt = `${fileTitle(files[file])}, page ${page} of ${files[file].pages}`;
    setText(status, [image.alt, mazes.length === 1 && `maze ${mazes[0].code}`].filter(Boolean).join(", "));
    keepChildren(spots, mazes.length, mazeSpot);
    spots.classList.toggle("lone", mazes.length === 1);
    if (hadFocus && !spots.contains(document.activeElement)) spots.querySelector("button")?.focus();
  });
}

function placeOf(key) {
  const index = Number(partsOf(key).at(-1));
  return entryOf(key).label + (Number.isInteger(index) ? `, number ${index + 1}` : "");
}

/** Every mistake shows here too, as its control may be folded away, or there may be none. */
function mistakes() {
  const lines = el("div", { role: "alert" });
  const back = button("Undo that", undo);
  const element = el("div", { class: "mistakes" }, lines, back);
  let shown = "[]";
  return watch(element, ({ problems, preview, past }) => {
    element.classList.toggle("some", problems.length > 0);
    back.hidden = !problems.length || !past.length;
    if (JSON.stringify(problems) === shown) return;
    shown = JSON.stringify(problems);
    const line = ({ key, message }) => el("p", {}, key && el("strong", {}, `${placeOf(key)}: `), sentence(message));
    const stale = problems.length > 0 && preview && hint("This is your last good page.");
    fill(lines, problems.map(line), stale);
  });
}

function notes() {
  const element = el("p", { class: "hint notes", role: "status" });
  return watch(element, ({ preview }) => setText(element, (preview?.notes ?? []).map(sentence).join("\n")));
}

export function previewPane() {
  const forAll = el("div", { class: "for-all" }, shuffleButton(), lockButton());
  const tools = el("div", { class: "tools" }, filePicker(), pager(), forAll);
  const desk = el("div", { class: "desk" }, sheet());
  return el("section", { class: "preview", "aria-label": "Preview" }, tools, mistakes(), desk, notes());
}
