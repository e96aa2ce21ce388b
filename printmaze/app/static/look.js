// The Look panel: theme, walls, pictures and colours.

import { control, explained } from "./controls.js";
import { fold, pair, stack } from "./dom.js";
import { gallery } from "./pictures.js";

function controls(...keys) {
  return keys.map((key) => explained(`style.${key}`));
}

function create() {
  return stack(
    control("title"), // here too, as a new theme calls for a new title
    gallery("theme", "theme", { unset: "Plain", unsetImage: "none" }),
    pair(control("style.start", { label: "Start" }), control("style.finish", { label: "Finish" })),
    control("style.art", { label: "Pictures in" }),
    gallery("style.walls", "walls"),
    fold("Colours", () => controls("wall_color", "ground", "accent", "background", "solution_color")),
    fold("Lines and type", () => controls("wall_width", "solution", "guide", "stars", "font", "heading_font")),
  );
}

export default { id: "look", title: "Look", applies: () => true, create };
