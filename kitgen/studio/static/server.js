// Talking to the studio.

import { toast } from "./dom.js";

const UNREACHABLE = "the studio is not answering; start it again, and this page will carry on";
const WATCH_EVERY = 700;
export const TAB = String(Math.random());

export class Refusal extends Error {
  constructor(problems) {
    super(problems.map(({ where, message }) => (where ? `${where}: ${message}` : message)).join(" "));
    this.problems = problems;
  }
}

async function send(address, options) {
  let answer;
  try {
    answer = await (await fetch(address, options)).json();
  } catch {
    throw new Refusal([{ field: "", where: "", message: UNREACHABLE }]);
  }
  if (answer.problems) throw new Refusal(answer.problems);
  return answer;
}

export const get = (address) => send(address);

export function post(address, values = {}) {
  const headers = { "X-Kitgen-Studio": "1", "Content-Type": "application/json" };
  return send(address, { method: "POST", headers, body: JSON.stringify(values) });
}

export function upload(address, file) {
  const body = new FormData();
  body.append("file", file);
  return send(address, { method: "POST", headers: { "X-Kitgen-Studio": "1" }, body });
}

/** Starts slow work, and follows it to its result. */
export async function task(address, values, onProgress = () => {}) {
  const started = await post(address, values);
  for (;;) {
    const report = await get(`/api/tasks/${started.task}`);
    if (report.result) return report.result;
    onProgress(report.progress);
  }
}

export function showProgress(bar, share) {
  bar.hidden = false;
  if (share) bar.value = share;
  else bar.removeAttribute("value");
}

export function problemsOf(error) {
  if (error instanceof Refusal) return error.problems;
  throw error;
}

/** For an action with no field of its own to show a problem beside. */
export function complain(error) {
  for (const { where, message } of problemsOf(error)) toast(where ? `${where}: ${message}` : message, "bad");
}

/** Keeps asking whether something has moved on from `seen()`. */
export async function watch(address, seen, onChange, onTrouble) {
  for (;;) {
    const asked = seen();
    try {
      const state = await get(`${address}?seen=${asked}`);
      onTrouble(null);
      if (state.version !== asked && seen() === asked) onChange(state);
    } catch (error) {
      onTrouble(problemsOf(error));
    }
    await new Promise((resume) => setTimeout(resume, WATCH_EVERY));
  }
}

/** Calls back whenever the library has changed, or the studio has been started again. */
export function watchLibrary(onChange) {
  let version = null;
  const changed = (state) => {
    if (version) onChange();
    version = state.version;
  };
  // A studio that does not answer, or a broken folder, is reported by whatever the GM does next.
  watch("/api/version", () => version, changed, (problems) => problems && (version = "unknown"));
}
