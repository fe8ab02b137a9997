// The GM's rulings: each opens from the thing that it changes, and is sent as a step.

import { ask, button, dialog, el, fill, problemLine } from "./dom.js";

const FIGURE = /^[0-9]{1,3}$/;
const NO_KNOWN_MOST = 300;

/** What `drawBoard` calls when the GM clicks on the board. */
export function rulings(state, step) {
  const rule = (kind, target, value) => step({ step: "rule", kind, target, value: String(value) });
  const isOver = Boolean(state.board.ending);
  return {
    setGap: isOver ? null : (meter, space) => rule("gap", meter.id, space),
    setDamage: (gauge) => setDamage(gauge, rule),
    swapCard: isOver || !state.spares.length ? null : () => swapCard(state.spares, rule),
    end: () => end(state.board.sides, rule),
  };
}

function setDamage({ label, meters }, rule) {
  const trouble = el("div", { role: "alert" });
  const inputs = meters.map(({ value }) => el("input", { type: "text", inputmode: "numeric", value: value ?? "", placeholder: "Unhurt" }));
  const row = ({ name, unit, most }, index) =>
    el("label", { class: "meter" }, el("span", {}, el("strong", {}, name), el("small", {}, most === NO_KNOWN_MOST ? `${unit} left` : `${unit} left, of ${most}`)), inputs[index]);
  const onsubmit = async (event) => {
    event.preventDefault();
    const changed = meters.map((meter, index) => [meter, inputs[index].value.trim()]).filter(([{ value }, typed]) => typed !== String(value ?? ""));
    const [wrong] = changed.find(([{ most }, typed]) => !FIGURE.test(typed) || Number(typed) > most) ?? [];
    if (wrong) return fill(trouble, problemLine({ where: wrong.name, message: `give a figure from 0 to ${wrong.most}` }));
    box.close();
    // People first, since a wreck may take its people out of the chase.
    for (const [{ kind, id }, typed] of changed.reverse()) await rule(kind, id, typed);
  };
  const box = dialog(label, el("form", { class: "meters", autocomplete: "off", onsubmit }, meters.map(row), trouble, el("button", { class: "primary" }, "Set")));
  inputs[0].focus();
  inputs[0].select();
}

function swapCard(spares, rule) {
  const spare = ({ number, name, severity, text }) =>
    button({ class: "row", onclick: () => (box.close(), rule("card", "", number)) }, `${name} (${severity})`, el("small", {}, text));
  const box = dialog("Swap the card", el("p", { class: "hint" }, "The round’s choices and dice start again."), el("div", { class: "spares" }, spares.map(spare)));
  box.classList.add("broad");
}

async function end(sides, rule) {
  const endings = [
    ["caught", `The ${sides.quarry} is caught`],
    ["escaped", `The ${sides.quarry} escapes`],
  ];
  const ending = await ask("End the chase", el("p", { class: "hint" }, "For a wreck, click the vehicle and leave it nothing."), endings);
  if (ending) rule("end", ending, 0);
}
