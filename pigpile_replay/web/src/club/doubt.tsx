// Something in the club's games that looks like a slip, and the ways to settle it.
import { CopiesToPick } from "../games/copies.tsx";
import { Button, GoTo } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { CopyView, DoubtView, Request } from "../types.ts";
import { type Act, merging } from "./undoable.ts";

export function Doubt({ doubt, act }: { doubt: DoubtView; act: Act }) {
  const { link, say, text } = usePage();
  const { kind, paths } = doubt;
  const keys = doubt.keys as [string, string];
  const [one, other] = keys;
  const bringBack: Request = { do: "bring_back", game_id: one };
  function keepCopy({ file }: CopyView) {
    act({ request: { do: "keep_copy", file }, undo: bringBack, said: "copy_kept", values: { file } });
  }
  function removeTwin(going: string, staying: string) {
    act({
      request: { do: "remove_twin", keys: [going, staying] },
      undo: { do: "bring_back", game_id: going },
      said: "twin_removed",
    });
  }
  const removeAgain: Request = { do: "remove_again", game_id: one };
  const restore = () => act({ request: bringBack, undo: removeAgain, said: "game_restored" });
  const remove = () => act({ request: removeAgain, undo: bringBack, said: "twin_removed" });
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
      {(kind === "game" || kind === "versions") && (
        <div class="pp-bar">
          {kind === "versions" && (
            <Button name="remove-first" once onClick={() => removeTwin(other, one)}>{say("remove_first")}</Button>
          )}
          <Button
            name="remove-twin"
            class={kind === "game" ? "pp-primary" : ""}
            once
            onClick={() => removeTwin(one, other)}
          >
            {say("remove_twin")}
          </Button>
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
      {kind === "came_back" && (
        <div class="pp-bar">
          <Button name="restore" once onClick={restore}>{say("restore")}</Button>
          <Button name="remove-again" once onClick={remove}>{say("remove_game")}</Button>
          <GoTo name="see" to={`${paths[0]}/edit`} class="pp-link">{say("see_game")}</GoTo>
        </div>
      )}
      {kind === "file" && (
        <div class="pp-bar">
          <Button name="combine" once onClick={() => link.inputOnce({ do: "combine_copy", file: one })}>
            {say("combine")}
          </Button>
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
