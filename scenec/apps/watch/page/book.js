// For a book or a set of cards: its pages, and who is in them.

import { byId, element, keepInStep, markPressed, setText, walkByArrows } from "./dom.js";
import { finish } from "./moving.js";
import { act } from "./server.js";
import { on, select, store, urlOf } from "./store.js";

async function open(page, owner = null) {
  finish();
  if (page !== store.state.page) await act(() => ({ action: "open", page }));
  select(owner);
}

// A character is shown on this page if it is there, and else on its first.
function show(id) {
  const { pages } = store.state.book.cast.find((character) => character.id === id);
  const page = store.state.page in pages ? store.state.page : Number(Object.keys(pages)[0]);
  open(page, pages[page]);
}

const card = (onclick) => element("button", { onclick }, element("img", { alt: "", loading: "lazy" }), element("span"));

function fill(button, source, caption, label) {
  const [image, words] = button.children;
  if (!source) image.removeAttribute("src");
  else if (image.getAttribute("src") !== source) image.src = source;
  words.textContent = caption;
  button.title = label;
  button.setAttribute("aria-label", label);
}

function drawPages({ unit, pages }) {
  setText("pages-name", `${unit}s`);
  const buttons = keepInStep(byId("pages"), [...pages.keys()], String, (page) => card(() => open(page)));
  const character = store.state.book.cast.find((each) => store.selected && each.pages[store.state.page] === store.selected);
  pages.forEach(({ digest, words, failed }, page) => {
    fill(buttons[page], digest && urlOf(digest, "small"), page + 1, `${unit} ${page + 1}: ${words}`);
    buttons[page].classList.toggle("failed", failed);
    buttons[page].classList.toggle("without", Boolean(character) && !(page in character.pages));
  });
  markPressed(buttons, (_, page) => page === store.state.page);
}

function drawCast({ unit, cast }) {
  const buttons = keepInStep(byId("cast"), cast, ({ id }) => id, ({ id }) => card(() => show(id)));
  cast.forEach(({ label, digest, owner, pages }, i) => {
    const where = Object.keys(pages).map((page) => Number(page) + 1);
    fill(buttons[i], urlOf(digest, "portrait", { owner }), label, `${label}, on ${unit} ${where.join(", ")}`);
  });
  markPressed(buttons, (_, i) => store.selected && cast[i].pages[store.state.page] === store.selected);
}

walkByArrows(byId("pages"));
walkByArrows(byId("cast"));
on("state selection", () => {
  const { book, blank } = store.state;
  byId("book").hidden = !book || blank;
  if (byId("book").hidden) return;
  drawPages(book);
  drawCast(book);
});
