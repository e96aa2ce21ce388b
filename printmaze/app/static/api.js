// The only module that talks to the server.

const token = new URLSearchParams(location.search).get("token") ?? "";

/** An address for an image or a download, which cannot send a header. */
export function url(path, params = {}) {
  const address = new URL(path, location.origin);
  for (const [name, value] of Object.entries({ ...params, token })) address.searchParams.set(name, value);
  return address.href;
}

export function thumbnail(kind, name) {
  return url("/api/thumbnail", { kind, name });
}

/** Never throws: whatever goes wrong comes back as `problems`. */
async function post(path, options) {
  let response;
  try {
    response = await fetch(path, { ...options, method: "POST", headers: { ...options.headers, "X-Token": token } });
  } catch {
    return failure("The app has stopped. Start it again with “printmaze app”, and carry on in the tab that opens.");
  }
  const answer = await response.json().catch(() => null);
  if (answer && (response.ok || answer.problems)) return answer;
  return failure(`The app could not do that (${response.status} ${response.statusText}).`);
}

function failure(message) {
  return { problems: [{ key: null, message }] };
}

export function call(name, body = {}) {
  return post(`/api/${name}`, { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } });
}

/** Gives `{name}`, the name to put in the job, or `{problems}`. */
export function upload(work, file) {
  return post(`/api/upload?${new URLSearchParams({ work, name: file.name })}`, { body: file });
}

export function openFile(file) {
  return post(`/api/open?${new URLSearchParams({ name: file.name })}`, { body: file });
}
