// Following the server's state, and asking it for changes.

import { change, pinsOf, select, store, urlOf } from "./store.js";

const MESSAGE_MS = 6000;
const RETRY_MS = 2000;
const FORBIDDEN = 403;

// The picture is decoded first, so that it and its boxes change in the same frame.
async function accept(state) {
  if (state.picture && state.picture.digest !== store.state?.picture?.digest) {
    const picture = new Image();
    picture.src = urlOf(state.picture.digest, "picture");
    await picture.decode().catch(() => {}); // a newer one has replaced it, and its state is on the way
  }
  if (store.state && state.version <= store.state.version) return;
  store.state = state;
  select(store.selected);
  change("state", {});
}

export async function follow() {
  for (;;) {
    const response = await fetch(`state?after=${store.state?.version ?? 0}`).catch(() => null);
    const state = response?.ok ? await response.json().catch(() => null) : null;
    if (state) await accept(state);
    // Each run has a new secret, so a server that refuses this page is a later one.
    const connection = state ? "live" : response?.status === FORBIDDEN ? "restarted" : "stopped";
    if (connection !== store.connection) change("status", { connection });
    if (!state) await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

export async function post(action) {
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch("action", { method: "POST", headers, body: JSON.stringify(action) });
    const reply = await response.json();
    if (reply.state) await accept(reply.state);
    return { ...reply, ok: response.ok };
  } catch {
    return { ok: false, message: "scenec watch did not answer" };
  }
}

let messageTimer;

// A refusal stays until the next action; good news goes by itself.
export function tell({ ok, message }) {
  change("status", { message: ok ? message : "", refusal: ok ? "" : message });
  clearTimeout(messageTimer);
  messageTimer = setTimeout(() => change("status", { message: "" }), MESSAGE_MS);
}

export async function whileWaiting(work) {
  change("status", { waiting: store.waiting + 1 });
  try {
    return await work;
  } finally {
    change("status", { waiting: store.waiting - 1 });
  }
}

let lastAction = Promise.resolve();

// Actions go one at a time. `describe` runs when its turn comes, so that it sees what the one before did,
// and `done` before the next one's turn.
export function act(describe, done = () => {}) {
  lastAction = lastAction.then(async () => {
    const action = describe();
    if (!action) return false;
    const reply = await post({ on: store.state.page, ...action });
    tell(reply);
    if (reply.ok) done();
    return reply.ok;
  });
  return whileWaiting(lastAction);
}

// `pins` may be a function, for values that follow from the picture as it is by then.
export const pin = (owner, pins) =>
  act(() => ({ action: "pin", owner, pins: pins instanceof Function ? pins() : pins, seen: pinsOf(owner) }));
