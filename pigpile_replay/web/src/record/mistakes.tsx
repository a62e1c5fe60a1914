// The ways on when the real table has done something that the recorder cannot take.
import { useState } from "preact/hooks";
import { replaced } from "../shell/lists.ts";
import { Button, Field, Labelled, Picker, readCounts } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { DECK_SIZE, type Request } from "../types.ts";
import type { RecorderPart } from "./results.tsx";

export type Panel = "mistakes" | "fix" | "result";

interface Props extends RecorderPart {
  open: (panel?: Panel) => void;
  offerAll: () => void;
  /** Left out while there is no entry to change. */
  changeEntry?: () => void;
}

export function MistakesPanel({ view, live: { game, frame }, send, children, open, offerAll, changeEntry }: Props) {
  const { link, say } = usePage();
  // While an answer is owed, the table has moved on from the one on screen.
  const { busy } = link.outbox;
  const playing = busy || view.keypad?.zone !== "laying";
  function offerEveryCard() {
    offerAll();
    open(undefined);
  }
  const bySeat = (word: string, request: (seat: number) => Request) => (
    <>
      <strong>{say(word)}</strong>
      <div class="pp-bar pp-actions pp-names">
        {game.players.map((name, seat) => (
          <Button
            key={seat}
            name={`${word}-${seat}`}
            onClick={() => send(request(seat))}
          >
            {name}
          </Button>
        ))}
      </div>
    </>
  );
  return (
    <>
      <div class="pp-scrolls">
        {changeEntry && <Button name="change-entry" onClick={changeEntry}>{say("change_entry")}</Button>}
        {playing && bySeat("was_turn_of", (turn) => ({ do: "fix", turn }))}
        {playing && bySeat("forgot_draw", (seat) => ({ do: "forgot", seat }))}
        <div class="pp-bar pp-actions">
          <Button name="any-card" onClick={offerEveryCard}>{say("any_card")}</Button>
          {playing && (busy || frame.facts.draw > 0) && (
            <Button
              name="draw-pile-gone"
              onClick={() => send({ do: "fix", draw_pile: 0 })}
            >
              {say("draw_pile_gone")}
            </Button>
          )}
          {playing && <Button name="fix" onClick={() => open("fix")}>{say("fix_counts")}</Button>}
          <Button name="lost-track" onClick={() => open("result")}>{say("lost_track")}</Button>
        </div>
      </div>
      <div class="pp-bar pp-actions">{children}</div>
    </>
  );
}

function NumberField(field: { name: string; label: string; value: string; set: (typed: string) => void }) {
  return (
    <Labelled label={field.label}>
      <Field type="number" {...field} />
    </Labelled>
  );
}

export function FixPanel({ view, live: { game, frame }, send, children }: RecorderPart) {
  const { link, say, tellProblem } = usePage();
  const [form, setForm] = useState({
    turn: view.keypad?.seat ?? 0,
    direction: frame.facts.direction as 1 | -1,
    pile: view.pile,
    draw: String(frame.facts.draw),
    hands: game.players.map((_, seat) => String(frame.zones[`h${seat}`]?.length ?? 0)),
  });
  const change = (more: Partial<typeof form>) => setForm({ ...form, ...more });
  const { draw, hands, ...rest } = form;
  function apply() {
    const counts = readCounts([draw, ...hands]);
    if (!counts?.every((count) => count <= DECK_SIZE)) return tellProblem("need_counts", { n: DECK_SIZE });
    const [inDrawPile, ...inHands] = counts;
    send({ do: "fix", ...rest, draw_pile: inDrawPile, hands: inHands });
  }
  return (
    <>
      <div class="pp-scrolls pp-fix">
        {game.players.map((name, seat) => (
          <NumberField
            key={seat}
            name={`hand-${seat}`}
            label={say("hand_of", { name })}
            value={hands[seat]}
            set={(typed) => change({ hands: replaced(hands, seat, typed) })}
          />
        ))}
        <NumberField name="draw-pile" label={say("draw_pile")} value={draw} set={(draw) => change({ draw })} />
        <Labelled label={say("was_turn_of")}>
          <Picker
            name="turn"
            label={say("was_turn_of")}
            choices={game.players.map((name, seat) => [seat, name])}
            value={form.turn}
            set={(turn) => change({ turn })}
          />
        </Labelled>
        <Labelled label={say("direction")}>
          <Picker<1 | -1>
            name="direction"
            label={say("direction")}
            choices={[[1, say("clockwise")], [-1, say("anticlockwise")]]}
            value={form.direction}
            set={(direction) => change({ direction })}
          />
        </Labelled>
        <div class="pp-wide">
          <Labelled label={say("pile_cards")}>
            <Field
              name="pile"
              label={say("pile_cards")}
              value={form.pile}
              set={(pile) => change({ pile })}
            />
          </Labelled>
        </div>
      </div>
      <div class="pp-bar pp-actions">
        <Button
          name="apply"
          class="pp-primary"
          disabled={link.outbox.busy}
          onClick={apply}
        >
          {say("apply")}
        </Button>
        {children}
      </div>
    </>
  );
}
