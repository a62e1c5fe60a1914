// What a reader cannot see or touch without scrolling. `wanted` lists selectors that must be in view.
(root, wanted) => {
  const found = [];
  const name = (node) => node.dataset.name ?? node.getAttribute("class") ?? node.tagName;
  const visible = (node) => node.checkVisibility({ visibilityProperty: true }) && node.getBoundingClientRect().width > 0;
  /** The part of the window that the node's scrolling ancestors leave open. */
  const room = (node) => {
    const open = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    for (let up = node.parentElement; up && up !== document.body; up = up.parentElement) {
      if (getComputedStyle(up).overflow === "visible") continue;
      const box = up.getBoundingClientRect();
      for (const side of ["left", "top"]) open[side] = Math.max(open[side], box[side]);
      for (const side of ["right", "bottom"]) open[side] = Math.min(open[side], box[side]);
    }
    return open;
  };
  for (const selector of wanted) {
    const nodes = [...root.querySelectorAll(selector)].filter(visible);
    if (!nodes.length) found.push(`missing: ${selector}`);
    for (const node of nodes) {
      const box = node.getBoundingClientRect();
      const open = room(node);
      const outside = Math.max(open.left - box.left, open.top - box.top, box.right - open.right, box.bottom - open.bottom);
      if (outside > 1.5) found.push(`out of view: ${selector} ${name(node)}`);
      else if (!(node instanceof SVGElement) && node.scrollHeight > node.clientHeight + 3 && node.clientHeight) {
        found.push(`cut off: ${selector}`);
      }
    }
  }
  const page = document.scrollingElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) found.push("the page scrolls");
  for (const node of [...root.querySelectorAll("button, a, select, textarea, summary, input, .pp-track")].filter(visible)) {
    const box = (node.closest("label.pp-check") ?? node).getBoundingClientRect();
    if (Math.min(box.width, box.height) < 43.5) found.push(`small: ${name(node)} ${box.width}×${box.height}`);
  }
  const words = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (words.nextNode()) {
    if (words.currentNode.parentElement.closest(".pp-unseen")) continue;
    for (const word of words.currentNode.data.matchAll(/(?<![A-Za-z])[A-Za-z]{2,16}(?![A-Za-z])/g)) {
      const range = new Range();
      range.setStart(words.currentNode, word.index);
      range.setEnd(words.currentNode, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1) found.push(`broken: ${word[0]}`);
    }
  }
  return found;
};
