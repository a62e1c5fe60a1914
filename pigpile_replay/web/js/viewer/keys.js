// The keyboard. Keys are bound on the viewer's own root, so two viewers never hear each other's.

/** @typedef {import("./controller.js").Controller} Controller */

/** By position on the keyboard, so that they work with a Korean layout too. @type {Record<string, string>} */
export const JUMP_KEYS = { KeyP: "pickup", KeyW: "wash", KeyR: "round", KeyN: "note" };

/** @param {HTMLElement} root @param {Controller} viewer */
export function bindKeys(root, viewer) {
  root.addEventListener("keydown", (event) => {
    event.stopPropagation();
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.matches("textarea, select, input[type=text]")) return;
    if (event.key === " " && target.matches("button, input[type=checkbox]")) return;
    const action = actionFor(event, viewer);
    if (!action) return;
    event.preventDefault();
    action();
  });
  // After a mouse click on a button, space should play and not press the button again.
  root.addEventListener("click", (event) => {
    const onButton = /** @type {Element} */ (event.target).closest("button");
    const typing = document.activeElement?.matches("textarea, input[type=text]");
    if (event.detail && onButton && !typing) root.focus({ preventScroll: true });
  });
}

/** @param {KeyboardEvent} event @param {Controller} viewer */
function actionFor(event, viewer) {
  const way = event.shiftKey ? -1 : 1;
  const byTurn = viewer.settings.byTurn && !event.shiftKey;
  const letter = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  if (letter in JUMP_KEYS) return () => viewer.jump(JUMP_KEYS[letter], way);
  if (letter === "KeyT") return () => viewer.jump(followedSeat(viewer), way);
  const [back, forward] = [-1, 1].map((step) => () => viewer.visit(viewer.next(step, byTurn)));
  /** @type {Record<string, () => void>} */
  const actions = {
    ArrowLeft: back,
    ArrowUp: back,
    ArrowRight: forward,
    ArrowDown: forward,
    Home: () => viewer.visit(viewer.first),
    End: () => viewer.visit(viewer.model.last),
    " ": () => viewer.togglePlay(),
    "?": () => viewer.change({ tab: viewer.settings.tab === "help" ? "moves" : "help" }),
  };
  return actions[event.key];
}

/** @param {Controller} viewer */
function followedSeat({ settings, frame }) {
  return /^\d$/.test(settings.jump) ? settings.jump : String(frame.scene.seat ?? frame.facts.turn ?? 0);
}
