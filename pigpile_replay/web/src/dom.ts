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

/** Call `resized` with the size now and with each new one. Gives the function that stops it. */
export function watchSize(node: Element, resized: (width: number, height: number) => void) {
  let [last, frame] = ["", 0];
  const measure = () => {
    const { clientWidth: width, clientHeight: height } = node;
    if (!width || last === (last = `${width} ${height}`)) return;
    resized(width, height);
  };
  // Not in the observer's own turn, where a further change of size is an error.
  const observer = new ResizeObserver(() => frame = requestAnimationFrame(measure));
  observer.observe(node);
  measure();
  return () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
  };
}

export function download(blob: Blob, name: string) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** JupyterLab and Notebook; our own pages; marimo; VS Code; Colab. */
const DARK =
  '[data-jp-theme-light="false"], .pp-dark, body.dark, .vscode-dark, .vscode-high-contrast:not(.vscode-high-contrast-light), [theme="dark"] > body';

export function isDark() {
  return document.body.matches(DARK);
}

/** Whether this is a saved page inside a notebook's output, with no address of its own. */
export function isEmbedded() {
  return location.protocol === "about:";
}

/** marimo puts a widget in a shadow tree, where the document sees only the tree's host as focused. */
export function focused(near?: Node | null) {
  return (near?.getRootNode() as Document | undefined)?.activeElement ?? document.activeElement;
}
