// The puzzles: their themes and what has been solved, or the one that the query names.
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, GoTo, Heading, Labelled, Picker } from "../shell/controls.tsx";
import { saveFile, usePage } from "../shell/page.ts";
import { Hero, TileFace } from "../shell/tiles.tsx";
import { SPECIAL_CARDS } from "../table/card.ts";
import type { PuzzleCard, PuzzlesView, Replies } from "../types.ts";
import { lessonOf } from "../learn/lesson-pages.ts";
import { LessonView } from "../learn/lesson.tsx";
import { Loading } from "../learn/loading.tsx";
import { levelOf, nextPuzzle } from "./next-puzzle.ts";
import { type Pupil, PupilPicker, PupilTag, usePupil, WhoIsLearning } from "../learn/pupils.tsx";

const THEME_CARDS = { wash: [5, 5, 8], stick: [10, 12], skip: [4], reverse: [11], plan: [2, 13], count: [0, 0, 0] };

export function Puzzles({ view }: { view: PuzzlesView }) {
  const { link } = usePage();
  const pupil = usePupil(view.pupils);
  const [turn, setTurn] = useState(0); // so that a puzzle which comes twice running starts afresh
  const card = view.puzzles.find(({ id }) => id === link.query.puzzle);
  function next(theme?: string) {
    link.setQuery({ theme, puzzle: nextPuzzle(view.puzzles, pupil.profile.puzzles, theme) }, card ? "replace" : "push");
    setTurn(turn + 1);
  }
  useSearch(view);
  if (pupil.profile.removed) return <WhoIsLearning pupil={pupil} />;
  if (!card) return <PuzzleMenu view={view} pupil={pupil} next={next} />;
  return (
    <OnePuzzle
      key={`${card.id} ${turn} ${pupil.profile.id}`}
      card={card}
      pupil={pupil}
      next={() => next(link.query.theme)}
    />
  );
}

/** Where the puzzles are to be found in games, ask Python for a little more of the search until it is done. */
function useSearch(view: PuzzlesView) {
  const { link } = usePage();
  useEffect(() => {
    let isWanted = view.searched !== null;
    async function search() {
      while (isWanted) {
        const reply = await link.ask({ do: "find_puzzles" });
        const isRefused = reply === undefined;
        const isOver = link.view?.screen !== "puzzles" || link.view.searched === 100;
        if (isRefused || isOver) return;
      }
    }
    search();
    return () => {
      isWanted = false;
    };
  }, [link.query.player]);
}

function OnePuzzle(
  { card: { id, theme, difficulty }, pupil, next }: { card: PuzzleCard; pupil: Pupil; next: () => void },
) {
  const { link, say } = usePage();
  const [exercises, setExercises] = useState<Replies["puzzle"]>();
  const told = useRef(false);
  const leave = () => link.setQuery({ puzzle: undefined, theme: undefined }, "push");
  useEffect(() => void link.ask({ do: "puzzle", id }).then(setExercises), []);
  function tell(solved: boolean) {
    if (!told.current) link.input({ do: "puzzle_tried", pupil: pupil.profile.id, id, solved });
    told.current = true;
  }
  function miss(rules: number[]) {
    tell(false);
    pupil.miss(`puzzle:${theme}`, rules);
  }
  if (!exercises) return <Loading leave={leave} />;
  // In a mixed set the theme would give the answer away.
  const title = link.query.theme ? say(`theme_${theme}`) : say("puzzles");
  return (
    <LessonView
      lesson={lessonOf(id, title, exercises[link.lang])}
      solve={(_, unaided) => tell(unaided)}
      miss={miss}
      help={() => tell(false)}
      leave={leave}
      leaveWord="all_puzzles"
      lastWord="next_puzzle"
      finished={next}
    >
      <span class="pp-tag" data-name="difficulty">{say(`difficulty_${difficulty}`)}</span>
      <PupilTag pupil={pupil} />
    </LessonView>
  );
}

