// The mouse wheel steps through the game.
import { useRef } from "preact/hooks";
import { usePage } from "../shell/page.ts";
import type { Cursor } from "./cursor.ts";

/** A notch of a wheel is at least this many pixels. A touchpad sends many small movements, which add up. */
const NOTCH = 40;

export function useWheel(cursor: Cursor) {
  const { link } = usePage();
  const turned = useRef(0);
  return (event: WheelEvent) => {
    // Scrolling through a notebook must not stop at every board, so there it needs the focus.
    // A page that is taller than its window, as when it is zoomed, needs the wheel to scroll.
    const passing = link.host.kind === "notebook"
      ? !(event.target as Element).closest(".pp")!.contains(document.activeElement)
      : document.documentElement.scrollHeight > innerHeight + 1;
    const isSideways = Math.abs(event.deltaX) > Math.abs(event.deltaY);
    const isZooming = event.ctrlKey;
    if (passing || isZooming || isSideways) return;
    event.preventDefault();
    const way = Math.sign(event.deltaY);
    const hasTurnedBack = way !== Math.sign(turned.current);
    if (hasTurnedBack) turned.current = 0;
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    turned.current += isInPixels ? event.deltaY : way * NOTCH;
    if (Math.abs(turned.current) < NOTCH) return;
    turned.current = 0;
    cursor.visit(cursor.next(way));
  };
}
