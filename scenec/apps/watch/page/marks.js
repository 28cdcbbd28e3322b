// Underlines and highlights in the text box. They are drawn on a copy of its text that lies beneath it.

import { byId, element } from "./dom.js";
import { on, store } from "./store.js";

const textOf = (pieces) => pieces.map((piece) => piece.text).join("");

export function drawPiece({ text, styles, owners }) {
  const span = element("span", { className: styles.join(" ") }, text);
  span.classList.toggle("selected", owners.includes(store.selected));
  span.classList.toggle("hovered", owners.includes(store.hovered));
  return span;
}

// The marks of a line that is being typed stay for as far as it still agrees with what was compiled.
function piecesOf(text, compiled = []) {
  const pieces = [];
  let start = 0;
  for (const piece of compiled) {
    if (!text.startsWith(piece.text, start)) break;
    pieces.push(piece);
    start += piece.text.length;
  }
  return [...pieces, { text: text.slice(start), styles: [], owners: [] }];
}

function draw() {
  const { lines } = store.state.listings[0];
  const byText = new Map(lines.map((pieces) => [textOf(pieces), pieces]));
  const drawLine = (text, i) => {
    const compiled = lines[i] && textOf(lines[i]) === text ? lines[i] : (byText.get(text) ?? lines[i]);
    return element("div", {}, ...piecesOf(text, compiled).map(drawPiece));
  };
  const fragment = document.createDocumentFragment();
  byId("words").value.split("\n").forEach((text, i) => fragment.append(drawLine(text, i)));
  byId("marks").replaceChildren(fragment);
}

on("state typing selection hover", () => store.state && draw());
