// Forms that are drawn from a model's fields, and write into plain data as it is typed.

import { button, byId, capital, el, fill, problemLine } from "./dom.js";

const LABELS = {
  hp: "Hit points",
  hp_left: "Hit points left",
  scl: "SCL",
  text: "Read aloud",
  bold: "The bold way",
  careful: "The careful way",
  passenger: "A passenger’s job",
  cost_text: "Cost, in words",
  subject: "In the picture",
  needs: "Needs beside it",
  setting: "Only in the world of",
  sign: "Sign from the fork before",
  notches: "Easier this turn, in steps",
  rival_notches: "Easier for the rival, in steps",
  next_notches: "Easier next turn, in steps",
  steps: "Ground gained",
  stakes: "Extra ground on a win",
  rival_stakes: "Extra ground if the rival wins",
  scrapes: "Light knocks taken",
  hits: "Heavy knocks taken",
  mends: "Repairs",
  braced: "Softens the obstacle",
  brink: "Failure is a heavy crash",
  next_fork: "Who picks the next fork",
};

export const fieldOf = (group, key) => group.fields.find((field) => field.key === key);
export const labelOf = (key) => LABELS[key] ?? capital(key.replaceAll("_", " "));
export const idOf = (path) => `field-${path.join("-")}`;
const isBlank = (value) => value == null || value === "" || (typeof value === "object" && Object.values(value).every(isBlank));

export class Form {
  /** `changed` is told of each edit, and `redraw` of one that adds or removes fields. */
  constructor({ data, changed, redraw }) {
    Object.assign(this, { data, changed, redraw });
    this.opened = new Map();
    this.suggestions = {};
  }

  get(path) {
    return path.reduce((node, step) => node?.[step], this.data());
  }

  /** Writes a value, and tells nobody. */
  put(path, value) {
    let node = this.data();
    path.slice(0, -1).forEach((step, index) => {
      node = node[step] ??= typeof path[index + 1] === "number" ? [] : {};
    });
    if (value === undefined || value === "") delete node[path.at(-1)];
    else node[path.at(-1)] = value;
  }

  set(path, value) {
    this.put(path, value);
    this.changed(path);
  }

  add(path, item) {
    const items = this.get(path) ?? [];
    this.set(path, [...items, item]);
    this.redraw();
    document.querySelector(`[data-field="${[...path, items.length].join(".")}"] :is(input, button.pick)`)?.focus();
  }

  remove(path) {
    this.set(path.slice(0, -1), this.get(path.slice(0, -1)).toSpliced(path.at(-1), 1));
    this.redraw();
    byId(`${idOf(path.slice(0, -1))}-add`)?.focus();
  }

  /** Whatever is wrong at this path, or below it, is shown in here. */
  holder(tag, className, path, ...children) {
    return el(tag, { class: className, "data-field": path.join(".") }, children, el("div", { class: "messages" }));
  }

  /** A section that folds, and stays as it was left when the form is drawn again. */
  fold(name, summary, children, { open = false, className = "more" } = {}) {
    const ontoggle = (event) => this.opened.set(name, event.target.open);
    // A toggle is reported late, and the form may be drawn again before that.
    const onclick = ({ currentTarget }) => this.opened.set(name, !currentTarget.parentElement.open);
    const attributes = { class: className, open: this.opened.get(name) ?? open, ontoggle };
    return el("details", attributes, el("summary", { id: `fold-${name}`, onclick }, summary), el("div", { class: "fields" }, children));
  }

  fields(group, path, keep = () => true) {
    return group.fields.filter(({ key }) => keep(key)).map((field) => this.field(field, [...path, field.key]));
  }

  field(field, path, { label = this.suggestions.labels?.[path.at(-1)] ?? labelOf(String(path.at(-1))), names, hint, wide } = {}) {
    if (field.type === "group") return this.group(field, path, label);
    if (field.type === "list") return this.list(path, label, (at) => this.fields(field.item, at));
    if (field.type === "words" && field.item.type === "choice") return this.ticks(field, path, label);
    const control = this.control(field, path);
    const suggested = names ?? this.suggestions[path.at(-1)];
    const list = suggested?.length && el("datalist", { id: `${control.id}-names` }, suggested.map((value) => el("option", { value })));
    if (list) control.setAttribute("list", list.id);
    if (hint) control.placeholder = hint;
    const caption = el("label", { for: control.id }, label, field.required && el("span", { class: "needed", "aria-hidden": true }, " *"));
    return this.holder("div", `field ${field.type}${wide ? " wide" : ""}`, path, caption, control, list);
  }

