// What the user says about a table before it is imported: answers to its questions, its sheets and its columns' roles.
import { Button, Checkbox, Picker } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { ImportChoices } from "../types.ts";

export function Questions({ choices }: { choices: ImportChoices }) {
  const { link, say, text } = usePage();
  if (choices.questions.length === 0) return null;
  return (
    <section class="pp-form" data-name="questions">
      <p role="status">
        <strong>{choices.open ? say("questions_open", { n: choices.open }) : say("questions_answered")}</strong>
      </p>
      {choices.questions.map(({ key, text: question, answers, chosen, remembered }) => (
        <div key={key} class="pp-advice pp-form" role="group" aria-label={text(question)}>
          <p>{text(question)}</p>
          <div class="pp-bar pp-actions">
            {answers.map(([answer, words]) => (
              <Button
                key={answer}
                name={`answer-${answer}`}
                once
                aria-pressed={answer === chosen}
                onClick={() => link.setQuery({ [key]: answer }, "push")}
              >
                {answer === chosen && "✓ "}
                {text(words)}
              </Button>
            ))}
            {remembered && <Remembered />}
          </div>
        </div>
      ))}
    </section>
  );
}

export function Sheets({ choices }: { choices: ImportChoices }) {
  const { link, say } = usePage();
  if (choices.sheets.length < 2) return null;
  return (
    <section>
      <h3>{say("sheets_to_read")}</h3>
      <div class="pp-bar">
        {choices.sheets.map(({ key, name, read, remembered }) => (
          <Checkbox
            key={key}
            name={`sheet-${name}`}
            label={remembered ? `${name} (${say("remembered")})` : name}
            value={key in link.query ? link.query[key] === "read" : read}
            set={(on) => link.setQuery({ [key]: on ? "read" : "skip" })}
          />
        ))}
      </div>
    </section>
  );
}

export function Columns({ choices }: { choices: ImportChoices }) {
  const { link, say } = usePage();
  if (choices.columns.length === 0) return null;
  return (
    <section>
      <h3>{say("columns")}</h3>
      <p class="pp-aside">{say("columns_how")}</p>
      <div class="pp-roles">
        {choices.columns.map(({ key, label, role, sample, remembered }) => (
          <label key={key} class="pp-field">
            <span>
              <strong>{label}</strong> {remembered ? <Remembered /> : <span class="pp-aside">{sample.join(", ")}</span>}
            </span>
            <Picker
              name={key}
              label={say("role_of", { name: label })}
              choices={choices.roles.map((one) => [one as string, say(`role_${one}`)])}
              value={link.query[key] ?? role}
              set={(chosen) => link.setQuery({ [key]: chosen })}
            />
          </label>
        ))}
      </div>
    </section>
  );
}

export function ColumnsPassedOver({ choices }: { choices: ImportChoices }) {
  const { say } = usePage();
  const names = choices.columns.filter(({ role }) => role === "skip").map(({ label }) => label);
  return names.length > 0 ? <p class="pp-notice">{say("passed_over", { names: names.join(", ") })}</p> : null;
}

function Remembered() {
  return <span class="pp-aside" data-name="remembered">{usePage().say("remembered")}</span>;
}
