// The page's one menu: the language, and whatever its screen adds with `useMenuGroup`.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Language } from "../language/words.ts";
import { focused } from "./browser.ts";
import { type MenuAction, type MenuGroup, menuGroups, type MenuRow } from "./menu-entries.ts";
import { usePage } from "./page.ts";

const EDGE_PIXELS = 4;
/** With less room than this under its button, the list opens upwards if that is better. */
const ROOMY_PIXELS = 160;
const GLOBE = "M1.5 8a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0h13M8 1.5c-4 3.5-4 9.5 0 13c4-3.5 4-9.5 0-13";
const LINES = "M2 3.5h12M2 8h12M2 12.5h12";

type Choose = (action: () => void, event: MouseEvent) => void;

export function Menu() {
  const { say } = usePage();
  const label = say("page_menu");
  const [isOpen, setOpen] = useState(false);
  const node = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (!isOpen) return;
    const closeIfOutside = (event: Event) => {
      if (!event.composedPath().includes(node.current!)) setOpen(false);
    };
    document.addEventListener("pointerdown", closeIfOutside, { capture: true });
    return () => document.removeEventListener("pointerdown", closeIfOutside, { capture: true });
  }, [isOpen]);

  function close({ byKeyboard }: { byKeyboard: boolean }) {
    // After a click the screen gets the focus, so that Space plays a game and does not open the menu again.
    const next = byKeyboard ? button.current : node.current!.closest<HTMLElement>(".pp");
    next?.focus({ preventScroll: true });
    setOpen(false);
  }

  const choose: Choose = (action, event) => {
    close({ byKeyboard: event.detail === 0 });
    action();
  };

  function toggle(event: MouseEvent) {
    if (isOpen) close({ byKeyboard: event.detail === 0 });
    else setOpen(true);
  }

  function pressed(event: KeyboardEvent) {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut) return;
    if (isOpen) {
      event.stopPropagation();
      if (event.key === "Escape" || event.key === "Tab") close({ byKeyboard: true });
      else if (moveFocus(node.current!, event.key)) event.preventDefault();
    } else if (event.key === "ArrowDown") {
      event.stopPropagation();
      event.preventDefault();
      setOpen(true);
    }
  }

  return (
    <div
      ref={node}
      class="pp-menu pp-screen-only"
      onKeyDown={pressed}
      onClick={(event) => event.stopPropagation()}
    >
      <button
        ref={button}
        type="button"
        data-name="page-menu"
        title={label}
        aria-label={label}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onClick={toggle}
      >
        <Sign path={GLOBE} />
        <Sign path={LINES} />
      </button>
      {isOpen && <List label={label} choose={choose} />}
    </div>
  );
}

/** Ends a screen's own top row where there is no navigation to hold the menu. */
export function OwnMenu() {
  return usePage().link.boot.navigation ? null : <Menu />;
}

function List({ label, choose }: { label: string; choose: Choose }) {
  const { link } = usePage();
  const node = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const list = node.current!;
    const place = () => keepOnScreen(list);
    place();
    const first = list.querySelector<HTMLElement>("[aria-checked=true], [role=menuitem]");
    first?.setAttribute("tabindex", "0"); // so that a list that scrolls counts as reachable by keyboard
    first?.focus({ preventScroll: true });
    addEventListener("resize", place);
    return () => removeEventListener("resize", place);
  }, []);
  return (
    <div ref={node} class="pp-menu-list" role="menu" aria-label={label}>
      <Languages choose={choose} />
      {menuGroups(link).map((group, n) => <Group key={n} group={group} choose={choose} />)}
    </div>
  );
}

function Languages({ choose }: { choose: Choose }) {
  const { link, say } = usePage();
  return (
    <div class="pp-menu-languages" role="group" aria-label={say("language")}>
      <Sign path={GLOBE} />
      {Object.entries(link.boot.words).map(([lang, words]) => (
        <button
          key={lang}
          type="button"
          role="menuitemradio"
          data-name={`lang-${lang}`}
          lang={lang}
          tabIndex={-1}
          aria-checked={lang === link.lang}
          onClick={(event) => choose(() => link.setLanguage(lang as Language), event)}
        >
          {words.language_name}
        </button>
      ))}
    </div>
  );
}

function Group({ group: { heading, entries }, choose }: { group: MenuGroup; choose: Choose }) {
  return (
    <div class="pp-menu-group" role="group" aria-label={heading}>
      {heading && <div class="pp-aside pp-menu-heading" aria-hidden="true">{heading}</div>}
      {entries.map((entry, n) =>
        "actions" in entry
          ? <Row key={n} row={entry} choose={choose} />
          : <Item key={n} action={entry} choose={choose} />
      )}
    </div>
  );
}

function Row({ row, choose }: { row: MenuRow; choose: Choose }) {
  return (
    <div class="pp-menu-row" role="none">
      <span aria-hidden="true">{row.label}</span>
      {row.actions.map((action) => <Item key={action.name} action={action} choose={choose} />)}
    </div>
  );
}

function Item({ action, choose }: { action: MenuAction; choose: Choose }) {
  return (
    <button
      type="button"
      role="menuitem"
      data-name={action.name}
      tabIndex={-1}
      aria-label={action.fullLabel}
      onClick={(event) => choose(action.choose, event)}
    >
      {action.label}
    </button>
  );
}

function Sign({ path }: { path: string }) {
  return (
    <svg class="pp-menu-sign" viewBox="0 0 16 16" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

/** Gives whether the key is one that moves. */
function moveFocus(menu: HTMLElement, key: string) {
  const items = [...menu.querySelectorAll<HTMLElement>("[role^=menuitem]")];
  const here = items.indexOf(focused(menu) as HTMLElement);
  const places: Record<string, number | undefined> = {
    ArrowDown: here + 1,
    ArrowRight: here + 1,
    ArrowUp: here - 1,
    ArrowLeft: here - 1,
    Home: 0,
    End: -1,
  };
  const place = places[key];
  if (place === undefined) return false;
  items.at(place % items.length)!.focus();
  return true;
}

function keepOnScreen(list: HTMLElement) {
  const button = list.parentElement!.getBoundingClientRect();
  const room = roomAround(list);
  const below = room.bottom - button.bottom - EDGE_PIXELS;
  const above = button.top - room.top - EDGE_PIXELS;
  const opensUpwards = below < ROOMY_PIXELS && above > below;
  list.dataset.upwards = String(opensUpwards);
  list.style.maxHeight = `${opensUpwards ? above : below}px`;
  list.style.maxWidth = `${room.right - room.left - 2 * EDGE_PIXELS}px`;
  const pastLeftEdge = room.left + EDGE_PIXELS - (button.right - list.offsetWidth);
  list.style.right = `${-Math.max(0, pastLeftEdge)}px`;
}

/** The part of the window that is not cut off by what holds the node, such as a notebook's output. */
function roomAround(node: HTMLElement) {
  const room = { left: 0, top: 0, right: document.documentElement.clientWidth, bottom: innerHeight };
  for (let around = node.parentElement; around && around !== document.body; around = around.parentElement) {
    const cutsOff = getComputedStyle(around).overflow !== "visible";
    if (!cutsOff) continue;
    const box = around.getBoundingClientRect();
    room.left = Math.max(room.left, box.left);
    room.top = Math.max(room.top, box.top);
    room.right = Math.min(room.right, box.right);
    room.bottom = Math.min(room.bottom, box.bottom);
  }
  return room;
}
