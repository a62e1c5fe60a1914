// A game's copies that clash, each with a button that keeps it.
import { Button, GoTo } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { CopyView } from "../types.ts";

export function CopiesToPick({ copies, keep }: { copies: CopyView[]; keep: (copy: CopyView) => void }) {
  const { link, say, text } = usePage();
  // No spoilers has left out what tells them apart, and nobody should pick one blind.
  if (copies[0]?.about.length === 0) {
    const reveal = () => link.setQuery({ reveal: `copies-${copies[0].game_id}` });
    return (
      <div class="pp-copies">
        <Button name="show-copies" onClick={reveal}>{say("show_copies")}</Button>
      </div>
    );
  }
  return (
    <ul class="pp-plain-list pp-to-pick">
      {copies.map((copy) => (
        <li key={copy.file}>
          <span>
            <GoTo name={`open-${copy.file}`} to={copy.path} class="pp-link">{copy.file}</GoTo>
            {copy.about.map((line, n) => <span key={n} class="pp-aside">{text(line)}</span>)}
          </span>
          <Button name={`keep-${copy.file}`} once onClick={() => keep(copy)}>{say("keep_copy")}</Button>
        </li>
      ))}
    </ul>
  );
}
