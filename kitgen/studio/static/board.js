// What the GM's table and the players' view share: the map, the card, the tracks and the log.

import { button, byId, capital, el, fill, keepingFocus, setLook, shape, showToast } from "./dom.js";

const CAR = "M-5 2V-.3l1.7-.6 1.5-2h3.6l1.9 2 1.3.4V2zM-4.2 2a1.3 1.3 0 1 0 2.6 0zM1.6 2a1.3 1.3 0 1 0 2.6 0z";
const RUNNER = "M1.2-4.6a1.2 1.2 0 1 0 .01 0M.6-1.6l-1 2.6 2 1.4-.4 2M-.4 1l-1.4 2-2 .2M-2.6-.6l1.4-1.2 1.8.2 1 1.4 1.8.2";
const MANY_SPACES = 8;
const LOG_MARGIN = 8;

/** Leaves a picture alone if it is already showing, since it would flicker. */
function picture(holder, src, alt) {
  const image = holder.querySelector("img") ?? holder.appendChild(el("img"));
  if (image.getAttribute("src") !== src) image.src = src;
  image.alt = alt;
  return image;
}

function drawMap(map, pickWay) {
  const holder = byId("map");
  const line = (points, kind) => shape("polyline", { points: points.join(" "), class: kind, mask: "url(#stops)" });
  // Lines stop short of the map's own markers.
  const holes = map.stops.map(([cx, cy]) => shape("circle", { cx, cy, r: 3.7 }));
  const whole = { x: 0, y: 0, width: map.size[0], height: map.size[1] };
  const mask = shape("mask", { id: "stops", maskUnits: "userSpaceOnUse", ...whole }, shape("rect", { ...whole, fill: "white" }), holes);
  const ways = map.ways.map(({ path, at }, index) =>
    shape(
      "g",
      { class: "way", "data-way": index, onclick: () => pickWay?.(index) },
      line(path, "casing"),
      line(path, "ahead"),
      shape("circle", { cx: at[0], cy: at[1], r: 4.2 }),
      shape("text", { x: at[0], y: at[1] + 2 }, String.fromCharCode(65 + index)),
    ),
  );
  const marker = shape(
    "g",
    { class: "marker", transform: `translate(${map.marker})` },
    shape("circle", { r: 7, class: "pulse" }),
    shape("circle", { r: 7 }),
    shape("path", { d: map.on_foot ? RUNNER : CAR, class: map.on_foot ? "runner" : "car" }),
  );
  const trail = ["casing", "travelled"].map((kind) => map.travelled.map((path) => line(path, kind)));
  const overlay = shape("svg", { viewBox: `0 0 ${map.size.join(" ")}`, "aria-hidden": true }, mask, trail, ways, marker);
  picture(holder, map.picture, map.words);
  holder.querySelector("svg")?.remove();
  holder.append(overlay);
}

export function drawCard(card) {
  const holder = byId("card");
  picture(holder, card.picture, `${card.title}. ${card.words}`);
  holder.querySelector("figcaption")?.remove();
  if (card.caption) holder.append(el("figcaption", {}, el("strong", {}, card.title), card.caption));
  byId("aloft")?.remove();
  if (!card.overhead) return;
  const other = { ...card.overhead, overhead: card, isAloft: !card.isAloft };
  const flip = () => keepingFocus(() => drawCard(other));
  holder.append(button({ id: "aloft", onclick: flip }, card.isAloft ? "On the ground" : "In the air"));
}

function track({ label, spaces, at, note, meters }, className, setGap) {
  const cell = (space, index) => (setGap && index !== at ? button({ title: `Rule that it is ${space}`, onclick: () => setGap(meters[0], index) }, space) : space);
  const cells = spaces.map((space, index) => el("li", { "aria-current": index === at }, cell(space, index)));
  const many = spaces.length > MANY_SPACES ? " many" : "";
  const caption = el("p", {}, el("span", { class: "label" }, label), el("span", { class: "hint" }, note));
  return el("div", { class: className + many }, caption, el("ol", { "aria-label": `${label}: ${spaces[at]}` }, cells));
}

function figure({ label, spaces, at, note }) {
  const shown = [el("span", { class: "label" }, label), el("strong", {}, spaces[at]), note && el("small", {}, note)];
  return el("p", { class: "reading" }, shown);
}

