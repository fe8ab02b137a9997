// The print options, and the downloads.

import { button, dialog, el, fill, problemLine, toast } from "./dom.js";
import { Form, revealProblem, showProblems } from "./form.js";
import { post, problemsOf, showProgress, task } from "./server.js";

const LABELS = { card_size: "Card size", backs: "Card backs", flip: "Printer flips on edge", offset: "Move backs, mm across and up" };

/** `saved.print` holds the options. `settled` gives the kit once the latest change has reached it. */
export function openPrinting(saved, options, kit, { changed, settled }) {
  // An option is kept only once it is sound, so a slip here holds up nothing else.
  const typed = { print: structuredClone(saved.print) };
  const form = new Form({ data: () => typed, changed: check });
  const bar = el("progress", { hidden: true, "aria-label": "Making the file" });
  const general = el("div", { role: "alert" });
  const bleed = el("input", { type: "checkbox" });

  async function check() {
    const print = structuredClone(typed.print);
    const found = await post("/api/print", { print }).then(() => [], problemsOf);
    if (JSON.stringify(print) !== JSON.stringify(typed.print)) return;
    showProblems(box, general, found);
    if (found.length) return;
    saved.print = print;
    changed();
  }

  async function fetchFile(what, control) {
    control.disabled = true;
    showProgress(bar, 0);
    showProblems(box, general, []);
    try {
      const asked = { draft: (await settled()).draft, what, print: typed.print, bleed: bleed.checked };
      const file = await task("/api/download", asked, (share) => showProgress(bar, share));
      el("a", { href: file.address, download: file.name }).click();
      fill(general, file.notes.map((message) => problemLine({ message, warning: true })));
      toast(`Downloaded ${file.name}`);
    } catch (error) {
      showProblems(box, general, problemsOf(error));
      revealProblem(box);
    }
    control.disabled = false;
    bar.hidden = true;
  }

  const fields = ["paper", "ink", "theme", "card_size", "backs", "flip", "offset"].map((key) => {
    const field = { ...options[key], type: options[key].choices ? "choice" : "text" };
    return form.field(field, ["print", key], { label: LABELS[key] });
  });
  const groups = kit.downloads.map(([heading, files], group) => {
    const offer = ({ name, title }, index) =>
      button({ class: !group && !index && "primary", onclick: (event) => fetchFile(name, event.currentTarget) }, title);
    return [el("h3", { class: "label" }, heading), el("div", { class: "chips" }, files.map(offer))];
  });
  const box = dialog(
    "Print and export",
    el("div", { class: "fields three" }, fields),
    bar,
    general,
    groups,
    el("label", { class: "option" }, bleed, "Add a print shop’s bleed to PNG cards"),
    el("p", { class: "hint" }, "Print at 100%, not “fit to page”."),
  );
}
