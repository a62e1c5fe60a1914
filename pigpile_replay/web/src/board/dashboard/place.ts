// Keeping the reader's place while the board opens or closes, which lays the charts out anew.
import { useLayoutEffect, useRef } from "preact/hooks";

const BLOCKS = ".pp-brief, .pp-chart, .pp-counts";

interface Place {
  node: Element;
  /** Pixels below the scroller's top. */
  offset: number;
}

/** A ref for the scroller, and `hold`, which names what should stay where it is when `isOpen` next changes. */
export function useKeptPlace(isOpen: boolean) {
  const scroller = useRef<HTMLDivElement>(null);
  const place = useRef<Place>(undefined);
  // The position that was set here, as against one that the reader has scrolled to.
  const setTop = useRef<number>(undefined);
  const offsetOf = (node: Element) => node.getBoundingClientRect().top - scroller.current!.getBoundingClientRect().top;

  function hold(node: Element | undefined) {
    place.current = node && { node, offset: offsetOf(node) };
  }

  function restore() {
    if (!place.current?.node.isConnected) return;
    scroller.current!.scrollTop += offsetOf(place.current.node) - place.current.offset;
    setTop.current = scroller.current!.scrollTop;
  }

  function scrolled() {
    if (scroller.current!.scrollTop === setTop.current) return;
    setTop.current = undefined;
    const blocks = [...scroller.current!.querySelectorAll(BLOCKS)];
    const isAtTop = scroller.current!.scrollTop === 0;
    hold(isAtTop ? undefined : blocks.find((block) => offsetOf(block) >= 0) ?? blocks.at(-1));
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
      hold(node);
    },
  };
}
