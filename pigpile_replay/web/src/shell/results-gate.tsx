// With no-spoilers on, this stands in for every screen that prints results. `app/spoilers.py` says which those are.
import { BackButton, Button } from "./controls.tsx";
import { OwnMenu } from "./menu.tsx";
import { usePage } from "./page.ts";

/** For a site's pages, where no Python puts the gate in a screen's place. */
export function useHidesResults() {
  const { link } = usePage();
  return !link.spoilers && link.query.reveal !== "results";
}

export function ResultsGate() {
  const { link, say } = usePage();
  return (
    <div class="pp-results-gate">
      <div class="pp-bar pp-one-line">
        <BackButton />
        <h2 class="pp-heading">{say("gate_title")}</h2>
        <OwnMenu />
      </div>
      <p>{say("gate_how")}</p>
      <div class="pp-bar pp-actions">
        <Button name="show-results" class="pp-primary" onClick={() => link.setQuery({ reveal: "results" })}>
          {say("gate_show")}
        </Button>
        <Button name="allow-spoilers" onClick={() => link.choose({ spoilers: true })}>{say("gate_off")}</Button>
      </div>
    </div>
  );
}