function damage(gauge, setDamage) {
  const { label, spaces, at, note, side, picture, driver, health, meters } = gauge;
  const bar = el("i");
  bar.style.width = `${health * 100}%`;
  // Wounds that the rules do not count are known only from the GM's rulings.
  const noted = meters.slice(1).filter(({ name, value, most }) => value !== null && value < most && !note.includes(name));
  const notes = [note, ...noted.map(({ name, value }) => (value ? `${name} ${value} hp` : `${name} down`))];
  const parts = [
    picture && el("img", { src: picture, alt: "" }),
    el(
      "span",
      {},
      el("strong", {}, driver && driver !== label ? [label, el("span", {}, ` ${driver}`)] : label),
      el("span", { class: "health", "aria-hidden": true }, bar),
      el("small", {}, el("b", {}, spaces[at]), ` · ${notes.join(", ")}`),
    ),
  ];
  const panel = { class: `panel vehicle ${side}` };
  return setDamage ? button({ ...panel, title: "Set damage and wounds", onclick: () => setDamage(gauge) }, parts) : el("div", panel, parts);
}

/** One line for each person who has chosen something. */
export function declarations(soFar) {
  const line = (who) => {
    const own = soFar.filter((each) => each.who === who);
    return el("p", {}, el("b", { class: own[0].side }, who), ` ${own.map(({ said }) => said).join(" · ")}`);
  };
  return [...new Set(soFar.map(({ who }) => who))].map(line);
}

/** Whoever or whatever a line is about comes before its colon. */
function logLine(line) {
  const [, subject, rest] = line.match(/^([^:.]{1,70}:)(.*)$/s) ?? [];
  return el("p", {}, subject ? [el("b", {}, subject), rest] : line);
}

function drawLog(board, hook) {
  const article = (heading, lines, className) => lines.length > 0 && el("article", { class: className }, el("h3", { class: "label" }, heading), lines);
  const opening = [
    article("The dice so far", board.rolled.map(logLine), "rolls"),
    article(board.ending ? "The GM’s word" : `So far this ${board.round.split(" ")[0]}`, [...board.rulings.map(logLine), ...declarations(board.so_far)]),
    hook && article("Read aloud", [el("p", { class: "aloud" }, hook)]),
  ];
  const rounds = board.log.map(({ heading, card, gaps, lines }) => {
    const upshot = [card, gaps].filter(Boolean).join(" → ");
    return el("article", { class: "rolls" }, el("h3", { class: "label" }, heading), el("p", {}, el("b", {}, upshot)), lines.map(logLine));
  });
  const tonight = el("article", {}, el("h3", { class: "label" }, "Tonight"), el("p", {}, board.tonight));
  fill(byId("log"), opening, rounds.reverse(), tonight).scrollTop = 0;
}

/** The last line of the newest dice is the one that the table is waiting to hear. */
export function showLatestRoll() {
  const log = byId("log");
  const newest = log.querySelector(".rolls:first-child");
  if (newest) log.scrollTop += newest.getBoundingClientRect().bottom - log.getBoundingClientRect().bottom + LOG_MARGIN;
}

/** Only the GM's table has a `hook` to read aloud, and things to do on a click. */
export function drawBoard(board, { hook, pickWay, setGap, setDamage, swapCard } = {}) {
  setLook(board.look);
  byId("title").textContent = `${board.title} / ${capital(board.round)}`;
  byId("board").hidden = false;
  byId("board").dataset.level = board.level;
  byId("lobby").hidden = true;
  drawMap(board.map, pickWay);
  drawCard(board.card);
  byId("swap")?.remove();
  if (swapCard) byId("card").append(button({ id: "swap", "aria-label": "Swap the card", onclick: swapCard }, el("span", {}, "Swap")));
  const gaps = board.gauges.filter((gauge) => gauge.is_gap);
  const others = board.gauges.filter((gauge) => !gauge.is_gap && !gauge.damage_to);
  fill(byId("gaps"), gaps.map((gauge) => track(gauge, gaps.length > 1 ? "track slim" : "track", setGap)));
  fill(byId("gauges"), board.gauges.filter((gauge) => gauge.damage_to).map((gauge) => damage(gauge, setDamage)));
  fill(byId("readings"), others.map(figure));
  drawLog(board, hook);
}

/** Says so while the studio cannot be reached, and leaves the chase on the screen. */
export function showTrouble(problems) {
  byId("trouble")?.remove();
  if (!problems) return;
  const words = problems.map(({ where, message }) => capital(where ? `${where}: ${message}` : message)).join(" ");
  showToast(el("p", { id: "trouble", class: "toast bad" }, words));
}
