// A game's highlights, which unfold at the top of its list of moves.
import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { PanelProps } from "./cursor.ts";

export function Highlights({ cursor, isOpen }: PanelProps & { isOpen: boolean }) {
  const { link, say } = usePage();
  return (
    <>
      <Button
        name="highlights"
        class="pp-round pp-highlights"
        aria-expanded={isOpen}
        onClick={() => link.setQuery({ panel: isOpen ? "moves" : "highlights" })}
      >
        {say("tab_highlights")}
      </Button>
      {isOpen && <Entries cursor={cursor} />}
    </>
  );
}

function Entries({ cursor }: PanelProps) {
  const { say } = usePage();
  // They come in the order in which they were set, so the last of each kind stands.
  const known = cursor.model.highlights.filter((one) => one.index <= cursor.horizon);
  const best = [...new Map(known.map((one) => [one.kind, one])).values()];
  if (!best.length) return <p>{say("no_highlights")}</p>;
  return (
    <>
      {best.map(({ kind, index, text }) => (
        <Button
          key={kind}
          name={kind}
          class="pp-entry"
          onClick={() => cursor.visit(index)}
        >
          <strong>{say(kind)}</strong>
          {cursor.text(text)}
        </Button>
      ))}
    </>
  );
}
