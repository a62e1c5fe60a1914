// Python works on a review only while it is asked to, so that the page can pause it.
import { useEffect, useState } from "preact/hooks";
import { usePage } from "../shell/page.ts";

/** Asks for more while `unfinished` holds. Gives whether it is asking, and the way to change that. */
export function useReviewing(unfinished: () => boolean, atFirst = true) {
  const { link } = usePage();
  const [working, setWorking] = useState(atFirst);
  useEffect(() => {
    let wanted = working;
    (async () => {
      while (wanted && unfinished()) {
        if (await link.ask({ do: "review" }) === undefined) return setWorking(false);
      }
    })();
    return () => wanted = false;
  }, [working]);
  return [working, setWorking] as const;
}
