// The Library screen: find an entry, and write it beside its card.

import { ask, button, byId, capital, clickEnded, el, fill, keepingFocus, keepsake, letters, listOf, loaded, matcher, onDrop, oneAtATime, problemLine, setLook, toast } from "./dom.js";
import { Form, labelOf, revealProblem, showProblems } from "./form.js";
import { importSpreadsheet, listImports } from "./imports.js";
import { complain, post, problemsOf, upload, watchLibrary } from "./server.js";

const NOUNS = { vehicles: "vehicle", obstacles: "obstacle", people: "person" };
const WIDE = ["name", "districts", "bold", "careful", "sign", "twist_text", "wants"];
const HINTS = { districts: "Anywhere, or names with commas between", helps: "A vehicle’s trait", hinders: "A vehicle’s trait" };
const LAST = ["notes", "wants", "icon", "paint", "picture"];
const TYPING_PAUSE = 200;

const keeper = keepsake("library");
/** `unsaved` holds what has been typed into each entry, so that looking at another loses nothing. `versions` says what it was typed over. */
const saved = { system: keepsake("chase").read()?.chase.system ?? "", section: "vehicles", was: null, unsaved: {}, versions: {}, ...keeper.read() };
let shelf, values, timer;
let problems = [];
let turn = 0;

const form = new Form({ data: () => values, changed, redraw: drawForm });
const slot = (was = saved.was) => JSON.stringify([saved.section === "obstacles" ? "" : saved.system, saved.section, was]);
const asked = () => ({ system: saved.system, section: saved.section, values, was: saved.was, version: saved.versions[slot()] });
const opened = () => shelf.entries.find(({ name }) => name === saved.was);

async function loadShelf(changes = {}) {
  const { system, section } = { ...saved, ...changes };
  shelf = await post("/api/library/list", { system, section });
  Object.assign(saved, changes, { system: shelf.system });
  setLook(shelf.look);
  const pick = (key, value, words) => button({ id: `${key}-${value}`, "aria-pressed": saved[key] === value, onclick: () => loadShelf({ [key]: value, was: null }).catch(complain) }, words);
  keepingFocus(() => {
    fill(byId("systems"), shelf.systems.map(({ key, title }) => pick("system", key, title)));
    fill(byId("sections"), Object.keys(NOUNS).map((name) => pick("section", name, capital(name))));
  });
  byId("add").textContent = `New ${NOUNS[saved.section]}`;
  byId("imports").hidden = !shelf.imports.length;
  const isKnown = saved.was === "" || slot() in saved.unsaved || shelf.entries.some(({ name }) => name === saved.was);
  edit(isKnown ? saved.was : (shelf.entries[0]?.name ?? ""));
}

function drawEntries() {
  const isMatch = matcher(byId("search").value);
  const textOf = (value) => (typeof value === "object" ? Object.values(value ?? {}).map(textOf).join(" ") : String(value));
  const matches = (entry) => isMatch(textOf([entry.note, entry.source, entry.values]));
  const found = shelf.entries.filter(matches);
  const row = ({ name, note, picture, own, source }) => {
    const onclick = () => (edit(name), showEditor());
    const tag = slot(name) in saved.unsaved ? "Unsaved" : own && source.split(":")[0];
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
  if (!(slot() in saved.unsaved)) saved.versions[slot()] = entry?.version;
  keeper.write(saved);
  byId("discard").hidden = !(slot() in saved.unsaved);
  byId("delete").hidden = !entry?.deletable;
  problems = [];
  form.opened.clear();
  byId("entry-title").textContent = name || `New ${NOUNS[saved.section]}`;
  byId("source").textContent = [entry?.source, entry?.replaces && `in place of: ${entry.replaces}`].filter(Boolean).join(" · ");
  byId("kept").textContent = entry && !entry.renamable ? "Under a new name, it is saved as a copy." : "";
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
      report(problemsOf(error).map((problem) => ({ ...problem, field: "picture" })));
      revealProblem(byId("entry"));
    }
  };
  const chooser = el("input", { id: "field-picture", type: "file", accept: ".png,.jpg,.jpeg", onchange });
  const remove = values.picture && button({ class: "link", onclick: () => (form.set(["picture"], undefined), drawForm()) }, "Use kitgen’s drawing");
  return form.holder("div", "field wide", ["picture"], el("label", { for: chooser.id }, "Your own picture"), chooser, remove);
}

function drawForm() {
  form.suggestions = shelf.names;
  const rank = ({ key, required }) => (required ? 0 : LAST.includes(key) ? 2 : 1);
  const suits = ({ key }) => saved.section !== "people" || !shelf.unused_person_keys.includes(key);
  const fields = shelf.form.fields.filter(suits).toSorted((first, second) => rank(first) - rank(second));
  const draw = (field) => (field.key === "picture" ? pictureField() : form.field(field, [field.key], { wide: WIDE.includes(field.key), hint: HINTS[field.key] }));
  keepingFocus(() => fill(byId("fields"), el("div", { class: "fields" }, fields.map(draw))));
  report(problems);
}

function report(found) {
  problems = found;
  showProblems(byId("fields"), byId("problems"), found);
}

