// The Build screen: a chase file as a form, beside the kit that it makes.

import { chaseForm } from "./chase_form.js";
import { ChaseFiles, identityOf } from "./chase_files.js";
import { ask, button, byId, clickEnded, el, fill, keepingFocus, keepsake, listOf, oneAtATime, percent, problemLine, setLook, toast } from "./dom.js";
import { Form, showProblems } from "./form.js";
import { takeNextChase } from "./next_chase.js";
import { Preview } from "./preview.js";
import { openPrinting } from "./printing.js";
import { pinPicks, recast } from "./picks.js";
import { TAB, complain, get, post, problemsOf, showProgress, task, watchLibrary } from "./server.js";

const TYPING_PAUSE = 180;
const IDLE_PAUSE = 1500;
const MOST_UNDOS = 50;

const keeper = keepsake("chase");
/**
 * `base` names the kit that the form's next change is made to. `mark` is that of the kit as it was opened or saved.
 * `ignored` are the library's changes that the GM has turned down. `earlier` is for Undo.
 */
const saved = { chase: {}, print: {}, file: "", version: "", base: "", mark: null, identity: null, renames: 0, ignored: "", opened: "", earlier: [], ...keeper.read() };
const { earlier } = saved;
let offered, kit, choices, choicesKey, drawnFrom, timer, latest;
let problems = [];
let turn = 0;
let openingNotes = [];
/** The form has a change that has not reached the kit. */
let isAhead = false;

const form = new Form({ data: () => saved.chase, changed, redraw: drawForm });
const preview = new Preview({ print: () => saved.print, onTrouble: complain, rerollCard });
const request = () => ({ chase: saved.chase, base: saved.base, opened: saved.opened, file: saved.file, version: saved.version });
const isUnsaved = () => saved.mark !== null && (isAhead || (kit && kit.mark !== saved.mark));
const files = new ChaseFiles(saved, { request, settled, isUnsaved, replace: openChase, keeper, saved: wasSaved, redraw: drawName });
const isTyping = () => document.activeElement.matches("input[type=text], textarea");

const shownOf = ({ draft, mark, changes, gone, odds, warnings, is_final, ...shown }) => JSON.stringify([shown, choicesKey, is_final]);

function changed() {
  saved.mark ??= "edited";
  isAhead = true;
  drawName();
  clearTimeout(timer);
  latest = null;
  turn += 1;
  timer = setTimeout(settled, isTyping() ? TYPING_PAUSE : 0);
}

/** Asks for the kit again. The `action` may be to update it from the library, or to tune it. */
function refresh(action) {
  latest = null;
  return settled(action);
}

/** The kit for the form as it stands. Its pages and its odds follow. */
function settled(action) {
  clearTimeout(timer);
  if (!latest) {
    const mine = ++turn;
    const isCurrent = () => mine === turn;
    showProgress(byId("working"), 0);
    latest = post("/api/draft", { ...request(), action });
    latest
      .then((draft) => isCurrent() && follow(draft, isCurrent))
      .catch((error) => {
        if (!isCurrent()) return;
        latest = null;
        isAhead = true;
        drawName();
        if (problemsOf(error)[0].field.startsWith("rerolls") && earlier.length) return complain(error), undo();
        report(problemsOf(error));
        if (!kit?.odds) byId("odds-note").textContent = "No odds, until the problem is mended";
      })
      .finally(() => isCurrent() && (byId("working").hidden = true));
  }
  return latest;
}

async function follow(draft, isCurrent) {
  await Promise.all([adopt(draft), preview.show(draft)]);
  if (!draft.odds && isCurrent()) {
    const onProgress = (share) => isCurrent() && showProgress(byId("working"), share);
    const finished = await task("/api/odds", { draft: draft.draft, tab: TAB }, onProgress);
    if (!isCurrent()) return;
    latest = Promise.resolve(finished);
    await Promise.all([adopt(finished), preview.show(finished)]);
  }
  setTimeout(() => isCurrent() && drawNextMap().catch(problemsOf), IDLE_PAUSE);
}

