// A publisher's own picture: drop it in, then say where it goes.

import { button, dialog, el, fileButton, hint, problemLine, row } from "./dom.js";
import { labelled } from "./fields.js";
import { write } from "./paths.js";
import { changeSections, sectionList, sectionName } from "./sections.js";
import { set, update } from "./store.js";
import { PICTURE_FILES, takingDrops, uploader } from "./uploads.js";

/** A cover has art for its front or for the whole of it, never both. */
function putOnCover(key, name) {
  update((job) => {
    for (const other of ["image", "wrap"]) write(job, `book.cover.${other}`, other === key ? name : undefined);
  });
}

function askWhere(name) {
  const place = (label, put) =>
    button(label, () => {
      put();
      box.close();
    });
  const options = sectionList().map((_, index) => el("option", { value: String(index) }, sectionName(index)));
  const section = el("select", {}, options);
  const inSection = (key) => changeSections((all) => (all[section.value][key] = name));
  const choices = (title, ...children) => el("fieldset", { class: "field" }, el("legend", {}, title), children);
  const onCover = row(
    place("Fill the front", () => putOnCover("image", name)),
    place("Wrap round back, spine and front", () => putOnCover("wrap", name)),
  );
  const box = dialog(
    `Where does ${name} go?`,
    choices("On the cover", /\.svg$/i.test(name) ? hint("A cover takes a PNG or JPEG.") : onCover),
    choices(
      "On every maze",
      row(
        place("At the start", () => set("style.start", name)),
        place("At the finish", () => set("style.finish", name)),
        place("As its shape", () => set("mazes.shape", name)),
      ),
    ),
    options.length > 0 &&
      el(
        "div",
        { class: "field" },
        labelled("In one section", section),
        row(
          place("On its opening page", () => inSection("image")),
          place("As the shape of its mazes", () => inSection("shape")),
        ),
      ),
  );
}

export function ownArt() {
  const problem = problemLine();
  const take = uploader(problem, askWhere);
  const actions = row(fileButton("Choose a picture…", PICTURE_FILES, take), hint("or drop it here"));
  const about = hint("An SVG, PNG or JPEG, for the cover, a section or the mazes themselves.");
  return takingDrops(el("div", { class: "items" }, el("div", { class: "drop" }, about, actions), problem), take);
}
