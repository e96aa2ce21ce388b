// Files that the user adds to a work, by a button or by dropping them.

import { upload } from "./api.js";
import { showProblems } from "./dom.js";
import { store } from "./store.js";

export const PICTURE_FILES = ".svg,.png,.jpg,.jpeg";

/** Gives a function that uploads a file, and then hands its name to `take` or shows in `line` why it cannot. */
export function uploader(line, take) {
  return async (file) => {
    const { name, problems } = await upload(store.work, file);
    showProblems(line, problems);
    if (name) await take(name);
  };
}

/** Makes `element` a place to drop a file. */
export function takingDrops(element, take) {
  const hasFile = (event) => event.dataTransfer.types.includes("Files");
  element.addEventListener("dragover", (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    element.classList.add("dropping");
  });
  element.addEventListener("dragleave", () => element.classList.remove("dropping"));
  element.addEventListener("drop", (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    event.stopPropagation();
    element.classList.remove("dropping");
    take(event.dataTransfer.files[0]);
  });
  return element;
}
