// What the selection could be instead: the strip of pictures, and the lists of actions and expressions.

import { byId, element, keepInStep, markPressed, walkByArrows } from "./dom.js";
import { pin } from "./server.js";
import { on, pinsOf, store, urlOf } from "./store.js";
import { thumbnail } from "./thumbnails.js";

const LIST_PAUSE_MS = 350; // the arrow keys change a closed list at each step
const LISTS = { action: "nothing special", expression: "plain" };
let shown = ""; // what the strip was last asked for
let shownOwner = null;

async function draw() {
  const [owner, digest] = [store.selected, store.state.picture?.digest];
  if (owner !== shownOwner || !owner) clear(owner ? "" : "Drag things about, or click one to change it.");
  shownOwner = owner;
  const url = owner && urlOf(digest, "choices", { owner });
  if (!owner || store.dragging || url === shown) return;
  shown = url;
  const choices = await fetch(url)
    .then((response) => response.json())
    .catch(() => ({}));
  if (shown !== url || !choices.strip) return;
  for (const key of Object.keys(LISTS)) drawList(owner, key, choices.words[key]);
  if (choices.strip.length) drawStrip(owner, choices.strip);
  else byId("strip").replaceChildren(element("p", {}, "There is nothing to choose from in this style."));
}

function clear(text) {
  shown = "";
  byId("strip").replaceChildren(element("p", {}, text));
  for (const key of Object.keys(LISTS)) byId(key).parentNode.hidden = true;
}

function drawStrip(owner, strip) {
  const paint = ["color", "pattern", "material"].map((key) => pinsOf(owner)[key]);
  const make = ({ name, description, pins }) => {
    const image = thumbnail(owner, name);
    const button = element("button", { title: `${name} (${description})`, onclick: () => pin(owner, pins) }, image);
    button.setAttribute("aria-label", button.title);
    return button;
  };
  const buttons = keepInStep(byId("strip"), strip, ({ name }) => `${owner} ${paint} ${name}`, make);
  markPressed(buttons, (_, i) => strip[i].drawn);
}

function drawList(owner, key, words) {
  const [list, pins] = [byId(key), pinsOf(owner)];
  list.parentNode.hidden = !words;
  if (!words || list.timer) return;
  const now = pins[key] ?? (key === "action" ? pins.pose : null) ?? "";
  const values = ["", ...new Set([now, ...words].filter(Boolean).sort())];
  keepInStep(list, values, String, (value) => element("option", { value }, value || LISTS[key]));
  list.value = now;
}

for (const key of Object.keys(LISTS)) {
  const list = byId(key);
  list.onchange = () => {
    const [owner, word] = [store.selected, list.value || null];
    clearTimeout(list.timer);
    list.timer = setTimeout(async () => {
      list.timer = null;
      await pin(owner, { [key]: word });
      shown = ""; // if that was refused, the list goes back
      draw();
    }, LIST_PAUSE_MS);
  };
}
walkByArrows(byId("strip"));
on("state selection release", draw);