/** A new map is the slowest change, so the next one is made while nothing else is happening. */
async function drawNextMap() {
  const rerolls = { ...saved.chase.rerolls, map: Number(saved.chase.rerolls?.map ?? 0) + 1 };
  const { draft } = await post("/api/draft", { ...request(), chase: { ...saved.chase, rerolls } });
  const { pages } = await post("/api/pages", { draft, part: preview.mapPart(), print: saved.print });
  new Image().src = pages[0];
}

/** Says what a change has had to bring with it, unless that is what was asked for. */
function tellSideEffects(before, after) {
  const asked = earlier.at(-1)?.chase;
  const { chase } = saved;
  if (!asked || !before || before.seed !== after.seed || before.district !== after.district || earlier.some(({ mark }) => mark === after.mark)) return;
  const isRerolled = (what) => asked.rerolls?.[what] !== chase.rerolls?.[what];
  const brought = [
    before.route !== after.route && !isRerolled("map") && "a new map",
    before.premise !== after.premise && !isRerolled("story") && "another story",
    chase.hook && !asked.hook && "endings that suit any hook",
  ].filter(Boolean);
  if (brought.length) toast(`That change needed ${brought.join(" and ")}. Undo takes it back.`);
}

async function adopt(draft) {
  tellSideEffects(kit, draft);
  kit = draft;
  isAhead = false;
  saved.base = kit.draft;
  if (saved.mark === null && kit.is_final) Object.assign(saved, { mark: kit.mark, identity: identityOf(kit) });
  pinPicks(form, kit);
  remember();
  drawName();
  drawLibraryChanges();
  setLook(kit.look);
  byId("title").textContent = kit.title;
  drawOdds();
  report(kit.warnings);
  const keyOf = ({ system, level, on_foot, district }) => JSON.stringify([system, level, on_foot, district]);
  if (keyOf(draft) !== choicesKey) {
    const offer = await post("/api/choices", { draft: draft.draft });
    if (keyOf(draft) !== keyOf(kit)) return;
    choices = offer;
    choicesKey = keyOf(draft);
  }
  await clickEnded();
  // Drawing the form again would take the caret from whoever is typing, or shut a list that they have open.
  const isInUse = document.activeElement.matches("#chase :is(input[type=text], textarea, select)");
  if (shownOf(kit) === drawnFrom) return;
  if (isInUse) refreshHints();
  else drawForm();
}

/** An empty field shows what the kit has there, which must follow the kit even while the form is in use. */
function refreshHints() {
  const fresh = el("div", {}, chaseForm(form, offered.form, kit, choices));
  for (const { id, placeholder } of fresh.querySelectorAll("[placeholder]")) byId(id)?.setAttribute("placeholder", placeholder);
}

function remember() {
  if (!kit.is_final) return;
  if (earlier.at(-1)?.mark === kit.mark) earlier.pop();
  earlier.push({ mark: kit.mark, base: kit.draft, chase: structuredClone(saved.chase) });
  earlier.splice(0, earlier.length - MOST_UNDOS);
}

const isRemembered = () => !isAhead && earlier.at(-1)?.mark === kit?.mark && kit?.is_final;

function undo() {
  if (isRemembered()) earlier.pop();
  if (!earlier.length) return;
  const { chase, base } = earlier.at(-1);
  Object.assign(saved, { chase: structuredClone(chase), base });
  changed();
  drawForm();
}

function drawName() {
  if (kit) saved.wasSaved = !isUnsaved();
  saved.title = kit?.title ?? saved.title;
  keeper.write(saved);
  byId("name").textContent = saved.file || "New chase";
  byId("unsaved").hidden = !isUnsaved();
  document.title = `${isUnsaved() ? "• " : ""}${saved.file || "New chase"} · kitgen studio`;
  byId("back").disabled = earlier.length < (isRemembered() ? 2 : 1);
}

const libraryNews = ({ changes, gone }) => [...changes, ...gone.map((name) => `${name} is no longer in the library. This chase keeps its own copy.`)];
const isIgnored = (draft) => saved.ignored === JSON.stringify(libraryNews(draft));

