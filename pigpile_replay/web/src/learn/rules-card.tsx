// The rules on one printed page.
import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { SPECIAL_CARDS } from "../table/card.ts";
import { LooseCard } from "../table/table.tsx";

export function RulesCard() {
  const { say } = usePage();
  const section = (name: string) => (
    <>
      <h3>{say(`card_${name}_title`)}</h3>
      <ul>{say(`card_${name}`).split("\n").map((line) => <li key={line}>{line}</li>)}</ul>
    </>
  );
  return (
    <div class="pp-learn">
      <div class="pp-rules-card">
        <h2>{say("card_title")}</h2>
        <p>{say("card_goal")}</p>
        {section("deal")}
        {section("turn")}
        <h3>{say("card_special_title")}</h3>
        <div class="pp-specials">
          {SPECIAL_CARDS.map((face) => (
            <div key={face}>
              <LooseCard face={face} />
              <span>
                <strong>{say(`card_${face}`)}</strong>
                <br />
                {say(`card_does_${face}`)}
              </span>
            </div>
          ))}
        </div>
        {section("table")}
        {section("pigs")}
        <p class="pp-aside">{say("card_credit")}</p>
      </div>
      <Button name="print" class="pp-primary pp-screen-only" onClick={() => print()}>{say("print")}</Button>
    </div>
  );
}
