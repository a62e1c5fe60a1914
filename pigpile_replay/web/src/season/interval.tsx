// A table's cell that draws a figure with its interval, on the scale of its column.
import type { DrawnInterval } from "../types.ts";

interface Props {
  figure: string;
  /** The interval as text. */
  inWords?: string;
  interval: DrawnInterval;
  colour?: string | null;
}

export function IntervalCell({ figure, inWords = "", interval: { value, low, high, tick }, colour }: Props) {
  const at = (share: number) => `${100 * share}%`;
  return (
    <td title={`${figure} ${inWords}`.trim()}>
      <div class="pp-interval">
        <span>{figure}</span>
        <span class="pp-unseen">{` ${inWords}`}</span>
        <svg aria-hidden="true" style={{ color: colour }}>
          <line class="pp-interval-scale" x1="0" x2="100%" y1="50%" y2="50%" />
          {low != null && high != null && (
            <line
              class="pp-interval-span"
              x1={at(low)}
              x2={at(high)}
              y1="50%"
              y2="50%"
            />
          )}
          {tick != null && <line class="pp-interval-tick" x1={at(tick)} x2={at(tick)} y1="0" y2="100%" />}
          {value != null && <circle cx={at(value)} cy="50%" r={4} />}
        </svg>
      </div>
    </td>
  );
}
