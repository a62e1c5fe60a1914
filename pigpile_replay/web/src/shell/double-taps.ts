// The second tap of a double one must not press what the first has put under the finger.
//
// The shell passes every tap through here, so that needs no code on a screen. A quick second tap on the same button,
// or on a neighbour that was there already, goes through. A button that must not repeat says so with `once`.
// Where the same buttons serve another purpose for a while, their container names that in `data-purpose`.

const DOUBLE_TAP_MILLISECONDS = 500;
const DOUBLE_TAP_PIXELS = 40;
/** A finger that lands this far outside a control still presses it. */
const REACH_PIXELS = 8;
/** The timeline acts when it is touched, and not when the finger leaves it. */
const TIMELINE = ".pp-track";
/** The table with all its cards counts as one control. */
const TABLE = ".pp-stage";
const CONTROLS = `button, a, summary, label, select, ${TIMELINE}, ${TABLE}`;

export interface Tap {
  /** By the clock, since it may be from another page. */
  time: number;
  x: number;
  y: number;
  pressed: string;
  /** The controls as they lay before the tap took effect. */
  layout: { name: string; box: DOMRect }[];
}

const repeats = new WeakSet<Event>();

/** A site hands this from page to page, since the second tap on a link lands on the next. */
export const latest: { tap?: Tap } = {};

/** As `onClickCapture`, it makes every button and link inside count a double tap once. */
export function dropSecondTap(event: MouseEvent) {
  if (repeats.has(event)) drop(event);
}

/** Guards every control in `root`. Gives the function that ends this. */
export function guardDoubleTaps(root: HTMLElement) {
  let first = latest.tap;
  let byMouse = false;

  function pressed(event: PointerEvent) {
    // Safari calls every click a mouse's, so the pointer is known only from the press.
    byMouse = event.pointerType === "mouse";
    const timeline = (event.target as Element).closest<HTMLElement>(TIMELINE);
    if (!timeline || !first) return;
    // A press has no count of clicks, so a mouse's is timed too.
    const isSecondTap = isNear(first, event) && isSoon(first, event);
    if (isSecondTap && !wasUnderFinger(timeline, first, event)) drop(event);
  }

  /** A drop-down list opens before the click. Browsers send this event for a finger too. */
  function mouseDown(event: MouseEvent) {
    const list = (event.target as Element).closest("select");
    if (list && first && isSecond(first, event) && !wasUnderFinger(list, first, event)) drop(event);
  }

  function isSecond(first: Tap, event: MouseEvent) {
    // The system times a mouse's clicks, at the speed that its user has set. It does not count a finger's on iOS.
    const isQuick = byMouse ? event.detail > 1 : isSoon(first, event);
    return isQuick && isNear(first, event);
  }

  function clicked(event: MouseEvent) {
    const control = (event.target as Element).closest<HTMLElement>(CONTROLS);
    const byKeyboard = event.detail === 0;
    if (!control || byKeyboard) {
      first = latest.tap = undefined;
      return;
    }
    if (first && isSecond(first, event)) {
      if (nameOf(control) === first.pressed) repeats.add(event);
      else if (!wasUnderFinger(control, first, event)) return drop(event);
    }
    const isFirstTap = !repeats.has(event);
    if (isFirstTap) first = latest.tap = tapOf(event, control, root);
  }

  root.addEventListener("pointerdown", pressed, { capture: true });
  root.addEventListener("mousedown", mouseDown, { capture: true });
  root.addEventListener("click", clicked, { capture: true });
  return () => {
    root.removeEventListener("pointerdown", pressed, { capture: true });
    root.removeEventListener("mousedown", mouseDown, { capture: true });
    root.removeEventListener("click", clicked, { capture: true });
  };
}

function isNear(first: Tap, event: MouseEvent) {
  return Math.hypot(event.clientX - first.x, event.clientY - first.y) <= DOUBLE_TAP_PIXELS;
}

function isSoon(first: Tap, event: MouseEvent) {
  return timeOf(event) - first.time <= DOUBLE_TAP_MILLISECONDS;
}

function timeOf(event: MouseEvent) {
  return performance.timeOrigin + event.timeStamp;
}

function wasUnderFinger(control: HTMLElement, first: Tap, { clientX: x, clientY: y }: MouseEvent) {
  return first.layout.some(({ name, box }) => {
    const gap = Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom);
    return name === nameOf(control) && gap <= REACH_PIXELS;
  });
}

function tapOf(event: MouseEvent, control: HTMLElement, root: HTMLElement): Tap {
  const controls = [...root.querySelectorAll<HTMLElement>(CONTROLS)];
  return {
    time: timeOf(event),
    x: event.clientX,
    y: event.clientY,
    pressed: nameOf(control),
    layout: controls.map((one) => ({ name: nameOf(one), box: one.getBoundingClientRect() })),
  };
}

/** By name and not by element, since Preact may give one button's element to the next, or draw the same one anew. */
function nameOf(control: HTMLElement) {
  if (control.matches(TIMELINE)) return TIMELINE;
  if (control.matches(TABLE)) return TABLE;
  const purpose = control.closest<HTMLElement>("[data-purpose]")?.dataset.purpose ?? "";
  return `${purpose}:${control.dataset.name ?? control.textContent}`;
}

function drop(event: MouseEvent) {
  event.stopImmediatePropagation();
  event.preventDefault();
}
