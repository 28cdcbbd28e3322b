// What the server last said, what the user points at, and the way to ask for a change.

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
    if (!state) await new Promise((resume) => setTimeout(resume, 2000));
  }
}

let lastAction = Promise.resolve();

// Actions go one at a time. `describe` runs when its turn comes, so that it sees what the one before did.
export function act(describe) {
  lastAction = lastAction.then(async () => {
    const request = { method: "POST", headers: { "Content-Type": "application/json" } };
    try {
      const response = await fetch("action", { ...request, body: JSON.stringify(describe()) });
      const reply = await response.json();
      if (reply.state) await accept(reply.state);
      Object.assign(store, { message: reply.message, refused: !response.ok });
    } catch {
      Object.assign(store, { message: "scenec watch did not answer", refused: true });
    }
    announce("status");
    return !store.refused;
  });
  return lastAction;
}

export const pin = (owner, pins) => act(() => ({ action: "pin", owner, pins, seen: pinsOf(owner) }));
