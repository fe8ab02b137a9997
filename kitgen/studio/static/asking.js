// The question in hand: its options with their odds, or its dice, and what else the GM may do meanwhile.

import { declarations, drawCard } from "./board.js";
import { button, byId, capital, el, fill, percent } from "./dom.js";

const MANY_OPTIONS = 4;
const EXTRAS = {
  edge: "set Advantage or Disadvantage",
  passenger: "let a passenger help",
  pool: "change a dice pool",
  stunt: "award a stunt",
  willpower: "spend Willpower",
  motes: "spend motes",
  charm: "use a Charm",
};
let extrasOpen = false;
let picked = { round: "", picks: {} };

export const keyFor = (question, index) => (question.kind === "fork" ? String.fromCharCode(65 + index) : String(index + 1));

function choices({ question, board }, step) {
  const tiles = question.options.map((option, index) => {
    const peek = (event) => {
      if (event.type === "pointermove" && byId("ask").classList.contains("resting")) return;
      if (option.card) drawCard(option.card);
      document.querySelector(`[data-way="${index}"]`)?.classList.add("lit");
    };
    const leave = () => {
      if (option.card) drawCard(board.card);
      document.querySelector(".way.lit")?.classList.remove("lit");
    };
    const attributes = {
      id: `option-${index}`,
      class: index === question.suggested ? "choice suggested" : "choice",
      "aria-keyshortcuts": keyFor(question, index),
      onclick: () => step({ step: "answer", option: index }),
      onpointermove: peek,
      onfocus: peek,
      onpointerleave: leave,
      onblur: leave,
    };
    return button(
      attributes,
      option.picture && el("img", { src: option.picture, alt: "" }),
      el("kbd", { "aria-hidden": true }, keyFor(question, index)),
      el("strong", {}, option.label),
      el("span", { class: "chance" }, el("b", {}, "··"), " to win", option.kicker && `, going ${option.kicker}`),
      el("small", { class: option.sums ? "" : "sums" }, option.sums),
      option.effects?.map((line) => el("small", {}, line)),
      option.sign && el("em", {}, option.sign),
    );
  });
  const bar = el("progress", { id: "reckoning", "aria-label": "Working out the odds" });
  return el("div", { class: tiles.length > MANY_OPTIONS ? "choices many" : "choices" }, tiles, bar);
}

export function showOdds(outlooks, rough) {
  byId("reckoning").hidden = !rough;
  outlooks.forEach(({ wins, chases, sums }, index) => {
    const tile = byId(`option-${index}`);
    tile.querySelector(".chance b").textContent = percent(rough ? Math.round(wins * 10) / 10 : wins);
    tile.classList.toggle("rough", rough);
    tile.title = `${sums ? `${sums}. ` : ""}This side won ${percent(wins)} of ${chases} simulated chases from here.`;
    const working = tile.querySelector(".sums");
    const [parts, total] = sums.split(" = ");
    if (working) fill(working, sums && el("b", {}, el("i", {}, "Likely roll: "), total ?? parts), total && el("span", {}, parts));
  });
}

function dice({ question }, step) {
  const { number, sides } = question.dice;
  const every = number === 1 ? `d${sides}` : `${number} d${sides}, with spaces between`;
  const hint = question.counts ? `${number} d${sides}: the successes, or every face` : every;
  const one = question.counts && el("input", { id: "one", type: "checkbox" });
  const faces = el("input", { id: "faces", type: "text", inputmode: number === 1 ? "numeric" : "tel", placeholder: hint, "aria-describedby": "ask-problem" });
  const onsubmit = (event) => {
    event.preventDefault();
    const isCount = one.checked && /^[0-9]+$/.test(faces.value.trim());
    step({ step: "roll", faces: isCount ? `${faces.value.trim()} with a 1` : faces.value });
  };
  return [
    el("p", { class: "working" }, question.sums),
    el(
      "form",
      { class: "dice", autocomplete: "off", onsubmit },
      button({ id: "roll", class: "roll", onclick: () => step({ step: "roll" }) }, "Roll for me"),
      el("label", { for: "faces" }, "or type the dice"),
      faces,
      el("button", {}, "Enter"),
      one && el("label", { class: "option" }, one, "A die shows 1, which can make a botch of too few successes"),
    ),
  ];
}