function changed(path) {
  // A card prints the cost's words in place of its figure.
  if (path[0] === "cost" && values.cost_text) {
    delete values.cost_text;
    byId("field-cost_text").value = "";
  }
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

async function usesOfEntry() {
  const { uses } = await post("/api/library/uses", asked());
  return uses;
}

/** Resolves to "rename" or "copy" for an entry whose name has been changed, or to null. */
async function renameOrCopy(entry) {
  if (letters(entry.name) === letters(values.name)) return "rename";
  if (!entry.renamable) return "copy";
  const files = (await usesOfEntry()).map(({ file }) => file);
  const body = files.length ? [el("p", {}, "Renaming it also changes its name in these chases:"), listOf(files)] : el("p", {}, "No saved chase uses it.");
  return ask(`Rename ${entry.name} to ${values.name}?`, body, [["rename", "Rename it"], ["copy", "Save as a copy"]]);
}

/** Another tab has got there first. Resolves to whether to save over its work. */
async function overrules(message) {
  const typed = values;
  await loadShelf();
  const theirs = opened();
  const keys = Object.keys({ ...theirs?.values, ...typed });
  const said = (value) => (typeof value === "object" ? Object.values(value ?? {}).join(", ") : String(value ?? "")) || "nothing";
  const differing = theirs ? keys.filter((key) => said(theirs.values[key]) !== said(typed[key])) : [];
  const lines = differing.map((key) => `${labelOf(key)}: ${said(theirs.values[key])} there, and ${said(typed[key])} here`);
  const mine = theirs ? "Save mine over it" : "Save mine as a new entry";
  const answer = await ask("This tab is out of date", [el("p", {}, `${capital(message)}.`), listOf(lines)], [["theirs", "Drop my changes"], ["mine", mine]]);
  if (answer === "theirs") await discard();
  if (answer === "mine") saved.versions[slot()] = theirs?.version;
  return answer === "mine";
}

async function save() {
  clearTimeout(timer);
  turn += 1;
  byId("live-card").removeAttribute("aria-busy");
  try {
    const entry = opened();
    const how = entry && values.name && entry.name !== values.name.trim() ? await renameOrCopy(entry) : "save";
    if (!how) return;
    const isNew = how === "copy" || (!entry && !saved.versions[slot()]);
    const { name, notes } = await post("/api/library/save", { ...asked(), was: isNew ? "" : saved.was });
    delete saved.unsaved[slot()];
    await loadShelf({ was: name });
    toast([`${name} is in your library.`, ...notes].join(" "));
  } catch (error) {
    const [first] = problemsOf(error);
    if (first.field === "version") return (await overrules(first.message)) && save();
    report(problemsOf(error));
    revealProblem(byId("entry"));
    document.querySelector("[aria-invalid]")?.focus();
  }
}

async function remove() {
  const entry = opened();
  const uses = await usesOfEntry();
  const fate = ({ file, has_copy }) => [el("b", {}, file), el("small", {}, has_copy ? "keeps its own copy" : "names it, and will need mending")];
  let body = [el("p", {}, uses.length ? "These chases use it:" : "No saved chase uses it."), listOf(uses.map(fate))];
  if (entry.replaces) body = el("p", {}, `The entry that it stands in for comes back (${entry.replaces}).`);
  if (!(await ask(`Delete ${entry.name}?`, body, [[true, "Delete it"]]))) return;
  const { remains } = await post("/api/library/delete", asked());
  delete saved.unsaved[slot()];
  await loadShelf();
  toast(remains ? `${entry.name} is back as it was before your changes.` : `${entry.name} is deleted.`);
}

function discard() {
  delete saved.unsaved[slot()];
  return loadShelf();
}

async function imported(first, notes) {
  await loadShelf(first ? { section: first.section, system: first.system || saved.system, was: first.name } : {});
  toast(notes.join(" "));
}

/** The list follows other tabs. The form is left alone while it has something typed in it. */
async function catchUp() {
  const { system, section } = saved;
  const fresh = await post("/api/library/list", { system, section });
  if (system !== saved.system || section !== saved.section) return;
  shelf = fresh;
  await clickEnded();
  byId("imports").hidden = !shelf.imports.length;
  if (slot() in saved.unsaved || !saved.was || opened()?.version === saved.versions[slot()]) drawEntries();
  else edit(opened()?.name ?? shelf.entries[0]?.name ?? "");
}

const addSpreadsheet = (file) => importSpreadsheet(file, saved.system, imported);
const saveOnce = oneAtATime(save);

byId("search").addEventListener("input", () => shelf && drawEntries());
byId("discard").addEventListener("click", () => discard().catch(complain));
byId("delete").addEventListener("click", () => remove().catch(complain));
byId("entry").addEventListener("submit", (event) => (event.preventDefault(), saveOnce()));
byId("imports").addEventListener("click", () => listImports(shelf.imports, imported));
byId("add").addEventListener("click", () => shelf && (edit(""), byId("field-name").focus()));
byId("import").addEventListener("click", () => byId("spreadsheet").click());
byId("spreadsheet").addEventListener("change", async ({ target }) => {
  await addSpreadsheet(target.files[0]);
  target.value = "";
});
onDrop(addSpreadsheet);
watchLibrary(() => catchUp().catch(problemsOf));
loadShelf().catch((error) => fill(byId("problems"), problemsOf(error).map(problemLine)));
