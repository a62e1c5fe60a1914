// Reviewing a player's games on their own page, whose habits follow as each game is done.
import { useReviewing } from "../coach/reviewing.ts";
import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { DashboardView } from "../types.ts";

export function OwnReview({ view: { charts, reviewing } }: { view: DashboardView }) {
  const { link, say, text } = usePage();
  const unfinished = () => link.view?.screen === "dashboard" && link.view.reviewing?.games_left !== 0;
  const [working, setWorking] = useReviewing({ unfinished, startsAtOnce: false });
  const { cards, review } = charts!.habits!;
  const isMainAction = !cards.some((card) => card.links.length);
  return (
    <div class="pp-bar pp-screen-only">
      <Button name="review" class={isMainAction ? "pp-primary" : undefined} once onClick={() => setWorking(!working)}>
        {working ? say("pause") : review}
      </Button>
      {working && (
        <>
          <progress
            max={reviewing?.games}
            value={reviewing ? reviewing.games - reviewing.games_left : undefined}
            aria-label={say("review_all")}
          />
          <span role="status">{reviewing?.games_left ? text(reviewing.time_left) : say("evaluating")}</span>
        </>
      )}
    </div>
  );
}
