// One round of an SLA chase on a clear stretch. Every figure comes from KIT, above.

const CAUGHT = -1;
const ENGAGED = 0;
const LOST = KIT.bands.length - 1;
const FAR = LOST - 1;
const FUMBLE = -1;
const FAILURE = 0;
const SUCCESS = 1;
const SPECIAL = 2;
const CRITICAL = 3;
const TIER_NAMES = { [FUMBLE]: "Fumble", [FAILURE]: "Failure", [SUCCESS]: "Success", [SPECIAL]: "Special", [CRITICAL]: "Critical" };
const EDGE_NAMES = { "-1": "Disadvantage", 0: "Normal", 1: "Advantage" };
const SIDES = ["pursuer", "quarry"];
const SIDE_NAMES = { pursuer: "Pursuer", quarry: "Quarry" };
const PRESSING = { pursuer: "aggressive", quarry: "evasive" };
const APPROACH_NAMES = { aggressive: "Aggressive", neutral: "Neutral", evasive: "Evasive" };
if (KIT.floorIt) APPROACH_NAMES["floor-it"] = KIT.floorIt.name;
const HULL = KIT.onFoot ? "Hit points" : "Hull";

// The arithmetic.

function tierOf(roll, target) {
  const { critical_divisor, special_divisor, highest_success } = KIT.tiers;
  const success = Math.min(target, highest_success);
  const critical = Math.min(success, Math.ceil(target / critical_divisor));
  const special = Math.min(success, Math.round(target / special_divisor));
  if (roll <= critical) return CRITICAL;
  if (roll <= special) return SPECIAL;
  if (roll <= success) return SUCCESS;
  return roll >= Math.min(100, highest_success + critical) ? FUMBLE : FAILURE;
}

/** A side's test before the dice: its target, the parts of that, and its edge. */
function testFor(side, answers) {
  const entrant = KIT.entrants[answers[`${side}Entrant`]];
  const road = entrant.roads[answers.road];
  const base = road.bases[entrant.conditionAt[answers[`${side}Hull`] ?? entrant.hull]];
  const approach = answers[`${side}Approach`];
  const extras = [[answers[`${side}Modifier`] ?? 0, "GM"]];
  // A set, since edges cancel and never stack.
  const edges = new Set([Number(answers[`${side}Edge`])]);
  if (base.tooFast) edges.add(-1);
  if (answers.tonight) {
    extras.push([KIT.tonight.modifier, KIT.tonight.name]);
    edges.add(KIT.tonight.edges[side]);
  }
  if (approach === "neutral") extras.push([KIT.neutralBonus, "Neutral"]);
  if (approach === "floor-it") extras.push([KIT.floorIt.bonus, KIT.floorIt.name]);
  const parts = [...base.parts, ...extras.filter(([amount]) => amount)];
  const total = parts.reduce((sum, [amount]) => sum + amount, 0);
  return {
    side,
    name: entrant.name,
    approach,
    parts,
    target: Math.min(100, Math.max(1, total)),
    edge: Number(edges.has(1)) - Number(edges.has(-1)),
    crash: road.crash,
    armour: entrant.armour,
  };
}

/** From a units die and one tens die, or two with an edge. A face of 10 counts as 0, and 00 as 100. */
function readDice(faces, edge) {
  const [units, ...tens] = faces;
  const results = tens.map((face) => (face % 10) * 10 + (units % 10) || 100);
  results.sort((first, second) => (first - second) * edge);
  return { roll: results[0], setAside: results[1] ?? 0 };
}

/** The higher tier wins, and then the higher roll. No failure scores. */
function score(test) {
  return test.tier > FAILURE ? test.tier * 100 + test.roll : 0;
}

function bandAfter(band, winner, sheltered) {
  const approach = winner.approach === "floor-it" ? PRESSING[winner.side] : winner.approach;
  const steps = KIT.surge && winner.tier >= SPECIAL ? 2 : 1;
  if (approach === "aggressive") return band === ENGAGED && !sheltered ? CAUGHT : Math.max(ENGAGED, band - steps);
  if (approach === "evasive") return Math.min(sheltered ? FAR : LOST, band + steps);
  return band;
}

