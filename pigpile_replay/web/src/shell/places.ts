// Back returns to a long screen as it was left: scrolled to the same place, with the same parts unfolded.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Link } from "../link/link.ts";
import { usePage } from "./page.ts";

/** Charts are drawn one after another, so a place is told by one of these, and not by a distance from the top. */
const LANDMARKS = ["data-chart", "data-table", "data-habit", "data-row"];
const READER_ACTS = ["wheel", "touchstart", "pointerdown", "keydown"];

interface Place {
  landmark: string;
  /** Of the landmark in the window. */
  top: number;
}

interface Kept {
  place?: Place;
  /** Set while the screen is on show. */
  placeNow?: () => Place | undefined;
  switches: Record<string, boolean>;
  /** How far each list is scrolled within itself. */
  scrolls: Record<string, number>;
}

const kept = new WeakMap<Link, Map<string, Kept>>();

function keptFor(link: Link, path: string) {
  const byPath = kept.get(link) ?? new Map<string, Kept>();
  kept.set(link, byPath);
  if (!byPath.has(path)) byPath.set(path, { switches: {}, scrolls: {} });
  return byPath.get(path)!;
}

/** For a page that is about to be left for another file. */
export function keptOnScreen(link: Link): Kept {
  const { placeNow, switches, scrolls } = keptFor(link, link.path);
  return { place: scrollY > 0 ? placeNow?.() : undefined, switches, scrolls };
}

/** Before the screen is first drawn. */
export function restoreOnScreen(link: Link, left: Kept | undefined) {
  Object.assign(keptFor(link, link.path), left);
  link.cameBack = true;
}

/** State that starts as false, but that Back finds as it was. */
export function useKeptSwitch(name: string) {
  const { link } = usePage();
  const { switches } = keptFor(link, link.path);
  const [isOn, setOn] = useState(link.cameBack && Boolean(switches[name]));
  useLayoutEffect(() => {
    switches[name] = isOn;
  }, [isOn]);
  return [isOn, setOn] as const;
}

/** Props for a list that scrolls within itself. Back finds it as it was, and other `contents` start at the top. */
export function useKeptScroll(name: string, contents: string) {
  const { link } = usePage();
  const { scrolls } = keptFor(link, link.path);
  const ref = useRef<HTMLDivElement>(null);
  const isReturn = useRef(link.cameBack);
  useLayoutEffect(() => {
    if (!isReturn.current) scrolls[name] = 0;
    isReturn.current = false;
    ref.current!.scrollTop = scrolls[name] ?? 0;
  }, [contents]);
  function onScroll() {
    if (ref.current) scrolls[name] = ref.current.scrollTop;
  }
  return { ref, onScroll };
}

/** A ref for the screen's element. */
export function usePlaceAfterBack<T extends HTMLElement>() {
  const { link } = usePage();
  const node = useRef<T>(null);
  useLayoutEffect(() => {
    const screen = node.current!;
    const own = keptFor(link, link.path);
    const letGo = link.cameBack && own.place ? hold(screen, own.place) : undefined;
    own.placeNow = () => placeOf(screen);
    let isLeaving = false;
    const unsubscribe = link.subscribe(() => {
      const startsToLeave = link.opening && !isLeaving;
      if (startsToLeave) own.place = placeOf(screen);
      if (link.opening) isLeaving = true;
    });
    return () => {
      letGo?.();
      own.placeNow = undefined;
      unsubscribe();
    };
  }, []);
  return node;
}

function placeOf(screen: HTMLElement): Place | undefined {
  const landmarks = [...screen.querySelectorAll(LANDMARKS.map((name) => `[${name}]`).join())];
  const first = landmarks.find((one) => one.getBoundingClientRect().top >= 0) ?? landmarks.at(-1);
  if (!first) return;
  const attribute = LANDMARKS.find((name) => first.hasAttribute(name))!;
  return {
    landmark: `[${attribute}="${first.getAttribute(attribute)}"]`,
    top: first.getBoundingClientRect().top,
  };
}

/** Keeps the landmark in its place while the screen fills, until the reader acts. Gives the function that ends this. */
function hold(screen: HTMLElement, place: Place) {
  let frame = 0;
  function align() {
    const landmark = screen.querySelector(place.landmark);
    if (!landmark) return;
    scrollerOf(screen).scrollTop += landmark.getBoundingClientRect().top - place.top;
  }
  // Again in the next frame, by when a notebook has made room for the output's new height.
  const observer = new ResizeObserver(() => {
    align();
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(align);
  });
  function letGo() {
    observer.disconnect();
    cancelAnimationFrame(frame);
    for (const act of READER_ACTS) removeEventListener(act, letGo, { capture: true });
  }
  observer.observe(screen);
  for (const act of READER_ACTS) addEventListener(act, letGo, { capture: true, passive: true });
  return letGo;
}

export function showTop(shell: HTMLElement) {
  const scroller = scrollerOf(shell);
  const edge = scroller === document.scrollingElement ? 0 : scroller.getBoundingClientRect().top;
  if (shell.getBoundingClientRect().top < edge) shell.scrollIntoView({ block: "start" });
}

/** If the tile whose `data-opens` names what the reader has just `left` is too far down to see, scrolls to it. */
export function showTileOf(shell: HTMLElement, left: string) {
  const tile = [...shell.querySelectorAll<HTMLElement>("[data-opens]")].find((one) => one.dataset.opens === left);
  if (!tile) return;
  const scroller = scrollerOf(shell);
  const edge = scroller === document.scrollingElement ? innerHeight : scroller.getBoundingClientRect().bottom;
  if (tile.getBoundingClientRect().bottom > edge) tile.scrollIntoView({ block: "center" });
}

function scrollerOf(node: HTMLElement) {
  for (let around = node.parentElement; around && around !== document.body; around = around.parentElement) {
    const mayScroll = ["auto", "scroll"].includes(getComputedStyle(around).overflowY);
    if (mayScroll && around.scrollHeight > around.clientHeight + 1) return around;
  }
  return document.scrollingElement!;
}
