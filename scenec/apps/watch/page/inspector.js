// Below the picture: what is selected, its pins, and the strip of what could be drawn instead.

import { byId, element, keepInStep } from "./dom.js";
import { BACKGROUND, hover, objectNamed, on, pin, pinsOf, select, store, thumbnailUrl } from "./store.js";

const PIN_KEYS = ["at", "height", "asset"];
let latestRequest = 0;

export const removablePins = (owner) => (owner ? PIN_KEYS.filter((key) => key in pinsOf(owner)) : []);

function drawOwners() {
  const { picture } = store.state;
  const owners = picture ? [...picture.objects.map((object) => object.id), BACKGROUND] : [];
  const make = (owner) => {
    const onclick = () => select(store.selected === owner ? null : owner);
    return element("button", { onclick, onpointerenter: () => hover(owner), onpointerleave: () => hover(null) }, owner);
  };
  for (const button of keepInStep(byId("owners"), owners, String, make)) {
    button.ariaPressed = button.dataset.key === store.selected;
  }
}

function drawPins() {
  const owner = store.selected;
  const make = (key) => element("button", { title: "Remove this pin", onclick: () => unpin(key) });
  for (const button of keepInStep(byId("pins"), removablePins(owner), String, make)) {
    button.textContent = `${button.dataset.key}: ${pinsOf(owner)[button.dataset.key]}`;
    button.ariaLabel = `Remove the pin ${button.textContent}`;
  }
}

function unpin(key) {
  byId("owners").querySelector("[aria-pressed=true]").focus(); // the button in hand is about to go
  pin(store.selected, { [key]: null });
}

async function drawStrip() {
  const owner = store.selected;
  const request = ++latestRequest;
  if (!owner) return say(store.state.picture ? "Select an object or the background to see other choices." : "");
  const choices = await fetch(`choices?${new URLSearchParams({ owner })}`)
    .then((response) => response.json())
    .catch(() => ({ message: "scenec watch did not answer" }));
  if (request !== latestRequest) return;
  if (!choices.length) return say(choices.message ?? "There is nothing to choose from in this style.");
  const { background } = store.state.picture;
  const drawn = owner === BACKGROUND ? [background] : objectNamed(owner).members.map((member) => member.asset);
  const buttons = keepInStep(byId("strip"), choices, ({ name }) => `${owner} ${name}`, (c) => makeChoice(owner, c));
  const current = buttons.filter((_, i) => drawn.includes(choices[i].name));
  // The strip is one stop for Tab; the arrow keys walk along it.
  const stop = buttons.includes(document.activeElement) ? document.activeElement : (current[0] ?? buttons[0]);
  for (const button of buttons) {
    button.ariaPressed = current.includes(button);
    button.tabIndex = button === stop ? 0 : -1;
  }
}

function makeChoice(owner, { name, description }) {
  const label = `${name} (${description})`;
  return element(
    "button",
    { title: label, ariaLabel: label, onclick: () => pin(owner, { asset: name }) },
    element("img", { alt: "", loading: "lazy", src: thumbnailUrl(owner, name) }),
    element("span", {}, name.slice(name.lastIndexOf("/") + 1)),
  );
}

function say(text) {
  byId("strip").replaceChildren(element("p", {}, text));
}

byId("strip").onkeydown = (event) => {
  const { target, currentTarget: strip } = event;
  const next = {
    ArrowLeft: target.previousElementSibling,
    ArrowRight: target.nextElementSibling,
    Home: strip.firstElementChild,
    End: strip.lastElementChild,
  }[event.key];
  if (!next) return;
  event.preventDefault();
  target.tabIndex = -1;
  next.tabIndex = 0;
  next.focus();
};

for (const name of ["state", "selection"]) {
  on(name, () => {
    drawOwners();
    drawPins();
    drawStrip();
  });
}
