// Building the page. Text only ever goes in as text nodes, never as markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// One child for each item. Children that stay are reused and not moved, so they keep the focus and the pointer.
export function keepInStep(parent, items, keyOf, make) {
  const keys = new Set(items.map(keyOf));
  for (const child of [...parent.children]) if (!keys.has(child.dataset.key)) child.remove();
  const existing = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  return items.map((item, place) => {
    const child = existing.get(keyOf(item)) ?? make(item);
    child.dataset.key = keyOf(item);
    if (parent.children[place] !== child) parent.insertBefore(child, parent.children[place] ?? null);
    return child;
  });
}

// Screen readers read a live region out whenever it is set.
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

// Makes a row of buttons one stop for Tab. The arrow keys walk along it.
export function walkByArrows(row) {
  row.onkeydown = (event) => {
    const { previousElementSibling: before, nextElementSibling: after } = event.target;
    const [first, last] = [row.firstElementChild, row.lastElementChild];
    const next = { ArrowLeft: before, ArrowUp: before, ArrowRight: after, ArrowDown: after, Home: first, End: last };
    if (!next[event.key]) return;
    event.preventDefault();
    event.target.tabIndex = -1;
    next[event.key].tabIndex = 0;
    next[event.key].focus();
  };
}

export function markPressed(buttons, isPressed) {
  const pressed = buttons.filter(isPressed);
  const stop = buttons.includes(document.activeElement) ? document.activeElement : (pressed[0] ?? buttons[0]);
  for (const button of buttons) {
    button.setAttribute("aria-pressed", pressed.includes(button));
    button.tabIndex = button === stop ? 0 : -1;
  }
}
