// The errors and warnings, and the .scene that the English compiled to.

import { byId, element, setText } from "./dom.js";
import { drawPiece } from "./marks.js";
import { hover, on, select, store } from "./store.js";

const ENGLISH_RECORD = /^\s*#= .+ ~[0-9a-f]{4}\s*$/; // repeats the line below it
const shown = new Map();

// Most states change neither, and redrawing would drop the focus and any selected text.
function redraw(id, data, draw) {
  const text = JSON.stringify(data);
  if (shown.get(id) === text) return;
  shown.set(id, text);
  byId(id).replaceChildren(...data.map(draw));
}

// A line of a .scene is one fact, so it is marked whole.
function drawLine(pieces) {
  const line = element("li", {}, ...pieces.map((piece) => drawPiece({ ...piece, owners: [] })));
  const owners = [...new Set(pieces.flatMap((piece) => piece.owners))];
  line.classList.toggle("record", ENGLISH_RECORD.test(line.textContent));
  if (!owners.length) return line;
  line.dataset.owners = owners.join(" ");
  line.onpointerenter = () => hover(owners[0]);
  line.onpointerleave = () => hover(null);
  line.onclick = () => select(owners[0]);
  return line;
}

function goTo({ file, line }) {
  if (file === store.state.file) {
    const lines = byId("words").value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    byId("words").focus({ preventScroll: true });
    byId("words").setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    byId("marks").children[line - 1]?.scrollIntoView({ block: "center" });
  } else if (file === store.state.listings[1]?.file && byId("listing").children[line - 1]) {
    byId("written").open = true;
    Object.assign(byId("listing").children[line - 1], { tabIndex: -1 }).focus();
  }
}

function drawDiagnostic({ severity, message, hints, places }) {
  const links = places.map((place) => {
    const words = [place.file === store.state.file && place.line ? "" : place.file, place.line && `line ${place.line}`];
    return element("button", { onclick: () => goTo(place) }, words.filter(Boolean).join(", "));
  });
  const advice = hints.map((hint) => element("p", { className: "hint" }, hint));
  const label = element("strong", {}, severity);
  return element("li", { className: severity }, label, ...links, element("p", {}, message), ...advice);
}

function mark() {
  for (const line of byId("listing").querySelectorAll("[data-owners]")) {
    const owners = line.dataset.owners.split(" ");
    line.classList.toggle("hovered", owners.includes(store.hovered));
    line.classList.toggle("selected", owners.includes(store.selected));
  }
}

on("state", () => {
  const written = store.state.listings[1];
  byId("written").hidden = !written?.lines.length;
  setText("written-name", `Show ${written?.file}`);
  redraw("listing", written?.lines ?? [], drawLine);
  redraw("diagnostics", store.state.diagnostics, drawDiagnostic);
  mark();
});
on("hover selection", mark);
