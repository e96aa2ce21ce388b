// Builds the job's files, with progress, and then prints or downloads them one by one.

import { call, url } from "./api.js";
import { button, dialog, download, el, fill, sentence } from "./dom.js";
import { icon } from "./icons.js";
import { store } from "./store.js";

const POLL = 120; // ms
const ROLES = { puzzles: "Puzzles", answers: "Answer key", cover: "Cover" };

export function fileTitle(file) {
  return ROLES[file.role] ?? file.name;
}

function print(file) {
  document.querySelector("iframe")?.remove();
  const frame = el("iframe", { class: "unseen", title: "Printing", tabindex: -1, src: url(file.url, { inline: 1 }) });
  frame.addEventListener("load", () => frame.contentWindow.print());
  document.body.append(frame);
}

function fileRow(file) {
  const title = fileTitle(file);
  const name = el("a", { href: url(file.url, { inline: 1 }), target: "_blank", title: "Open in a new tab" }, file.name);
  return el(
    "li",
    {},
    el("div", {}, el("strong", {}, title), name),
    button([icon("download"), "Download"], () => download(url(file.url)), { "aria-label": `Download ${title}` }),
    button([icon("print"), "Print"], () => print(file), { "aria-label": `Print ${title}` }),
  );
}

/** The build's last report, or nothing if its dialog was closed first. */
async function built(box, bar) {
  const { build, problems } = await call("build", { work: store.work, job: store.job });
  if (problems) return { problems };
  while (box.open) {
    const report = await call("progress", { build });
    if (report.finished || report.problems) return box.open ? report : null;
    if (report.done > 0) bar.value = report.done;
    await new Promise((resolve) => setTimeout(resolve, POLL));
  }
  await call("cancel", { build });
  return null;
}

/** `how` is "Print" or "Download". Only the puzzles go at once: a key must be asked for. */
export async function deliver(how) {
  const bar = el("progress", { "aria-label": "Making your mazes" });
  const status = el("p", { role: "status" }, "Making your mazes…");
  const body = el("div", { class: "stack" }, bar);
  const close = button("Cancel", () => box.close(), { autofocus: true });
  const box = dialog(how, status, body, el("div", { class: "row end" }, close));

  const report = await built(box, bar);
  if (!report) return;
  if (report.problems?.length) {
    fill(status, "Something needs mending first.");
    fill(
      body,
      report.problems.map(({ message }) => el("p", { class: "problem", role: "alert" }, sentence(message))),
    );
    fill(close, "Back to my mazes");
    return;
  }
  const first = report.files.find(({ role }) => role === "puzzles") ?? report.files[0];
  const notes = (report.notes ?? []).map((note) => el("p", { class: "hint" }, sentence(note)));
  const next =
    how === "Print" ? "If no print window opens, click the file’s name." : "The puzzles are in your downloads.";
  fill(status, `Ready. ${next}`);
  fill(body, el("ul", { class: "files" }, report.files.map(fileRow)), notes);
  fill(close, "Done");
  close.classList.add("primary");
  if (how === "Print") print(first);
  else download(url(first.url));
}
