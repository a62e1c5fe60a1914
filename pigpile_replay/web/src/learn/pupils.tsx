// Who is learning in this tab.
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Button, Heading, Picker } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { Profile, Pupils } from "../types.ts";
import type { Say } from "../language/words.ts";
import { filledIn, withWaiting } from "./progress.ts";

export type Pupil = ReturnType<typeof usePupil>;

export function usePupil(pupils: Pupils) {
  const { link } = usePage();
  const { can_change, problem, fixed } = pupils;
  const profiles = pupils.profiles.map(filledIn);
  const present = profiles.filter(({ removed }) => !removed);
  const first = present.at(0) ?? profiles[0];
  const chosenId = can_change ? link.choices.pupil : undefined;
  const id = fixed ?? chosenId ?? first.id;
  const stored = profiles.find((one) => one.id === id) ?? filledIn({ id, removed: true });
  const profile = withWaiting(stored, link.outbox.waiting.map(({ request }) => request));
  // A tab that opens on the first pupil stays with that one, whoever is first later. Nobody chose, so it sets no default.
  useLayoutEffect(() => {
    if (!can_change || link.choices.pupil) return;
    link.choices = { ...link.choices, pupil: first.id };
    link.go(link.opening ?? { path: link.path, query: link.query }, "replace");
  }, [can_change]);
  const lang = useRef(link.lang);
  useEffect(() => {
    const hasSwitched = lang.current !== link.lang && profile.lang !== link.lang;
    lang.current = link.lang;
    if (hasSwitched && can_change && !profile.removed) link.input({ do: "pupil_language", pupil: id, lang: link.lang });
  }, [link.lang]);
  function choose(chosen: string) {
    lang.current = present.find((one) => one.id === chosen)?.lang ?? link.lang;
    link.choose({ pupil: chosen, lang: lang.current });
  }
  /** Count a wrong answer. */
  function miss(where: string, rules: number[]) {
    if (can_change) link.input({ do: "missed", pupil: id, where, rules });
  }
  const isLoading = can_change && !profile.with_progress;
  return { can_change, problem, fixed, profiles, present, profile, isLoading, choose, miss };
}

export function nameOf({ name }: Profile, say: Say) {
  return name || say("first_pupil");
}

export function PupilPicker({ pupil }: { pupil: Pupil }) {
  const { say, text } = usePage();
  if (pupil.problem) return <p class="pp-error pp-whole-row" role="alert">{text(pupil.problem)}</p>;
  if (pupil.fixed || pupil.present.length < 2) return null;
  return (
    <Picker
      name="pupil"
      label={say("pupil")}
      choices={pupil.present.map((one) => [one.id, nameOf(one, say)])}
      value={pupil.profile.id}
      set={pupil.choose}
    />
  );
}

/** Whose work this is. */
export function PupilTag({ pupil }: { pupil: Pupil }) {
  const { say } = usePage();
  if (!pupil.can_change) return null;
  const name = nameOf(pupil.profile, say);
  return <span class="pp-tag pp-who" data-name="who" title={`${say("pupil")}: ${name}`}>{name}</span>;
}

/** In place of the work of a pupil who has been removed, so that it goes to nobody else unasked. */
export function WhoIsLearning({ pupil }: { pupil: Pupil }) {
  const { link, say } = usePage();
  const { id } = pupil.profile;
  const isKnown = pupil.profiles.some((one) => one.id === id);
  const name = nameOf(pupil.profile, say);
  return (
    <div class="pp-learn">
      <Heading title={say("pupil")} />
      <p class="pp-advice" role="status">{isKnown ? say("pupil_gone", { name }) : say("pupil_unknown")}</p>
      <div class="pp-bar pp-actions">
        {pupil.present.map((one) => (
          <Button
            key={one.id}
            name={`choose-${nameOf(one, say)}`}
            once
            onClick={() => pupil.choose(one.id)}
          >
            {nameOf(one, say)}
          </Button>
        ))}
      </div>
      {isKnown && (
        <Button
          name="restore"
          once
          onClick={() => link.input({ do: "remove_pupil", pupil: id, removed: false })}
        >
          ↶ {say("restore_pupil", { name })}
        </Button>
      )}
    </div>
  );
}
