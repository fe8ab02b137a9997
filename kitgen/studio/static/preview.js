// The real pages of the draft, and its cards one by one.

import { button, byId, clickEnded, el, fill, keepingFocus, loaded } from "./dom.js";
import { post } from "./server.js";

const CARDS = { name: "cards", title: "Cards, one by one" };

export class Preview {
  constructor({ print, onTrouble, rerollCard }) {
    Object.assign(this, { print, onTrouble, rerollCard });
    this.part = "map";
    this.turn = 0;
  }

  /** The page that shows the route. */
  mapPart(kit = this.kit) {
    return kit.level === "quick" ? "board" : "map-gm";
  }

  pick(part) {
    if (part === this.part || !this.kit) return;
    this.part = part;
    byId("pages").scrollTop = 0;
    this.show(this.kit).catch(this.onTrouble);
  }

  /** Ends when the first picture is on the screen. */
  async show(kit) {
    const turn = ++this.turn;
    const pages = byId("pages");
    const parts = [...kit.parts.slice(0, 3), CARDS, ...kit.parts.slice(3)];
    const wanted = this.part === "map" ? this.mapPart(kit) : this.part;
    const part = parts.find(({ name }) => name === wanted) ?? parts.find(({ name }) => name === this.mapPart(kit));
    const tab = ({ name, title }) => button({ id: `part-${name}`, "aria-pressed": name === part.name, onclick: () => this.pick(name) }, title);
    this.kit = kit;
    pages.setAttribute("aria-busy", "true");
    await clickEnded();
    if (turn !== this.turn) return;
    keepingFocus(() => fill(byId("parts"), parts.map(tab)));
    try {
      const asked = { draft: kit.draft, part: part.name, print: this.print() };
      const nodes = part === CARDS ? await this.cards(asked) : await this.pages(asked, part.title);
      await clickEnded();
      if (turn !== this.turn) return;
      keepingFocus(() => fill(pages, nodes));
      Object.assign(pages.dataset, { part: part.name, draft: kit.draft, count: nodes.length });
    } finally {
      if (turn === this.turn) pages.removeAttribute("aria-busy");
    }
  }

  async pages(asked, title) {
    const { pages } = await post("/api/pages", asked);
    const page = (src, index) => ({ src, alt: `${title}, page ${index + 1}`, class: "page", onclick: () => window.open(src) });
    const first = await loaded(page(pages[0], 0));
    first.classList.toggle("landscape", first.naturalWidth > first.naturalHeight);
    const later = (src, index) => el("img", { loading: "lazy", width: first.naturalWidth, height: first.naturalHeight, ...page(src, index + 1), class: first.className });
    return [first, ...pages.slice(1).map(later)];
  }

  async cards(asked) {
    const { cards } = await post("/api/cards", asked);
    return cards.map(({ number, name, pinned, picture }) => {
      const reroll = { id: `card-${number}`, disabled: pinned, "aria-label": `Reroll card ${number}`, onclick: () => this.rerollCard(number) };
      const image = el("img", { loading: "lazy", src: picture, alt: `Card ${number}: ${name}`, class: "poker" });
      return el("figure", {}, image, button(reroll, pinned ? "Set piece" : "Reroll"));
    });
  }
}
