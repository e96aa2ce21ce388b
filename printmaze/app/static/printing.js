// Builds the job's files or its lock, with progress, and prints or downloads the files one by one.

import { call, url } from "./api.js";
import { button, dialog, download, el, fill, hint, problemLine, sentence, stack, tell } from "./dom.js";
import { icon } from "./icons.js";
import { redraw, store } from "./store.js";

const POLL = 120; // ms
const ROLES = { puzzles: "Puzzles", answers: "Answer key", cover: "Cover" };

export function fileTitle(file) {
  return ROLES[file.role];
}

function print(address) {
  document.querySelector("iframe")?.remove();
  const frame = el("iframe", { class: "unseen", title: "Printing", tabindex: -1, src: url(address, { inline: 1 }) });
  frame.addEventListener("load", () => frame.contentWindow.print());
  document.body.append(frame);
}

function fileRow(file) {
  const { address } = file;
  const title = fileTitle(file);
  const name = el("a", { href: url(address, { inline: 1 }), target: "_blank", title: "Open in a new tab" }, file.name);
  return el(
    "li",
    {},
    el("div", {}, el("strong", {}, title), name),
    button([icon("download"), "Download"], () => download(address), { "aria-label": `Download ${title}` }),
    button([icon("print"), "Print"], () => print(address), { "aria-label": `Print ${title}` }),
  );
}

/** The build's last report, or nothing if its dialog was closed first. */
async function lastReport(box, bar, lock) {
  const { build, problems } = await call("build", { work: store.work, job: store.job, lock });
  if (problems) return { problems };
  while (box.open) {
    const report = await call("progress", { build });
    if (report.finished || report.problems) return box.open ? { build, ...report } : null;
    if (report.done > 0) bar.value = report.done;
    await new Promise((resolve) => setTimeout(resolve, POLL));
  }
  await call("cancel", { build });
  return null;
}

/** Builds in a dialog that can cancel it. If it succeeds, `finish(report, {show, close})` takes the dialog over. */
async function inDialog(title, { lock }, finish) {
  const bar = el("progress", { "aria-label": "Making your mazes" });
  const status = el("p", { role: "status" }, "Making your mazes…");
  const body = stack(bar);
  const close = () => box.close();
  const leave = button("Cancel", close, { autofocus: true });
  const box = dialog(title, status, body, el("div", { class: "row end" }, leave));

  function show(news, details, wayOut) {
    fill(status, news);
    fill(body, details);
    fill(leave, wayOut);
    leave.classList.add("primary");
  }

  const report = await lastReport(box, bar, lock);
  if (report?.problems) show("Something needs mending first.", problemLine(report.problems), "Back to my mazes");
  else if (report) finish(report, { show, close });
}

/** `how` is "Print" or "Download". Only the puzzles go at once: a key must be asked for. */
export function deliver(how) {
  inDialog(how, { lock: false }, ({ build, files, notes }, { show }) => {
    const listed = files.map((file, number) => ({ ...file, address: url("/api/file", { build, number }) }));
    const next =
      how === "Print" ? "If no print window opens, click the file’s name." : "The puzzles are in your downloads.";
    show(`Ready. ${next}`, [el("ul", { class: "files" }, listed.map(fileRow)), notes.map(sentence).map(hint)], "Done");
    (how === "Print" ? print : download)(listed[0].address);
  });
}

export async function toggleLock() {
  const { work } = store;
  if (store.locked) {
    const { problems } = await call("unlock", { work });
    if (problems) tell("The lock did not change", problems);
  } else await inDialog("Lock", { lock: true }, (_, { close }) => close());
  const { locked = store.locked } = await call("read", { work }); // it may have been written as it was cancelled
  if (work !== store.work) return;
  store.locked = locked;
  redraw();
}