function ignoreLibrary() {
  saved.ignored = JSON.stringify(libraryNews(kit));
  openingNotes = [];
  keeper.write(saved);
  drawLibraryChanges();
}

function drawLibraryChanges() {
  const news = isIgnored(kit) ? [] : libraryNews(kit);
  const canUpdate = news.length > 0 && kit.changes.length > 0;
  const update = canUpdate && button({ class: "primary", onclick: () => refresh("update") }, "Update this chase");
  const ignore = button({ onclick: ignoreLibrary }, canUpdate ? "Keep it as it is" : "OK");
  const heading = el("b", {}, "The library has changed since this chase was dealt.");
  byId("news").hidden = news.length + openingNotes.length === 0;
  fill(byId("news"), el("div", {}, heading, listOf([...openingNotes, ...news])), el("div", { class: "chips" }, update, ignore));
}

/** The kit to print or to run. Resolves to null if the GM backs out of the question about the library. */
async function kitToUse() {
  await settled();
  await followRenames();
  const draft = await refresh();
  if (!draft.changes.length || isIgnored(draft)) return draft;
  const answer = await ask("The library has changed", listOf(draft.changes), [["update", "Update this chase"], ["keep", "Keep it as it is"]]);
  if (answer === "keep") ignoreLibrary();
  return answer === "update" ? refresh("update") : answer && draft;
}

async function followRenames() {
  const asked = turn;
  const { renames, ...renamed } = await post("/api/chases/follow", { ...request(), renames: saved.renames });
  if (asked !== turn && renamed.chase) return followRenames();
  saved.renames = renames;
  if (!renamed.chase) return;
  // The file has followed the rename too, so a chase that was saved still is.
  if (saved.wasSaved) saved.mark = null;
  Object.assign(saved, renamed);
  earlier.length = 0;
  drawForm();
}

async function catchUp() {
  choicesKey = null;
  await followRenames().catch(problemsOf);
  await refresh().catch(problemsOf);
}

function drawForm() {
  if (!choices) return;
  drawnFrom = shownOf(kit);
  keepingFocus(() => fill(byId("chase"), chaseForm(form, offered.form, kit, choices)));
  report(problems);
}

function report(found) {
  problems = found;
  showProblems(byId("chase"), byId("problems"), found);
  const mistake = found.find(({ warning }) => !warning);
  document.body.classList.toggle("stale", Boolean(mistake));
  if (!mistake) return;
  const beside = document.querySelector("#chase .problem:not(.warning)");
  const show = button({ class: "link", onclick: () => beside.scrollIntoView({ block: "center" }) }, "Show me");
  if (beside) byId("problems").append(el("p", { class: "problem" }, "One of the fields needs mending, so these pages are from before. ", show));
  else if (mistake.field.startsWith("rerolls")) byId("problems").append(button({ onclick: forgetRerolls }, "Forget the cards’ rerolls"));
  else if (mistake.field === "base") byId("problems").append(button({ onclick: dealAgain }, "Deal it again"));
  else byId("problems").append(button({ onclick: () => settled() }, "Try again"));
  if (!kit) startFromGoodKit();
}

/** A chase that opens with a mistake still needs a form to mend it in. */
async function startFromGoodKit() {
  try {
    const { system, on_foot } = saved.chase;
    kit = await post("/api/draft", { chase: { system, on_foot } });
    choices = await post("/api/choices", { draft: kit.draft });
    drawForm();
  } catch (error) {
    fill(byId("problems"), problemsOf(error).map(problemLine), button({ onclick: () => settled() }, "Try again"));
  }
}

