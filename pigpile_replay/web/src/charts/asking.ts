// Asking Python for a screen's charts.
import { useEffect, useRef, useState } from "preact/hooks";
import { usePage } from "../shell/page.ts";

/**
 * Ask for the charts whenever those in the view are not for the query and language as they are now.
 * It gives false after a refusal, when none are on their way.
 */
export function useCharts({ wanted, folderChanges = 0 }: { wanted: boolean; folderChanges?: number }) {
  const { link } = usePage();
  const [answers, setAnswers] = useState(0);
  const [isRefused, setRefused] = useState(false);
  const asking = useRef(false);
  const refusal = useRef<typeof link.message>(undefined);
  useEffect(() => {
    if (!wanted || asking.current) return;
    asking.current = true;
    setRefused(false);
    if (link.message && link.message === refusal.current) link.clearMessage();
    link.ask({ do: "charts" }).then((reply) => {
      asking.current = false;
      setRefused(reply === undefined);
      if (reply !== undefined) setAnswers(answers + 1); // the query may have changed meanwhile
      else refusal.current = link.message;
    });
  }, [wanted, answers, folderChanges, link.lang, JSON.stringify({ ...link.query, seq: "" })]);
  return !isRefused;
}
