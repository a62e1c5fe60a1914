// Reviewing a season's games: how long it will take, and a button to start and stop.
import { useEffect } from "preact/hooks";
import { Button, GoTo, Heading } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { SeasonReviewView } from "../types.ts";
import { useReviewing } from "./reviewing.ts";

export function SeasonReview({ view: { games, games_left: left, time_left } }: { view: SeasonReviewView }) {
  const { link, say, text } = usePage();
  const unfinished = () => link.view?.screen === "season_review" && link.view.games_left > 0;
  const [working, setWorking] = useReviewing({ unfinished, startsAtOnce: false });
  const startWord = games !== null && left < games ? "go_on" : "begin";
  const filters = new URLSearchParams(link.query);
  useEffect(() => {
    if (games === null) link.ask({ do: "review" });
  }, [games === null]);
  return (
    <div class="pp-manage pp-narrow">
      <Heading title={say("review_all")} />
      {games === null ? <p role="status">{say("counting_games")}</p> : (
        <>
          <p>{say("review_all_how")}</p>
          <progress max={games || 1} value={games - left} aria-label={say("review_all")} />
          <p role="status">{left ? text(time_left!) : say("all_reviewed", { n: games })}</p>
          <div class="pp-bar">
            {left > 0 && (
              <Button
                name="review-all"
                class="pp-primary"
                once
                onClick={() => setWorking(!working)}
              >
                {say(working ? "pause" : startWord)}
              </Button>
            )}
            {left === 0 && link.query.player && (
              <GoTo name="habits" class="pp-button pp-primary" to={`/season/player?${filters}`}>
                {say("see_habits")}
              </GoTo>
            )}
            <GoTo
              name="standings"
              class={left === 0 && !link.query.player ? "pp-button pp-primary" : "pp-button pp-quiet"}
              to={`/season?${filters}`}
            >
              {say("see_standings")}
            </GoTo>
          </div>
        </>
      )}
    </div>
  );
}
