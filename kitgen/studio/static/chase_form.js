// The chase file as a form. A key that is not laid out here still gets a field, under "Rules and seed".

import { button, dialog, el, fill, letters, matcher } from "./dom.js";
import { fieldOf, idOf } from "./form.js";
import { changeSides, keepNamesOnly, leaveVehicles, regroup } from "./squad.js";

const LAID_OUT = [
  "title", "system", "level", "district", "players", "hook", "aftermath", "route", "set_pieces", "pursuers", "quarry",
  "escorts", "people", "on_foot", "start", "conditions", "options", "cards", "target", "rerolls", "kit", "so_far",
];

function pickByPicture(title, entries, current, onPick) {
  const grid = el("div", { class: "gallery" });
  const tile = ({ name, note, picture }) =>
    button(
      { class: "tile", "aria-pressed": name === current, onclick: () => (box.close(), onPick(name)) },
      picture && el("img", { src: picture, alt: "", loading: "lazy" }),
      el("strong", {}, name),
      el("small", {}, note),
    );
  const show = (typed) => fill(grid, entries.filter((each) => matcher(typed)(`${each.name} ${each.note}`)).map(tile));
  const oninput = (event) => show(event.target.value);
  const box = dialog(title, el("input", { type: "search", placeholder: "Search", "aria-label": "Search", autofocus: true, oninput }), grid);
  box.classList.add("broad");
  show("");
}

