// Changing only what differs. Laying out the table's text afresh would take most of a frame.
import { type Child, svg } from "../dom.ts";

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
  const [had, next] = [[...group.children], [...wanted.children]];
  next.forEach((node, n) => {
    if (!had[n]) group.append(node);
    else if (had[n].isEqualNode(node)) return;
    else if (node.children.length && had[n].cloneNode().isEqualNode(node.cloneNode())) patch(had[n], node);
    else had[n].replaceWith(node);
  });
  for (const node of had.slice(next.length)) node.remove();
}

/** Give `parent` these children, moving as few as it can. */
export function arrange(parent: Element, nodes: Element[]) {
  const wanted = new Set(nodes);
  for (const node of [...parent.children]) if (!wanted.has(node)) node.remove();
  let at = parent.firstElementChild;
  for (const node of nodes) {
    // One that has gone further on is passed over, and moved when its turn comes.
    if (at !== node && at?.nextElementSibling === node) at = node;
    if (at === node) at = node.nextElementSibling;
    else parent.insertBefore(node, at);
  }
}
