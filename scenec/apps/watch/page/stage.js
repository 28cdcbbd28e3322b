// The picture, and the boxes by which its objects are moved and resized.

import { byId, element, keepInStep } from "./dom.js";
import { Gesture } from "./gesture.js";
import { BACKGROUND, hover, objectNamed, on, select, store, thumbnailUrl } from "./store.js";

const DRAG_PIXELS = 4; // anything less is a click
const KEY_PAUSE_MS = 400; // a run of key presses is one edit, and one step to undo
const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const GROWTH = { "+": 1, "=": 1, "-": -1, _: -1 };

let gesture = null;
let dragging = false;
let keyTimer;

function draw() {
  const { picture, failed, file } = store.state;
  byId("stage").hidden = !picture;
  byId("empty").hidden = Boolean(picture);
  if (!picture) return;
  byId("stale").hidden = !failed;
  byId("stage").style.setProperty("--aspect", picture.canvas[0] / picture.canvas[1]);
  const source = `${picture.digest}.png`;
  if (byId("picture").getAttribute("src") !== source) byId("picture").src = source;
  byId("picture").alt = `The picture of ${file}`;

  const items = picture.objects.flatMap((object) =>
    (object.id === gesture?.object.id ? gesture.object : object).members.map((member) => ({ object, member })),
  );
  keepInStep(byId("boxes"), items, ({ member }) => member.name, makeBox).forEach((box, i) => drawBox(box, items[i]));
}

function drawBox(box, { object, member }) {
  const moving = object.id === gesture?.object.id;
  const [left, top, width, height] = moving ? gesture.boxOf(member) : member.box;
  // Small things lie over large ones, so that each can be reached.
  const zIndex = Math.max(1, Math.round(10001 - width * height));
  Object.assign(box.style, { left: `${left}%`, top: `${top}%`, width: `${width}%`, height: `${height}%`, zIndex });
  box.ariaLabel = `${member.name}: ${object.noun}`;
  const selected = object.id === store.selected;
  box.ariaPressed = selected;
  const states = { moving, selected, hovered: object.id === store.hovered, low: top + height > 96 };
  for (const [name, holds] of Object.entries(states)) box.classList.toggle(name, holds);
  const ghost = box.querySelector(".ghost");
  ghost.classList.toggle("flipped", member.flip);
  const source = selected && member.asset ? thumbnailUrl(object.id, member.asset) : null;
  if (!source) ghost.removeAttribute("src");
  else if (ghost.getAttribute("src") !== source) ghost.src = source;
}

function makeBox({ object: { id }, member: { name } }) {
  const begin = () => {
    if (gesture?.object.id === id) return;
    finish();
    const object = objectNamed(id);
    gesture = new Gesture(object, object.members.find((member) => member.name === name));
  };
  return element(
    "button",
    {
      className: "box",
      onpointerenter: () => hover(id),
      onpointerleave: () => hover(null),
      onfocus: () => select(id),
      onclick: () => select(id),
      onpointerdown: (event) => drag(event, id, begin),
      onkeydown: (event) => press(event, id, begin),
      onblur: () => dragging || finish(),
    },
    element("img", { className: "ghost", alt: "" }),
    element("span", { className: "tag" }, name),
    element("span", { className: "handle" }),
  );
}

function drag(down, id, begin) {
  if (down.button !== 0) return;
  const box = down.currentTarget;
  const resizing = down.target.className === "handle";
  const { width, height } = byId("stage").getBoundingClientRect();
  box.focus({ focusVisible: false });
  select(id);
  box.setPointerCapture(down.pointerId);
  let start = null;
  box.onpointermove = (move) => {
    const [right, downward] = [move.clientX - down.clientX, move.clientY - down.clientY];
    if (!start) {
      if (Math.hypot(right, downward) < DRAG_PIXELS) return;
      begin();
      clearTimeout(keyTimer);
      dragging = true;
      start = { foot: gesture.foot, height: gesture.shownHeight, slant: box.offsetWidth / 2 / box.offsetHeight };
    }
    if (!dragging) return; // Escape called it off
    // The foot stays, so the corner can only travel along the line from there.
    const growth = (right * start.slant - downward) / (1 + start.slant ** 2);
    if (resizing) gesture.resizeTo(start.height + (100 * growth) / height);
    else gesture.moveTo(start.foot[0] + (100 * right) / width, start.foot[1] + (100 * downward) / height);
    draw();
  };
  box.onpointercancel = cancel;
  box.onlostpointercapture = () => {
    box.onpointermove = null;
    dragging = false;
    finish();
  };
}

function press(event, id, begin) {
  const [move, growth] = [MOVES[event.key], GROWTH[event.key]];
  if (event.key === "Enter") finish();
  if ((!move && !growth) || dragging || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  select(id);
  begin();
  const step = event.shiftKey ? 5 : 1;
  if (move) gesture.moveTo(gesture.foot[0] + step * move[0], gesture.foot[1] + step * move[1]);
  else gesture.resizeTo(gesture.shownHeight + growth);
  draw();
  clearTimeout(keyTimer);
  keyTimer = setTimeout(finish, KEY_PAUSE_MS);
}

// Write the gesture under way, if there is one. Its boxes stay where the user left them until the picture follows.
export async function finish() {
  clearTimeout(keyTimer);
  const finishing = gesture;
  if (dragging || !finishing?.unwritten) return;
  await finishing.write();
  if (gesture === finishing && gesture.isOver && !dragging) gesture = null;
  draw();
}

// Returns whether there was anything to call off.
export function cancel() {
  if (!gesture?.unwritten) return false;
  clearTimeout(keyTimer);
  gesture = null;
  dragging = false;
  draw();
  return true;
}

byId("boxes").onclick = (event) => event.target === byId("boxes") && select(BACKGROUND);
byId("easel").onclick = (event) => event.target === byId("easel") && select(null);
for (const name of ["state", "selection", "hover"]) on(name, draw);
