// Where the board stands, and every way to go elsewhere. Nothing here waits for Python.
import { neighbour } from "../shell/lists.ts";
import type { Page } from "../shell/page.ts";
import type { GameView } from "../types.ts";
import type { GameModel } from "./model.ts";

const [TURN_MILLISECONDS, EVENT_MILLISECONDS] = [1600, 900];

/** All that a cursor needs of its screen's view. */
export type Opening = Pick<GameView, "opening_seq">;

/** The moment itself lives in the address, as `seq`, so that the table, the panels and a link all share it. */
export class Cursor<View extends Opening = GameView> {
  model!: GameModel;
  view!: View;
  settings = { byTurn: true, speed: 1, playable: true, jump: "pickup", anonymous: false };
  /** The move that is due, once the coach has given its values. */
  evaluated?: { seq: number; seat: number };
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private page: Page) {}

  get index() {
    const seq = Number(this.page.link.query.seq || NaN);
    if (!isNaN(seq)) return this.model.indexOf(seq);
    return this.page.link.query.follow ? this.model.last : this.model.indexOf(this.view.opening_seq);
  }

  get frame() {
    return this.model.frames[this.index];
  }

  /** The last frame that lists and the timeline may give away. */
  get horizon() {
    return this.page.link.spoilers ? this.model.last : this.index;
  }

  get playing() {
    return this.timer !== undefined;
  }

  get first() {
    return this.settings.byTurn ? this.model.stops[0] : 0;
  }

  /** The first frame of the step that is shown. */
  get stepStart() {
    return this.settings.byTurn ? this.model.turnStart(this.index) : this.index;
  }

  text(index: number) {
    return this.page.text(this.model.game.texts[index]);
  }

  caption(index: number, wholeTurn = this.settings.byTurn) {
    const { scene } = this.model.frames[index];
    return this.text(wholeTurn ? scene.story ?? scene.text : scene.text);
  }

  change(settings: Partial<Cursor["settings"]>) {
    this.settings = { ...this.settings, ...settings };
    this.page.link.redraw();
  }

  /** Go somewhere at the reader's wish, which ends autoplay. */
  visit(index: number | undefined) {
    this.pause();
    this.go(index);
  }

  visitSeq(seq: number) {
    this.visit(this.model.indexOf(seq));
  }

  next(way: number, byTurn = this.settings.byTurn) {
    return byTurn ? neighbour(this.model.stops, this.index, way) : this.index + way;
  }

  jump(mark: string, way: number) {
    this.visit(neighbour(this.model.marks[mark], this.index, way));
  }

  togglePlay() {
    if (this.playing) return this.pause();
    if (this.index === this.model.last) this.go(this.first);
    const tick = () => {
      this.timer = setTimeout(
        tick,
        (this.settings.byTurn ? TURN_MILLISECONDS : EVENT_MILLISECONDS) / this.settings.speed,
      );
      this.go(this.next(1));
      if (this.index === this.model.last) this.pause();
    };
    this.timer = setTimeout(tick, 150);
    this.page.link.redraw();
  }

  pause() {
    if (!this.playing) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.page.link.redraw();
  }

  private go(index: number | undefined) {
    if (index === undefined || index === this.index || index < 0 || index > this.model.last) return;
    this.page.link.setQuery({ seq: this.model.seqs[index] });
  }
}

export interface PanelProps<View extends Opening = GameView> {
  cursor: Cursor<View>;
}