function drawOdds() {
  const { odds } = kit;
  const target = parseFloat(saved.chase.target);
  const hasTarget = !Number.isNaN(target);
  byId("odds").classList.toggle("waiting", !odds);
  byId("untune").hidden = !hasTarget;
  const hasDrifted = hasTarget && Boolean(odds) && !odds.is_tuned;
  byId("retune").hidden = !hasDrifted;
  byId("target-label").textContent = hasTarget ? `${hasDrifted ? "Last tuned" : "Aiming"} for ${target}%` : "Drag to set the odds";
  if (hasTarget || odds) byId("target").value = hasTarget ? target : odds.caught * 100;
  if (!odds) {
    byId("odds-note").textContent = kit.is_final ? "Playing the chase through…" : "Tuning the cards, the night and the gap…";
    return;
  }
  byId("caught").textContent = percent(odds.caught);
  const length = `Usually ${odds.rounds} ${odds.round_word}s; either side wrecks in ${percent(odds.wrecks)}`;
  fill(byId("odds-note"), el("b", {}, "caught or wrecked "), `in ${odds.chases.toLocaleString("en-GB")} simulated chases`, el("br"), length);
  if (odds.shortfall) kit.warnings.push({ field: "", where: "", message: odds.shortfall, warning: true });
}

function reroll(what) {
  if (!kit || !choices) return;
  if (what === "cast") recast(saved.chase, kit, choices.vehicles);
  else form.put(["rerolls", what], Number(form.get(["rerolls", what]) ?? 0) + 1);
  preview.part = { map: "map", deck: "cards", story: "briefing" }[what] ?? preview.part;
  changed();
}

function rerollCard(number) {
  const path = ["rerolls", "cards", String(number)];
  form.set(path, Number(form.get(path) ?? 0) + 1);
}

function forgetRerolls() {
  form.set(["rerolls", "cards"], undefined);
}

function dealAgain() {
  saved.base = "";
  forgetRerolls();
}

function openChase(opened, notes = []) {
  Object.assign(saved, { opened: "", mark: null, identity: null, ignored: "" }, opened);
  earlier.length = 0;
  openingNotes = notes;
  isAhead = false;
  drawName();
  drawForm();
  refresh().catch(problemsOf);
}

function wasSaved({ file, version, kit: draft }) {
  Object.assign(saved, { file, version, mark: draft.mark, identity: identityOf(draft) });
  drawName();
}

async function print() {
  if (await kitToUse()) openPrinting(saved, offered.print, kit, { changed: showPrinting, settled });
}

function showPrinting() {
  keeper.write(saved);
  preview.show(kit).catch(complain);
}

async function run() {
  const draft = await kitToUse();
  if (!draft) return;
  await task("/api/run", { draft: draft.draft }, (share) => showProgress(byId("working"), share));
  location.assign("/table");
}

function act(id, action) {
  const once = oneAtATime(action);
  byId(id).addEventListener("click", (event) => event.detail < 2 && once().catch(complain));
}

act("fresh", () => files.startNew());
act("open", () => files.choose());
act("save", () => files.save());
act("save-as", () => files.saveAs());
act("run", run);
act("download", print);
act("retune", () => refresh("tune"));
act("untune", () => form.set(["target"], undefined));
byId("back").addEventListener("click", undo);
document.addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  if (!document.querySelector("dialog[open]")) byId("save").click();
});
// Open lists what a closed tab had not saved.
window.addEventListener("pagehide", () => isUnsaved() && keeper.leave(saved));
keeper.reclaim(saved.base);
for (const control of document.querySelectorAll("[data-reroll]")) {
  control.addEventListener("click", () => reroll(control.dataset.reroll));
}
byId("target").addEventListener("input", ({ target }) => (byId("target-label").textContent = `Aiming for ${target.value}%`));
byId("target").addEventListener("change", ({ target }) => form.set(["target"], target.value));
byId("chase").addEventListener("submit", (event) => event.preventDefault());
byId("chase").addEventListener("input", ({ target }) => {
  preview.part = target.closest("[data-part]")?.dataset.part || preview.part;
});

try {
  drawName();
  offered = await get("/api/build");
  await post("/api/print", { print: saved.print }).catch(() => (saved.print = {}));
  watchLibrary(catchUp);
  const next = takeNextChase();
  // Only the kit can tell whether the chase that was open has unsaved changes.
  if (!next || saved.mark !== null) await catchUp();
  if (next && !(await files.openFile(next.file, next.notes))) toast(`The next chase is saved as ${next.file}.`);
} catch (error) {
  byId("working").hidden = true;
  fill(byId("problems"), problemsOf(error).map(problemLine));
}
