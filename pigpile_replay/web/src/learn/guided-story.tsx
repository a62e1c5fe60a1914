// The last turns of a guided round, each with the rule behind it. They stay in view beside the advice.
import { usePage } from "../shell/page.ts";
import type { Scene, SceneList } from "../types.ts";

const MOST_TURNS = 6;

function turnsOf(scenes: Scene[]) {
  const turns: Scene[][] = [[]];
  for (const scene of scenes) {
    turns.at(-1)!.push(scene);
    if (scene.stop) turns.push([]);
  }
  return turns.filter((turn) => turn.length > 0);
}

export function GuidedStory({ game: { scenes, texts } }: { game: SceneList }) {
  const { text } = usePage();
  return (
    <div class="pp-story pp-guided-story" role="status" aria-live="polite">
      {turnsOf(scenes).slice(-MOST_TURNS).map((turn) => {
        const end = turn.at(-1)!;
        const [rule] = turn.findLast((scene) => scene.why && scene.kind !== "drew")?.why ?? [];
        return (
          <div key={end.seq}>
            {text(texts[end.story ?? end.text])}
            {rule !== undefined && <div class="pp-aside">{text(texts[rule])}</div>}
          </div>
        );
      })}
    </div>
  );
}
