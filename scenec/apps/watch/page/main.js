// The header, and the keys that work anywhere on the page.

import "./words.js";
import "./book.js";
import "./choices.js";
import { byId, setText } from "./dom.js";
import "./download.js";
import "./listing.js";
import { cancel, finish } from "./moving.js";
import "./notice.js";
import { act, follow } from "./server.js";
import "./stage.js";
import { change, on, select, store } from "./store.js";
import { reroll, reset, turn } from "./tools.js";

const counted = (count, word) => `${count} ${word}${count === 1 ? "" : "s"}`;

function status() {
  if (store.connection !== "live") return ["error", "Not connected"];
  if (store.unsaved) return store.clash || store.refusal ? ["error", "Not saved"] : ["", "Typing"];
  if (store.state.compiling || store.waiting) return ["", "Drawing"];
  for (const severity of ["error", "warning"]) {
    const count = store.state.diagnostics.filter((diagnostic) => diagnostic.severity === severity).length;
    if (count) return [severity, counted(count, severity)];
  }
  return ["good", "Saved"];
}

function drawHeader() {
  const [style, words] = status();
  byId("status").className = style;
  setText("status", words);
  setText("message", store.message);
  if (!store.state) return;
  document.title = `${store.state.file} · scenec`;
  setText("file", store.state.file);
  for (const name of ["undo", "redo"]) {
    // Not `disabled`, which would throw the focus away after the last step.
    byId(name).setAttribute("aria-disabled", !store.state[name]);
    byId(name).title = store.state[name] ?? "";
  }
}

function perform(action) {
  finish(); // a move by keys may still be waiting for its pause
  act(() => ({ action }));
}

const undo = () => perform("undo");
const redo = () => perform("redo");
const escape = () => cancel() || (store.refusal ? change("status", { refusal: "" }) : select(null));
const PLAIN_KEYS = { r: reroll, delete: reset, backspace: reset, "[": () => turn(-1), "]": () => turn(1), escape };

byId("undo").onclick = () => store.state?.undo && undo();
byId("redo").onclick = () => store.state?.redo && redo();

document.onkeydown = (event) => {
  const key = event.key.toLowerCase();
  const command = (event.ctrlKey || event.metaKey ? { z: event.shiftKey ? redo : undo, y: redo } : PLAIN_KEYS)[key];
  if (!command || event.altKey || !store.state || event.target.matches("textarea, select")) return;
  event.preventDefault();
  if (!event.repeat) command();
};

on("state status", drawHeader);
follow();
