(root) => {
  const box = (node) => node.getBoundingClientRect();
  const inside = (a, b) =>
    a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  // A line of text has some air above and below it, which may overlap.
  const ink = (text) => {
    const { x, y, width, height } = box(text);
    return new DOMRect(x, y + height * 0.22, width, height * 0.58);
  };
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1.5;
  const pixels = (text) => text.getAttribute("font-size") * text.getScreenCTM().a;
  const table = root.querySelector(".pp-table");
  const found = [];
  const all = (selector) => [...table.querySelectorAll(selector)];
  const mats = (seat) => all(`[data-seat="${seat}"] .pp-mat, .pp-tray[data-of="${seat}"] .pp-mat`);
  const cards = all(".pp-card:not([data-zone=wash])");
  const edges = new Map(cards.map((card) => [card, box(card.querySelector(".pp-edge"))]));

  const texts = all("text").filter((text) => text.textContent && !text.closest(".pp-card, .pp-effects"));
  const words = texts.filter((text) => !text.closest(".pp-count, .pp-heap-counts"));
  for (const text of texts) if (pixels(text) < 9.9) found.push(`too small: ${text.textContent}`);
  words.forEach((text, n) => {
    const room = text.closest(".pp-seat, .pp-tray")?.querySelector(".pp-mat") ?? table;
    if (!inside(ink(text), box(room))) found.push(`cut off: ${text.textContent}`);
    const others = [...words.slice(n + 1).map((other) => [other, ink(other)]), ...edges];
    for (const [other, place] of others) {
      if (meet(ink(text), place)) found.push(`overlap: ${text.textContent} / ${other.textContent}`);
    }
  });

  for (const [card, edge] of edges) {
    const { zone, face } = card.dataset;
    const rooms = zone === "pile" ? [table] : mats(zone.slice(1));
    if (!rooms.some((room) => inside(edge, box(room)))) found.push(`cut off: ${face} in ${zone}`);
  }

  // The figures that matter now: the top of the pile, and the cards of a seat to move that is not compact.
  const mover = table.querySelector("[data-turn]")?.dataset.seat;
  const counted = all(".pp-lid").map(box);
  const needed = [
    ...cards.filter((card) => card.dataset.zone === "pile").slice(-3),
    ...cards.filter((card) => ["h", "u"].some((zone) => card.dataset.zone === zone + mover)),
  ].filter((card) => card.dataset.face !== "0" && !counted.some((lid) => meet(lid, edges.get(card))));
  for (const card of needed) {
    const { zone, face } = card.dataset;
    const figure = card.querySelector("text");
    if (pixels(figure) < 12) found.push(`too small: ${face} in ${zone}`);
    // Cards alike may share a counted stack.
    const above = cards.slice(cards.indexOf(card) + 1).filter((other) => other.dataset.face !== face);
    if (above.some((other) => meet(ink(figure), edges.get(other)))) found.push(`covered: ${face} in ${zone}`);
  }

  for (const control of root.querySelectorAll("button, select, input")) {
    if (box(control).right > box(root).right + 1 && !control.closest(".pp-dots")) {
      found.push(`too wide: ${control.dataset.name}`);
    }
  }
  return found;
}
