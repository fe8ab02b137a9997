// The Table screen: the GM runs the chase, one question at a time.

import { drawQuestion, keyFor, showOdds } from "./asking.js";
import { drawBoard, showLatestRoll, showTrouble } from "./board.js";
import { ask, button, byId, dialog, el, fill, keepingFocus, onDrop, problemLine, toast } from "./dom.js";
import { offerNextChase } from "./next_chase.js";
import { rulings } from "./rulings.js";
import { TAB, complain, get, post, problemsOf, showProgress, task, upload, watch } from "./server.js";

let state = { version: "" };
let busy = false;

function draw(next, keepsDice = false) {
  const previous = state.question;
  const previousRound = state.board?.round;
  state = next;
  byId("undo").disabled = byId("undo-round").disabled = !state.can_undo;
  byId("redo").disabled = !state.can_redo;
  byId("who").disabled = byId("end").disabled = !state.board;
  if (!state.board) return drawLobby().catch(complain);
  byId("undo-round").textContent = `Undo ${state.board.round.split(" ")[0]}`;
  drawBoard(state.board, { hook: state.hook, pickWay: (option) => step({ step: "answer", option }), ...rulings(state, step) });
  const isSameQuestion = state.question?.words === previous?.words && state.board.round === previousRound;
  // A modifier or a ruling must not cost a player the dice that they have typed.
  const typed = keepsDice && byId("faces")?.value;
  keepingFocus(() => drawQuestion(state, step, () => post("/api/table/again").then(draw, complain)));
  if (typed && byId("faces")) byId("faces").value = typed;
  showLatestRoll();
  offerNextChase(state);
  // The focus must not stay on the tile that was picked, where it would show the next player what that was.
  if (!isSameQuestion && !document.querySelector("dialog[open]")) {
    const typesDice = state.question?.dice && matchMedia("(pointer: fine)").matches;
    byId(typesDice ? "faces" : "question").focus({ preventScroll: true });
  }
  if (state.question?.options && !state.round.length) fetchOdds(state.version);
}

async function fetchOdds(version) {
  try {
    for (const rough of [true, false]) {
      const onProgress = (share) => !rough && version === state.version && showProgress(byId("reckoning"), share);
      const odds = await task("/api/table/odds", { tab: TAB, rough }, onProgress);
      if (version !== state.version || odds.version !== version) return;
      showOdds(odds.options, rough);
    }
  } catch (error) {
    if (version === state.version) complain(error);
  }
}

async function step(values) {
  if (busy) return;
  busy = true;
  byId("ask").setAttribute("aria-busy", "true");
  const { version } = state;
  try {
    draw(await post("/api/table/step", { ...values, version }), values.step === "modify" || ["gap", "hull", "hp"].includes(values.kind));
    // The pointer is still on the last pick, which must not be lit for the next player.
    byId("ask").classList.add("resting");
  } catch (error) {
    const now = await get(`/api/table?seen=${version}`).catch(() => ({ version }));
    if (now.version === version) fill(byId("ask-problem"), problemsOf(error).map(problemLine));
    else (draw(now), complain(error));
  } finally {
    busy = false;
    byId("ask").removeAttribute("aria-busy");
  }
}

async function kitList(done) {
  const { kits } = await get("/api/kits");
  const trouble = el("div", { role: "alert" });
  const start = (asking) => asking.then((next) => (done(), draw(next)), (error) => fill(trouble, problemsOf(error).map(problemLine)).scrollIntoView({ block: "nearest" }));
  const remove = async (file, title, item) => {
    const words = el("p", {}, `${file.replace(/\/kit\.json$/, "")} will be taken out of the folder, with any progress in it.`);
    if (!(await ask(`Delete ${title}?`, words, [[true, "Delete it"]]))) return;
    await post("/api/kits/delete", { file }).then(() => item.remove(), complain);
  };
  const row = ({ file, title, note, begun, progress, when, deletable }) =>
    el(
      "li",
      { class: "panel kit" },
      el("span", {}, el("strong", {}, title), el("small", {}, progress), el("small", {}, `${note} · ${when}`), el("small", {}, file)),
      begun && button({ class: "primary", onclick: () => start(post("/api/table/open", { file, resume: true })) }, "Resume"),
      button({ class: !begun && "primary", onclick: () => start(post("/api/table/open", { file })) }, begun ? "Start again" : "Start"),
      deletable && button({ class: "quiet", "aria-label": `Delete ${file}`, onclick: ({ target }) => remove(file, title, target.closest("li")) }, "Delete"),
    );
  const chooser = el("input", { type: "file", accept: ".json", hidden: true, onchange: () => start(upload("/api/table/upload", chooser.files[0])) });
  return [
    trouble,
    el("ul", { class: "kits" }, kits.map(row)),
    el("div", { class: "chips" }, el("a", { class: kits.length ? "button" : "button primary", href: "/" }, "Build a chase"), button({ onclick: () => chooser.click() }, "Open a kit.json"), chooser),
  ];
}