/** `kit` is the last good kit's summary, and `choices` what its system and district offer. */
export function chaseForm(form, model, kit, choices) {
  const top = (key, options) => form.field(fieldOf(model, key), [key], options);
  const person = fieldOf(model, "people").item;
  const entry = fieldOf(model, "quarry");
  const { names, sides } = choices;
  form.suggestions = { twist: names.twist, seat: names.seat, weapon: names.weapon, labels: names.labels };

  function change(path, value, alsoClear = []) {
    for (const other of alsoClear) form.put([other].flat(), undefined);
    form.set(path, value);
    form.redraw();
  }

  /** `prepare` readies the rest of the chase for the new value, and gives false if the GM thinks better of it. */
  function segments(key, label, options, current, clearing, prepare) {
    const buttons = options.map(([value, words]) => {
      const onclick = async () => value !== current && (await prepare(value, words)) !== false && change([key], value, clearing);
      return button({ id: idOf([key, value]), "aria-pressed": value === current, onclick }, words);
    });
    return form.holder("div", "field wide", [key], el("div", { class: "segments", role: "group", "aria-label": label }, buttons));
  }

  function picker(path, title, entries, current, picture, alsoClear) {
    const picked = entries.find((each) => each.name === current);
    const onclick = () => pickByPicture(title, entries, current, (name) => change(path, name, alsoClear));
    const source = picture || picked?.picture;
    const face = [
      source && el("img", { src: source, alt: "" }),
      el("span", {}, el("strong", {}, current || "The seed’s pick"), el("small", {}, picked?.note)),
    ];
    const control = button({ id: idOf(path), class: `pick ${path.at(-1)}`, "aria-label": `${title}: ${current ?? "any"}`, onclick }, face);
    return form.holder("div", "field wide", path, control);
  }

  const isParked = ({ vehicle }) => kit.parked.includes(vehicle);

  function somebody(path, label, hint, shownApart = "") {
    const ratings = [
      el("p", { class: "hint wide" }, `${choices.scale} Any may be left empty.`),
      form.fields(person, path, (key) => !["name", "notes", "wants", "picture", shownApart].includes(key) && !choices.unused_person_keys.includes(key)),
      form.field(fieldOf(person, "wants"), [...path, "wants"], { wide: true }),
      form.field(fieldOf(person, "picture"), [...path, "picture"], { wide: true, hint: "A file in this folder, such as faces/vex.png" }),
      form.fields(person, path, (key) => key === "notes"),
    ];
    const name = form.field({ type: "text" }, [...path, "name"], { label, names: names.people, hint, wide: true });
    const isTypical = kit.typical.includes(form.get([...path, "name"]));
    return form.holder("div", "person wide", path, name, form.fold(path.join("-"), isTypical ? "Ratings: typical" : "Ratings", ratings));
  }

  function vehicle(path) {
    const id = path[0] === "quarry" ? "quarry" : `${path[0].slice(0, -1)}-${path[1] + 1}`;
    const cast = kit.entrants.find((each) => each.id === id);
    const typed = form.get([...path, "vehicle"]);
    // A file may give part of a name, such as "compact". The kit has the whole of it.
    const isWhole = choices.vehicles.some((each) => each.name === typed);
    const isPart = cast && !isWhole && letters(cast.vehicle).includes(letters(typed ?? ""));
    const parked = isParked({ vehicle: typed });
    const isPerson = kit.on_foot && form.get([...path, "driver", "name"]);
    const name = isPart || parked ? cast?.vehicle : typed;
    const picture = cast?.vehicle === name ? cast?.picture : "";
    const [usual, damageLabel] = kit.on_foot ? ["hull", "Hit points left"] : choices.damage_key;
    const isShown = (key) => !parked && ((key === usual && !isPerson) || form.get([...path, key]) != null);
    const damage = ["hull", "wounds"].filter(isShown);
    const helper = kit.on_foot ? "Friend" : "Passenger";
    const cleared = ["hull", "wounds"].map((key) => [...path, key]);
    return [
      !isPerson && picker([...path, "vehicle"], kit.on_foot ? "Runner" : "Vehicle", choices.vehicles, name, picture, cleared),
      somebody([...path, "driver"], isPerson ? "Runner" : kit.on_foot ? "Or a person" : "Driver", cast?.driver || "A typical one", isPerson ? "hp_left" : ""),
      isPerson && form.field(fieldOf(person, "hp_left"), [...path, "driver", "hp_left"], { hint: "Unhurt" }),
      damage.map((key) => form.field(fieldOf(entry, key), [...path, key], { label: key === usual ? damageLabel : key, hint: "Unhurt" })),
      (!kit.on_foot || kit.level === "quick" || form.get([...path, "crew"])?.length > 0) && form.list([...path, "crew"], helper, (at) => somebody(at, helper, "Their name"), helper),
    ];
  }

  function named(field, path, label, suggestions, hint, writing) {
    const name = form.field({ type: "text" }, [...path, "name"], { label, names: suggestions, hint, wide: true });
    return form.holder("div", "person wide", path, name, form.fold(path.join("-"), writing, form.fields(field, path, (key) => key !== "name")));
  }

  function option({ name, summary }) {
    const chosen = () => (form.get(["options"]) ?? kit.options).filter((each) => each !== "none");
    const onchange = (event) => {
      const wanted = [...chosen().filter((each) => each !== name), ...(event.target.checked ? [name] : [])];
      form.set(["options"], wanted.length ? wanted : ["none"]);
    };
    const box = el("input", { id: idOf(["options", name]), type: "checkbox", checked: chosen().includes(name), onchange });
    return el("label", { class: "option" }, box, el("span", {}, el("strong", {}, name), el("small", {}, summary)));
  }

  const section = (name, title, part, children, open = false) => {
    const fold = form.fold(name, title, children, { open, className: `section ${name}` });
    fold.dataset.part = part;
    return fold;
  };
  const route = fieldOf(model, "route");
  const piece = fieldOf(model, "set_pieces").item;
  const place = (key, label, hint) => form.field(fieldOf(route, key), ["route", key], { label, hint, names: names.places, wide: key === "via" });
  const chase = form.data();
  const toTravel = (onFoot) => {
    if (!onFoot && kit.on_foot) leaveVehicles(chase, isParked);
    regroup(chase, onFoot && kit.level !== "quick");
  };
  const toLevel = (level) => kit.on_foot ? regroup(chase, level !== "quick") : undefined;
  const toGame = async (_, title) => {
    if (!(await keepNamesOnly(chase, title))) return false;
    leaveVehicles(chase);
    regroup(chase, false);
  };
  const system = form.get(["system"]) ?? kit.system;
  const players = form.get(["players"]) ?? "pursuer";
  const sideTitle = (side) => `${sides[side]}: ${side === players ? "the players" : "the opposition"}`;
  const travel = [[false, "Driving"], [true, "On foot"]];
  const playing = [["pursuer", "Players chase"], ["quarry", "Players run"]];

  return [
    section("where", "Tonight", "", [
      segments("system", "System", choices.systems.map(({ key, title }) => [key, title]), system, ["conditions", "district", "level", "options", "start", "on_foot"], toGame),
      choices.has_levels && segments("level", "Rules", [["quick", "Quick: three pages"], ["source", "As written"], ["full", "Full rules"]], kit.level, ["options", "start"], toLevel),
      picker(["district"], "District", choices.districts, kit.district, "", ["conditions"]),
      choices.has_runners && segments("on_foot", "Travel", travel, form.get(["on_foot"]) ?? false, ["options"], toTravel),
      segments("players", "The players’ side", playing, players, [], () => changeSides(chase)),
    ], true),
    section("pursuer", sideTitle("pursuer"), "", form.list(["pursuers"], sides.pursuer, vehicle, `Another ${sides.pursuer.toLowerCase()}`), true),
    section("quarry", sideTitle("quarry"), "", [
      form.holder("div", "item wide", ["quarry"], el("div", { class: "fields" }, vehicle(["quarry"]))),
      choices.has_convoys && form.list(["escorts"], "Escort", vehicle, "Escort"),
    ], true),
    section("story", "Story", "briefing", [
      top("title", { hint: kit.title, wide: true }),
      top("hook", { label: "Hook, to read aloud", hint: kit.hook }),
      fieldOf(model, "aftermath").fields.map((field) => form.field(field, ["aftermath", field.key], { label: `If ${field.key}`, hint: kit.aftermath[field.key] })),
      chase.so_far && form.field({ type: "text" }, ["so_far", "opponent"], { label: "Back from last time", hint: "Nobody", wide: true }),
    ]),
    section("route", "Route, exit and set pieces", "map", form.holder("div", "fields wide", ["route"],
      place("from", "From", kit.from),
      place("to", "To", "Any exit, or name one"),
      place("via", "By way of, in order", "Places, with commas between"),
      form.list(["set_pieces"], "Set piece", (at) => [
        named(fieldOf(piece, "obstacle"), [...at, "obstacle"], "Obstacle", names.obstacles, "Any card’s name", "Or write your own"),
        form.field(fieldOf(piece, "after"), [...at, "after"], { label: "Just after", hint: "Anywhere", wide: true }),
      ], "Set piece"),
    )),
    section("people", "People for this chase", "", form.list(["people"], "Person", (at) => somebody(at, "Name"), "Person")),
    section("rules", "Rules and seed", "", [
      named(fieldOf(model, "conditions"), ["conditions"], "Conditions", names.conditions, kit.conditions, "Or write your own"),
      top("start", { label: "Opening gap", names: names.start, hint: kit.start }),
      top("cards", { label: "Cards in the deck", hint: String(kit.cards) }),
      top("target", { label: "Target, % caught", hint: "None" }),
      form.fields(model, [], (key) => !LAID_OUT.includes(key)),
      form.holder("fieldset", "field wide", ["options"], el("legend", {}, kit.level === "quick" ? "Options, which bring in the full rules" : "Options"), choices.options.map(option)),
    ]),
  ];
}
