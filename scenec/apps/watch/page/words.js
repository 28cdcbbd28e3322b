// The text box. What is typed goes to the file after a pause, and what an editor saves comes here.

import { byId, setText } from "./dom.js";
import { post, tell } from "./server.js";
import { announce, change, on, store } from "./store.js";

const PAUSE_MS = 600;
const RETRY_MS = 2000;
const box = byId("words");

let known = null; // the version of the file that the box was last in step with
let timer;
let saving = false;

function take(words) {
  known = words;
  if (box.value !== words.text) {
    const [start, end] = [box.selectionStart, box.selectionEnd];
    box.value = words.text;
    box.setSelectionRange(start, end);
  }
  change("status", { unsaved: false, clash: false });
  announce("typing");
}

async function save() {
  clearTimeout(timer);
  if (saving || store.clash || !known || box.value === known.text) return;
  const text = box.value;
  saving = true;
  const reply = await post({ action: "type", text, stamp: known.stamp });
  saving = false;
  if (reply.ok) known = { text, stamp: reply.stamp };
  if (!reply.clash && (!reply.ok || store.refusal)) tell(reply);
  change("status", { unsaved: box.value !== known.text, clash: Boolean(reply.clash) });
  if (store.unsaved) timer = setTimeout(save, reply.ok ? PAUSE_MS : RETRY_MS);
  else follow();
}

// `keep` is "page" or "file". The server keeps the other version in a file of its own.
export async function settle(keep) {
  const text = box.value;
  const reply = await post({ action: "settle", text, keep });
  tell(reply);
  if (!reply.ok) return;
  if (box.value === text) return take(store.state.words);
  if (keep === "page") known = store.state.words; // and more was typed meanwhile
  change("status", { clash: keep !== "page" });
  save();
}

function follow() {
  const { words } = store.state;
  if (!known || (!saving && box.value === known.text && words.stamp !== known.stamp)) take(words);
}

function describe() {
  const { book, listings, file, blank } = store.state;
  const isEnglish = listings[0].english;
  const [label, example] = {
    page: ["Your story: a paragraph for each page", "Mia has a red ball.\n\nShe throws it to her dog."],
    card: ["Your cards: one on each line", "A ball is in a box.\nA ball is on a box."],
    picture: ["What is in the picture?", "A cat sits on a bench in the park."],
  }[book?.unit ?? "picture"];
  setText("words-label", isEnglish ? label : file);
  box.placeholder = isEnglish ? example : "object cat1: cat";
  byId("paper").classList.toggle("code", !isEnglish);
  if (blank && !known) box.focus();
}

box.oninput = () => {
  change("status", { unsaved: box.value !== known?.text });
  announce("typing");
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE_MS);
};
box.onblur = save;
document.onvisibilitychange = save;
window.onbeforeunload = (event) => {
  if (!store.unsaved) return;
  save();
  event.preventDefault();
};
on("state", () => {
  describe();
  follow();
});
