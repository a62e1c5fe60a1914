// The games that were removed, each with a button that restores it.
import { Button, Heading } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { TrashView } from "../types.ts";
import { AboutGame } from "./listed-game.tsx";

export function Trash({ view }: { view: TrashView }) {
  const { link, say } = usePage();
  return (
    <div class="pp-games">
      <Heading title={say("trash")} />
      <p class="pp-aside">{say(view.total ? "trash_how" : "trash_empty")}</p>
      <ul class="pp-game-list">
        {view.rows.map((row) => (
          <li key={row.file}>
            {row.error ? <p class="pp-error">⚠ {row.file}</p> : (
              <div class="pp-game">
                <AboutGame row={row} />
              </div>
            )}
            <Button
              name="restore"
              once
              onClick={() => link.inputOnce({ do: "restore", file: row.file })}
            >
              {say("restore")}
            </Button>
          </li>
        ))}
      </ul>
      {view.total > view.rows.length && <p>{say("n_more", { n: view.total - view.rows.length })}</p>}
    </div>
  );
}