  control(field, path) {
    const value = this.get(path);
    const id = idOf(path);
    const usual = [field.default ?? ""].flat().join(", ");
    const oninput = (event) => this.set(path, event.target.value);
    if (field.type === "flag") {
      const onchange = (event) => this.set(path, event.target.checked);
      return el("input", { id, type: "checkbox", checked: value ?? field.default, onchange });
    }
    if (field.type === "choice") {
      const others = field.choices.filter((word) => word !== usual || word === value);
      const options = others.map((word) => el("option", { value: word, selected: word === value }, capital(word)));
      return el("select", { id, oninput }, !others.includes(usual) && el("option", { value: "" }, capital(usual) || "—"), options);
    }
    const shown = [value ?? ""].flat().join(", ");
    if (field.type === "prose") return el("textarea", { id, rows: 3, placeholder: usual, oninput }, shown);
    return el("input", { id, type: "text", value: shown, placeholder: usual, oninput });
  }

  ticks(field, path, label) {
    const current = () => this.get(path) ?? field.default ?? [];
    const boxes = field.item.choices.map((word) => {
      const onchange = (event) => {
        const ticked = (each) => (each === word ? event.target.checked : current().includes(each));
        this.set(path, field.item.choices.filter(ticked));
      };
      const box = el("input", { id: idOf([...path, word]), type: "checkbox", checked: current().includes(word), onchange });
      return el("label", { class: "chip" }, box, capital(word));
    });
    return this.holder("fieldset", "field wide", path, el("legend", {}, label), el("div", { class: "chips" }, boxes));
  }

  group(field, path, label) {
    const open = field.required || !isBlank(this.get(path));
    return this.holder("div", "wide", path, this.fold(path.join("-"), label, this.fields(field, path), { open }));
  }

  /** `draw` gives the fields of the item at a path. */
  list(path, label, draw, adding = `Add to ${label.toLowerCase()}`) {
    const items = (this.get(path) ?? []).map((_, index) => {
      const at = [...path, index];
      const onclick = () => this.remove(at);
      const remove = button({ class: "remove", "aria-label": `Remove ${label} ${index + 1}`, onclick }, "×");
      return this.holder("div", "item", at, el("div", { class: "fields" }, draw(at)), remove);
    });
    const add = button({ id: `${idOf(path)}-add`, class: "add", onclick: () => this.add(path, {}) }, `+ ${adding}`);
    return this.holder("div", "list wide", path, items, add);
  }
}

/** Puts each problem beside the nearest field that the form has, and the rest in `general`. */
export function showProblems(root, general, problems) {
  for (const box of root.querySelectorAll(".messages")) fill(box);
  for (const control of root.querySelectorAll("[aria-invalid]")) control.removeAttribute("aria-invalid");
  const holders = new Map([...root.querySelectorAll("[data-field]")].map((node) => [node.dataset.field, node]));
  const homeless = [];
  for (const problem of problems) {
    const steps = problem.field.split(".");
    while (steps.length && !holders.has(steps.join("."))) steps.pop();
    const holder = holders.get(`${problem.field}.name`) ?? holders.get(steps.join("."));
    if (!holder) {
      homeless.push(problem);
      continue;
    }
    const messages = holder.querySelector(":scope > .messages");
    messages.append(problemLine(problem));
    if (problem.warning) continue;
    const control = holder.querySelector(":scope > :is(input, select, textarea)");
    messages.id = `messages-${holder.dataset.field}`;
    control?.setAttribute("aria-invalid", "true");
    control?.setAttribute("aria-describedby", messages.id);
    for (let fold = holder.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  }
  fill(general, homeless.map(problemLine));
}

/** After a button has been pressed, its problem must be seen without looking for it. */
export function revealProblem(root) {
  root.querySelector(".problem:not(.warning)")?.scrollIntoView({ block: "center" });
}
