// Keeping the reader's place while the board opens or closes, which lays the charts out anew,
// and over a visit to the full board.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Link } from "../../link/link.ts";
import { usePage } from "../../shell/page.ts";

const BLOCKS = ".pp-brief, .pp-chart, .pp-counts";

interface Place {
  node: Element;
  /** Pixels below the scroller's top. */
  offset: number;
  wasClicked: boolean;
}

/** A place that outlasts its nodes: `block` counts among the `BLOCKS`. */
interface Bookmark {
  path: string;
  block: number;
  offset: number;
}

const bookmarks = new WeakMap<Link, Bookmark>();

/** A ref for the scroller, and `hold`, which names what should stay where it is when `isOpen` next changes. */
export function useKeptPlace(isOpen: boolean) {
  const { link } = usePage();
  const scroller = useRef<HTMLDivElement>(null);
  const place = useRef<Place>(undefined);
  // The position that was set here, as against one that the reader has scrolled to.
  const setTop = useRef<number>(undefined);
  const offsetOf = (node: Element) => node.getBoundingClientRect().top - scroller.current!.getBoundingClientRect().top;
  const blocks = () => [...scroller.current!.querySelectorAll(BLOCKS)];

  function hold(node: Element | undefined, { wasClicked = false } = {}) {
    place.current = node && { node, offset: offsetOf(node), wasClicked };
    const block = node?.closest(BLOCKS);
    if (block) bookmarks.set(link, { path: link.path, block: blocks().indexOf(block), offset: offsetOf(block) });
    else bookmarks.delete(link);
  }

  function bookmarked(): Place | undefined {
    const bookmark = bookmarks.get(link);
    if (bookmark?.path !== link.path) return;
    const node = blocks().at(bookmark.block);
    return node && { node, offset: bookmark.offset, wasClicked: false };
  }

  function restore() {
    place.current ??= bookmarked();
    if (!place.current?.node.isConnected) return;
    scroller.current!.scrollTop += offsetOf(place.current.node) - place.current.offset;
    if (place.current.wasClicked) liftAboveBoard(place.current.node);
    setTop.current = scroller.current!.scrollTop;
  }

  /** On a phone the board lies over the charts, and would hide the mark that opened it. */
  function liftAboveBoard(node: Element) {
    const board = scroller.current!.nextElementSibling;
    if (!board || getComputedStyle(board).position !== "absolute") return;
    const drawing = node.querySelector(".pp-plot-area") ?? node;
    const covered = drawing.getBoundingClientRect().bottom - board.getBoundingClientRect().top;
    scroller.current!.scrollTop += Math.max(0, Math.min(covered, offsetOf(drawing)));
  }

  function scrolled() {
    if (scroller.current!.scrollTop === setTop.current) return;
    setTop.current = undefined;
    const isAtTop = scroller.current!.scrollTop === 0;
    hold(isAtTop ? undefined : blocks().find((block) => offsetOf(block) >= 0) ?? blocks().at(-1));
  }

  useLayoutEffect(restore, [isOpen]);
  // The charts are drawn again one by one, and each may change its height.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(restore);
    observer.observe(scroller.current!.firstElementChild!);
    return () => observer.disconnect();
  }, []);

  return {
    scroller,
    scrolled,
    hold(node: Element) {
      setTop.current = scroller.current!.scrollTop;
      const isHeld = isOpen && place.current?.wasClicked && place.current.node === node;
      if (!isHeld) hold(node, { wasClicked: true });
    },
  };
}
