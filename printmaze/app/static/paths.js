// Reading and writing a job by path: "sections.2.count", or ["groups", "Mr. Fox", "age"].

export function partsOf(path) {
  return Array.isArray(path) ? path.map(String) : path.split(".");
}

/** Whether a dotted key is at or under `path`. */
export function isUnder(key, path) {
  return `${key}.`.startsWith(`${partsOf(path).join(".")}.`);
}

/** A job may give one value in place of a list of one. */
export function listOf(value) {
  return [value ?? []].flat();
}

export function isBlock(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !("$text" in value);
}

/** A job may spell `per_page` as `Per page`. */
export function spelled(name) {
  return name.toLowerCase().replace(/[- ]/g, "_");
}

function keyIn(holder, part) {
  if (Object.hasOwn(holder, part)) return part;
  return Object.keys(holder).find((key) => spelled(key) === spelled(part)) ?? part;
}

const LONG_FORMS = new Map([
  ["answers", (place) => ({ place })],
  ["roster", (file) => ({ file })],
  ["margins", (all) => ({ top: all, bottom: all, inner: all, outer: all })],
]);

/** What holds the keys under `name`, where `answers: separate` stands for `answers: {place: separate}`. */
function holderOf(name, value) {
  if (isBlock(value) || Array.isArray(value)) return value;
  return value && LONG_FORMS.has(name) ? LONG_FORMS.get(name)(value) : undefined;
}

export function read(job, path) {
  let value = job;
  let name;
  for (const part of partsOf(path)) {
    const holder = holderOf(name, value);
    if (!holder) return undefined;
    value = holder[keyIn(holder, part)];
    name = part;
  }
  return value ?? undefined;
}

/** Changes `job` in place. `undefined` removes the key, or the item of a list. */
export function write(job, path, value) {
  if (value === undefined && read(job, path) === undefined) return;
  const parts = partsOf(path);
  let holder = job;
  for (const part of parts.slice(0, -1)) {
    const key = keyIn(holder, part);
    holder[key] = holderOf(part, holder[key]) ?? {};
    holder = holder[key];
  }
  const key = keyIn(holder, parts.at(-1));
  if (value !== undefined) holder[key] = value;
  else if (Array.isArray(holder)) holder.splice(Number(key), 1);
  else delete holder[key];
}

/** Any value of a job as one line to read. */
export function describe(value) {
  if (value == null) return "";
  if (Array.isArray(value)) return value.map(describe).join(", ");
  if (isBlock(value))
    return Object.entries(value)
      .map(([key, part]) => `${key} ${describe(part)}`)
      .join(", ");
  return value.$text ?? String(value);
}

/** Typed words as a value that stays text, even if it reads as a keyword. */
export function asText(text) {
  return /^\s*(none|null|~)\s*$/i.test(text) ? { $text: text } : text;
}
