// The one thing that most needs the user's attention, with the ways out of it. It is always in view.

import { byId, element, keepInStep, setText } from "./dom.js";
import { act } from "./server.js";
import { change, on, store } from "./store.js";
import { settle } from "./words.js";

const sentence = (text) => text[0].toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");
const sending = (label, action) => ({ label, key: JSON.stringify(action), run: () => act(() => action) });

function lostServer() {
  const what =
    store.connection === "restarted"
      ? "scenec watch was started again. Open the new address that it printed."
      : "scenec watch has stopped. Start it again in the terminal, and open the address that it prints.";
  const words = store.unsaved ? " Your last words are not saved: copy them before you close this tab." : "";
  return { text: what + words, buttons: [] };
}

function clash() {
  const text = `${store.state.file} was also changed outside this page. The version that you do not keep is saved beside it.`;
  const keeping = (label, key) => ({ label, key, run: () => settle(key) });
  return { text, buttons: [keeping("Keep the words here", "page"), keeping("Use the file’s words", "file")] };
}

function refusal() {
  const offers = (store.state.offers ?? []).map(({ label, offer }) => sending(label, { action: "accept", offer }));
  const close = { label: offers.length ? "Leave it" : "OK", key: "close", run: () => change("status", { refusal: "" }) };
  return { text: sentence(store.refusal), buttons: [...offers, close], isMild: true };
}

function current() {
  if (store.connection === "stopped" || store.connection === "restarted") return lostServer();
  if (!store.state) return null;
  if (store.clash) return clash();
  if (store.refusal) return refusal();
  const error = store.state.diagnostics.find(({ severity }) => severity === "error");
  const buttons = store.state.remedies.map(({ label, action }) => sending(label, action));
  return error && { text: sentence(error.message), buttons };
}

on("state status", () => {
  const notice = current();
  byId("notice").hidden = !notice;
  byId("notice").classList.toggle("mild", Boolean(notice?.isMild));
  setText("notice-text", notice?.text ?? "");
  const make = ({ label, run }) => element("button", { onclick: run }, label);
  keepInStep(byId("notice-buttons"), notice?.buttons ?? [], ({ key, label }) => key + label, make);
});