function PuzzleMenu({ view, pupil, next }: { view: PuzzlesView; pupil: Pupil; next: (theme?: string) => void }) {
  const { link, say, hasPython } = usePage();
  const solved = new Set(pupil.profile.puzzles.filter(([, right]) => right).map(([id]) => id));
  const counts = (some: PuzzleCard[]) => ({ done: some.filter(({ id }) => solved.has(id)).length, n: some.length });
  const { puzzles, searched } = view;
  return (
    <div class="pp-learn">
      <Heading title={say(searched === null ? "puzzles" : "own_puzzles")}>
        <PupilPicker pupil={pupil} />
      </Heading>
      {view.players.length > 0 && (
        <Labelled label={say("whose_puzzles")}>
          <Picker
            name="player"
            label={say("whose_puzzles")}
            choices={[["", say("everybody")], ...view.players.map((name) => [name, name] as const)]}
            value={link.query.player ?? ""}
            set={(player) => link.setQuery({ player: player || undefined })}
          />
        </Labelled>
      )}
      {searched !== null && searched < 100 && (
        <p role="status">
          <progress max={100} value={searched} aria-hidden="true" /> {say("searching", { n: puzzles.length })}
        </p>
      )}
      {searched === 100 && !puzzles.length && <p class="pp-advice">{say("no_puzzles")}</p>}
      {puzzles.length > 0 && (
        <>
          <Hero
            faces={SPECIAL_CARDS}
            actions={<Button name="start" class="pp-primary" onClick={() => next()}>{say("start_puzzles")}</Button>}
          >
            <strong>{say("puzzles_how")}</strong>
            <p data-name="progress">
              {say("puzzles_solved", counts(puzzles))} ·{" "}
              {say("puzzle_level", { level: say(`difficulty_${levelOf(puzzles, pupil.profile.puzzles)}`) })}
            </p>
          </Hero>
          <div class="pp-tile-grid pp-themes">
            {view.themes.map((theme) => {
              const { done, n } = counts(puzzles.filter((one) => one.theme === theme));
              return n > 0 && (
                <Button key={theme} name={`theme-${theme}`} class="pp-tile" onClick={() => next(theme)}>
                  <TileFace faces={THEME_CARDS[theme]} title={say(`theme_${theme}`)}>
                    <span class="pp-aside">{done} / {n}</span>
                  </TileFace>
                </Button>
              );
            })}
          </div>
          <p class="pp-aside">{say(view.simulated ? "generated" : "found_by_coach")}</p>
        </>
      )}
      {hasPython && (
        <div class="pp-bar pp-actions">
          {searched === null && <GoTo name="own-puzzles" to="/learn/puzzles/found">{say("own_puzzles")}</GoTo>}
          {link.boot.navigation && (
            <GoTo name="to-lessons" class="pp-button pp-quiet" to="/learn">{say("all_lessons")}</GoTo>
          )}
        </div>
      )}
      {hasPython && puzzles.length > 0 && <TakeAway view={view} />}
    </div>
  );
}

function TakeAway({ view }: { view: PuzzlesView }) {
  const { link, say } = usePage();
  // "" and 0 stand for all.
  const [theme, setTheme] = useState("");
  const [level, setLevel] = useState(0);
  const ids = view.puzzles
    .filter((one) => !theme || one.theme === theme)
    .filter((one) => !level || one.difficulty === level)
    .map(({ id }) => id);
  const save = ({ worksheet }: { worksheet: boolean }) => saveFile(link, { do: "save_puzzles", ids, worksheet });
  return (
    <>
      <h3>{say("take_away")} ({ids.length})</h3>
      <div class="pp-bar pp-actions">
        <Picker
          name="save-theme"
          label={say("what_to_save")}
          choices={[["", say("every_theme")], ...view.themes.map((one) => [one, say(`theme_${one}`)] as const)]}
          value={theme}
          set={setTheme}
        />
        <Picker
          name="save-level"
          label={say("what_to_save")}
          choices={[0, 1, 2, 3].map((n) => [n, say(n ? `difficulty_${n}` : "every_level")])}
          value={level}
          set={setLevel}
        />
        <Button name="save-page" class="pp-quiet" disabled={!ids.length} onClick={() => save({ worksheet: false })}>
          {say("share_page")}
        </Button>
        <Button name="save-worksheet" class="pp-quiet" disabled={!ids.length} onClick={() => save({ worksheet: true })}>
          {say("save_worksheet")}
        </Button>
      </div>
    </>
  );
}
