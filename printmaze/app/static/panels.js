// The editor's tabs, in order. Each row is `{id, title, applies(job), create()}`.

import book from "./book.js";
import classSet from "./class.js";
import look from "./look.js";
import mazes from "./mazes.js";
import page from "./page.js";
import teaching from "./teaching.js";

export const panels = [book, classSet, teaching, mazes, look, page];
