// Who is learning on this device, and the list of all pupils.
import { useEffect, useRef, useState } from "preact/hooks";
import { Store } from "../link/storage.ts";
import { Button, Field, IconButton, OwnLanguagePicker, Picker } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { LearnView, Profile, Pupils } from "../types.ts";
import type { Say } from "../words.ts";

/** A tab keeps its own pupil, and a new tab starts with the last one chosen. */
const STORES = [new Store("pigpile-setting:", () => sessionStorage), new Store("pigpile-setting:")];
const MOST_RULES = 6;

export type Pupil = ReturnType<typeof usePupil>;

export function usePupil(pupils: Pupils) {
  const { link } = usePage();
  const [id, setId] = useState(() => STORES.map((store) => store.get<string>("pupil")).find(Boolean));
  const present = pupils.profiles.filter(({ removed }) => !removed);
  const profile = present.find((one) => one.id === id) ?? present[0] ?? pupils.profiles[0];
  const lang = useRef(link.lang);
  useEffect(() => {
    const changed = lang.current !== link.lang && profile.lang !== link.lang;
    lang.current = link.lang;
    if (changed && pupils.can_change) link.input({ do: "pupil_language", pupil: profile.id, lang: link.lang });
  }, [link.lang]);
  function choose(chosen: string) {
    for (const store of STORES) store.set("pupil", chosen);
    setId(chosen);
    const own = present.find((one) => one.id === chosen)?.lang;
    if (own && own !== link.lang) link.setLanguage(lang.current = own);
  }
  return { ...pupils, present, profile, choose };
}

function nameOf({ name }: Profile, say: Say) {
  return name || say("first_pupil");
}

export function PupilPicker({ pupil }: { pupil: Pupil }) {
  const { say, text } = usePage();
  if (pupil.problem) return <p class="pp-error pp-whole-row" role="alert">{text(pupil.problem)}</p>;
  if (pupil.present.length < 2) return null;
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

export function PupilList({ view, pupil, leave }: { view: LearnView; pupil: Pupil; leave: () => void }) {
  const { link, say } = usePage();
  const [name, setName] = useState("");
  const removed = pupil.profiles.filter((one) => one.removed);
  async function add(event: Event) {
    event.preventDefault();
    const id = Math.random().toString(36).slice(2);
    if (link.outbox.busy || !await link.input({ do: "name_pupil", pupil: id, name })) return;
    setName("");
  }
  return (
    <div class="pp-manage pp-narrow">
      <div class="pp-bar">
        <IconButton name="menu" icon="close" label={say("all_lessons")} onClick={leave} />
        <h2 class="pp-heading">{say("pupils")}</h2>
        <OwnLanguagePicker />
      </div>
      <form class="pp-bar pp-one-line" onSubmit={add}>
        <Field name="pupil-name" label={say("pupil_name")} value={name} set={setName} />
        <button type="submit" data-name="add-pupil" class="pp-primary" disabled={!name.trim()}>
          {say("add_pupil")}
        </button>
      </form>
      <ul class="pp-plain-list pp-pupils">
        {pupil.present.map((one) => <PupilRow key={one.id} view={view} profile={one} pupil={pupil} leave={leave} />)}
      </ul>
      {removed.length > 0 && <h3>{say("removed_pupils")}</h3>}
      <ul class="pp-plain-list">
        {removed.map((one) => (
          <li key={one.id}>
            <span>{nameOf(one, say)}</span>
            <Button
              name="restore"
              once
              onClick={() => link.input({ do: "remove_pupil", pupil: one.id, removed: false })}
            >
              {say("restore")}
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function PupilRow(
  { view, profile, pupil, leave }: { view: LearnView; profile: Profile; pupil: Pupil; leave: () => void },
) {
  const { link, say } = usePage();
  const [typed, setTyped] = useState<string>();
  const name = nameOf(profile, say);
  const keys = view.lessons.flatMap(({ en }) => en.exercises.map((_, n) => `${en.id}/${n}`));
  const done = keys.filter((key) => profile.solved.includes(key)).length;
  const puzzles = new Set(profile.puzzles.filter(([, solved]) => solved).map(([id]) => id)).size;
  const wrong = Object.entries(profile.wrong).filter(([rule]) => `rule_${rule}` in link.boot.words.en)
    .sort((a, b) => b[1] - a[1]);
  const named = wrong.slice(0, MOST_RULES).map(([rule, n]) => `${say(`rule_${rule}`)}${n > 1 ? ` ×${n}` : ""}`);
  async function rename(event: Event) {
    event.preventDefault();
    if (await link.input({ do: "name_pupil", pupil: profile.id, name: typed! })) setTyped(undefined);
  }
  if (typed !== undefined) {
    return (
      <li>
        <form class="pp-bar pp-one-line pp-whole-row" onSubmit={rename}>
          <Field name="new-name" label={say("pupil_name")} value={typed} set={setTyped} />
          <button type="submit" data-name="save" class="pp-primary">{say("save")}</button>
          <Button name="cancel" onClick={() => setTyped(undefined)}>{say("cancel")}</Button>
        </form>
      </li>
    );
  }
  return (
    <li>
      <Button
        name={`pupil-${name}`}
        class="pp-game"
        aria-current={profile === pupil.profile}
        onClick={() => (pupil.choose(profile.id), leave())}
      >
        <strong>{name}</strong>
        <progress max={keys.length} value={done} aria-label={say("solved", { done, n: keys.length })} />
        <span class="pp-aside">{say("pupil_progress", { done, n: keys.length, puzzles })}</span>
        {wrong.length > 0 && (
          <span class="pp-aside">{say("got_wrong")} {named.join(" · ")}{wrong.length > MOST_RULES && " …"}</span>
        )}
      </Button>
      <IconButton
        name={`rename-${name}`}
        icon="edit"
        label={say("rename_pupil", { name })}
        onClick={() => setTyped(profile.name)}
      />
      <IconButton
        name={`remove-${name}`}
        icon="close"
        label={say("remove_pupil", { name })}
        disabled={pupil.present.length < 2}
        once
        onClick={() => link.input({ do: "remove_pupil", pupil: profile.id, removed: true })}
      />
    </li>
  );
}
