// Line icons on a grid of 24, in the colour of the text round them.

const SVG = "http://www.w3.org/2000/svg";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  undo: "M9 14L4 9l5-5M4 9h10a6 6 0 010 12h-3",
  redo: "M15 14l5-5-5-5M20 9H10a6 6 0 000 12h3",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  download: "M12 3v12M7 10l5 5 5-5M4 16v5h16v-5",
  replace: "M20 4v5h-5M20 9a8.5 8.5 0 10.3 5",
  shuffle: "M3 7h4l8 10h6M3 17h4l8-10h6M18 4l3 3-3 3M18 14l3 3-3 3",
  key: "M11 12a4 4 0 10-8 0 4 4 0 008 0h10v4M17 12v3",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
};

export function icon(name) {
  const image = document.createElementNS(SVG, "svg");
  image.setAttribute("viewBox", "0 0 24 24");
  image.setAttribute("class", "icon");
  image.setAttribute("aria-hidden", "true");
  image.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return image;
}
