// What the server last said, and what the user points at.

export const BACKGROUND = "background";
export const CAMERA = "camera view";
export const store = {
  state: null,
  connection: "starting", // then "live", "stopped" or "restarted"
  selected: null,
  member: null, // the one of the selection that is in hand
  hovered: null,
  dragging: false,
  waiting: 0, // requests on their way
  message: "",
  refusal: "",
  unsaved: false, // the words in the page are not all in the file
  clash: false,
};

const events = new EventTarget();
export const announce = (name) => events.dispatchEvent(new Event(name));
export const on = (names, listener) => names.split(" ").forEach((name) => events.addEventListener(name, listener));

export function change(name, fields) {
  Object.assign(store, fields);
  announce(name);
}

export const objectNamed = (id) => store.state?.picture?.objects.find((object) => object.id === id);
export const pinsOf = (owner) => (Object.hasOwn(store.state.pins, owner) ? store.state.pins[owner] : {});
export const urlOf = (digest, part, query = {}) => `${digest}/${part}?${new URLSearchParams(query)}`;

export function select(owner, member = null) {
  const members = objectNamed(owner)?.members.map(({ name }) => name) ?? [];
  const selected = members.length || (owner === BACKGROUND && store.state?.picture) ? owner : null;
  const inHand = [member, store.member].find((name) => members.includes(name)) ?? members[0] ?? null;
  if (selected !== store.selected || inHand !== store.member) change("selection", { selected, member: inHand });
}

export function hover(owner) {
  if (store.hovered !== owner) change("hover", { hovered: owner });
}
