// The game's name with the choice of perspective, and the row of buttons under the table.
import { useState } from "preact/hooks";
import {
  BackButton,
  Button,
  Checkbox,
  EditLink,
  GoTo,
  IconButton,
  OwnLanguagePicker,
  Picker,
  SpoilersSwitch,
} from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { formatDate } from "../language/words.ts";
import type { Opening, PanelProps } from "./cursor.ts";

export function Heading({ cursor: { view, model: { game, totalsOnly } } }: PanelProps) {
  const { link, say } = usePage();
  const choices = view.perspectives.map((one) =>
    [
      one,
      typeof one === "number"
        ? say("eyes_seat", { name: game.players[one] })
        : say(one === "all" && view.has_unseen_cards ? "eyes_written" : `eyes_${one}`),
    ] as const
  );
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
        <OwnLanguagePicker />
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

export function Controls({ cursor }: PanelProps<Opening>) {
  const { say } = usePage();
  const [more, setMore] = useState(false);
  const { settings, model } = cursor;
  const jumps = [
    ...["pickup", "wash", "round", "note"].map((mark) => [mark, say(`mark_${mark}`)] as const),
    ...model.game.players.map((name, seat) => [String(seat), say("turn_of", { name })] as const),
  ];
  const what = jumps.find(([mark]) => mark === settings.jump)?.[1];
  const playing = cursor.playing ? "pause" : "play";
  return (
    <div class="pp-controls">
      <div class="pp-transport">
        <IconButton name="first" icon="first" label={say("first")} onClick={() => cursor.visit(cursor.first)} />
        <IconButton name="back" icon="back" label={say("back")} onClick={() => cursor.visit(cursor.next(-1))} />
        <IconButton
          name="play"
          class="pp-primary"
          icon={playing}
          label={say(playing)}
          onClick={() => cursor.togglePlay()}
        />
        <IconButton name="forward" icon="forward" label={say("forward")} onClick={() => cursor.visit(cursor.next(1))} />
        <IconButton name="last" icon="last" label={say("last")} onClick={() => cursor.visit(cursor.model.last)} />
        <IconButton
          name="more"
          icon="more"
          label={say("more_controls")}
          aria-expanded={more}
          onClick={() => setMore(!more)}
        />
      </div>
      <div class="pp-group pp-jumps" data-open={more}>
        <IconButton
          name="jump-back"
          icon="back"
          label={say("jump_back", { what })}
          onClick={() => cursor.jump(settings.jump, -1)}
        />
        <Picker
          name="jump"
          label={say("jump")}
          choices={jumps}
          value={settings.jump}
          set={(jump) => cursor.change({ jump })}
        />
        <IconButton
          name="jump-on"
          icon="forward"
          label={say("jump_on", { what })}
          onClick={() => cursor.jump(settings.jump, 1)}
        />
      </div>
      {more && (
        <div class="pp-group pp-more">
          <Picker
            name="step"
            label={say("step")}
            choices={[[true, say("by_turn")], [false, say("by_event")]]}
            value={settings.byTurn}
            set={(byTurn) => cursor.change({ byTurn })}
          />
          <Picker
            name="speed"
            label={say("speed")}
            choices={[0.5, 1, 2, 4, 8].map((speed) => [speed, `${speed}×`])}
            value={settings.speed}
            set={(speed) => cursor.change({ speed })}
          />
          <Checkbox
            name="playable"
            label={say("show_playable")}
            value={settings.playable}
            set={(playable) => cursor.change({ playable })}
          />
        </div>
      )}
    </div>
  );
}

const TABS_ON_A_PHONE = 5;

/** A phone shows the first few or the rest, with a button to change over. */
export function Tabs<T extends string>(
  { names, chosen, toggle }: { names: T[]; chosen?: T; toggle: (name: T) => void },
) {
  const { say } = usePage();
  const [turned, setTurned] = useState({
    chosen,
    rest: chosen !== undefined && names.indexOf(chosen) >= TABS_ON_A_PHONE,
  });
  const rest = chosen === undefined || chosen === turned.chosen
    ? turned.rest
    : names.indexOf(chosen) >= TABS_ON_A_PHONE;
  return (
    <div class="pp-tabs">
      {names.map((name, n) => (
        <Button
          key={name}
          name={`tab-${name}`}
          data-folded={n >= TABS_ON_A_PHONE !== rest}
          aria-pressed={name === (chosen ?? names[0])}
          onClick={() => toggle(name)}
        >
          {say(`tab_${name}`)}
        </Button>
      ))}
      {names.length > TABS_ON_A_PHONE && (
        <IconButton
          name="more-tabs"
          icon={rest ? "back" : "forward"}
          label={say("more_tabs")}
          onClick={() => setTurned({ chosen, rest: !rest })}
        />
      )}
    </div>
  );
}
