// Something in the club's games that looks like a slip, and the ways to settle it.
import { CopiesToPick } from "../games/copies.tsx";
import { Button, GoTo } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { CopyView, DoubtView, Request } from "../types.ts";
import { type Act, merging } from "./undoable.ts";

export function Doubt({ doubt, act }: { doubt: DoubtView; act: Act }) {
  const { say, text } = usePage();
  const { kind, paths } = doubt;
  const keys = doubt.keys as [string, string];
  const [one, other] = keys;
  const bringBack: Request = { do: "bring_back", game_id: one };
  function keepCopy({ file }: CopyView) {
    act({ request: { do: "keep_copy", file }, undo: bringBack, said: "copy_kept", values: { file } });
  }
  function removeTwin() {
    act({ request: { do: "remove_twin", keys }, undo: bringBack, said: "twin_removed" });
  }
  function keepApart() {
    act({
      request: { do: "settle", keys, different: true },
      undo: { do: "settle", keys, different: false },
      said: "settled",
    });
  }
  return (
    <div class="pp-advice pp-form" data-doubt={kind}>
      <p>{text(doubt.text)}</p>
      {kind === "copies" && <CopiesToPick copies={doubt.copies} keep={keepCopy} />}
      {kind === "game" && (
        <div class="pp-bar">
          <Button name="remove-twin" class="pp-primary" once onClick={removeTwin}>{say("remove_twin")}</Button>
          <Button name="different" once onClick={keepApart}>{say("two_games")}</Button>
          <div class="pp-bar">
            {paths.map((path, n) => (
              <GoTo key={path} name="see" to={`${path}/edit`} class="pp-link">
                {say(n === 0 ? "see_first" : "see_second")}
              </GoTo>
            ))}
          </div>
        </div>
      )}
      {kind === "name" && (
        <div class="pp-bar">
          <Button name={`count-as-${other}`} class="pp-primary" once onClick={() => act(merging(one, other))}>
            {say("count_as", { name: other })}
          </Button>
          <Button name={`count-as-${one}`} once onClick={() => act(merging(other, one))}>
            {say("count_as", { name: one })}
          </Button>
          <Button name="different" once onClick={keepApart}>{say("are_different")}</Button>
        </div>
      )}
    </div>
  );
}