function modifier({ actors, unit, question }, step) {
  const option = (value, words, selected) => el("option", { value, selected }, words);
  const rollers = actors.filter(({ rolls }) => rolls.length);
  const kind = el("select", { id: "modified-roll", "aria-label": "Which roll" });
  const listRolls = () => fill(kind, rollers[who.selectedIndex].rolls.map((each) => option(each, capital(each), each === question.kind)));
  const who = el("select", { id: "modified", "aria-label": "Whose roll", onchange: listRolls }, rollers.map(({ id, name }) => option(id, name, id === question.actor.id)));
  listRolls();
  const amount = el("input", { id: "modifier", type: "text", placeholder: "±0", "aria-describedby": "ask-problem" });
  const onsubmit = (event) => {
    event.preventDefault();
    step({ step: "modify", actor: who.value, kind: kind.value, amount: amount.value });
  };
  const label = el("label", { for: "modifier", class: "label" }, "GM’s modifier");
  return el("form", { class: "modifier", autocomplete: "off", onsubmit }, label, who, kind, amount, el("span", { id: "unit" }, unit), el("button", {}, "Add"));
}

function offer({ actor, kind, words, options, picked }, step) {
  const id = `offer-${actor.id}-${kind}`;
  const onchange = (event) => step({ step: "offer", actor: actor.id, kind, option: event.target.selectedIndex });
  const control = el("select", { id, onchange }, options.map((label, index) => el("option", { selected: index === picked }, capital(label))));
  return el("div", { class: `offer ${actor.side}` }, el("label", { for: id }, words), control);
}

function extras(state, step) {
  if (!state.offers.length) return null;
  const kinds = new Set(state.offers.map(({ kind }) => EXTRAS[kind] ?? kind));
  const may = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(kinds);
  const ontoggle = (event) => (extrasOpen = event.target.open);
  const offers = el("div", { class: "offers" }, state.offers.map((each) => offer(each, step)));
  return el("details", { class: "more", open: extrasOpen, ontoggle }, el("summary", { id: "extras" }, `Before the roll, you may ${may}`), offers);
}

/** What the simulated drivers have chosen, which the players may know before they choose. */
function declared({ board, auto }) {
  const known = board.so_far.filter(({ side }) => auto.includes(side));
  return known.length > 0 && el("div", { id: "declared" }, declarations(known));
}

/** A quick round: every choice at once. They start at what the playtest would pick, and outlive a redraw. */
function roundForm(state, step) {
  const round = JSON.stringify([state.board.title, state.board.round, state.board.road, state.board.card.title]);
  if (picked.round !== round) picked = { round, picks: {} };
  const { picks } = picked;
  const row = ({ key, actor, words, options, suggested }) => {
    picks[key] ??= suggested;
    const pick = (index) => {
      picks[key] = index;
      buttons.forEach((each, at) => each.setAttribute("aria-pressed", at === index));
    };
    const buttons = options.map((label, index) => button({ id: `pick-${key.replace(" ", "-")}-${index}`, "aria-pressed": index === picks[key], onclick: () => pick(index) }, label));
    return el("div", { class: `pick-row ${actor.side}` }, el("span", {}, words), el("div", { class: "segments", role: "group", "aria-label": words }, buttons));
  };
  const play = (own_dice) => () => step({ step: "round", picks, own_dice });
  const buttons = state.throws_first
    ? button({ id: "play", class: "primary", onclick: play(true) }, "Throw")
    : [button({ id: "play", class: "primary", onclick: play(false) }, "Roll it all"), button({ id: "own", onclick: play(true) }, "We roll our own dice")];
  return [
    el("header", { class: "whole" }, el("h2", { id: "question", tabindex: -1 }, `${capital(state.board.round)}: ${state.board.card.title}`)),
    declared(state),
    state.round.map(row),
    el("div", { class: "offers" }, state.offers.map((each) => offer(each, step))),
    el("div", { class: "chips" }, buttons),
  ];
}

export function drawQuestion(state, step, again) {
  const { question, board } = state;
  const problem = el("div", { id: "ask-problem", role: "alert" });
  if (!question) {
    const aftermath = state.aftermath && el("p", { class: "aloud" }, state.aftermath);
    const heading = el("h2", { id: "question", class: "ending", tabindex: -1 }, board.ending);
    return fill(byId("ask"), heading, aftermath, el("div", { class: "chips" }, button({ class: "primary", onclick: again }, "Run it again")), problem);
  }
  if (state.round.length) return fill(byId("ask"), roundForm(state, step), problem, el("footer", {}, modifier(state, step)));
  const { driver } = board.gauges.find(({ damage_to }) => damage_to === question.actor.id) ?? {};
  const leave = !question.dice && button({ id: "leave", class: "quiet", onclick: () => step({ step: "suggestion" }) }, "Pick for me");
  return fill(
    byId("ask"),
    el("header", { class: question.actor.side }, el("h2", { id: "question", tabindex: -1 }, question.words), driver && !question.words.includes(driver) && el("span", { class: "label" }, driver), question.secret && el("span", { class: "secret" }, "In secret"), leave),
    !question.dice && declared(state),
    question.dice ? dice(state, step) : choices(state, step),
    problem,
    el("footer", {}, extras(state, step), modifier(state, step)),
  );
}
