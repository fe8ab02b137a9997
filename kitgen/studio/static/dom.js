// Building the page. Text only ever goes in as text, so nothing that a user wrote can become markup.

export const byId = (id) => document.getElementById(id);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-")) node.setAttribute(name, String(value));
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, children);
}

export const el = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);

export function shape(tag, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

export const button = (attributes, ...children) => el("button", { type: "button", ...attributes }, children);
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const percent = (share) => `${Math.round(share * 100)}%`;

/** Redraws a part of the page, and gives the focus back to the control with the same id. */
export function keepingFocus(redraw) {
  const before = document.activeElement;
  redraw();
  if (before?.id && !before.isConnected) byId(before.id)?.focus({ preventScroll: true });
}

let click = null;

document.addEventListener("pointerdown", (event) => {
  if (event.button || !event.target.closest("button, summary, label, [type=checkbox]")) return;
  click ??= new Promise((resolve) => {
    const listening = new AbortController();
    // The click itself is sent just after the release.
    const end = () => (listening.abort(), setTimeout(() => ((click = null), resolve())));
    for (const name of ["pointerup", "pointercancel", "contextmenu", "blur"]) window.addEventListener(name, end, { signal: listening.signal });
  });
});

/** A control that is replaced between the press and the release gets no click, so a late redraw waits for this. */
export async function clickEnded() {
  while (click) await click;
}

export function setLook(system) {
  document.documentElement.dataset.look = system;
}

export function showToast(note) {
  const toasts = byId("toasts");
  toasts.append(note);
  // Showing it afresh puts it above any dialog.
  toasts.hidePopover();
  toasts.showPopover();
}

export function toast(message, kind = "note") {
  for (const shown of [...byId("toasts").children]) if (shown.textContent === capital(message)) shown.remove();
  const note = el("p", { class: `toast ${kind}` }, capital(message));
  showToast(note);
  setTimeout(() => note.remove(), kind === "note" ? 5000 : 9000);
}

export function problemLine({ where, message, warning }) {
  return el("p", { class: warning ? "problem warning" : "problem" }, where && el("b", {}, `${where}: `), capital(message));
}

export function dialog(title, ...children) {
  const close = button({ class: "quiet", onclick: () => box.close() }, "Close");
  const box = el("dialog", { "aria-label": title }, el("header", {}, el("h2", {}, title), close), children);
  box.addEventListener("close", () => box.remove());
  box.addEventListener("click", (event) => {
    const { left, right, top, bottom } = box.getBoundingClientRect();
    const outside = event.clientX < left || event.clientX > right || event.clientY < top || event.clientY > bottom;
    if (event.target === box && outside) box.close();
  });
  document.body.append(box);
  box.showModal();
  return box;
}

/** Resolves to the value of the button that was pressed, or to null. The first choice is the likeliest. */
export function ask(title, body, choices) {
  return new Promise((resolve) => {
    const offer = ([value, words], index) => button({ class: !index && "primary", onclick: () => (resolve(value), box.close()) }, words);
    const cancel = button({ onclick: () => box.close() }, "Cancel");
    const box = dialog(title, body, el("div", { class: "chips" }, choices.map(offer), cancel));
    box.addEventListener("close", () => resolve(null));
  });
}

/** Runs an action, and ignores the second half of a double click on whatever started it. */
export function oneAtATime(action) {
  let running = null;
  return (...values) => (running ??= Promise.resolve().then(() => action(...values)).finally(() => (running = null)));
}

export const listOf = (lines) => el("ul", { class: "lines" }, lines.map((line) => el("li", {}, line)));

/** Text without its accents, case and punctuation, for comparing. */
export const letters = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

export function matcher(typed) {
  const wanted = typed.split(/\s+/).map(letters);
  return (text) => {
    const words = text.split(/\s+/).map(letters).join(" ");
    return wanted.every((word) => words.includes(word));
  };
}

/** An image that is ready to show, so that swapping it in does not flicker. */
export async function loaded(attributes) {
  const image = el("img", attributes);
  await image.decode().catch(() => {});
  return image;
}

export function onDrop(take) {
  const root = document.documentElement;
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    root.classList.add("dropping");
  });
  document.addEventListener("dragleave", (event) => event.relatedTarget || root.classList.remove("dropping"));
  document.addEventListener("drop", (event) => {
    root.classList.remove("dropping");
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    for (const file of event.dataTransfer.files) take(file);
  });
}

const MOST_LEFT = 12;

/** What a tab has typed outlives a reload, and a new tab starts from the last tab's. */
export function keepsake(name) {
  const key = `kitgen ${document.documentElement.dataset.folder} ${name}`;
  return {
    read: () => JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? "null"),
    /** What closed tabs left unsaved, newest first. Each is known by its `base`. */
    left: () => JSON.parse(localStorage.getItem(`${key} left`) ?? "[]"),
    leave(value) {
      const others = this.left().filter(({ base }) => base !== value.base);
      localStorage.setItem(`${key} left`, JSON.stringify([{ ...value, earlier: [] }, ...others].slice(0, MOST_LEFT)));
    },
    reclaim(taken) {
      localStorage.setItem(`${key} left`, JSON.stringify(this.left().filter(({ base }) => base !== taken)));
    },
    write(value) {
      for (const storage of [sessionStorage, localStorage]) storage.setItem(key, JSON.stringify(value));
    },
  };
}
