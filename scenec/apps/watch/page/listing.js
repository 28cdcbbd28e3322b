// The source text and the diagnostics.

import { byId, element } from "./dom.js";
import { hover, on, select, store } from "./store.js";

const ENGLISH_RECORD = /^\s*#= .+ ~[0-9a-f]{4}\s*$/; // repeats the line below it
const shown = new Map();

// Most states change neither, and redrawing would drop the focus and any selected text.
function redraw(id, data, draw) {
  const text = JSON.stringify(data);
  if (shown.get(id) === text) return;
  shown.set(id, text);
  byId(id).replaceChildren(...data.flatMap(draw));
}

function about(node, owners) {
  if (!owners.length) return node;
  node.dataset.owners = owners.join(" ");
  node.onpointerenter = () => hover(owners[0]);
  node.onpointerleave = () => hover(null);
  node.onclick = () => select(owners[0]);
  return node;
}

// A line of a .scene is one fact, so it is marked whole. In English the phrases are.
function drawLine(pieces, english) {
  const spans = pieces.map(({ text, styles, owners }) =>
    about(element("span", { className: styles.join(" ") }, text), english ? owners : []),
  );
  const line = element("li", {}, ...spans);
  line.classList.toggle("record", !english && ENGLISH_RECORD.test(line.textContent));
  return about(line, english ? [] : [...new Set(pieces.flatMap((piece) => piece.owners))]);
}

function drawListing({ file, english, lines }) {
  const list = element("ol", { className: english ? "english" : "scene" });
  list.dataset.file = file;
  for (const pieces of lines) list.append(drawLine(pieces, english));
  return [element("h2", {}, file), list];
}

function goTo({ file, line }) {
  const list = [...byId("listings").querySelectorAll("ol")].find((other) => other.dataset.file === file);
  const target = list?.children[line - 1];
  if (!target) return;
  target.tabIndex = -1;
  target.focus();
}

function drawDiagnostic({ severity, message, hints, places }) {
  const links = places.map((place) =>
    element("button", { onclick: () => goTo(place) }, place.line ? `${place.file}:${place.line}` : place.file),
  );
  const advice = hints.map((hint) => element("p", { className: "hint" }, hint));
  const label = element("strong", {}, severity);
  return element("li", { className: severity }, label, ...links, element("p", {}, message), ...advice);
}

function mark() {
  for (const node of byId("listings").querySelectorAll("[data-owners]")) {
    const owners = node.dataset.owners.split(" ");
    node.classList.toggle("hovered", owners.includes(store.hovered));
    node.classList.toggle("selected", owners.includes(store.selected));
  }
}

function reveal(style) {
  const listings = byId("listings");
  const line = listings.querySelector(`li.${style}`);
  // In a narrow window the source is below the picture, which must not scroll away.
  const scrolls = listings.scrollHeight > listings.clientHeight;
  if (line && scrolls && !listings.matches(":hover")) line.scrollIntoView({ block: "nearest" });
}

on("state", () => {
  redraw("listings", store.state.listings, drawListing);
  redraw("diagnostics", store.state.diagnostics, drawDiagnostic);
  mark();
});
for (const [name, style] of [["hover", "hovered"], ["selection", "selected"]]) {
  on(name, () => {
    mark();
    reveal(style);
  });
}
