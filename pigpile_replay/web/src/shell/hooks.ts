// Hooks that any screen can use. None of them changes anything while a component renders.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isDark, watchSize } from "./browser.ts";

/** For listeners and timers that outlive a render: a ref to the value that was drawn last. */
export function useLatest<T>(value: T) {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}

/** The value that was drawn before this render. The first render gets its own. */
export function usePrevious<T>(value: T) {
  return useLatest(value).current;
}

/** The value, or while it is undefined the last one that was drawn. */
export function useLastKnown<T>(value: T | undefined, atFirst: T) {
  const known = useRef(atFirst);
  useLayoutEffect(() => {
    if (value !== undefined) known.current = value;
  });
  return value ?? known.current;
}

/** A ref for an element, and its width. */
export function useWidth<T extends Element>() {
  const node = useRef<T>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => node.current ? watchSize(node.current, setWidth) : undefined, [node.current]);
  return [node, width] as const;
}

/** Keys that are pressed while the focus is in the screen, unless something is being typed. True takes a key. */
export function useKeys(pressed: (event: KeyboardEvent) => boolean, { isOn } = { isOn: true }) {
  const node = useRef<HTMLDivElement>(null);
  const latest = useLatest(pressed);
  useLayoutEffect(() => {
    if (!isOn) return;
    const shell = node.current!.closest<HTMLElement>(".pp")!;
    const listener = (event: KeyboardEvent) => {
      const isTyping = (event.target as Element).matches("textarea, select, input:not([type=checkbox], [type=range])");
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (isTyping || isShortcut) return;
      const isTaken = latest.current(event);
      if (isTaken) event.preventDefault();
    };
    shell.addEventListener("keydown", listener);
    return () => shell.removeEventListener("keydown", listener);
  }, [isOn]);
  return node;
}

export function useDark() {
  const [dark, setDark] = useState(isDark);
  useLayoutEffect(() => {
    const watcher = new MutationObserver(() => setDark(isDark()));
    for (const node of [document.body, document.documentElement]) {
      watcher.observe(node, { attributeFilter: ["data-jp-theme-light", "class", "theme"] });
    }
    return () => watcher.disconnect();
  }, []);
  return dark;
}
