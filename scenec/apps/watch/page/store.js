// What the server last said, what the user points at, and the way to ask for a change.

const MESSAGE_MS = 6000;
const RETRY_MS = 2000;

export const BACKGROUND = "background";
export const store = { state: null, selected: null, hovered: null, connected: false, message: "", refused: false };

const events = new EventTarget();
export const on = (name, listener) => events.addEventListener(name, listener);
const announce = (name) => events.dispatchEvent(new Event(name));

export const objectNamed = (id) => store.state?.picture?.objects.find((object) => object.id === id);
export const pinsOf = (owner) => (Object.hasOwn(store.state.pins, owner) ? store.state.pins[owner] : {});
export const thumbnailUrl = (owner, name) => `thumbnail?${new URLSearchParams({ owner, name })}`;

const drawn = (owner) => (owner === BACKGROUND || objectNamed(owner) ? owner : null);

export function select(owner) {
  if (store.selected === drawn(owner)) return;
  store.selected = drawn(owner);
  announce("selection");
}

export function hover(owner) {
  if (store.hovered === owner) return;
  store.hovered = owner;
  announce("hover");
}

// The picture is decoded first, so that it and its boxes change in the same frame.
async function accept(state) {
  if (state.picture && state.picture.digest !== store.state?.picture?.digest) {
    const picture = new Image();
    picture.src = `${state.picture.digest}.png`;
    await picture.decode().catch(() => {}); // a newer one has replaced it, and its state is on the way
  }
  if (store.state && state.version <= store.state.version) return;
  store.state = state;
  select(store.selected);
  announce("state");
}

export async function follow() {
  for (;;) {
    const state = await fetch(`state?after=${store.state?.version ?? 0}`)
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    if (state) await accept(state);
    store.connected = Boolean(state);
    announce("status");
    if (!state) await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

let lastAction = Promise.resolve();
let messageTimer;

// A refusal stays until the next action; good news goes by itself.
function tell(message, refused) {
  Object.assign(store, { message, refused });
  announce("status");
  clearTimeout(messageTimer);
  if (message && !refused) messageTimer = setTimeout(tell, MESSAGE_MS, "", false);
}

// Actions go one at a time. `describe` runs when its turn comes, so that it sees what the one before did.
export function act(describe) {
  lastAction = lastAction.then(async () => {
    const request = { method: "POST", headers: { "Content-Type": "application/json" } };
    try {
      const response = await fetch("action", { ...request, body: JSON.stringify(describe()) });
      const reply = await response.json();
      if (reply.state) await accept(reply.state);
      tell(reply.message, !response.ok);
    } catch {
      tell("scenec watch did not answer", true);
    }
    return !store.refused;
  });
  return lastAction;
}

export const pin = (owner, pins) => act(() => ({ action: "pin", owner, pins, seen: pinsOf(owner) }));
