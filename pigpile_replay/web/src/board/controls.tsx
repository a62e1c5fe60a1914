// The row of buttons under the table.
import { useState } from "preact/hooks";
import { Checkbox, IconButton, Picker } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { Opening, PanelProps } from "./cursor.ts";

export function Controls({ cursor }: PanelProps<Opening>) {
  const { say } = usePage();
  const [more, setMore] = useState(false);
  const { settings, model } = cursor;
  const jumps = [
    ...["pickup", "wash", "round", "note"].map((mark) => [mark, say(`mark_${mark}`)] as const),
    ...model.game.players.map((name, seat) => [String(seat), say("turn_of", { name })] as const),
  ];
  const [, what] = jumps.find(([mark]) => mark === settings.jump) ?? [];
  const playOrPause = settings.playing ? "pause" : "play";
  return (
    <div class="pp-controls">
      <div class="pp-transport">
        <IconButton name="first" icon="first" label={say("first")} onClick={() => cursor.visit(cursor.first)} />
        <IconButton name="back" icon="back" label={say("back")} onClick={() => cursor.visit(cursor.next(-1))} />
        <IconButton
          name="play"
          class="pp-primary"
          icon={playOrPause}
          label={say(playOrPause)}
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
