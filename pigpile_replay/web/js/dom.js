// Building elements. Text only ever goes in as text, so a name can never become markup.

/** @typedef {Node | string | number | false | null | undefined} Child */

/** @param {Element} node @param {Record<string, any>} attributes @param {Child[]} children */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  setChildren(node, ...children);
}

/** @param {Element} node @param {Child[]} children */
export function setChildren(node, ...children) {
  const given = children.filter((child) => child !== false && child != null);
  node.replaceChildren(...given.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Record<string, any>} attributes @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  fill(node, attributes, children);
  return node;
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag @param {Record<string, any>} attributes @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  fill(node, attributes, children);
  return node;
}

/** The outermost element. The attribute keeps keys from JupyterLab's shortcuts. @param {string} name */
export function root(name) {
  return html("div", { class: `pp ${name}`, tabindex: 0, role: "group", "data-lm-suppress-shortcuts": "true" });
}

/** Redraw inside `node`, and leave the focus on the control of the same name. @param {HTMLElement} node @param {() => void} redraw */
export function keepingFocus(node, redraw) {
  const focused = node.contains(document.activeElement) ? document.activeElement : null;
  redraw();
  if (!focused || document.activeElement === focused) return;
  const name = CSS.escape(focused.getAttribute("data-name") ?? "");
  const again = node.querySelector(`[data-name="${name}"]:not(:disabled)`) ?? node.closest(".pp");
  /** @type {HTMLElement | null} */ (again)?.focus({ preventScroll: true });
}

/** Call `resized` with each new width, outside the observer's own turn. @param {Element} node @param {(width: number) => void} resized */
export function watchWidth(node, resized) {
  let width = 0;
  const observer = new ResizeObserver(([entry]) => {
    const now = Math.floor(entry.contentRect.width);
    if (!now || now === width) return;
    width = now;
    requestAnimationFrame(() => resized(now));
  });
  observer.observe(node);
  return () => observer.disconnect();
}

/** Scroll to `node` now, and again while what stands under it is still being drawn. @param {HTMLElement} node */
export function bringIntoSight(node) {
  const observer = new ResizeObserver(() => node.scrollIntoView({ block: "start" }));
  const stop = () => observer.disconnect();
  setTimeout(() => observer.observe(node.closest(".pp-stack") ?? node), 100);
  setTimeout(stop, 3000);
  for (const name of ["wheel", "pointerdown", "keydown"]) addEventListener(name, stop, { once: true, capture: true });
}

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const url = URL.createObjectURL(blob);
  html("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
