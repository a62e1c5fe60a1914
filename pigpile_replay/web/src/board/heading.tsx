// The game's name, with the choice of perspective.
import { formatDate } from "../language/words.ts";
import { BackButton, Checkbox, EditLink, GoTo, Picker, SpoilersSwitch } from "../shell/controls.tsx";
import { OwnMenu } from "../shell/menu.tsx";
import { usePage } from "../shell/page.ts";
import type { SceneList } from "../types.ts";
import type { PanelProps } from "./cursor.ts";

export function BoardHeading({ cursor: { view, model: { game, totalsOnly } } }: PanelProps) {
  const { link, say } = usePage();
  function nameOf(perspective: SceneList["perspective"]) {
    if (typeof perspective === "number") return say("eyes_seat", { name: game.players[perspective] });
    if (perspective === "all" && view.has_unseen_cards) return say("eyes_written");
    return say(`eyes_${perspective}`);
  }
  const choices = view.perspectives.map((one) => [one, nameOf(one)] as const);
  return (
    <div class="pp-board-head">
      <div class="pp-bar pp-one-line">
        <BackButton />
        <div class="pp-heading">
          <strong class="pp-title">{game.title || game.players.join(", ")}</strong>
          {game.date && <span class="pp-aside">{formatDate(game.date, link.lang)}</span>}
          {game.source && <span class="pp-tag">{say(view.is_fork ? "fork" : game.source)}</span>}
        </div>
        {view.carry_on && <GoTo name="carry-on" to={view.carry_on}>{say("carry_on")}</GoTo>}
        {view.can_edit && <EditLink game={view.path} />}
        <OwnMenu />
      </div>
      <div class="pp-bar pp-one-line">
        {!totalsOnly && (
          <Picker
            name="eyes"
            label={say("eyes")}
            choices={choices}
            value={game.perspective}
            set={(eyes) => link.setQuery({ eyes })}
          />
        )}
        <SpoilersSwitch />
        {view.can_follow && (
          <Checkbox
            name="follow"
            label={say("follow")}
            value={Boolean(link.query.follow)}
            set={(on) => link.setQuery(on ? { follow: 1, seq: game.scenes.at(-1)!.seq } : { follow: undefined })}
          />
        )}
      </div>
    </div>
  );
}
