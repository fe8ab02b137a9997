// The players' view: the board, and nothing to press.

import { drawBoard, showLatestRoll, showTrouble } from "./board.js";
import { byId, el, fill } from "./dom.js";
import { watch } from "./server.js";

let version = "";

function draw(state) {
  version = state.version;
  byId("board").hidden = !state.board;
  byId("lobby").hidden = Boolean(state.board);
  if (!state.board) return;
  const { board } = state;
  drawBoard(board);
  const way = ({ label, sign }, index) =>
    el("div", { class: "choice" }, el("kbd", {}, String.fromCharCode(65 + index)), el("strong", {}, label), sign && el("em", {}, sign));
  fill(
    byId("ask"),
    el("h2", { class: board.ending && "ending" }, board.ending || board.waiting),
    board.map.ways.length > 0 && el("div", { class: "choices" }, board.map.ways.map(way)),
  );
  showLatestRoll();
}

watch("state", () => version, draw, showTrouble);
