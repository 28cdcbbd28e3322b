// The picture, and the boxes by which its things are taken hold of.

import { byId, element, keepInStep, setText } from "./dom.js";
import { allMembers, drag, finish, gesture, gripOn, press } from "./moving.js";
import { BACKGROUND, hover, on, select, store, urlOf } from "./store.js";

const percent = (share) => `${share}%`;
const boxOf = (member) => (gesture?.holds(member) ? gesture.boxOf(member) : member.box);

function draw() {
  const { picture, failed, file, blank } = store.state;
  byId("stage").hidden = !picture;
  byId("empty").hidden = Boolean(picture);
  setText("empty", blank ? "Type a sentence, and its picture appears here." : "There is no picture of these words yet.");
  if (!picture) return;
  byId("stale").hidden = !failed;
  byId("stage").style.setProperty("--aspect", picture.canvas[0] / picture.canvas[1]);
  const source = urlOf(picture.digest, "picture");
  if (byId("picture").getAttribute("src") !== source) byId("picture").src = source;
  byId("picture").alt = `The picture of ${file}`;
  const items = allMembers();
  keepInStep(byId("boxes"), items, ({ member }) => member.name, makeBox).forEach((box, i) => drawBox(box, items[i]));
  drawHandle(items.find(({ member }) => member.name === store.member)?.member);
  drawGhost();
}

function drawBox(box, { object, member }) {
  const [left, top, width, height] = boxOf(member).map(percent);
  // Small things lie over large ones, so that each can be reached.
  const zIndex = Math.max(1, Math.round(10001 - member.box[2] * member.box[3]));
  Object.assign(box.style, { left, top, width, height, zIndex });
  box.firstChild.textContent = member.label;
  box.setAttribute("aria-label", member.label);
  const inHand = member.name === store.member;
  box.setAttribute("aria-pressed", inHand);
  // With something selected, Tab leads past its group straight to its tools.
  box.tabIndex = !store.member || object.id === store.selected ? 0 : -1;
  const states = {
    moving: Boolean(gesture?.holds(member)),
    selected: inHand,
    grouped: object.id === store.selected,
    hovered: object.id === store.hovered,
    low: member.box[1] + member.box[3] > 94,
  };
  for (const [name, holds] of Object.entries(states)) box.classList.toggle(name, holds);
}

// It lies over all the boxes, so that nothing in front can cover it.
function drawHandle(member) {
  byId("handle").hidden = !member || store.state.failed;
  if (!member) return;
  const [left, top, width] = boxOf(member);
  Object.assign(byId("handle").style, { left: percent(Math.min(left + width, 100)), top: percent(Math.max(top, 0)) });
}

// The thing's own pixels, which follow the pointer while the new picture is still to come.
function loadGhost({ picture, name }) {
  const source = urlOf(picture.digest, "ghost", { owner: name });
  if (byId("ghost").getAttribute("src") === source) return;
  byId("ghost").classList.remove("loaded");
  byId("ghost").src = source;
}

function drawGhost() {
  byId("ghost").hidden = !gesture;
  if (!gesture) return;
  loadGhost(gesture);
  byId("ghost").style.transformOrigin = gesture.start.map(percent).join(" ");
  byId("ghost").style.transform = `translate(${gesture.shift.map(percent)}) scale(${gesture.scale})`;
}

function makeBox({ object: { id }, member: { name } }) {
  const properties = {
    className: "box",
    onpointerenter: () => {
      hover(id);
      if (!gesture) loadGhost(gripOn(name, false));
    },
    onpointerleave: () => hover(null),
    onclick: () => select(id, name),
    onpointerdown: (event) => {
      event.currentTarget.focus({ focusVisible: false });
      drag(event, name, false);
      select(id, name);
    },
    onkeydown: (event) => {
      if (press(event, name)) select(id, name);
    },
    onblur: () => store.dragging || finish(),
  };
  return element("button", properties, element("span", { className: "tag" }));
}

byId("ghost").onload = () => byId("ghost").classList.add("loaded");
byId("handle").onpointerdown = (event) => drag(event, store.member, true);
byId("boxes").onclick = (event) => event.target === byId("boxes") && select(BACKGROUND);
byId("easel").onclick = (event) => event.target === byId("easel") && select(null);
on("state selection hover gesture", draw);
