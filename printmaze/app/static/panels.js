// The editor's tabs, in order. Each row is `{id, title, applies(job), create()}`.

import look from "./look.js";
import mazes from "./mazes.js";
import page from "./page.js";

export const panels = [mazes, look, page];
