// The club's page: what looks like a slip, its settings, its seasons and its players.
import { Done, MessageBanner } from "../shell/banners.tsx";
import { GoTo, Heading } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { ClubView } from "../types.ts";
import { Doubt } from "./doubt.tsx";
import { Members } from "./members.tsx";
import { Seasons } from "./seasons.tsx";
import { ClubSettings } from "./settings.tsx";
import { useUndoable } from "./undoable.ts";

export function Club({ view }: { view: ClubView }) {
  const { say } = usePage();
  const { act, lastDone, undo } = useUndoable();
  return (
    <div class="pp-manage pp-narrow">
      <Heading title={say("club")}>
        <GoTo name="standings" class="pp-button pp-quiet" to="/season">{say("see_standings")}</GoTo>
      </Heading>
      {view.doubts.length > 0 && (
        <section>
          <h3>{say("to_check")}</h3>
          {view.doubts.map((doubt) => <Doubt key={doubt.keys.join()} doubt={doubt} act={act} />)}
        </section>
      )}
      <ClubSettings view={view} act={act} />
      <Seasons view={view} act={act} />
      {view.members.length > 0 && <Members view={view} act={act} />}
      <div class="pp-sticks">
        <MessageBanner />
        {lastDone && <Done text={lastDone} undo={undo} />}
      </div>
    </div>
  );
}
