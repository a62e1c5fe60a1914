// One player's game at a glance: the result, luck and decisions, two moments, and one thing to try.
//
// The address has the chosen seat as `player`. A screen that shows a debrief opens its lines itself.
import type { ComponentChildren } from "preact";
import { useReviewing } from "../coach/reviewing.ts";
import type { Link } from "../link/link.ts";
import { BackButton, Button, GoTo } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { Pig } from "../table/table.tsx";
import type { Debrief, PlayerDebrief, ToldMoment } from "../types.ts";
import { MomentCard } from "./moment.tsx";
import { WhyCard } from "./why.tsx";

interface Props {
  debrief: Debrief;
  /** The game's name, and what ends the top row. */
  title: ComponentChildren;
  tools: ComponentChildren;
  /** What can be done with a moment, besides stepping through its lines. */
  waysFrom: (moment: ToldMoment, player: PlayerDebrief) => ComponentChildren;
  /** The ways on, with the main one first. */
  actions: ComponentChildren;
  /** Under the result, and under all else. */
  notices?: ComponentChildren;
  children?: ComponentChildren;
}

export function chosenPlayer({ players }: Debrief, { query }: Link) {
  return players.find(({ seat }) => String(seat) === query.player) ?? players.at(0);
}

export function DebriefScreen({ debrief, title, tools, waysFrom, actions, notices, children }: Props) {
  const { link, say, text } = usePage();
  const player = chosenPlayer(debrief, link);
  const { headline, question, why } = player ?? debrief;
  return (
    <div class="pp-debrief" data-coaching={debrief.coaching}>
      <div class="pp-bar pp-one-line">
        <BackButton />
        <div class="pp-debrief-head">
          <h2 data-name="headline">{text(headline)}</h2>
          <div class="pp-group pp-aside">{title}</div>
        </div>
        {tools}
      </div>
      <Places debrief={debrief} chosen={player?.seat} />
      <Notes debrief={debrief} />
      {notices}
      {debrief.coaching !== "done" && <Coaching debrief={debrief} question={text(question)} />}
      {why && <WhyCard question={text(question)} why={why} />}
      {player && (player.costliest || player.no_fault) && (
        <div class="pp-debrief-moments">
          {player.costliest && (
            <MomentCard name="costliest" moment={player.costliest}>
              {waysFrom(player.costliest, player)}
            </MomentCard>
          )}
          {player.no_fault && (
            <section class="pp-debrief-card pp-no-fault" data-name="no-fault">
              <Pig />
              <p>{text(player.no_fault)}</p>
            </section>
          )}
          {player.best && (
            <MomentCard name="best-move" moment={player.best}>{waysFrom(player.best, player)}</MomentCard>
          )}
        </div>
      )}
      {player && <Tip player={player} />}
      {children}
      <div class={`pp-bar pp-actions pp-debrief-actions${link.boot.guest ? " pp-sticks" : ""}`}>
        {actions}
        {player?.has_page && link.boot.navigation && link.reaches(ownPage(debrief, player)) && (
          <GoTo name="player-page" class="pp-button pp-quiet" to={ownPage(debrief, player)}>
            {say("debrief_habits", { name: nameOf(debrief, player) })}
          </GoTo>
        )}
      </div>
    </div>
  );
}

function nameOf({ places }: Debrief, { seat }: PlayerDebrief) {
  return places.find((place) => place.seat === seat)!.name;
}

/** Where the reader may see more than one player's debrief, these choose it. */
function ownPage(debrief: Debrief, player: PlayerDebrief) {
  return `/season/player?player=${encodeURIComponent(nameOf(debrief, player))}`;
}

function Places({ debrief: { places, players }, chosen }: { debrief: Debrief; chosen?: number }) {
  const { link, say } = usePage();
  return (
    <div class="pp-places" role="group" aria-label={say("debrief_places")} data-count={places.length}>
      {places.map(({ seat, name, colour, pigs, wins }) => {
        const shared = { class: "pp-placing", "data-wins": wins, style: { borderLeftColor: colour }, title: name };
        const words = (
          <>
            <strong>{name}</strong>
            {wins && <span class="pp-crown" role="img" aria-label={say("winner")}>★</span>}
            <span class="pp-far" role="img" aria-label={say("debrief_pigs", { n: pigs })}>
              <Pig /> {pigs}
            </span>
          </>
        );
        if (players.length < 2) return <div key={seat} aria-current={seat === chosen} {...shared}>{words}</div>;
        const choose = () => link.setQuery({ player: seat });
        return (
          <Button key={seat} name={`debrief-${seat}`} aria-pressed={seat === chosen} onClick={choose} {...shared}>
            {words}
          </Button>
        );
      })}
    </div>
  );
}

export function Notes({ debrief: { stand_ins, notes } }: { debrief: Debrief }) {
  const { text } = usePage();
  return (
    <>
      {stand_ins.length > 0 && <p data-name="stand-ins" class="pp-notice">{stand_ins.map(text).join(" ")}</p>}
      {notes.length > 0 && <p data-name="debrief-notes" class="pp-notice">{notes.map(text).join(" ")}</p>}
    </>
  );
}

/** Stands where the coach's parts will be. */
function Coaching({ debrief: { coaching, percent }, question }: { debrief: Debrief; question: string }) {
  const { say } = usePage();
  const words = say(coaching === "failed" ? "debrief_failed" : "debrief_soon");
  return (
    <section class="pp-debrief-card pp-debrief-soon" role="status">
      <h3>{question}</h3>
      <Pig />
      <p>{words}</p>
      {coaching !== "failed" && <progress max={100} value={percent || undefined} aria-label={words} />}
      {coaching === "asked" && <Asking />}
    </section>
  );
}

/** Has Python go on with the review for as long as it is drawn. */
function Asking() {
  const { link, say } = usePage();
  const unfinished = () => Boolean(link.view && "debrief" in link.view && link.view.debrief?.coaching === "asked");
  const [working, setWorking] = useReviewing({ unfinished, startsAtOnce: true });
  return (
    <Button name="review-pause" once onClick={() => setWorking(!working)}>{say(working ? "pause" : "go_on")}</Button>
  );
}

function Tip({ player: { tip } }: { player: PlayerDebrief }) {
  const { link, say, text } = usePage();
  if (!tip) return null;
  return (
    <section class="pp-debrief-card pp-to-try" data-name="tip">
      <div>
        <h3>{say("debrief_tip")}</h3>
        <p>
          <b>{text(tip.advice)}</b> <span class="pp-aside">{text(tip.evidence)}</span>
        </p>
      </div>
      {link.reaches("/learn") && (
        <GoTo name="tip-lesson" to={`/learn?lesson=${tip.lesson}`}>{say("debrief_lesson")}</GoTo>
      )}
    </section>
  );
}
