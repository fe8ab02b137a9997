// The Library screen: find an entry, and write it beside its card.

import { suitsPerson } from "./chase_form.js";
import { button, byId, capital, dialog, el, fill, keepingFocus, keepsake, loaded, onDrop, problemLine, setLook, toast } from "./dom.js";
import { Form, showProblems } from "./form.js";
import { complain, post, problemsOf, upload } from "./server.js";

const NOUNS = { vehicles: "vehicle", obstacles: "obstacle", people: "person" };
const WIDE = ["name", "districts", "bold", "careful", "sign", "twist_text"];
const HINTS = { districts: "Anywhere, or names with commas between", helps: "A vehicle’s trait", hinders: "A vehicle’s trait" };
const LAST = ["notes", "icon", "picture"];
const TYPING_PAUSE = 200;

const keeper = keepsake("library");
/** `unsaved` holds what has been typed into each entry, so that looking at another loses nothing. */
const saved = { system: keepsake("chase").read()?.chase.system ?? "", section: "vehicles", was: null, unsaved: {}, ...keeper.read() };
let shelf, values, timer;
let problems = [];
let turn = 0;

const form = new Form({ data: () => values, changed, redraw: drawForm });
const slot = (was = saved.was) => JSON.stringify([saved.section === "obstacles" ? "" : saved.system, saved.section, was]);
const asked = () => ({ system: saved.system, section: saved.section, values, was: saved.was });

async function loadShelf(changes = {}) {
  const { system, section } = { ...saved, ...changes };
  shelf = await post("/api/library/list", { system, section });
  Object.assign(saved, changes, { system: shelf.system });
  setLook(shelf.system);
  const pick = (key, value, words) => button({ id: `${key}-${value}`, "aria-pressed": saved[key] === value, onclick: () => loadShelf({ [key]: value, was: null }).catch(complain) }, words);
  keepingFocus(() => {
    fill(byId("systems"), shelf.systems.map(({ key, title }) => pick("system", key, title)));
    fill(byId("sections"), Object.keys(NOUNS).map((name) => pick("section", name, capital(name))));
  });
  byId("add").textContent = `New ${NOUNS[saved.section]}`;
  const isKnown = saved.was === "" || shelf.entries.some(({ name }) => name === saved.was);
  edit(isKnown ? saved.was : (shelf.entries[0]?.name ?? ""));
}

