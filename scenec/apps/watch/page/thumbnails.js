// Loading the strip's pictures as they come into view. Each is drawn on request, and a browser has few connections to
// one server, so they go one at a time and wait for anything that the user does.

import { on, store, urlOf } from "./store.js";

const wanted = new Set();
let loading = false;

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) wanted[isIntersecting ? "add" : "delete"](target);
  loadNext();
});

function loadNext() {
  for (const image of wanted) if (!image.isConnected) forget(image);
  const [image] = wanted;
  const digest = store.state?.picture?.digest;
  if (loading || !image || !digest || store.dragging || store.waiting) return;
  loading = true;
  image.onload = image.onerror = ({ type }) => {
    loading = false;
    if (type === "load" || digest === store.state.picture?.digest) forget(image); // else ask the new picture
    loadNext();
  };
  image.src = urlOf(digest, "thumbnail", image.dataset);
}

function forget(image) {
  wanted.delete(image);
  observer.unobserve(image);
}

export function thumbnail(owner, name) {
  const image = new Image();
  image.alt = "";
  Object.assign(image.dataset, { owner, name });
  observer.observe(image);
  return image;
}

on("status release", loadNext);
