// A dashboard in words: its story and its tiles. Beside a table, each leads to its moment.
import type { ComponentChildren } from "preact";
import { Button } from "../shell/controls.tsx";
import type { Dashboard, Tile } from "../types.ts";

type Visit = (seq: number) => void;

export function Summary({ charts: { story, tiles }, visit }: { charts: Dashboard; visit?: Visit }) {
  return (
    <>
      {story.length > 0 && (
        <ol class="pp-game-story pp-wide">
          {story.map((line, n) => (
            <li key={n}>
              <Moment name="story" tile={line} visit={visit}>
                <strong>{line.label}</strong> {line.value}
              </Moment>
            </li>
          ))}
        </ol>
      )}
      {tiles.length > 0 && (
        <div class="pp-tiles pp-wide">
          {tiles.map((tile) => (
            <Moment key={tile.label} name="tile" tile={tile} visit={visit}>
              <span class="pp-aside">{tile.label}</span>
              <strong>{tile.value}</strong>
            </Moment>
          ))}
        </div>
      )}
    </>
  );
}

function Moment(
  { name, tile: { seq }, visit, children }: { name: string; tile: Tile; visit?: Visit; children: ComponentChildren },
) {
  return visit && seq != null
    ? <Button name={name} onClick={() => visit(seq)}>{children}</Button>
    : <div>{children}</div>;
}
