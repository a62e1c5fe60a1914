// Python works on a review only while it is asked to, so that the page can pause it.
import { useEffect, useState } from "preact/hooks";
import { usePage } from "../shell/page.ts";

/** Asks for more while `unfinished` holds. Gives whether it is asking, and the way to change that. */
export function useReviewing({ unfinished, startsAtOnce }: { unfinished: () => boolean; startsAtOnce: boolean }) {
  const { link } = usePage();
  const [working, setWorking] = useState(startsAtOnce);
  useEffect(() => {
    let wanted = working;
    async function keepAsking() {
      while (wanted && unfinished()) {
        const reply = await link.ask({ do: "review" });
        if (reply === undefined) return setWorking(false);
      }
    }
    keepAsking();
    return () => wanted = false;
  }, [working]);
  return [working, setWorking] as const;
}
