// The header, and the keys that work anywhere on the page.

import { byId } from "./dom.js";
import { removablePins } from "./inspector.js";
import "./listing.js";
import { cancel, finish } from "./stage.js";
import { act, follow, on, pin, select, store } from "./store.js";

const counted = (count, word) => `${count} ${word}${count === 1 ? "" : "s"}`;

function status() {
  if (!store.connected) return ["error", "Not connected"];
  if (store.state.compiling) return ["", "Compiling"];
  for (const severity of ["error", "warning"]) {
    const count = store.state.diagnostics.filter((diagnostic) => diagnostic.severity === severity).length;
    if (count) return [severity, counted(count, severity)];
  }
  return ["good", "Up to date"];
}

// Screen readers read these out whenever they are set.
function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function drawHeader() {
  const [style, words] = status();
  byId("status").className = style;
  setText("status", words);
  byId("message").classList.toggle("refused", store.refused);
  setText("message", store.message);
  if (!store.state) return;
  document.title = `${store.state.file} · scenec`;
  setText("file", store.state.file);
  setText("reroll", `Reroll ${store.selected ?? "everything"}`);
  for (const name of ["undo", "redo"]) {
    // Not `disabled`, which would throw the focus away after the last step.
    byId(name).ariaDisabled = !store.state[name];
    byId(name).title = store.state[name] ?? "";
  }
}

function perform(action) {
  finish(); // a move by keys may still be waiting for its pause
  act(() => action);
}

function unpin() {
  const [owner, keys] = [store.selected, removablePins(store.selected)];
  if (!cancel() && keys.length) pin(owner, Object.fromEntries(keys.map((key) => [key, null])));
}

const reroll = () => perform({ action: "reroll", owner: store.selected });
const undo = () => perform({ action: "undo" });
const redo = () => perform({ action: "redo" });
const PLAIN_KEYS = { r: reroll, delete: unpin, backspace: unpin, escape: () => cancel() || select(null) };

byId("reroll").onclick = reroll;
byId("undo").onclick = () => store.state?.undo && undo();
byId("redo").onclick = () => store.state?.redo && redo();

document.onkeydown = (event) => {
  const key = event.key.toLowerCase();
  const command = (event.ctrlKey || event.metaKey ? { z: event.shiftKey ? redo : undo, y: redo } : PLAIN_KEYS)[key];
  if (!command || event.altKey || !store.state) return;
  event.preventDefault();
  if (!event.repeat) command();
};

for (const name of ["state", "selection", "status"]) on(name, drawHeader);
follow();
