// Below the picture: the list of its things, the camera, and what can be done to the selection.

import { byId, element, keepInStep, markPressed, setText, walkByArrows } from "./dom.js";
import { cancel, finish } from "./moving.js";
import { act, pin } from "./server.js";
import { BACKGROUND, CAMERA, hover, objectNamed, on, select, store } from "./store.js";

const TURN_DEGREES = 30;
const SIDE_ON = 90;
const ZOOMS = [25, 33, 40, 50, 64, 80, 100, 125, 160, 200, 250, 320, 400];

function drawOwners() {
  const { picture } = store.state;
  const owners = picture ? [...picture.objects, { id: BACKGROUND, label: "background" }] : [];
  const make = ({ id }) => {
    const onclick = () => select(store.selected === id ? null : id);
    return element("button", { onclick, onpointerenter: () => hover(id), onpointerleave: () => hover(null) });
  };
  const buttons = keepInStep(byId("owners"), owners, ({ id }) => id, make);
  buttons.forEach((button, i) => (button.textContent = owners[i].label));
  markPressed(buttons, (button) => button.dataset.key === store.selected);
}

function drawTools() {
  const object = objectNamed(store.selected);
  byId("inspector").classList.toggle("idle", !store.state.picture);
  setText("reroll", store.selected ? "Try another" : "Try another picture");
  byId("turn-left").hidden = byId("turn-right").hidden = !object || (object.turn === null && !object.mirrors);
  byId("together").parentNode.hidden = !(object?.members.length > 1) || object.isArranged;
  byId("reset").hidden = !store.selected;
  // Not `disabled`, which would throw the focus away.
  byId("reset").setAttribute("aria-disabled", !store.state.byHand.includes(store.selected));
}

export function turn(direction) {
  const owner = store.selected;
  if (byId("turn-left").hidden) return;
  finish();
  pin(owner, () => {
    const now = objectNamed(owner)?.turn ?? null; // a cut-out has none, and can only be mirrored
    const degrees = now === null ? direction * SIDE_ON : Math.round(now) + direction * TURN_DEGREES;
    return { turn: ((degrees + 540) % 360) - 180 };
  });
}

function moveCamera(direction) {
  finish();
  pin(CAMERA, () => {
    const now = store.state.picture?.zoom ?? 100;
    return { zoom: (direction > 0 ? ZOOMS.find((zoom) => zoom > now) : ZOOMS.findLast((zoom) => zoom < now)) ?? now };
  });
}

export function reroll() {
  const owner = store.selected;
  finish();
  act(() => ({ action: "reroll", owner }));
}

export function reset() {
  const owner = store.selected;
  if (!cancel()) act(() => store.state.byHand.includes(owner) && { action: "reset", owner });
}

byId("turn-left").onclick = () => turn(-1);
byId("turn-right").onclick = () => turn(1);
byId("farther").onclick = () => moveCamera(-1);
byId("closer").onclick = () => moveCamera(1);
byId("reroll").onclick = reroll;
byId("reset").onclick = reset;
walkByArrows(byId("owners"));
on("state selection", () => {
  drawOwners();
  drawTools();
});
