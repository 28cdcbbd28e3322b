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
