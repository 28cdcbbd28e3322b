// A move or resize under way. All lengths are in percent of the canvas.

import { act } from "./server.js";
import { pinsOf, store } from "./store.js";

const LEAST_HEIGHT = 2;
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Gesture {
  // `member` is the one in hand. It moves alone unless `isWhole`; a size is always the whole group's.
  constructor(object, member, isWhole) {
    Object.assign(this, { object, member, isWhole, picture: store.state.picture, seen: pinsOf(object.id) });
    this.start = isWhole ? object.foot : member.foot;
    this.foot = [...this.start];
    this.height = member.box[3];
    this.moved = this.resized = this.unwritten = false;
  }

  get name() {
    return this.isWhole ? this.object.id : this.member.name;
  }

  holds({ name }) {
    return this.isWhole || this.resized ? this.object.members.some((m) => m.name === name) : name === this.member.name;
  }

  // The checker refuses a pinned height that is more than the room above the foot point.
  moveTo(x, y) {
    this.foot = [clamp(x, 0, 100), clamp(y, this.resized || this.seen.height ? this.height + 0.5 : 0, 100)];
    this.moved = this.unwritten = true;
  }

  resizeTo(height) {
    this.height = clamp(height, LEAST_HEIGHT, Math.max(this.foot[1] - 0.5, LEAST_HEIGHT));
    this.resized = this.unwritten = true;
  }

  // What stands on the ground grows as it comes nearer, so it is shown at the size that it will get.
  get scale() {
    if (this.resized) return this.height / this.member.box[3];
    const [now, before] = [this.foot[1], this.start[1]].map((y) => y - this.picture.horizon);
    return this.object.inPerspective && now > 0 && before > 0 ? Math.max(now, 1) / before : 1;
  }

  get shownHeight() {
    return this.member.box[3] * this.scale;
  }

  get shift() {
    return this.foot.map((value, axis) => value - this.start[axis]);
  }

  boxOf({ name }) {
    const [x, y, width, height] = this.object.members.find((member) => member.name === name).box;
    const [[right, down], scale] = [this.shift, this.scale];
    return [x + right + (width * (1 - scale)) / 2, y + down + height * (1 - scale), width * scale, height * scale];
  }

  // The user may carry on while this is on its way; the next write then starts from what this one left.
  async write() {
    const pins = { ...(this.moved && { at: this.foot }), ...(this.resized && { height: this.height }) };
    const [owner, member] = [this.object.id, this.isWhole ? null : this.member.name];
    this.unwritten = false;
    const describe = () => ({ action: "pin", owner, member, pins, seen: this.seen });
    const writing = (this.writing = act(describe, () => (this.seen = pinsOf(owner))));
    await writing;
    if (this.writing === writing) this.writing = null;
  }

  get isOver() {
    return !this.unwritten && !this.writing;
  }
}
