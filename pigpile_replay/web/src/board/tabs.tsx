// The row of tabs above a board's panel, and the heading of a panel that has no tab.
import { Button, IconButton } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";

export function Tabs<T extends string>({ names, shown, toggle }: { names: T[]; shown: T; toggle: (name: T) => void }) {
  const { say } = usePage();
  return (
    <div class="pp-tabs">
      {names.map((name) => (
        <Button
          key={name}
          name={`tab-${name}`}
          aria-pressed={name === shown}
          onClick={() => toggle(name)}
        >
          {say(`tab_${name}`)}
        </Button>
      ))}
    </div>
  );
}

export function PanelHeading({ name, close }: { name: string; close: () => void }) {
  const { say } = usePage();
  return (
    <div class="pp-panel-heading">
      <h3>{say(`tab_${name}`)}</h3>
      <IconButton name="close-panel" icon="close" label={say("close")} onClick={close} />
    </div>
  );
}
