// Taking the game away: a link to the moment, a page, or a picture.
import { changed, formatAddress } from "../link/address.ts";
import { type Choices, withChoices } from "../link/choices.ts";
import { download, isEmbedded } from "../shell/browser.ts";
import { Button, Checkbox, Labelled } from "../shell/controls.tsx";
import { saveFile, usePage } from "../shell/page.ts";
import { asPng, asSvg } from "../table/picture.ts";
import type { SceneList } from "../types.ts";
import type { PanelProps } from "./cursor.ts";
import { seesAll } from "./model.ts";

const LONGEST_FILE_NAME = 60;

function replayCall(file: string, seq: number, perspective: SceneList["perspective"], { spoilers }: Choices) {
  const parts = [JSON.stringify(file), `seq=${seq}`];
  if (!seesAll(perspective)) parts.push(`seat=${JSON.stringify(perspective)}`);
  if (!spoilers) parts.push("spoilers=False");
  return `pp.replay(${parts.join(", ")})`;
}

export function SharePanel({ cursor }: PanelProps) {
  const { link, say, hasPython } = usePage();
  const { seq } = cursor.frame.scene;
  const { anonymous, withCharts } = cursor.settings;
  const { python_path: file } = cursor.view;
  const { perspective } = cursor.model.game;
  const moment = { path: cursor.view.path, query: changed({}, { seq, eyes: link.query.eyes && perspective }) };
  const shared = withChoices(moment, link.choices, link.usual);
  const inSavedList = link.path !== cursor.view.path && cursor.view.moment;
  const fragment = new URLSearchParams(changed(shared.query, { moment: inSavedList ? inSavedList.row : undefined }));
  const address = {
    server: location.origin + formatAddress(shared),
    saved: !isEmbedded() && `${location.href.split("#")[0]}#${fragment}`,
    notebook: file && replayCall(file, seq, perspective, link.choices),
  }[link.host.kind];
  const picture = (type: string, make: (table: SVGSVGElement) => Blob | Promise<Blob>) => async (event: MouseEvent) => {
    const table = (event.target as Element).closest(".pp-board")!.querySelector<SVGSVGElement>(".pp-table")!;
    const words = cursor.view.name.replace(/[^\p{L}\p{N}]+/gu, " ").trim();
    const name = words.slice(0, LONGEST_FILE_NAME) || "pig-pile";
    download(await make(table), `${name} ${seq}.${type}`);
  };
  return (
    <div class="pp-form">
      {address && (
        <Labelled label={say(link.host.kind === "notebook" ? "share_call" : "share_link")}>
          <input
            type="text"
            readOnly
            data-name="link"
            value={address}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Labelled>
      )}
      {hasPython && (
        <>
          <p>{say(seesAll(cursor.model.game.perspective) ? "share_all" : "share_view")}</p>
          <div class="pp-bar">
            <Button
              name="save-page"
              class="pp-primary"
              onClick={() => saveFile(link, { do: "export", anonymous, charts: withCharts, seq })}
            >
              {say("share_page")}
            </Button>
            <Checkbox
              name="anonymous"
              label={say("share_anonymous")}
              value={anonymous}
              set={(anonymous) => cursor.change({ anonymous })}
            />
            <Checkbox
              name="with-charts"
              label={say("share_charts")}
              value={withCharts}
              set={(withCharts) => cursor.change({ withCharts })}
            />
          </div>
        </>
      )}
      <p>{say("share_picture")}</p>
      <div class="pp-group">
        <Button name="save-svg" onClick={picture("svg", asSvg)}>{say("share_svg")}</Button>
        <Button name="save-png" onClick={picture("png", asPng)}>{say("share_png")}</Button>
      </div>
    </div>
  );
}
