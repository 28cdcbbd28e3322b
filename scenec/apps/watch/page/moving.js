// Moving and resizing by pointer and by keys.

import { byId } from "./dom.js";
import { Gesture } from "./gesture.js";
import { announce, change, store } from "./store.js";

const DRAG_PIXELS = 4; // anything less is a click
const KEY_PAUSE_MS = 400; // a run of key presses is one edit, and one step to undo
const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const GROWTH = { "+": 1, "=": 1, "-": -1, _: -1 };

export let gesture = null;
let keyTimer;

export const allMembers = () =>
  store.state.picture?.objects.flatMap((object) => object.members.map((member) => ({ object, member }))) ?? [];

// What a gesture on a member takes hold of. What is worn or held moves its bearer, but is resized by itself.
export function gripOn(name, resizing) {
  const named = (wanted) => allMembers().find(({ member }) => member.name === wanted);
  const { object, member } = resizing ? named(name) : named(named(name).member.handle);
  return new Gesture(object, member, object.isArranged || object.members.length === 1 || byId("together").checked);
}

function begin(name, resizing) {
  const next = gripOn(name, resizing);
  if (gesture?.name === next.name) return;
  finish();
  gesture = next;
}

export function drag(down, name, resizing) {
  if (down.button !== 0 || store.state.failed) return;
  const grip = down.currentTarget;
  const { width, height } = byId("stage").getBoundingClientRect();
  grip.setPointerCapture(down.pointerId);
  store.dragging = true;
  let start = null;
  grip.onpointermove = (move) => {
    const [right, downward] = [move.clientX - down.clientX, move.clientY - down.clientY];
    if (!store.dragging || (!start && Math.hypot(right, downward) < DRAG_PIXELS)) return; // Escape calls it off
    if (!start) {
      begin(name, resizing);
      clearTimeout(keyTimer);
      const [, , across, up] = gesture.member.box;
      start = { foot: gesture.foot, height: gesture.shownHeight, slant: (across * width) / 2 / (up * height) };
    }
    // The foot stays, so the corner can only travel along the line from there.
    const growth = (right * start.slant - downward) / (1 + start.slant ** 2);
    if (resizing) gesture.resizeTo(start.height + (100 * growth) / height);
    else gesture.moveTo(start.foot[0] + (100 * right) / width, start.foot[1] + (100 * downward) / height);
    announce("gesture");
  };
  grip.onpointercancel = cancel;
  grip.onlostpointercapture = async () => {
    grip.onpointermove = null;
    store.dragging = false;
    await finish();
    announce("release");
  };
}

// Returns whether the key was one that moves or resizes.
export function press(event, name) {
  const [move, growth] = [MOVES[event.key], GROWTH[event.key]];
  if (event.key === "Enter") finish();
  if ((!move && !growth) || store.dragging || event.ctrlKey || event.metaKey || event.altKey) return false;
  event.preventDefault();
  begin(name, !move);
  const step = event.shiftKey ? 5 : 1;
  if (move) gesture.moveTo(gesture.foot[0] + step * move[0], gesture.foot[1] + step * move[1]);
  else gesture.resizeTo(gesture.shownHeight + growth);
  announce("gesture");
  clearTimeout(keyTimer);
  keyTimer = setTimeout(finish, KEY_PAUSE_MS);
  return true;
}

// Write the gesture under way, if there is one. It stays where the user left it until the picture follows.
export async function finish() {
  clearTimeout(keyTimer);
  const finishing = gesture;
  if (!finishing?.unwritten) return;
  await finishing.write();
  if (gesture === finishing && gesture.isOver && !store.dragging) gesture = null;
  announce("gesture");
}

// Returns whether there was anything to call off.
export function cancel() {
  if (!gesture?.unwritten) return false;
  clearTimeout(keyTimer);
  gesture = null;
  change("gesture", { dragging: false });
  return true;
}
