(root) => {
  const box = (node) => node.getBoundingClientRect();
  const inside = (a, b) =>
    a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  // A line of text has some air above and below it, which may overlap.
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.3 * Math.min(a.height, b.height);
  const [table, found] = [root.querySelector(".pp-table"), []];
  const all = (selector) => [...table.querySelectorAll(selector)];
  // Cards alike may share a counted stack.
  const cards = all(".pp-card[data-zone^=h], .pp-card[data-zone^=u]");
  const places = new Map(cards.map((card) => [card.style.transform + card.dataset.face, card]));
  const texts = all("text").filter((text) => text.textContent && !text.closest(".pp-card, .pp-count"));
  const things = [...texts, ...places.values()];
  things.forEach((thing, n) => {
    const seat = thing.dataset.zone?.slice(1) ?? thing.closest(".pp-seat")?.dataset.seat;
    const room = seat === undefined ? table : table.querySelector(`[data-seat="${seat}"] .pp-mat`);
    if (!inside(box(thing), box(room))) found.push(`cut off: ${thing.textContent}`);
    for (const other of things.slice(n + 1)) {
      if (meet(box(thing), box(other))) found.push(`overlap: ${thing.textContent} / ${other.textContent}`);
    }
  });
  for (const control of root.querySelectorAll("button, select, input")) {
    if (box(control).right > box(root).right + 1) found.push(`too wide: ${control.dataset.name}`);
  }
  return found;
}
