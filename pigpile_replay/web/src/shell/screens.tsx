// The component for each view.
import { BoardWithCharts } from "../board/with-charts.tsx";
import { MomentArrows } from "../board/moments.tsx";
import { Club } from "../club/club.tsx";
import { Post } from "../club/post.tsx";
import { SeasonReview } from "../coach/season-review.tsx";
import { Edit } from "../games/edit.tsx";
import { Games } from "../games/games.tsx";
import { Import } from "../games/import.tsx";
import { Trash } from "../games/trash.tsx";
import { Learn } from "../learn/learn.tsx";
import { RulesCard } from "../learn/rules-card.tsx";
import { SetUp } from "../live/set-up.tsx";
import { GuestScreen } from "../night/guest.tsx";
import { HostTable } from "../night/host.tsx";
import { Play } from "../play/play.tsx";
import { Puzzles } from "../puzzle/puzzles.tsx";
import { Recorder } from "../record/recorder.tsx";
import { DashboardScreen } from "../season/dashboard.tsx";
import { Explore } from "../season/explore.tsx";
import { OwnReview } from "../season/own-review.tsx";
import { SiteDownload } from "../site/download.tsx";
import { Editor } from "../teach/board-editor.tsx";
import { LessonEditor } from "../teach/lesson-editor.tsx";
import type { View } from "../types.ts";
import { BackButton } from "./controls.tsx";
import { OwnMenu } from "./menu.tsx";
import { usePage } from "./page.ts";
import { ResultsGate } from "./results-gate.tsx";

export function AnyScreen({ view }: { view: View }) {
  const { link, text } = usePage();
  switch (view.screen) {
    case "game":
      return <BoardWithCharts view={view} />;
    case "learn":
      return <Learn view={view} />;
    case "puzzles":
      return <Puzzles view={view} />;
    case "card":
      return <RulesCard />;
    case "games":
      return <Games view={view} />;
    case "trash":
      return <Trash view={view} />;
    case "import":
      return <Import view={view} />;
    case "edit":
      return <Edit view={view} />;
    case "club":
      return <Club view={view} />;
    case "dashboard":
      // The key stops a review when a filter chooses other games.
      return (
        <DashboardScreen view={view}>
          {view.charts?.habits?.review && <OwnReview key={JSON.stringify(link.query)} view={view} />}
        </DashboardScreen>
      );
    case "explore":
      return <Explore view={view} />;
    case "season_review":
      return <SeasonReview view={view} />;
    case "post":
      return <Post view={view} />;
    case "publish":
      return <SiteDownload view={view} />;
    case "editor":
      return <Editor view={view} />;
    case "lesson_editor":
      return <LessonEditor view={view} />;
    case "set_up":
      return <SetUp view={view} />;
    case "play":
      return <Play view={view} />;
    case "host":
      return <HostTable view={view} />;
    case "guest":
      return <GuestScreen view={view} />;
    case "record":
      return <Recorder view={view} />;
    case "results_hidden":
      return <ResultsGate />;
    case "blank":
      return <OwnMenu />;
    case "problem":
      return (
        <div class="pp-bar">
          <BackButton />
          <p class="pp-banner pp-problem" role="alert">{text(view.problem)}</p>
          <MomentArrows />
        </div>
      );
  }
}
