// Adding games from a file: choosing it, seeing what Python made of it, and confirming.
import { useRef } from "preact/hooks";
import type { Say } from "../language/words.ts";
import { Done } from "../shell/banners.tsx";
import { download } from "../shell/browser.ts";
import { Button, GoTo, Heading, Rows } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { ImportView, Preview } from "../types.ts";
import { Columns, ColumnsPassedOver, Questions, Sheets } from "./choices.tsx";
import { GamesInQuestion, OtherGames } from "./import-games.tsx";

export function Import({ view }: { view: ImportView }) {
  const { say } = usePage();
  const { preview } = view;
  return (
    <div class="pp-manage">
      <Heading title={preview?.file ?? say("add_games")}>{preview && <ChooseFile view={view} />}</Heading>
      {view.lost && <p class="pp-notice">{say("upload_lost")}</p>}
      {preview ? <Reading preview={preview} /> : (
        <>
          <p>{say("import_how")}</p>
          <div>
            <ChooseFile view={view} />
          </div>
        </>
      )}
      {(!preview || (preview.problem && !preview.choices.open)) && <Examples />}
    </div>
  );
}

function ChooseFile({ view: { megabytes, preview } }: { view: ImportView }) {
  const { link, say, tellNews, tellProblem } = usePage();
  const input = useRef<HTMLInputElement>(null);
  async function upload() {
    const [file] = input.current!.files ?? [];
    if (!file) return;
    const { name } = file;
    const isTooBig = file.size > megabytes * 2 ** 20;
    const attachment = isTooBig ? undefined : await file.arrayBuffer();
    if (input.current) input.current.value = "";
    if (isTooBig) return tellProblem("upload_too_big", { name, limit: megabytes });
    tellNews("uploading", { name });
    const said = await link.ask({ do: "upload", name }, { attachment });
    if (said) link.showNews(said);
  }
  return (
    <>
      <Button
        name="choose-file"
        class={preview && !preview.problem ? "pp-quiet" : "pp-primary"}
        onClick={() => input.current!.click()}
      >
        {say(preview ? "other_file" : "choose_file")}
      </Button>
      <input type="file" hidden data-name="file" ref={input} onChange={upload} />
    </>
  );
}

function Examples() {
  const { say } = usePage();
  const save = (name: string) => {
    // Without the BOM, Excel garbles Korean.
    const text = `\ufeff${say(`table_${name}`).replaceAll("\n", "\r\n")}\r\n`;
    download(new Blob([text], { type: "text/csv" }), `pig-pile-${name}.csv`);
  };
  return (
    <section>
      <h3>{say("examples")}</h3>
      <div class="pp-bar">
        {["blank", "moves"].map((name) => (
          <Button
            key={name}
            name={`example-${name}`}
            class="pp-link"
            onClick={() => save(name)}
          >
            ↓ {say(`example_${name}`)}
          </Button>
        ))}
      </div>
      <div class="pp-examples">
        {["rounds", "totals", "rows"].map((name) => {
          const [heads, ...rows] = say(`table_${name}`).split("\n").map((line) => line.split(","));
          return (
            <div key={name}>
              <Button name={`example-${name}`} class="pp-link" title={say("download")} onClick={() => save(name)}>
                ↓ {say(`example_${name}`)}
              </Button>
              <Rows heads={heads}>
                {rows.map((cells, row) => <tr key={row}>{cells.map((cell, n) => <td key={n}>{cell}</td>)}</tr>)}
              </Rows>
            </div>
          );
        })}
      </div>
    </section>
  );
}

function Reading({ preview }: { preview: Preview }) {
  const { say, text } = usePage();
  const { choices, problem, written } = preview;
  return (
    <>
      {!problem && <Confirm preview={preview} />}
      {problem && !choices.open && <p class="pp-banner pp-problem" role="alert">{text(problem)}</p>}
      {!written && <Questions choices={choices} />}
      {!written && <Sheets choices={choices} />}
      {preview.notes.map((note, n) => <p key={n} class="pp-notice">{text(note)}</p>)}
      <ColumnsPassedOver choices={choices} />
      <div class="pp-grid">
        {preview.total > 0 && (
          <section data-table="totals">
            <h3>{say("in_the_file")}</h3>
            <Rows heads={[say("column_players"), say("games_read"), say("wins"), say("role_pigs")]}>
              {preview.players.map((cells) => (
                <tr key={cells[0]}>{cells.map((cell, n) => <td key={n}>{cell}</td>)}</tr>
              ))}
            </Rows>
          </section>
        )}
        {!written && <Columns choices={choices} />}
      </div>
      <OtherGames preview={preview} />
    </>
  );
}

/** What the button that confirms will do. */
function actionOf({ new: added, corrected }: Preview, say: Say) {
  if (added && corrected) return say("add_and_correct", { n: added, m: corrected });
  if (corrected) return say("correct_n", { n: corrected });
  if (added) return say("add_n", { n: added });
  return say("save");
}

function Confirm({ preview }: { preview: Preview }) {
  const { link, say, text } = usePage();
  const { writes, undecided, version } = preview;
  if (preview.written) {
    return (
      <>
        <Done text={`${say("imported")} ${text(preview.summary)}`} undo={() => link.input({ do: "undo_import" })} />
        <div class="pp-bar">
          {preview.to_replay
            ? <GoTo name="see" to={preview.to_replay} class="pp-button pp-primary">{say("see_game")}</GoTo>
            : <GoTo name="standings" to="/season" class="pp-button pp-primary">{say("see_standings")}</GoTo>}
          <GoTo name="to-games" class="pp-button pp-quiet" to="/games">{say("go_games")}</GoTo>
        </div>
      </>
    );
  }
  const hasWork = writes + undecided > 0;
  return (
    <div class="pp-advice pp-form">
      <p role="status">
        <strong>{text(preview.summary)}</strong> {say(hasWork ? "not_saved_yet" : "nothing_to_add")}
      </p>
      <GamesInQuestion preview={preview} />
      {undecided > 0 && <p>{say("decide_first", { n: undecided })}</p>}
      <div class="pp-bar">
        {hasWork && (
          <Button
            name="confirm"
            class="pp-primary"
            disabled={undecided > 0}
            onClick={() => link.inputOnce({ do: "import", seen: version })}
          >
            {actionOf(preview, say)}
          </Button>
        )}
        <GoTo name="cancel" class="pp-button pp-quiet" to="/games">{say(hasWork ? "cancel" : "go_games")}</GoTo>
      </div>
    </div>
  );
}
