// Keeping what the seed has picked, and picking other vehicles.
import { entriesOf } from "./squad.js";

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
    if (kit.parked.includes(form.get([...path, "vehicle"]))) continue;
    if (isPerson) form.put([...path, "vehicle"], undefined);
    else if (!form.get([...path, "vehicle"])) form.put([...path, "vehicle"], vehicle);
  }
}

export function recast(chase, kit, vehicles) {
  const isFree = (name) => !kit.entrants.some(({ vehicle }) => vehicle === name);
  const names = vehicles.map(({ name }) => name).filter(isFree);
  for (const entry of entriesOf(chase).filter(({ vehicle }) => !kit.parked.includes(vehicle))) {
    [entry.vehicle] = names.splice(Math.floor(Math.random() * names.length), 1);
    delete entry.hull;
    delete entry.wounds;
  }
}
