// The job being edited, its history, and the server's latest answers about it.

import { call } from "./api.js";
import { read, write } from "./paths.js";

const TYPING_PAUSE = 250; // ms: half a word is no mistake yet
const UNDO_STEPS = 200;

export const store = {
  form: { keys: {} },
  work: null,
  job: {}, // replaced by each change, never changed in place
  locked: false,
  commented: false, // it was opened from a file with comments
  preview: null, // the last good one
  problems: [],
  drawing: false,
  saving: "saved", // or "saving", or "failed"
  past: [],
  future: [],
};

const watchers = new WeakMap();

/** Calls `refresh` now, and after every change while `element` is on the page. Gives `element`. */
export function watch(element, refresh) {
  element.dataset.watching = "";
  watchers.set(element, [...(watchers.get(element) ?? []), refresh]);
  refresh(store);
  return element;
}

function notify() {
  for (const element of document.querySelectorAll("[data-watching]")) {
    if (element.isConnected) watchers.get(element).forEach((refresh) => refresh(store));
  }
}

export function get(path) {
  return read(store.job, path);
}

/** `undefined` removes the key. With `typing`, a run of changes to one path is one step to undo. */
export function set(path, value, { typing = false } = {}) {
  update((job) => write(job, path, value), { run: typing ? String(path) : null });
}

let lastRun = null;

/** `change` edits a copy of the job in place. It is one step to undo, as are all changes in a row of one `run`. */
export function update(change, { run = null } = {}) {
  const job = structuredClone(store.job);
  change(job);
  if (JSON.stringify(job) === JSON.stringify(store.job)) return;
  if (!run || run !== lastRun) store.past = [...store.past, store.job].slice(-UNDO_STEPS);
  store.future = [];
  adopt(job, run);
}

export function undo() {
  if (!store.past.length) return;
  store.future.push(store.job);
  adopt(store.past.pop());
}

export function redo() {
  if (!store.future.length) return;
  store.past.push(store.job);
  adopt(store.future.pop());
}

function adopt(job, run = null) {
  lastRun = run;
  store.job = job;
  save();
  redraw(run ? TYPING_PAUSE : 0);
}

/** Starts on a work, or with `null` leaves it. */
export function begin(work, { job = {}, locked = false, commented = false } = {}) {
  Object.assign(store, { work, job, locked, commented });
  Object.assign(store, { preview: null, problems: [], past: [], future: [], saving: "saved" });
  lastRun = null;
  showPage(0, Number(sessionStorage.getItem(`page of ${work}`)));
}

let saves = Promise.resolve();

/** Stores the job. Stores go one by one, so that an old one cannot arrive last. */
export function save() {
  const { work, job } = store;
  if (store.saving === "saved") store.saving = "saving";
  saves = saves.then(async () => {
    if (work === store.work && job !== store.job) return;
    const { problems } = await call("store", { work, job });
    if (work === store.work && job !== store.job) return;
    store.saving = problems ? "failed" : "saved";
    notify();
  });
  return saves;
}

export function saved() {
  return saves;
}

let wanted = { file: 0, page: 0 };
let latest = 0;
let draws = Promise.resolve();
let pause;

/** Page 0 is the first with a maze. */
export function showPage(file, page) {
  wanted = { file, page };
  redraw();
}

export function turnPage(by) {
  const last = store.preview.files[store.preview.file].pages;
  const page = (wanted.page || store.preview.page) + by;
  if (page >= 1 && page <= last) showPage(store.preview.file, page);
}

export function redraw(delay = 0) {
  latest += 1;
  const turn = latest;
  store.drawing = store.work !== null;
  clearTimeout(pause);
  if (store.drawing) pause = setTimeout(() => (draws = draws.then(() => draw(turn)).catch(reportError)), delay);
  notify();
}

async function draw(turn) {
  if (turn !== latest) return;
  const { work, job } = store;
  const answer = await call("preview", { work, job, ...wanted, width: devicePixelRatio > 1 ? 1300 : 900 });
  if (turn !== latest) return;
  store.drawing = false;
  store.problems = answer.problems ?? [];
  if (!answer.problems) {
    store.preview = answer;
    // Until the user turns a page, the preview stays with the first maze, wherever that moves.
    if (wanted.page) wanted = { file: answer.file, page: answer.page };
    sessionStorage.setItem(`page of ${work}`, wanted.file === 0 ? wanted.page : 0);
  }
  notify();
}
