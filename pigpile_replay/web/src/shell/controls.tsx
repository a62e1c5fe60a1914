// Buttons, pickers and switches that look and behave alike everywhere. `name` is how the tests find one.
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { parseAddress } from "../link/address.ts";
import { dropSecondTap } from "./double-taps.ts";
import { OwnMenu } from "./menu.tsx";
import { usePage } from "./page.ts";

const ICONS = {
  first: "M3 3h2v10H3zM13 3v10L6 8z",
  back: "M10.5 2.5 12 4 8 8l4 4-1.5 1.5L5 8z",
  play: "M4 2.5v11L13.5 8z",
  pause: "M3.5 3h3v10h-3zM9.5 3h3v10h-3z",
  forward: "M5.5 2.5 4 4l4 4-4 4 1.5 1.5L11 8z",
  last: "M11 3h2v10h-2zM3 3v10l7-5z",
  more: "M1 6.5h3v3H1zM6.5 6.5h3v3h-3zM12 6.5h3v3h-3z",
  edit: "M11.5 1.5l3 3-1.7 1.7-3-3zM8.8 4.2l3 3L5 14H2v-3z",
  up: "M2.5 10.5 4 12l4-4 4 4 1.5-1.5L8 5z",
  down: "M2.5 5.5 4 4l4 4 4-4 1.5 1.5L8 11z",
  close: "M3.5 2 8 6.5 12.5 2 14 3.5 9.5 8l4.5 4.5-1.5 1.5L8 9.5 3.5 14 2 12.5 6.5 8 2 3.5z",
};
type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement> & {
  name: string;
  /** A double tap counts once. For a button that then does something else, or gives way to one of the same name. */
  once?: boolean;
};

export function Button({ name, once, ...more }: ButtonProps) {
  return <button type="button" data-name={name} onClickCapture={once ? dropSecondTap : undefined} {...more} />;
}

export function IconButton(
  { icon, label, class: kind = "", ...more }: ButtonProps & { icon: keyof typeof ICONS; label: string },
) {
  return (
    <Button class={`pp-icon ${kind}`} title={label} aria-label={label} {...more}>
      <Icon icon={icon} />
    </Button>
  );
}

export function Icon({ icon }: { icon: keyof typeof ICONS }) {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[icon]} />
    </svg>
  );
}

/** The pencil that leads to correcting the game at a board's path. That screen shows the scores. */
export function EditLink({ name = "edit", game }: { name?: string; game: string }) {
  const { link, say } = usePage();
  return link.spoilers ? <EditButton name={name} to={`${game}/edit`} label={say("edit")} /> : null;
}

export function EditButton(props: { name: string; to: string; label: string }) {
  return (
    <GoTo class="pp-button pp-icon" {...props}>
      <Icon icon="edit" />
    </GoTo>
  );
}

/** A screen's top row. */
export function Heading({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="pp-bar">
      <BackButton />
      <h2 class="pp-heading pp-screen-title">{title}</h2>
      {children}
      <OwnMenu />
    </div>
  );
}

/** A few digits, with a phone's number pad. */
export function CountField({ name, label, value, set, hint }: Control<string> & { hint?: string }) {
  return (
    <input
      type="text"
      inputMode="numeric"
      class="pp-count"
      data-name={name}
      aria-label={label}
      placeholder={hint}
      maxLength={3}
      value={value}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => set(event.currentTarget.value)}
    />
  );
}

/** The numbers in count fields, or undefined if one holds something else. */
export function readCounts(typed: string[]) {
  const plain = typed.map((text) => text.normalize("NFKC").trim());
  return plain.every((text) => /^\d+$/.test(text)) ? plain.map(Number) : undefined;
}

interface LinkProps {
  name: string;
  to: string;
  class?: string;
  current?: boolean;
  label?: string;
  children: ComponentChildren;
}

/** Leads to another screen. In the app it is a real link, which can be opened in a new tab. */
export function GoTo({ name, to, class: kind = "pp-button", current, label, children }: LinkProps) {
  const { link } = usePage();
  const shared = {
    class: kind,
    "aria-current": current ? "page" as const : undefined,
    "aria-label": label,
    title: label,
    children,
  };
  const otherPage = link.otherPage(parseAddress(to));
  if (otherPage) return <a href={otherPage} data-name={name} {...shared} />;
  if (link.host.kind !== "server") return <Button name={name} onClick={() => link.go(to)} {...shared} />;
  const click = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    link.go(to);
  };
  return <a href={link.href(to)} data-name={name} onClick={click} {...shared} />;
}

interface Control<T> {
  name: string;
  label: string;
  value: T;
  set: (value: T) => void;
}

export function Picker<T>({ name, label, value, set, choices }: Control<T> & { choices: (readonly [T, string])[] }) {
  return (
    <select
      data-name={name}
      aria-label={label}
      title={label}
      value={String(value)}
      onChange={(event) => set(choices[event.currentTarget.selectedIndex][0])}
    >
      {choices.map(([one, text]) => <option key={String(one)} value={String(one)}>{text}</option>)}
    </select>
  );
}

export function Checkbox({ name, label, value, set }: Control<boolean>) {
  return (
    <label class="pp-check">
      <input type="checkbox" data-name={name} checked={value} onChange={(event) => set(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

export function Field(
  { name, label, value, set, type = "text", list }: Control<string> & {
    type?: "text" | "number" | "date";
    list?: string;
  },
) {
  const placeholder = type === "text" ? label : undefined;
  return (
    <input
      type={type as "text"}
      data-name={name}
      aria-label={label}
      placeholder={placeholder}
      list={list}
      maxLength={200}
      value={value}
      onInput={(event) => set(event.currentTarget.value)}
    />
  );
}

/** Submits its form. */
export function SubmitButton({ name, ...more }: Omit<ButtonProps, "once">) {
  return <button type="submit" data-name={name} {...more} />;
}

export function Labelled(
  { label, class: kind = "", children }: { label: string; class?: string; children: ComponentChildren },
) {
  return <label class={`pp-field ${kind}`}>{label}{children}</label>;
}

export function SpoilersSwitch() {
  const { link, say } = usePage();
  return (
    <Checkbox
      name="no-spoilers"
      label={say("no_spoilers")}
      value={!link.spoilers}
      set={(on) => link.choose({ spoilers: !on })}
    />
  );
}

/** Starts a screen's own top row in a notebook, which has no Back button of its own. */
export function BackButton() {
  const { link, say } = usePage();
  return link.host.back ? <IconButton name="go-back" icon="back" label={say("back")} onClick={link.host.back} /> : null;
}

export function Rows({ heads, children }: { heads: string[]; children: ComponentChildren }) {
  return (
    <table class="pp-rows">
      <thead>
        <tr>{heads.map((head, n) => head ? <th key={n}>{head}</th> : <td key={n} />)}</tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
