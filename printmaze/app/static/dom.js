// Small makers of elements. A string always becomes text, never markup.

/** `onclick` and the like are listeners; other props are attributes, left out if false or absent. */
export function el(tag, props = {}, ...children) {
  const element = document.createElement(tag);
  fill(element, ...children);
  for (const [name, value] of Object.entries(props ?? {})) {
    if (value == null || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2).toLowerCase(), value);
    else if (name === "value" || name === "checked") element[name] = value;
    else element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child != null && child !== false));
}

/** Keeps `count` children, and reuses those that are there, so that the focus survives a redraw. */
export function keepChildren(parent, count, create) {
  while (parent.children.length > count) parent.lastChild.remove();
  while (parent.children.length < count) parent.append(create(parent.children.length));
}

/** Leaves equal text alone, so that a screen reader does not say it again. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

let lastId = 0;

export function newId() {
  lastId += 1;
  return `part-${lastId}`;
}

export function button(label, onclick, props = {}) {
  return el("button", { type: "button", onclick, ...props }, label);
}

/** A button that asks for one file, and hands it to `take`. */
export function fileButton(label, accept, take, props = {}) {
  const input = el("input", { type: "file", accept, hidden: true });
  input.addEventListener("change", async () => {
    if (input.files.length) await take(input.files[0]);
    input.value = "";
  });
  return el("span", {}, button(label, () => input.click(), props), input);
}

/** Choices that unfold. `create` is first called when they do. */
export function fold(title, create) {
  const body = stack();
  const details = el("details", { class: "fold" }, el("summary", {}, title), body);
  details.addEventListener("toggle", () => fill(body, create()), { once: true });
  return details;
}

/** Shows a modal dialog, which removes itself when closed. */
export function dialog(title, ...children) {
  const id = newId();
  const close = button("✕", () => element.close(), { class: "quiet", "aria-label": "Close" });
  const element = el("dialog", { "aria-labelledby": id }, el("header", {}, el("h2", { id }, title), close));
  element.append(stack(children));
  element.addEventListener("close", () => element.remove());
  document.body.append(element);
  element.showModal();
  return element;
}

export function tell(title, problems) {
  dialog(title, problemLine(problems));
}

/** It shows only while it has problems. */
export function problemLine(problems) {
  const line = el("p", { class: "problem", role: "alert" });
  showProblems(line, problems);
  return line;
}

export function showProblems(line, problems = []) {
  setText(line, problems.map(({ message }) => sentence(message)).join("\n"));
}

export function hint(text) {
  return el("p", { class: "hint" }, text);
}

export function stack(...children) {
  return el("div", { class: "stack" }, children);
}

export function row(...children) {
  return el("div", { class: "row" }, children);
}

export function pair(...children) {
  return el("div", { class: "pair" }, children);
}

export function download(address) {
  el("a", { href: address, download: true }).click();
}

export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `fairy-tale` as “Fairy tale”. */
export function plainName(name) {
  return sentence(name.replace(/[-_]/g, " "));
}