function settle(tests, answers) {
  const [pursuer, quarry] = tests;
  const before = Number(answers.band);
  if (score(pursuer) === score(quarry)) return { winner: "hold", before, band: before };
  const winner = score(pursuer) > score(quarry) ? pursuer : quarry;
  const sheltered = answers.stretch > 0 && answers.stretch <= KIT.shelteredStretches;
  return { winner: winner.side, before, band: bandAfter(before, winner, sheltered) };
}

// The words.

/** Words as HTML that shows just those words. A word joiner stops Foundry reading [[rolls]] and @Links[] in them. */
function text(words) {
  return String(words)
    .replace(/(?<=\[)(?=\[)|(?<=@)(?=\w+\[)/g, "\u2060")
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function signed(amount) {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

function bandName(band) {
  return band === CAUGHT ? "Caught" : KIT.bands[band];
}

function testHtml(test) {
  const sum = test.parts.map(([amount, name], index) => (index ? `${signed(amount)} ${name}` : `${name} ${amount}`));
  const edge = test.edge ? `, with ${EDGE_NAMES[test.edge]}` : "";
  const setAside = test.setAside ? ` (not ${test.setAside})` : "";
  const knock = KIT.onFoot ? `a ${test.crash} fall` : `a glancing collision: ${test.crash}, less armour ${test.armour}`;
  return `<p style="border-left: 4px solid ${KIT.colours[test.side]}; padding-left: 0.5em">
    <strong>${text(test.name)}</strong>, ${text(APPROACH_NAMES[test.approach])}<br>
    Rolled <strong>${test.roll}</strong>${setAside} against ${test.target}%: <strong>${TIER_NAMES[test.tier]}</strong><br>
    <small>${text(sum.join(", "))}${edge}</small>
    ${test.approach === "floor-it" ? `<br><em>Now take ${text(knock)}.</em>` : ""}</p>`;
}

function chatHtml(tests, outcome, answers) {
  const winner = tests.find((test) => test.side === outcome.winner);
  const verdict = winner ? `${text(winner.name)} wins.` : "Nobody wins.";
  const shift =
    outcome.band === outcome.before
      ? `The band holds at ${bandName(outcome.band)}.`
      : `${bandName(outcome.before)} → ${bandName(outcome.band)}.`;
  const heading = answers.stretch > 0 ? `Stretch ${answers.stretch}` : KIT.title;
  return `<p><strong>${text(heading)}</strong> · ${text(KIT.roads[answers.road])}</p>
    ${tests.map(testHtml).join("")}
    <p style="background: ${KIT.colours[outcome.winner]}; color: white; padding: 0.4em 0.6em">
    <strong>${verdict}<br>${shift}</strong></p>`;
}

// The dialog.

function field(label, control) {
  return `<div class="form-group"><label>${text(label)}</label><div class="form-fields">${control}</div></div>`;
}

function select(name, choices, answers) {
  const options = choices.map(([value, label]) => {
    const selected = String(value) === String(answers[name]) ? " selected" : "";
    return `<option value="${text(value)}"${selected}>${text(label)}</option>`;
  });
  return `<select name="${name}">${options.join("")}</select>`;
}

function number(name, placeholder, answers) {
  return `<input type="number" name="${name}" step="1" value="${text(answers[name] ?? "")}" placeholder="${text(placeholder)}">`;
}

function sideHtml(side, answers) {
  const entrants = KIT.entrants.map((entrant, index) => [index, entrant.name]);
  const edges = [1, 0, -1].map((edge) => [edge, EDGE_NAMES[edge]]);
  return `<fieldset style="flex: 1; min-width: 0"><legend>${SIDE_NAMES[side]}</legend>
    ${field("Who", select(`${side}Entrant`, entrants, answers))}
    ${field("Approach", select(`${side}Approach`, Object.entries(APPROACH_NAMES), answers))}
    ${field("Edge", select(`${side}Edge`, edges, answers))}
    ${field("Modifier %", number(`${side}Modifier`, "0", answers))}
    ${field(`${HULL} left`, number(`${side}Hull`, "As at the start", answers))}
    ${field("Own roll", number(`${side}Roll`, "Roll for me", answers))}</fieldset>`;
}

function formHtml(answers, problem) {
  const bands = KIT.bands.slice(0, LOST).map((name, band) => [band, name]);
  const sizes = Object.entries(KIT.modifiers).map(([name, amount]) => `${name} ±${amount}`);
  return `${problem ? `<p class="notification error">${text(problem)}</p>` : ""}
    ${field("Band", select("band", bands, answers))}
    ${field(KIT.onFoot ? "Way" : "Road", select("road", Object.entries(KIT.roads), answers))}
    ${field("Stretch number", number("stretch", "Not counted", answers))}
    ${field(`Tonight: ${KIT.tonight.name}`, `<input type="checkbox" name="tonight"${answers.tonight ? " checked" : ""}>`)}
    <div style="display: flex; gap: 1em">${SIDES.map((side) => sideHtml(side, answers)).join("")}</div>
    <p class="hint">Modifiers are ${text(sizes.join(", "))}. At an obstacle, play its card instead.</p>`;
}

/** What is wrong with a figure that was typed, if anything. */
function problemWith(answers) {
  for (const side of SIDES) {
    const entrant = KIT.entrants[answers[`${side}Entrant`]];
    const limits = [
      { key: "Hull", label: `${HULL} left`, lowest: 1, highest: entrant.conditionAt.length - 1 },
      { key: "Roll", label: "Own roll", lowest: 1, highest: 100 },
      { key: "Modifier", label: "Modifier", lowest: -100, highest: 100 },
    ];
    for (const { key, label, lowest, highest } of limits) {
      const value = answers[side + key] ?? lowest;
      if (!Number.isInteger(value) || value < lowest || value > highest) {
        return `${label} for ${entrant.name} must be a whole number from ${lowest} to ${highest}.`;
      }
    }
  }
  return "";
}

/** The chase goes on from this macro's last message, unless that ended it. */
function openingAnswers() {
  /** @type {any[]} */
  const messages = game.messages.contents;
  const last = messages.findLast((message) => message.flags.kitgen?.macro === KIT.id);
  if (last?.flags.kitgen.next) return last.flags.kitgen.next;
  const answers = { band: KIT.startBand, road: Object.keys(KIT.roads)[0], stretch: 1, tonight: true };
  for (const side of SIDES) {
    answers[`${side}Entrant`] = KIT.entrants.findIndex((entrant) => entrant.side === side);
    answers[`${side}Approach`] = PRESSING[side];
    answers[`${side}Edge`] = 0;
  }
  return answers;
}

/** Modifiers and rolls last for one round. */
function nextAnswers(answers, outcome) {
  if (outcome.band === CAUGHT || outcome.band === LOST) return null;
  const next = { ...answers, band: outcome.band, stretch: answers.stretch > 0 ? answers.stretch + 1 : null };
  for (const side of SIDES) {
    next[`${side}Modifier`] = null;
    next[`${side}Roll`] = null;
  }
  return next;
}

async function ask() {
  let answers = openingAnswers();
  let problem = "";
  do {
    answers = await foundry.applications.api.DialogV2.input({
      window: { title: KIT.title },
      position: { width: 680 },
      content: formHtml(answers, problem),
      ok: { label: "Roll", icon: "fa-solid fa-dice-d10" },
      rejectClose: false,
    });
    problem = answers ? problemWith(answers) : "";
  } while (problem);
  return answers;
}

async function playRound() {
  const answers = await ask();
  if (!answers) return;
  const tests = [];
  const rolls = [];
  for (const side of SIDES) {
    const test = testFor(side, answers);
    let dice = { roll: answers[`${side}Roll`], setAside: 0 };
    if (!dice.roll) {
      const thrown = await new Roll(test.edge ? "3d10" : "2d10").evaluate();
      rolls.push(thrown);
      dice = readDice(thrown.dice[0].values, test.edge);
    }
    tests.push({ ...test, ...dice, tier: tierOf(dice.roll, test.target) });
  }
  const outcome = settle(tests, answers);
  await ChatMessage.create({
    speaker: { alias: KIT.title },
    content: chatHtml(tests, outcome, answers),
    rolls,
    flags: { kitgen: { macro: KIT.id, tests, outcome, next: nextAnswers(answers, outcome) } },
  });
}

await playRound();
