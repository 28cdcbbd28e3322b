// Saving the picture, or the whole book, through the browser.

import { byId, element } from "./dom.js";
import { tell, whileWaiting } from "./server.js";
import { on, store } from "./store.js";

const KEPT_MS = 60_000; // a browser reads the file after the click has returned
const menu = byId("download");

function nameFor(kind, isForPrint) {
  const { file, book, page } = store.state;
  const number = book && kind !== "book" ? `-${String(page + 1).padStart(2, "0")}` : "";
  return `${file.replace(/\.[^.]*$/, "")}${number}${isForPrint ? "-print" : ""}.${kind === "book" ? "pdf" : kind}`;
}

async function download(kind, isForPrint) {
  const name = nameFor(kind, isForPrint);
  tell({ ok: true, message: `Drawing ${name}` });
  try {
    const response = await fetch(`download?kind=${kind}${isForPrint ? "&print=yes" : ""}`);
    if (!response.ok) return tell({ ok: false, ...(await response.json()) });
    const href = URL.createObjectURL(await response.blob());
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
    tell({ ok: true, message: `Downloaded ${name}.` });
  } catch {
    tell({ ok: false, message: "scenec watch did not answer" });
  }
}

function close() {
  menu.open = false;
  menu.firstElementChild.focus();
}

for (const button of byId("formats").children) {
  button.onclick = () => {
    close();
    whileWaiting(download(button.dataset.kind, "print" in button.dataset));
  };
}
menu.addEventListener("keydown", (event) => event.key === "Escape" && close());
document.addEventListener("pointerdown", (event) => menu.contains(event.target) || (menu.open = false));
on("state", () => (byId("formats").firstElementChild.hidden = !store.state.book));
