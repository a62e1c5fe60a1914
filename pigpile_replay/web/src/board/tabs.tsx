// The tabs above a board's panel.
import { useState } from "preact/hooks";
import { Button, IconButton } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";

const TABS_ON_A_PHONE = 5;

/** A phone shows the first few or the rest, with a button to change over. */
export function Tabs<T extends string>(
  { names, chosen, toggle }: { names: T[]; chosen?: T; toggle: (name: T) => void },
) {
  const { say } = usePage();
  const isAmongRest = (name: T) => names.indexOf(name) >= TABS_ON_A_PHONE;
  const chosenIsAmongRest = chosen !== undefined && isAmongRest(chosen);
  // The reader's last turn of the tabs holds until another panel is chosen.
  const [turned, setTurned] = useState({ chosen, showsRest: chosenIsAmongRest });
  const turnHolds = chosen === undefined || chosen === turned.chosen;
  const showsRest = turnHolds ? turned.showsRest : chosenIsAmongRest;
  return (
    <div class="pp-tabs">
      {names.map((name) => (
        <Button
          key={name}
          name={`tab-${name}`}
          data-folded={isAmongRest(name) !== showsRest}
          aria-pressed={name === (chosen ?? names[0])}
          onClick={() => toggle(name)}
        >
          {say(`tab_${name}`)}
        </Button>
      ))}
      {names.length > TABS_ON_A_PHONE && (
        <IconButton
          name="more-tabs"
          icon={showsRest ? "back" : "forward"}
          label={say("more_tabs")}
          onClick={() => setTurned({ chosen, showsRest: !showsRest })}
        />
      )}
    </div>
  );
}
