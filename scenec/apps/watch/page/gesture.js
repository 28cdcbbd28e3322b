// A move or resize under way. All lengths are in percent of the canvas.

import { act, pinsOf, store } from "./store.js";

const LEAST_HEIGHT = 1;
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Gesture {
  // A pin belongs to a line of the file, so a group moves and grows as one. `member` is the one in hand.
  constructor(object, member) {
    this.object = object;
    this.seen = pinsOf(object.id);
    this.foot = [...object.foot];
    this.height = parseFloat(this.seen.height) || member.box[3];
    this.moved = this.resized = this.unwritten = false;
  }

  // The checker refuses a pinned height that is more than the room above the foot point.
  moveTo(x, y) {
    this.foot = [clamp(x, 0, 100), clamp(y, this.resized || this.seen.height ? this.height : 0, 100)];
    this.moved = this.unwritten = true;
  }

  resizeTo(height) {
    this.height = clamp(height, LEAST_HEIGHT, Math.max(this.foot[1], LEAST_HEIGHT));
    this.resized = this.unwritten = true;
  }

  // What stands on the ground grows as it comes nearer, so the box shows the size that it will get.
  get nearing() {
    const [now, before] = [this.foot[1], this.object.foot[1]].map((y) => Math.max(y - store.state.picture.horizon, 1));
    return this.object.inPerspective ? now / before : 1;
  }

  get shownHeight() {
    return this.resized ? this.height : this.height * this.nearing;
  }

  boxOf(member) {
    const [x, y, width, height] = member.box;
    const scale = this.resized ? this.height / height : this.nearing;
    const [right, down] = this.foot.map((value, axis) => value - this.object.foot[axis]);
    return [x + right + (width * (1 - scale)) / 2, y + down + height * (1 - scale), width * scale, height * scale];
  }

  // The user may carry on while this is on its way; the next write then starts from what this one left.
  async write() {
    const pins = { ...(this.moved && { at: this.foot }), ...(this.resized && { height: this.height }) };
    this.unwritten = false;
    const owner = this.object.id;
    this.writing = act(() => ({ action: "pin", owner, pins, seen: this.seen }));
    const writing = this.writing;
    if (await writing) this.seen = pinsOf(owner);
    if (this.writing === writing) this.writing = null;
  }

  get isOver() {
    return !this.unwritten && !this.writing;
  }
}