async function drawLobby() {
  const advice = "Build a chase and press Run it, or pick any kit that kitgen has made.";
  fill(byId("lobby"), el("h2", {}, "Nothing is on the table"), el("p", {}, advice), await kitList(() => {}));
  byId("board").hidden = true;
  byId("lobby").hidden = false;
}

function chooseWhoPlays() {
  const tick = (id, checked, words, note) =>
    el("label", { class: "option" }, el("input", { id, type: "checkbox", checked }), el("span", {}, el("strong", {}, words), el("small", {}, note)));
  const sides = Object.entries(state.board.sides);
  const whose = (side) => (side === state.players ? "This is the players’ side." : "This is the opposition.");
  const apply = () => {
    const auto = sides.map(([side]) => side).filter((side) => byId(`auto-${side}`).checked);
    const own_dice = byId("own-dice").checked;
    box.close();
    step({ step: "control", auto, own_dice });
  };
  const box = dialog(
    "Who plays",
    sides.map(([side, name]) => tick(`auto-${side}`, state.auto.includes(side), `Leave the ${name} to the simulated driver`, `${whose(side)} Its choices and rolls are made for it.`)),
    tick("own-dice", state.own_dice, "Stop at each roll", "So that players can roll real dice."),
    el("div", { class: "chips" }, button({ class: "primary", onclick: apply }, "Carry on")),
  );
}

async function share() {
  const { here, links } = await get("/api/share");
  const code = (link, index) => el("figure", { class: "code" }, el("img", { src: `/share/${index}.svg`, alt: "QR code for the players’ view" }), el("figcaption", {}, link));
  const unshared = el("p", { class: "hint" }, "For the players’ phones, stop the studio and start it again with ", el("code", {}, "kitgen studio --share"), ".");
  dialog(
    "Players’ view",
    el("p", {}, "It follows the chase, and shows no card before they reach it and no pick before it is played."),
    el("div", { class: "chips" }, el("a", { class: "button primary", href: here, target: "_blank" }, "Open it for a second screen")),
    links.length ? links.map(code) : unshared,
  );
}

document.addEventListener("keydown", (event) => {
  const isTaken = event.ctrlKey || event.metaKey || event.altKey || event.repeat || document.querySelector("dialog[open]");
  const key = event.key.toUpperCase();
  const isInField = event.target.matches("input, select") && !(event.target.id === "faces" && key === "U");
  if (isTaken || isInField) return;
  const question = state.round?.length ? null : state.question;
  const option = question?.options?.findIndex((_, index) => key === keyFor(question, index) || key === String(index + 1)) ?? -1;
  const isAtTheQuestion = event.target.id === "question" || event.target === document.body;
  if (option >= 0) step({ step: "answer", option });
  else if (key === "U" && state.can_undo) step({ step: "undo" });
  else if (key === "R" && state.can_redo) step({ step: "redo" });
  else if (key === "ENTER" && isAtTheQuestion && question?.options) step({ step: "suggestion" });
  else if (key === "ENTER" && isAtTheQuestion && state.round?.length) byId("play").click();
  else return;
  event.preventDefault();
});
byId("undo").addEventListener("click", () => step({ step: "undo" }));
byId("undo-round").addEventListener("click", () => step({ step: "undo", whole_round: true }));
byId("redo").addEventListener("click", () => step({ step: "redo" }));
byId("end").addEventListener("click", () => rulings(state, step).end());
byId("ask").addEventListener("pointermove", ({ movementX, movementY }) => (movementX || movementY) && byId("ask").classList.remove("resting"), true);
// The second half of a double click would land on the next question.
document.addEventListener("click", (event) => event.detail > 1 && !event.target.closest(".actions, input, label, summary") && (event.stopPropagation(), event.preventDefault()), true);
document.addEventListener("mousedown", (event) => event.detail > 1 && event.target.closest("#ask button") && event.preventDefault());
byId("who").addEventListener("click", chooseWhoPlays);
byId("share").addEventListener("click", () => share().catch(complain));
byId("kits").addEventListener("click", async () => {
  let box;
  await kitList(() => box.close()).then((list) => (box = dialog("Kits in this folder", list)), complain);
});
onDrop((file) => upload("/api/table/upload", file).then((next) => (draw(next), toast("The kit is on the table.")), complain));
watch("/api/table", () => state.version, (next) => busy || draw(next), showTrouble);
