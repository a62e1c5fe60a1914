// In the place of a lesson or a puzzle that has not come yet. With no connection that may last, so there is a way back.
import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";

export function Loading({ leave }: { leave: () => void }) {
  const { say } = usePage();
  return (
    <div class="pp-bar">
      <span class="pp-heading" role="status">{say("loading")}</span>
      <Button name="menu" onClick={leave}>{say("close")}</Button>
    </div>
  );
}
