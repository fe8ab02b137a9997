// The Build screen: a chase file as a form, beside the kit that it makes.

import { chaseForm } from "./chase_form.js";
import { button, byId, clickEnded, dialog, el, fill, keepingFocus, keepsake, percent, problemLine, setLook, toast } from "./dom.js";
import { Form, showProblems } from "./form.js";
import { Preview } from "./preview.js";
import { openPrinting } from "./printing.js";
import { drawAgain, pinPicks, recast } from "./picks.js";
import { TAB, complain, get, post, problemsOf, showProgress, task } from "./server.js";

const TYPING_PAUSE = 180;
const IDLE_PAUSE = 1500;
const MOST_UNDOS = 50;

const keeper = keepsake("chase");
const saved = { chase: {}, print: {}, file: "", seal: "", ...keeper.read() };
const earlier = [];
let offered, kit, choices, choicesKey, drawnFrom, timer, latest;
let problems = [];
let turn = 0;

const form = new Form({ data: () => saved.chase, changed, redraw: drawForm });
const preview = new Preview({ print: () => saved.print, onTrouble: complain, rerollCard });
const request = () => ({ chase: saved.chase, print: saved.print, file: saved.file, seal: saved.seal });
const isTyping = () => document.activeElement.matches("input[type=text], textarea");

const shownOf = ({ draft, odds, warnings, is_final, ...shown }) => JSON.stringify([shown, choicesKey, is_final]);

function changed() {
  keeper.write(saved);
  clearTimeout(timer);
  latest = null;
  turn += 1;
  timer = setTimeout(settled, isTyping() ? TYPING_PAUSE : 0);
}

/** The kit for the form as it stands. Its pages and its odds follow. */
function settled() {
  clearTimeout(timer);
  if (!latest) {
    const mine = ++turn;
    const isCurrent = () => mine === turn;
    showProgress(byId("working"), 0);
    latest = post("/api/draft", request());
    latest
      .then((draft) => isCurrent() && follow(draft, isCurrent))
      .catch((error) => {
        if (!isCurrent()) return;
        latest = null;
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
  const rerolls = { ...saved.chase.rerolls, map: Number(saved.chase.rerolls?.map ?? 0) + 1, cards: null };
  const { draft } = await post("/api/draft", { ...request(), chase: { ...saved.chase, rerolls } });
  const { pages } = await post("/api/pages", { draft, part: preview.mapPart(), print: saved.print });
  new Image().src = pages[0];
}

async function adopt(draft) {
  kit = draft;
  pinPicks(form, kit);
  keeper.write(saved);
  remember();
  setLook(kit.system);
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
  const now = JSON.stringify([saved.chase, saved.file, saved.seal]);
  if (kit.is_final && earlier.at(-1) !== now) earlier.push(now);
  earlier.splice(0, earlier.length - MOST_UNDOS);
  byId("back").disabled = earlier.length < (kit.is_final ? 2 : 1);
}

function undo() {
  if (earlier.at(-1) === JSON.stringify([saved.chase, saved.file, saved.seal])) earlier.pop();
  if (!earlier.length) return;
  const [chase, file, seal] = JSON.parse(earlier.pop());
  replaceChase({ chase, file, seal });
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
  byId("target-label").textContent = hasTarget ? `Aiming for ${target}%` : "Drag to set the odds";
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
  else drawAgain(form, kit, what);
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

function replaceChase({ chase, file, seal }) {
  Object.assign(saved, { chase, file, seal });
  changed();
  drawForm();
}

async function chooseFile() {
  const { files } = await get("/api/chases");
  const trouble = el("div", { role: "alert" });
  const open = async (file) => {
    try {
      replaceChase(await post("/api/chases/open", { file }));
      box.close();
    } catch (error) {
      fill(trouble, problemsOf(error).map(problemLine));
    }
  };
  const rows = files.map(({ file, title }) => button({ class: "row", onclick: () => open(file) }, title, el("small", {}, file)));
  const box = dialog("Open a chase", trouble, rows.length ? rows : el("p", { class: "hint" }, "This folder has no chase files yet. Save one, and it will be here."));
}

async function save() {
  await settled();
  const before = saved.file;
  Object.assign(saved, await post("/api/chases/save", request()));
  keeper.write(saved);
  // Undoing a change must not also undo the save.
  earlier.forEach((entry, index) => {
    const [chase, file] = JSON.parse(entry);
    if (file === before && chase.seed === saved.chase.seed) earlier[index] = JSON.stringify([chase, saved.file, saved.seal]);
  });
  const why = before && before !== saved.file ? ` ${before} was typed or changed elsewhere, so it is left as it was.` : "";
  toast(`Saved as ${saved.file}.${why}`);
}

async function run() {
  const { draft } = await settled();
  await task("/api/run", { draft }, (share) => showProgress(byId("working"), share));
  location.assign("/table");
}

function act(id, action) {
  byId(id).addEventListener("click", () => Promise.resolve().then(action).catch(complain));
}

act("fresh", () => replaceChase({ chase: { system: saved.chase.system }, file: "", seal: "" }));
act("open", chooseFile);
act("save", save);
act("run", run);
act("back", undo);
act("download", () => kit && openPrinting(saved, offered.print, kit, { changed, settled }));
act("untune", () => form.set(["target"], undefined));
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
  offered = await get("/api/build");
  settled();
} catch (error) {
  byId("working").hidden = true;
  fill(byId("problems"), problemsOf(error).map(problemLine));
}
