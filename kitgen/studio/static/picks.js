// Keeping what the seed has picked, and drawing one part again while the rest stays.

/** What the seed picked is written into the chase, so that the next change leaves it alone. */
export function pinPicks(form, kit) {
  const chase = form.data();
  chase.system ??= kit.system;
  chase.district ??= kit.district;
  chase.seed ??= kit.seed;
  for (const { id, vehicle } of kit.is_final ? kit.entrants : []) {
    const [role, number] = id.split("-");
    const path = number ? [`${role}s`, number - 1] : [role];
    const isPerson = kit.on_foot && form.get([...path, "driver", "name"]);
    if (!isPerson && !form.get([...path, "vehicle"])) form.put([...path, "vehicle"], vehicle);
  }
}

export function recast(chase, kit, vehicles) {
  const isFree = (name) => !kit.entrants.some(({ vehicle }) => vehicle === name);
  const names = vehicles.map(({ name }) => name).filter(isFree);
  for (const entry of [...(chase.pursuers ?? []), chase.quarry ?? {}, ...(chase.escorts ?? [])]) {
    [entry.vehicle] = names.splice(Math.floor(Math.random() * names.length), 1);
    delete entry.hull;
    delete entry.wounds;
  }
}

/** `what` is the map, the deck or the story. */
export function drawAgain(form, kit, what) {
  if (form.get(["target"]) != null && kit.is_final) holdTuning(form, kit, what);
  form.put(["rerolls", what], Number(form.get(["rerolls", what]) ?? 0) + 1);
  if (what !== "story") form.put(["rerolls", "cards"], undefined);
}

/** Tuning picks the night and the gap, and reads the opponent's style. They are pinned so that the rest stays. */
function holdTuning(form, kit, what) {
  const chase = form.data();
  if (what === "story") {
    const driver = [...(chase.players === "quarry" ? ["pursuers", 0] : ["quarry"]), "driver"];
    // On foot, a name would put a person in the runner's place.
    if (kit.opponent && !kit.on_foot) form.put(driver, { ...kit.opponent, ...form.get(driver) });
    return;
  }
  if (!chase.conditions?.name) chase.conditions = { name: kit.conditions };
  chase.start ??= kit.start;
}
