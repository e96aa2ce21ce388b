// The Book panel: title, printer, sections, art and cover.

import { control, explained } from "./controls.js";
import { button, el, fold, hint, pair, stack } from "./dom.js";
import { entryOf, labelled, withProblems } from "./fields.js";
import { toggle } from "./inputs.js";
import { ownArt } from "./own-art.js";
import { depending, isOn, part } from "./parts.js";
import { isBlock } from "./paths.js";
import { proof } from "./proof.js";
import { sections } from "./sections.js";
import { get, set, watch } from "./store.js";

const TRIMS = ["8.5x11", "8x10", "7x10", "6x9", "5.5x8.5", "8.5x8.5"];
const PICTURES = ".png,.jpg,.jpeg";

function printing() {
  const trims = TRIMS.map((trim) => ({ value: `${trim}in`, label: `${trim.replace("x", " × ")} in` }));
  const choices = [...trims, ...entryOf("page.size").choices];
  const printer = control("book.printer", { label: "Printer", placeholder: "Not chosen" });
  const [stock, booklet] = [control("book.stock"), control("book.booklet", { default: "off" })];
  const spine = control("book.cover.spine", { placeholder: "Such as 0.27in", hint: "Take it from the printer’s cover template." });
  const trim = control("page.size", { label: "Trim size", control: "choice", choices });
  return watch(stack(pair(printer, trim), stock, booklet, spine), () => {
    const name = get("book.printer") ?? "home";
    stock.hidden = ["home", "download"].includes(name) && !get("book.stock");
    booklet.hidden = name !== "home" && !isOn("book.booklet");
    spine.hidden = !isOn("book.cover") || (name !== "ingramspark" && !get("book.cover.spine"));
  });
}

function cover() {
  let setAside = {};
  const value = () => isOn("book.cover");
  const keep = (on) => {
    if (!on) setAside = get("book.cover") ?? {};
    set("book.cover", on ? setAside : "off");
  };
  const art = () => [
    explained("book.cover.image", { accept: PICTURES }),
    explained("book.cover.wrap", { accept: PICTURES }),
    explained("book.cover.text", { default: "on" }),
  ];
  const details = () => [
    control("book.cover.blurb"),
    pair(control("book.cover.color"), control("book.cover.badge", { placeholder: "The ages" })),
    fold("Art on the cover", art),
  ];
  return [labelled("Make a cover", toggle({ value, keep })), depending(value, (isMade) => isMade && details())];
}

function otherPages() {
  const names = `One on each line, of: ${entryOf("book.front").choices.map(({ value }) => value).join(", ")}.`;
  return [
    control("book.isbn"),
    control("book.copyright"),
    control("book.front", { hint: names }),
    control("book.back"),
    control("book.blank_backs", { default: "off" }),
  ];
}

function sectionsPart() {
  return part("Sections", depending(() => !isBlock(get("sections")), sections));
}

function wholeBook() {
  const element = stack(
    proof(),
    printing(),
    el("div", { class: "stack part" }, control("title"), control("subtitle"), control("author")),
    sectionsPart(),
    part("Your own art", ownArt()),
    part("Cover", cover()),
    fold("ISBN, and the pages round the mazes", otherPages),
  );
  return withProblems(element, "book");
}

function looseSheets() {
  const about = hint("A book has a title page, contents, page numbers and a cover.");
  return [sectionsPart(), part("Book", about, button("Make this a book", () => set("book", { cover: {} })))];
}

function create() {
  return depending(() => isOn("book"), (isBook) => (isBook ? wholeBook() : looseSheets()));
}

export default { id: "book", title: "Book", applies: (job) => isOn("book") || Boolean(job.sections), create };
