// The table and single cards, as parts of a screen.
import { useLayoutEffect, useRef } from "preact/hooks";
import { useLatest } from "../shell/hooks.ts";
import { usePage } from "../shell/page.ts";
import type { SceneList } from "../types.ts";
import { cardArt, cardName, pig } from "./card.ts";
import { TableDrawing } from "./drawing.ts";
import type { Showing } from "./showing.ts";
import { setChildren } from "./svg.ts";

type Props = Omit<Showing, "words"> & { game: SceneList; hands?: boolean };

export function Table({ game, hands, ...showing }: Props) {
  const { say, text, link } = usePage();
  const stage = useRef<HTMLDivElement>(null);
  const drawing = useRef<TableDrawing>(null);
  const latest = useLatest(showing);
  const { frame, bottom, spokenOf, marked, pointers, heaps, badge, choice, openPile } = showing;
  useLayoutEffect(() => {
    drawing.current = new TableDrawing(stage.current!);
    return drawing.current.close;
  }, []);
  const drawn = [bottom, spokenOf, marked, pointers, heaps, badge, choice?.ids, choice?.chosen];
  // Drawn again only when the picture changes, or a message from Python would cut the cards' movement short.
  useLayoutEffect(() => {
    drawing.current?.show({
      ...showing,
      words: { game, say, hands, text: (index) => text(game.texts[index]) },
      choice: choice && { ...choice, click: (id, stack) => latest.current.choice?.click(id, stack) },
      openPile: openPile && (() => latest.current.openPile?.()),
    });
  }, [frame, link.lang, JSON.stringify(drawn)]);
  return <div class="pp-stage" ref={stage} />;
}

/** A card that stands alone among words or on a button. */
export function LooseCard({ face }: { face: number }) {
  const { say, link } = usePage();
  const node = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => setChildren(node.current!, ...cardArt(face, say, "named")), [face, link.lang]);
  return (
    <svg
      ref={node}
      class="pp-loose"
      viewBox="-1 -1 52 72"
      role="img"
      data-face={face}
      aria-label={cardName(face, say)}
    />
  );
}

export function Pig() {
  const node = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => setChildren(node.current!, pig(0, 0)), []);
  return <svg ref={node} class="pp-pig" viewBox="-13 -13 26 26" aria-hidden="true" />;
}
