// What the screens ask of the browser: sizes, downloads, the theme and the focus.

/** Call `resized` with the size now and with each new one. Gives the function that stops it. */
export function watchSize(node: Element, resized: (width: number, height: number) => void) {
  let lastSize = "";
  let frame = 0;
  const measure = () => {
    const { clientWidth: width, clientHeight: height } = node;
    const size = `${width} ${height}`;
    if (!width || size === lastSize) return;
    lastSize = size;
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
