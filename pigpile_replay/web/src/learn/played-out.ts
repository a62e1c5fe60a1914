// A wrong move's imagined line, which runs on the exercise's own table.
import { useEffect, useState } from "preact/hooks";
import type { ImaginedLines } from "../types.ts";

const MILLISECONDS_A_MOVE = 1400;

/** The seq of the scene that the first of the lines has reached. Undefined before its first move. */
export function usePlayedOut(lines: ImaginedLines | undefined) {
  const [reached, setReached] = useState<{ lines?: ImaginedLines; seq?: number }>({});
  useEffect(() => {
    const steps = lines?.lines[0].steps ?? [];
    const pause = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : MILLISECONDS_A_MOVE;
    const timers = steps.map(([seq], n) => setTimeout(() => setReached({ lines, seq }), n * pause));
    return () => {
      timers.forEach(clearTimeout);
      setReached({});
    };
  }, [lines]);
  return reached.lines === lines ? reached.seq : undefined;
}
