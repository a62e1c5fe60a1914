// For the drawings, which Preact does not make. Text only ever goes in as text, so a name can never become markup.

export type Child = Node | string | number | false | null | undefined;

export function setChildren(node: Element, ...children: Child[]) {
  const given = children.filter((child) => child !== false && child != null);
  node.replaceChildren(...given.map((child) => (child instanceof Node ? child : String(child))));
}

export function svg<T extends keyof SVGElementTagNameMap>(
  tag: T,
  attributes: Record<string, unknown> = {},
  ...children: Child[]
) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value as EventListener);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : String(value));
  }
  setChildren(node, ...children);
  return node;
}
