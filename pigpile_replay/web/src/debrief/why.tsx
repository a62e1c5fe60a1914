// The answer to "why did I lose?", with a bar each for luck and decisions.
import { usePage } from "../shell/page.ts";
import type { Shares, Why } from "../types.ts";

export function WhyCard({ question, why: { answer, detail, shares, caution } }: { question: string; why: Why }) {
  const { text } = usePage();
  return (
    <section class="pp-debrief-card pp-debrief-why" data-name="why">
      <div>
        <h3>{question}</h3>
        <p class="pp-answer">{text(answer)}</p>
        {caution && <p class="pp-aside">{text(caution)}</p>}
      </div>
      <div>
        <p>{text(detail)}</p>
        {shares && <Bars shares={shares} />}
      </div>
    </section>
  );
}

/** A loss goes left from the line, and a gain right. */
function Bars({ shares }: { shares: Shares }) {
  const { say } = usePage();
  const least = Math.min(0, shares.luck, shares.decisions);
  const span = Math.max(0, shares.luck, shares.decisions) - least;
  const percent = (pigs: number) => `${100 * pigs / span}%`;
  return (
    <>
      {(["luck", "decisions"] as const).map((part) => {
        const pigs = shares[part];
        return (
          <div key={part} class="pp-portion" data-name={`share-${part}`} data-gain={pigs >= 0}>
            <span>{say(`split_${part}`)}</span>
            <span class="pp-portion-track">
              <i style={{ left: percent(Math.min(0, pigs) - least), width: percent(Math.abs(pigs)) }} />
              <i class="pp-portion-zero" style={{ left: percent(-least) }} />
            </span>
            <b>{pigs < 0 ? "−" : "+"}{Math.abs(pigs).toFixed(1)}</b>
          </div>
        );
      })}
    </>
  );
}
