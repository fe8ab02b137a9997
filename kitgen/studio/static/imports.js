// Spreadsheets and Foundry exports: a preview of what one will do, and the list of those that are in the library.
import { button, dialog, el, fill, listOf, oneAtATime, problemLine } from "./dom.js";
import { post, problemsOf, upload } from "./server.js";

const FATES = { added: "Adds", changed: "Changes", replaced: "Replaces", removed: "Removes", skipped: "Cannot replace, since your own file is read later:" };
const MOST_LISTED = 200;

function fates(plan) {
  const line = ({ name, note, skills }) => [el("b", {}, name), note && el("small", {}, note), skills && el("small", {}, `Takes ${skills}`)];
  const part = ([fate, words]) => {
    const lines = plan[fate] ?? [];
    const more = lines.length > MOST_LISTED ? [`and ${lines.length - MOST_LISTED} more`] : [];
    return lines.length > 0 && el("div", {}, el("h3", { class: "label" }, `${words} ${lines.length}`), listOf([...lines.slice(0, MOST_LISTED).map(line), ...more]));
  };
  return Object.entries(FATES).map(part);
}

/** Shows a plan, with the button that carries it out. `done` is told of the first entry that it brought. */
function offer(box, body, plan, verb, done) {
  const trouble = el("div", { role: "alert" });
  const brought = [plan.added, plan.changed, plan.replaced].flatMap((lines) => lines ?? []);
  const confirm = oneAtATime(async () => {
    try {
      const { notes } = await post("/api/library/imports/confirm", { plan: plan.plan });
      box.close();
      await done(brought[0], notes);
    } catch (error) {
      fill(trouble, problemsOf(error).map(problemLine));
    }
  });
  const same = plan.same?.length > 0 && el("p", { class: "hint" }, `${plan.same.length} of its rows ${plan.same.length > 1 ? "are" : "is"} in the library already.`);
  const hasWork = !plan.added || brought.length + plan.removed.length > 0;
  const actions = hasWork ? el("div", { class: "chips" }, button({ class: "primary", onclick: confirm }, verb), button({ onclick: () => box.close() }, "Cancel")) : el("p", {}, "It would change nothing.");
  fill(body, fates(plan), same, (plan.warnings ?? []).map(problemLine), trouble, actions);
}

export function importSpreadsheet(file, system, done) {
  const body = el("div", { class: "report" });
  const box = dialog(file.name, body);
  async function read(encoding) {
    fill(body, el("progress", { "aria-label": "Reading" }));
    try {
      const plan = await upload(`/api/library/imports/preview?encoding=${encoding}&system=${encodeURIComponent(system)}`, file);
      if (!plan.encodings) return offer(box, body, plan, "Import", (first, notes) => done(first, [`${file.name} is imported.`, ...notes]));
      const choice = ({ encoding, words, sample }) => button({ class: "row", onclick: () => read(encoding) }, sample, el("small", {}, words));
      fill(body, el("p", {}, "This file does not say how its accented letters are stored. Which of these reads correctly?"), plan.encodings.map(choice));
    } catch (error) {
      fill(body, el("p", {}, "Nothing was added. Mend these, and drop it in again."), problemsOf(error).map(problemLine));
    }
  }
  return read("");
}

export function listImports(imports, done) {
  const body = el("div", { class: "report" });
  const box = dialog("Imported files", body);
  const remove = async (name) => {
    try {
      const plan = await post("/api/library/imports/preview-removal", { name });
      offer(box, body, plan, `Remove ${name}`, () => done(null, [`${name} is removed.`]));
      body.prepend(el("p", {}, "Any built-in entry that it replaced comes back, and a saved chase keeps its own copies."));
    } catch (error) {
      fill(body, problemsOf(error).map(problemLine));
    }
  };
  const row = ({ name, count }) =>
    el("div", { class: "listed" }, el("span", {}, el("b", {}, name), ` · ${count} ${count === 1 ? "entry" : "entries"}`), button({ "aria-label": `Remove ${name}`, onclick: () => remove(name) }, "Remove"));
  fill(body, imports.map(row));
}
