// A site's list of the moments behind a mark or a habit.
import { formatAddress } from "../link/address.ts";
import type { Kind } from "../saved/kind.ts";
import { GoTo, Rows } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { usePlaceAfterBack } from "../shell/places.ts";
import { ResultsGate, useHidesResults } from "../shell/results-gate.tsx";
import { findList, type FoundList, isLoaded, loadLists, momentAddress } from "./lists.ts";

export const siteMoments: Kind = (page, link) => ({
  Screen: MomentsScreen,
  view() {
    if (!isLoaded(link.query)) loadLists(page.place!, link.query).then(() => link.redraw());
    return page.view;
  },
});

function MomentsScreen() {
  const { link, say } = usePage();
  const found = findList(link.query);
  if (useHidesResults()) return <ResultsGate />;
  if (found) return <Moments found={found} />;
  if (!isLoaded(link.query)) return <p class="pp-aside">{say("loading")}</p>;
  return <p class="pp-remark" role="alert">{say("site_no_list")}</p>;
}

function Moments({ found }: { found: FoundList }) {
  const { say, text } = usePage();
  const { list, owner } = found;
  const node = usePlaceAfterBack<HTMLDivElement>();
  const to = (row: number) => formatAddress(momentAddress(found, row));
  return (
    <div ref={node} class="pp-site-list pp-site-moments">
      <GoTo name="moments-owner" class="pp-link" to={owner.page}>‹ {text(owner.title)}</GoTo>
      <div class="pp-bar">
        <div class="pp-heading">
          <h2>{text(list.title)}</h2>
          <span class="pp-aside">{text(list.conditions)}</span>
        </div>
        {list.moments.length > 0 && (
          <GoTo name="step-through" class="pp-button pp-primary" to={to(1)}>{say("step_through")}</GoTo>
        )}
      </div>
      <p>
        <strong data-name="count">{text(list.count)}</strong> <span class="pp-aside">{text(list.how)}</span>
      </p>
      {list.moments.length > 0 && (
        <div class="pp-sideways">
          <Rows heads={[say("site_game"), ...list.heads.map(text)]}>
            {list.moments.map(({ game, round, cells }, place) => (
              <tr key={place} data-row={place}>
                <td>
                  <GoTo name="found" class="pp-link" to={to(place + 1)}>{text(owner.games[game])}</GoTo>
                  {round && <span class="pp-aside">{say("site_round", { n: round })}</span>}
                </td>
                {cells.map((cell, column) => <td key={column}>{text(cell)}</td>)}
              </tr>
            ))}
          </Rows>
        </div>
      )}
    </div>
  );
}
