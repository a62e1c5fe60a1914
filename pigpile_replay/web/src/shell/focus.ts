// Keeping the focus in the screen, so that its keys go on working.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Link } from "../link/link.ts";
import { focused } from "./browser.ts";

/** A ref for the screen's element. A widget takes the focus only if it had it, since a notebook has other cells. */
export function useKeptFocus(link: Link, { wholePage }: { wholePage: boolean }) {
  const node = useRef<HTMLDivElement>(null);
  const hadFocus = useRef(false);
  function takeFocus() {
    if (wholePage || hadFocus.current) node.current!.focus({ preventScroll: true });
  }
  useLayoutEffect(() => {
    const screen = node.current!;
    screen.addEventListener("focusin", () => hadFocus.current = true);
    screen.addEventListener("focusout", (event) => {
      if (event.relatedTarget) hadFocus.current = false;
    });
    // Just before a redraw, which may remove what has the focus.
    return link.subscribe(() => hadFocus.current = screen.contains(focused(screen)));
  }, []);
  useLayoutEffect(takeFocus, [link.path]);
  useLayoutEffect(() => {
    const watcher = new MutationObserver(() => {
      const isGone = document.activeElement === document.body;
      const isSwitchedOff = focused(node.current)?.matches(":disabled");
      if (isGone || isSwitchedOff) takeFocus();
    });
    watcher.observe(node.current!, { subtree: true, childList: true, attributeFilter: ["disabled"] });
    return () => watcher.disconnect();
  }, []);
  return node;
}
