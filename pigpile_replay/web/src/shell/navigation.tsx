// The row of sections at the top of the app, and of a site's pages.
import { formatAddress } from "../link/address.ts";
import type { Link } from "../link/link.ts";
import { Pig } from "../table/table.tsx";
import { GoTo } from "./controls.tsx";
import { useLastKnown } from "./hooks.ts";
import { Menu } from "./menu.tsx";
import { usePage } from "./page.ts";

export const SECTIONS = ["games", "learn", "play", "record", "season"];

export function sectionOf(link: Link) {
  const [, first] = (link.opening ?? link).path.split("/");
  return ["", "import", "trash"].includes(first) ? "games" : first;
}

/** By name, each with its path. A page belongs to the last whose path its own starts with. */
const SITE_SECTIONS = { standings: "/season", games: "/games", learn: "/learn", puzzles: "/learn/puzzles" };

export function Navigation() {
  const { say, hasPython } = usePage();
  return (
    <nav class="pp-nav pp-screen-only">
      <strong class="pp-brand">
        <Pig />
        <span>{say("pig_pile")}</span>
      </strong>
      {hasPython ? <AppSections /> : <SiteSections />}
      <Menu />
    </nav>
  );
}

function SiteSections() {
  const { link, say } = usePage();
  const sections = Object.entries(SITE_SECTIONS);
  const [here] = sections.findLast(([, path]) => link.path.startsWith(path)) ?? [];
  return (
    <>
      {sections.map(([name, path]) => (
        <GoTo key={name} name={`go-${name}`} to={path} class="pp-section" current={name === here}>
          {say(`site_${name}`)}
        </GoTo>
      ))}
    </>
  );
}

function AppSections() {
  const { link, say } = usePage();
  const here = sectionOf(link);
  // A lesson is still open after a look at another section.
  const isLearning = here === "learn" && link.view?.screen !== "problem";
  const lastLesson = useLastKnown(isLearning ? formatAddress(link.opening ?? link) : undefined, "/learn");
  const to = (name: string) => name === "learn" && here !== "learn" ? lastLesson : `/${name}`;
  return (
    <>
      {SECTIONS.map((name) => (
        <GoTo key={name} name={`go-${name}`} to={to(name)} class="pp-section" current={name === here}>
          {say(`go_${name}`)}
        </GoTo>
      ))}
    </>
  );
}
