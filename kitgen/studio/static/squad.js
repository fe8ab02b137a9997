// Keeping the people in a chase when its side, its game or its way of travelling changes.
import { ask, el, listOf, toast } from "./dom.js";

const RATINGS_THAT_CARRY = ["name", "notes", "wants", "style", "icon", "picture"];

export const entriesOf = (chase) => [...(chase.pursuers ?? []), chase.quarry, ...(chase.escorts ?? [])].filter(Boolean);
const hunted = (chase) => [chase.quarry ?? {}, ...(chase.escorts ?? [])];
const isSomebody = (person) => person && Object.keys(person).length > 0;
const peopleIn = (entry) => [entry.driver, ...(entry.crew ?? [])].filter(isSomebody);

function seat(chase, chasers, runners) {
  const [quarry, ...escorts] = runners;
  Object.assign(chase, { pursuers: chasers, quarry, escorts });
}

/** The players keep their vehicles and people, and so does the opposition. */
export function changeSides(chase) {
  seat(chase, hunted(chase), chase.pursuers?.length ? chase.pursuers : [{}]);
}

/** On foot under the full rules everyone is a runner. Otherwise a side's people go together. */
export function regroup(chase, isEachARunner) {
  const grouped = (entries) => {
    const [leader] = entries;
    const people = entries.flatMap(peopleIn);
    if (isEachARunner) return entries.flatMap(({ crew = [], ...entry }) => [entry, ...crew.filter(isSomebody).map((driver) => ({ driver }))]);
    return [{ ...leader, crew: people.filter((person) => person !== leader?.driver) }];
  };
  seat(chase, grouped(chase.pursuers ?? []), grouped(hunted(chase)));
}

/** Takes everyone out of their vehicles, apart from those for which `keeps` is true. */
export function leaveVehicles(chase, keeps = () => false) {
  for (const entry of entriesOf(chase).filter((each) => !keeps(each))) {
    for (const key of ["vehicle", "hull", "wounds"]) delete entry[key];
  }
}

/** One game's ratings mean nothing in another. Resolves to whether to go on. */
export async function keepNamesOnly(chase, gameTitle) {
  const people = [...entriesOf(chase).flatMap(peopleIn), ...(chase.people ?? [])].filter(isSomebody);
  const names = [...new Set(people.map(({ name }) => name).filter(Boolean))];
  const words = [
    "The other game has its own vehicles, stories and cards, so the chase is dealt again.",
    names.length && `Everyone keeps their name and their place, and takes the ratings of their namesake in your ${gameTitle} library, or typical ones.`,
    "Undo brings it all back.",
  ].filter(Boolean).join(" ");
  if (names.length && !(await ask(`Switch to ${gameTitle}?`, [el("p", {}, words), listOf(names)], [[true, "Switch, and keep the names"]]))) return false;
  if (!names.length) toast(words);
  for (const person of people) {
    for (const key of Object.keys(person).filter((key) => !RATINGS_THAT_CARRY.includes(key))) delete person[key];
  }
  return true;
}
