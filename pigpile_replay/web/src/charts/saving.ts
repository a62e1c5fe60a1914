// A chart's row in the page's menu, which saves it as a picture.
import { useMenuGroup } from "../shell/menu-entries.ts";
import { usePage } from "../shell/page.ts";

const TYPES = ["png", "svg"] as const;

interface Savable {
  name: string;
  title: string;
  save: (type: typeof TYPES[number]) => void;
}

/** Undefined where there is nothing to draw. */
export function useChartInMenu(chart: Savable | undefined) {
  const { say } = usePage();
  function rowOf({ name, title, save }: Savable) {
    const actions = TYPES.map((type) => ({
      name: `save-${name}-${type}`,
      label: type.toUpperCase(),
      fullLabel: say("save_chart", { title, type: type.toUpperCase() }),
      choose: () => save(type),
    }));
    return { label: title, actions };
  }
  useMenuGroup({ heading: say("save_a_chart"), entries: chart ? [rowOf(chart)] : [] });
}