function drawEntries() {
  const words = byId("search").value.toLowerCase().split(/\s+/);
  const matches = (entry) => {
    const text = JSON.stringify([entry.note, Object.values(entry.values)]).toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const found = shelf.entries.filter(matches);
  const row = ({ name, note, picture, own }) => {
    const onclick = () => (edit(name), showEditor());
    const tag = slot(name) in saved.unsaved ? "Unsaved" : own && "Yours";
    const face = [picture && el("img", { loading: "lazy", src: picture, alt: "" }), el("span", {}, el("strong", {}, name), el("small", {}, note)), tag && el("mark", {}, tag)];
    return el("li", {}, button({ id: `entry-${name}`, class: "pick vehicle", "aria-pressed": name === saved.was, onclick }, face));
  };
  byId("count").textContent = `${found.length} of ${shelf.entries.length} ${saved.section}`;
  keepingFocus(() => fill(byId("entries"), found.map(row)));
}

function showEditor() {
  if (matchMedia("(max-width: 900px)").matches) byId("proof").scrollIntoView();
}

/** An empty name starts a new entry. */
function edit(name) {
  saved.was = name;
  const entry = shelf.entries.find((each) => each.name === name);
  values = saved.unsaved[slot()] ?? structuredClone(entry?.values ?? {});
  keeper.write(saved);
  byId("discard").hidden = !(slot() in saved.unsaved);
  byId("delete").hidden = !entry?.deletable;
  problems = [];
  form.opened.clear();
  byId("entry-title").textContent = name || `New ${NOUNS[saved.section]}`;
  byId("kept").textContent = entry ? "Under a new name, it is saved as a copy." : "";
  drawEntries();
  drawForm();
  drawCard();
}

function pictureField() {
  const onchange = async ({ target }) => {
    try {
      form.set(["picture"], (await upload("/api/library/picture", target.files[0])).picture);
      drawForm();
    } catch (error) {
      report(problemsOf(error));
    }
  };
  const chooser = el("input", { id: "field-picture", type: "file", accept: ".png,.jpg,.jpeg", onchange });
  const remove = values.picture && button({ class: "link", onclick: () => (form.set(["picture"], undefined), drawForm()) }, "Use kitgen’s drawing");
  return form.holder("div", "field wide", ["picture"], el("label", { for: chooser.id }, "Your own picture"), chooser, remove);
}

function drawForm() {
  form.suggestions = shelf.names;
  const rank = ({ key, required }) => (required ? 0 : LAST.includes(key) ? 2 : 1);
  const suits = ({ key }) => saved.section !== "people" || suitsPerson(saved.system)(key);
  const fields = shelf.form.fields.filter(suits).toSorted((first, second) => rank(first) - rank(second));
  const draw = (field) => (field.key === "picture" ? pictureField() : form.field(field, [field.key], { wide: WIDE.includes(field.key), hint: HINTS[field.key] }));
  keepingFocus(() => fill(byId("fields"), el("div", { class: "fields" }, fields.map(draw))));
  report(problems);
}

function report(found) {
  problems = found;
  showProblems(byId("fields"), byId("problems"), found);
}

function changed() {
  saved.unsaved[slot()] = values;
  byId("discard").hidden = false;
  keeper.write(saved);
  clearTimeout(timer);
  timer = setTimeout(drawCard, TYPING_PAUSE);
}

async function drawCard() {
  const mine = ++turn;
  const holder = byId("live-card");
  const blank = () => fill(holder, el("p", { class: "poker blank" }, "Its card appears here once the starred fields are filled in."));
  if (holder.dataset.slot !== slot() && !saved.was) blank();
  holder.dataset.slot = slot();
  if (!Object.keys(values).length) return holder.removeAttribute("aria-busy");
  holder.setAttribute("aria-busy", "true");
  try {
    const { picture, warnings } = await post("/api/library/card", asked());
    const image = await loaded({ src: picture, alt: `The card of ${values.name}`, class: "poker" });
    if (mine !== turn) return;
    fill(holder, image);
    report(warnings);
  } catch (error) {
    // A starred field that is still to be filled in is no mistake until it is saved so.
    const isMistake = ({ field }) => !field || form.get(field.split(".").slice(0, 1)) != null;
    if (mine === turn) report(problemsOf(error).filter(isMistake));
  }
  if (mine === turn) holder.removeAttribute("aria-busy");
}

async function save(event) {
  event.preventDefault();
  clearTimeout(timer);
  turn += 1;
  byId("live-card").removeAttribute("aria-busy");
  try {
    const { name, notes } = await post("/api/library/save", asked());
    delete saved.unsaved[slot()];
    await loadShelf({ was: name });
    toast([`${name} is in your library.`, ...notes].join(" "));
  } catch (error) {
    report(problemsOf(error));
    document.querySelector("[aria-invalid]")?.focus();
  }
}

function askToDelete() {
  const name = saved.was;
  const remove = async () => {
    box.close();
    const { remains } = await post("/api/library/delete", asked());
    delete saved.unsaved[slot(name)];
    await loadShelf();
    toast(remains ? `${name} is back as it was before your changes.` : `${name} is deleted.`);
  };
  const confirm = button({ class: "primary", onclick: () => remove().catch(complain) }, "Delete it");
  const box = dialog(`Delete ${name}?`, el("p", {}, "This cannot be undone. If it was a change to another entry, that one comes back."), el("div", { class: "chips" }, confirm));
}

async function addSpreadsheet(file) {
  const body = el("div", { class: "report" }, el("progress", { "aria-label": "Reading" }));
  dialog(file.name, body);
  try {
    const { added, file: kept, notes, warnings } = await upload("/api/library/spreadsheet", file);
    const lines = added.map(({ section, names }) => el("p", {}, el("b", {}, `Added ${names.length} ${names.length > 1 ? section : NOUNS[section]}: `), names.slice(0, 30).join(", ")));
    const outcome = added.length ? [`It is kept as ${kept}.`, ...notes].join(" ") : "It holds nothing that the library lacks, so it was not kept.";
    fill(body, lines, el("p", { class: "hint" }, outcome), warnings.map(problemLine));
    if (added.length) await loadShelf({ section: added[0].section, system: added[0].system || saved.system, was: added[0].names[0] });
  } catch (error) {
    fill(body, el("p", {}, "Nothing was added. Mend these, and drop it in again."), problemsOf(error).map(problemLine));
  }
}

byId("search").addEventListener("input", () => shelf && drawEntries());
byId("discard").addEventListener("click", () => {
  delete saved.unsaved[slot()];
  edit(saved.was);
});
byId("delete").addEventListener("click", askToDelete);
byId("entry").addEventListener("submit", save);
byId("add").addEventListener("click", () => shelf && (edit(""), byId("field-name").focus()));
byId("import").addEventListener("click", () => byId("spreadsheet").click());
byId("spreadsheet").addEventListener("change", async ({ target }) => {
  await addSpreadsheet(target.files[0]);
  target.value = "";
});
onDrop(addSpreadsheet);
loadShelf().catch((error) => fill(byId("problems"), problemsOf(error).map(problemLine)));
