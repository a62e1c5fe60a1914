// Changing only what differs. Laying out the table's text afresh would take most of a frame.
import { type Child, svg } from "./svg.ts";

export function setAttributes(node: Element, attributes: Record<string, string | false | undefined>) {
  for (const [name, value] of Object.entries(attributes)) {
    if (!value) node.removeAttribute(name);
    else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
}

const drawnFor = new WeakMap<Element, string>();

/** Call `draw` only if what it `depends` on has changed since the last time for this group. */
export function redraw(group: Element, depends: unknown[], draw: () => Child[]) {
  const key = JSON.stringify(depends);
  if (drawnFor.get(group) === key) return;
  drawnFor.set(group, key);
  patch(group, svg("g", {}, ...draw()));
}

/** Make a group's children equal to another's. They must have no listeners. */
function patch(group: Element, wanted: Element) {
  const had = [...group.children];
  const next = [...wanted.children];
  next.forEach((node, n) => {
    if (!had[n]) group.append(node);
    else if (had[n].isEqualNode(node)) return;
    else if (node.children.length && had[n].cloneNode().isEqualNode(node.cloneNode())) patch(had[n], node);
    else had[n].replaceWith(node);
  });
  for (const node of had.slice(next.length)) node.remove();
}

/** Give `parent` these children, moving as few as it can: a moved node is styled and laid out afresh. */
export function arrange(parent: Element, nodes: Element[]) {
  const wanted = new Set(nodes);
  for (const node of [...parent.children]) if (!wanted.has(node)) node.remove();
  const staying = longestInOrder(nodes, new Map([...parent.children].map((node, n) => [node, n])));
  let next: Element | null = null;
  for (const node of [...nodes].reverse()) {
    if (!staying.has(node)) parent.insertBefore(node, next);
    next = node;
  }
}

/** The most nodes that are already in the right order. */
function longestInOrder(nodes: Element[], places: Map<Element, number>) {
  const ends: Element[] = []; // of the best run of each length
  const before = new Map<Element, Element | undefined>();
  for (const node of nodes.filter((node) => places.has(node))) {
    const length = ends.findLastIndex((end) => places.get(end)! < places.get(node)!) + 1;
    before.set(node, ends[length - 1]);
    ends[length] = node;
  }
  const run = new Set<Element>();
  for (let node = ends.at(-1); node; node = before.get(node)) run.add(node);
  return run;
}
