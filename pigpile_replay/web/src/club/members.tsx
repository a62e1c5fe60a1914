// The club's players: who is a guest, and which names are one person's.
import { useState } from "preact/hooks";
import { Button, Checkbox, GoTo, Labelled, Picker } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { type ClubPart, merging } from "./undoable.ts";

export function Members({ view: { members }, act }: ClubPart) {
  const { link, say } = usePage();
  const [pair, setPair] = useState({ name: "", into: "" });
  const choices = [["", "…"] as const, ...members.map(({ name }) => [name, name] as const)];
  /** Whether somebody is to be a guest, while that change is on its way. */
  function wanted(name: string) {
    const changes = link.outbox.waiting.map(({ request }) => request).filter((request) => request.do === "set_guest");
    return changes.findLast((request) => request.name === name)?.guest;
  }
  function separate(name: string, from: string) {
    act({
      request: { do: "separate", name },
      undo: { do: "merge", name, into: from },
      said: "separated",
      values: { name },
    });
  }
  async function merge() {
    const applied = await act(merging(pair.name, pair.into));
    if (applied) setPair({ name: "", into: "" });
  }
  return (
    <section>
      <h3>{say("members")}</h3>
      <ul class="pp-plain-list">
        {members.map(({ name, games, guest, other_names }) => (
          <li key={name}>
            <span>
              <GoTo
                name={`player-${name}`}
                to={`/season/player?${new URLSearchParams({ player: name })}`}
                class="pp-link"
              >
                {name}
              </GoTo>{" "}
              <span class="pp-aside">{say("n_games", { n: games })}</span>
            </span>
            {other_names.map((other) => (
              <Button
                key={other}
                name={`separate-${other}`}
                once
                onClick={() => separate(other, name)}
              >
                {say("also_called", { name: other })}
              </Button>
            ))}
            <Checkbox
              name={`guest-${name}`}
              label={say("guest")}
              value={wanted(name) ?? guest}
              set={(guest) => link.input({ do: "set_guest", name, guest })}
            />
          </li>
        ))}
      </ul>
      <h3>{say("merge_title")}</h3>
      <div class="pp-pair pp-merge">
        {(["name", "into"] as const).map((which) => (
          <Labelled key={which} label={say(`merge_${which}`)}>
            <Picker<string>
              name={`merge-${which}`}
              label={say(`merge_${which}`)}
              choices={choices}
              value={pair[which]}
              set={(name) => setPair({ ...pair, [which]: name })}
            />
          </Labelled>
        ))}
        <Button
          name="merge"
          disabled={!pair.name || !pair.into || pair.name === pair.into}
          onClick={merge}
        >
          {say("merge")}
        </Button>
      </div>
    </section>
  );
}
