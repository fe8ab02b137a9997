// The open chase as a document: New, Open, Save, Save as, Rename, Duplicate and Delete.
import { ask, button, capital, dialog, el, fill, letters, oneAtATime, problemLine, toast } from "./dom.js";
import { get, post, problemsOf } from "./server.js";

const stemOf = (file) => file.replace(/^.*\//, "").replace(/\.ya?ml$/i, "");

/** What makes a chase this one and not another, as it was last opened or saved. */
export const identityOf = ({ title, system, district }) => ({ title, system, district });

/** Resolves to what `use` gave for the name, or to null. A refusal is shown beside the name. */
function askName(title, suggested, verb, use) {
  return new Promise((resolve) => {
    const input = el("input", { id: "chase-name", type: "text", value: suggested, required: true, autofocus: true });
    const trouble = el("div", { role: "alert" });
    const submit = oneAtATime(async () => {
      try {
        resolve(await use(input.value));
        box.close();
      } catch (error) {
        fill(trouble, problemsOf(error).map(problemLine));
      }
    });
    const onsubmit = (event) => (event.preventDefault(), submit());
    const field = el("div", { class: "field" }, el("label", { for: input.id }, "Name"), input);
    const box = dialog(title, el("form", { class: "report", onsubmit }, field, trouble, el("button", { class: "primary" }, verb)));
    box.addEventListener("close", () => resolve(null));
    input.select();
  });
}

export class ChaseFiles {
  /** `open` is the tab's chase. `screen` has `request`, `settled`, `isUnsaved`, `replace`, `keeper`, `saved` and `redraw`. */
  constructor(open, screen) {
    Object.assign(this, { open, screen });
  }

  /** Resolves to whether the chase on the screen may go. */
  async mayDrop() {
    if (!this.screen.isUnsaved()) return true;
    const words = el("p", {}, `${this.open.file || "This chase"} has changes that are not saved.`);
    const answer = await ask("Save first?", words, [["save", "Save it"], ["drop", "Drop the changes"]]);
    return answer === "save" ? this.save() : answer === "drop";
  }

  async startNew() {
    if (await this.mayDrop()) this.screen.replace({ chase: { system: this.open.chase.system }, file: "", version: "", base: "" });
  }

  /** Resolves to whether it was saved. */
  async save() {
    const kit = await this.screen.settled();
    const { file, identity } = this.open;
    if (file && identity && JSON.stringify(identity) !== JSON.stringify(identityOf(kit))) {
      const words = el("p", {}, `${file} holds “${identity.title}”, in ${identity.district}. This is “${kit.title}”, in ${kit.district}.`);
      const answer = await ask("Is this a new chase?", words, [["new", "Save as a new chase"], ["replace", `Replace ${file}`]]);
      if (answer !== "replace") return answer === "new" && this.saveAs();
    }
    const saved = await this.write("");
    if (file && file !== saved.file) toast(`The file ${file} was written by hand or has changed elsewhere, so it is left as it was.`);
    return true;
  }

  async saveAs() {
    const kit = await this.screen.settled();
    return Boolean(await askName("Save as", kit.title, "Save", (name) => this.write(name)));
  }

  async write(name) {
    const asked = this.screen.request();
    const saved = await post("/api/chases/save", { ...asked, name });
    this.screen.saved(saved);
    toast(`Saved as ${saved.file}.`);
    return saved;
  }

  async rename(file) {
    const renamed = await askName(`Rename ${file}`, stemOf(file), "Rename", (name) => post("/api/chases/rename", { file, name }));
    if (!renamed || file !== this.open.file) return;
    // A tab that was behind its file must still be so.
    if (this.open.version === renamed.was) this.open.version = renamed.version;
    this.open.file = renamed.file;
    this.screen.redraw();
  }

  duplicate(file) {
    return askName(`Duplicate ${file}`, `${stemOf(file)} copy`, "Duplicate", (name) => post("/api/chases/duplicate", { file, name }));
  }

  async remove(file, title) {
    const words = el("p", {}, `“${title}” and its kit will be taken out of the folder.`);
    if (!(await ask(`Delete ${file}?`, words, [[true, "Delete it"]]))) return;
    await post("/api/chases/delete", { file });
    if (file === this.open.file) Object.assign(this.open, { file: "", version: "", identity: null, mark: "deleted" });
    this.screen.redraw();
  }

  /** Resolves to whether it was opened. */
  async openFile(file, remarks = []) {
    if (!(await this.mayDrop())) return false;
    const { notes = [], ...opened } = await post("/api/chases/open", { file });
    this.screen.replace(opened, notes);
    if (remarks.length) toast(remarks.join(" "));
    return true;
  }

  async choose() {
    const trouble = el("div", { role: "alert" });
    const list = el("div");
    const attempt = oneAtATime((action) => action().catch((error) => fill(trouble, problemsOf(error).map(problemLine))));
    const open = async (file) => {
      if (await this.openFile(file)) box.close();
    };
    const row = ({ file, title, note, when }) => {
      const manage = (words, action) => button({ class: "quiet", "aria-label": `${words} ${file}`, onclick: () => attempt(() => action().then(draw)) }, words);
      // A chase that has been given a name of its own goes by that.
      const stem = stemOf(file).replace(/-/g, " ");
      const name = letters(title).startsWith(letters(stem)) ? title : `${capital(stem)}: ${title}`;
      const details = [file, note, when, file === this.open.file && "open now"].filter(Boolean).join(" · ");
      return el(
        "div",
        { class: "listed" },
        button({ class: "row", onclick: () => attempt(() => open(file)) }, name, el("small", {}, details)),
        manage("Rename", () => this.rename(file)),
        manage("Duplicate", async () => this.duplicate(file)),
        manage("Delete", () => this.remove(file, title)),
      );
    };
    const recover = async ({ earlier, print, ...left }) => {
      if (!(await this.mayDrop())) return;
      this.screen.keeper.reclaim(left.base);
      this.screen.replace(left);
      box.close();
    };
    const unsaved = (left) =>
      el("div", { class: "listed" }, button({ class: "row", onclick: () => attempt(() => recover(left)) }, left.title, el("small", {}, "Not saved, from a tab that was closed")));
    const draw = async () => {
      const { files } = await get("/api/chases");
      fill(list, this.screen.keeper.left().map(unsaved), files.length ? files.map(row) : el("p", { class: "hint" }, "This folder has no chases yet. Save one, and it will be here."));
    };
    await draw();
    const box = dialog("Chases in this folder", trouble, list);
    box.classList.add("roomy");
  }
}
