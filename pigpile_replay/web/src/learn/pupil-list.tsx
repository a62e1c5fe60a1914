// The list of all pupils, with how far each has come and what each got wrong.
import { useEffect, useMemo, useState } from "preact/hooks";
import { Button, Field, IconButton, SubmitButton } from "../shell/controls.tsx";
import { OwnMenu } from "../shell/menu.tsx";
import { usePage } from "../shell/page.ts";
import type { LearnView, PupilReport } from "../types.ts";
import type { FullProfile } from "./progress.ts";
import { Report } from "./pupil-report.tsx";
import { nameOf, type Pupil } from "./pupils.tsx";

/** By pupil. Only the reports of those whose progress has changed are asked for again. */
function useReports(present: FullProfile[]) {
  const { link } = usePage();
  const [reports, setReports] = useState(new Map<string, PupilReport>());
  useEffect(() => {
    const pupils = present.filter(({ id, changes }) => reports.get(id)?.changes !== changes).map(({ id }) => id);
    if (!pupils.length) return;
    link.ask({ do: "pupil_reports", pupils }).then((fresh = []) => {
      setReports((known) => new Map([...known, ...fresh.map((one) => [one.id, one] as const)]));
    });
  }, [present.map(({ id, changes }) => `${id} ${changes}`).join()]);
  return reports;
}

export function PupilList({ view, pupil, leave }: { view: LearnView; pupil: Pupil; leave: () => void }) {
  const { link, say } = usePage();
  const [name, setName] = useState("");
  const reports = useReports(pupil.present);
  const removed = pupil.profiles.filter((one) => one.removed);
  // One id for one name, so that a second tap repeats the request.
  const newId = useMemo(() => Math.random().toString(36).slice(2), [name]);
  async function add(event: Event) {
    event.preventDefault();
    const added = await link.inputOnce({ do: "name_pupil", pupil: newId, name });
    if (added) setName((typed) => typed === name ? "" : typed);
  }
  return (
    <div class="pp-manage pp-narrow">
      <div class="pp-bar">
        <IconButton name="menu" icon="close" label={say("all_lessons")} onClick={leave} />
        <h2 class="pp-heading">{say("pupils")}</h2>
        <OwnMenu />
      </div>
      <form class="pp-bar pp-one-line" onSubmit={add}>
        <Field name="pupil-name" label={say("pupil_name")} value={name} set={setName} />
        <SubmitButton name="add-pupil" class="pp-primary" disabled={!name.trim()}>{say("add_pupil")}</SubmitButton>
      </form>
      <ul class="pp-plain-list pp-pupils">
        {pupil.present.map((one) => (
          <PupilRow key={one.id} view={view} profile={one} report={reports.get(one.id)} pupil={pupil} leave={leave} />
        ))}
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

interface RowProps {
  view: LearnView;
  profile: FullProfile;
  report?: PupilReport;
  pupil: Pupil;
  leave: () => void;
}

function PupilRow({ view, profile, report, pupil, leave }: RowProps) {
  const { link, say } = usePage();
  const [typed, setTyped] = useState<string>();
  const name = nameOf(profile, say);
  async function rename(event: Event) {
    event.preventDefault();
    const renamed = await link.input({ do: "name_pupil", pupil: profile.id, name: typed! });
    if (renamed) setTyped(undefined);
  }
  if (typed !== undefined) {
    return (
      <li>
        <form class="pp-bar pp-one-line pp-whole-row" onSubmit={rename}>
          <Field name="new-name" label={say("pupil_name")} value={typed} set={setTyped} />
          <SubmitButton name="save" class="pp-primary">{say("save")}</SubmitButton>
          <Button name="cancel" class="pp-quiet" onClick={() => setTyped(undefined)}>{say("cancel")}</Button>
        </form>
      </li>
    );
  }
  return (
    <li>
      <Button
        name={`pupil-${name}`}
        class="pp-game"
        aria-current={profile.id === pupil.profile.id}
        onClick={() => {
          pupil.choose(profile.id);
          leave();
        }}
      >
        <strong>{name}</strong>
        {report ? <Report view={view} report={report} /> : <span class="pp-aside">{say("loading")}</span>}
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
