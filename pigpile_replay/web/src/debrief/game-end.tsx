// The debrief in which playing and recording end.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { closeLines, LineViewer } from "../coach/lines.tsx";
import { EndButtons, type LiveView } from "../live/live.tsx";
import { EditLink, GoTo } from "../shell/controls.tsx";
import { OwnMenu } from "../shell/menu.tsx";
import { usePage } from "../shell/page.ts";
import type { Debrief, ImaginedLines, PlayerDebrief, ToldMoment } from "../types.ts";
import { DebriefScreen } from "./debrief.tsx";

interface Props {
  view: LiveView;
  debrief: Debrief;
  /** The form for another game. */
  again?: string;
  notices?: ComponentChildren;
  /** More ways on. */
  children?: ComponentChildren;
}

export function GameEnd({ view, debrief, again, notices, children }: Props) {
  const { say } = usePage();
  const board = view.board_path;
  const waysFrom = ({ seq }: ToldMoment, { seat, costliest }: PlayerDebrief) => (
    <>
      {seq === costliest?.seq && (
        <GoTo name="debrief-again" to={`${board}/again/${seat}/${seq}?from=debrief`}>{say("try_again")}</GoTo>
      )}
      <GoTo
        name={`see-${seq}`}
        class="pp-button pp-quiet"
        to={`${board}?panel=coach&player=${seat}&seq=${seq - 1}&faced=${seq}`}
      >
        {say("debrief_see")}
      </GoTo>
    </>
  );
  const title = (
    <>
      {view.scenes.title && <span class="pp-title">{view.scenes.title}</span>}
      {view.file.name && <span class="pp-title">{say("saved_as", { file: view.file.name })}</span>}
    </>
  );
  const tools = (
    <>
      {view.screen === "record" && view.file.name && <EditLink game={board} />}
      <OwnMenu />
    </>
  );
  const actions = (
    <>
      <EndButtons view={view} again={again} />
      {children}
    </>
  );
  return <DebriefScreen {...{ debrief, title, tools, notices, waysFrom, actions }} />;
}

/** The address may name lines before the review is there, as after a reload. They wait for it. */
export function opensLines(debrief: Debrief, lines: string | undefined) {
  const moments = debrief.players.flatMap(({ costliest, best }) => [costliest, best]);
  return moments.some((moment) => moment && String(moment.seq) === lines);
}

export function EndLines({ view }: { view: LiveView }) {
  const { link } = usePage();
  const seq = Number(link.query.lines);
  const [found, setFound] = useState<{ seq: number; lines: ImaginedLines }>();
  useEffect(() => {
    let wanted = true;
    link.ask({ do: "lines", seq }).then((lines) => {
      if (!wanted) return;
      if (lines) setFound({ seq, lines });
      else closeLines(link);
    });
    return () => wanted = false;
  }, [seq, view.debrief]);
  const lines = found?.seq === seq ? found.lines : undefined;
  return <LineViewer lines={lines} back="back_to_result" colours={view.scenes.colours} />;
}
