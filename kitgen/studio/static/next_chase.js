// From the end of a chase on the table to the next one on the Build screen.

import { ask, button, byId, el, oneAtATime } from "./dom.js";
import { complain, post } from "./server.js";

const HANDED_OVER = "kitgen next chase";

const write = oneAtATime(async () => {
  const words = el("p", {}, "The squad goes on with its damage and its wounds, and meets new cards. An opponent who is still at large comes back.");
  const where = await ask("Where is the next chase?", words, [["new", "On new streets"], ["same", "On the same streets"]]);
  if (!where) return;
  sessionStorage.setItem(HANDED_OVER, JSON.stringify(await post("/api/table/next", { same_map: where === "same" })));
  location.assign("/");
});

/** Adds the button to the question's panel, if the chase has ended. */
export function offerNextChase(state) {
  if (state.question || !state.board?.ending || byId("next-chase")) return;
  const panel = byId("ask");
  (panel.querySelector(".chips") ?? panel).prepend(button({ id: "next-chase", class: "primary", onclick: () => write().catch(complain) }, "Next chase"));
}

/** Returns, once, the `file` that the table has just written and its `notes`, or null. */
export function takeNextChase() {
  const written = sessionStorage.getItem(HANDED_OVER);
  sessionStorage.removeItem(HANDED_OVER);
  return JSON.parse(written);
}
