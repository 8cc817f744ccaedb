// Makes an element like its fresh copy in place, so that focus, scrolling and what is typed all stay.
// An element is replaced when its `data-version` changes. Until then, one with `data-keep` is not touched.
const IDENTITY = ["id", "name", "value", "data-version"];
const keyOf = (element) => JSON.stringify([element.tagName, IDENTITY.map((name) => element.getAttribute(name))]);

export function morph(own, fresh) {
  if (own.hasAttribute("data-keep") || own.isEqualNode(fresh)) return own;
  copyAttributes(own, fresh);
  morphChildren(own, fresh);
  return own;
}

function copyAttributes(own, fresh) {
  const names = new Set([...own.getAttributeNames(), ...fresh.getAttributeNames()]);
  names.delete("open"); // what the reader has unfolded stays so
  for (const name of names) {
    const value = fresh.getAttribute(name);
    if (value === null) own.removeAttribute(name);
    else if (value !== own.getAttribute(name)) own.setAttribute(name, value);
  }
}

function morphChildren(own, fresh) {
  const spare = new Map();
  for (const child of own.children) {
    const key = keyOf(child);
    if (!spare.has(key)) spare.set(key, []);
    spare.get(key).push(child);
  }
  const wanted = [...fresh.childNodes].map((node) => {
    const twin = node instanceof Element && spare.get(keyOf(node))?.shift();
    return twin ? morph(twin, node) : node;
  });
  const staying = new Set(wanted);
  for (const node of [...own.childNodes]) if (!staying.has(node)) node.remove();
  arrange(own, wanted);
}

// Moving a field would close the keyboard, so the others move around it.
function arrange(parent, nodes) {
  let last = null;
  for (const node of nodes) {
    const next = last ? last.nextSibling : parent.firstChild;
    if (node !== next && !node.contains(document.activeElement)) parent.insertBefore(node, next);
    last = node;
  }
}
