// Where the viewer stands, and every way to go elsewhere. Nothing here waits for Python.
import { spliced } from "../frames.js";
import { inLanguage, speaker } from "../words.js";
import { Model, neighbour } from "./model.js";

const TURN_MILLISECONDS = 1600;

export class Controller {
  /**
   * @param {Host} host @param {string} tab the panel to start with
   * @param {(viewer: Controller, start: number, end: number) => Node[]} annotate more to show by a turn in the list
   */
  constructor(host, tab, annotate = () => []) {
    this.host = host;
    this.annotate = annotate;
    this.say = speaker(host);
    this.text = (/** @type {number} */ index) => inLanguage(host, this.model.reel.texts[index]);
    this.model = this.read();
    this.index = this.model.indexOf(host.get("seq"));
    this.settings = { byTurn: true, speed: 1, playable: true, jump: "pickup", tab };
    this.timer = 0;
    /** @type {(from: number) => void} */
    this.onMove = () => {};
    this.onChange = () => {};
    /** @type {(name: string) => void} */
    this.onLesson = () => {};
    host.on("seq", () => this.go(this.model.indexOf(host.get("seq")), false));
    for (const name of ["_reel", "_tail", "_notes"]) host.on(name, () => this.reload());
    for (const name of ["lang", "spoilers", "follow", "eyes", "_can"]) host.on(name, () => this.onChange());
  }

  read() {
    return new Model(spliced(this.host.get("_reel"), this.host.get("_tail")), this.host.get("_notes"));
  }

  reload() {
    this.model = this.read();
    this.index = this.model.indexOf(this.host.get("seq"));
    if (!(this.settings.jump in this.model.marks)) this.settings.jump = "pickup";
    this.onChange();
  }

  get frame() {
    return this.model.frames[this.index];
  }

  get telling() {
    return { reel: this.model.reel, say: this.say, text: this.text };
  }

  /** The last frame that lists and the timeline may give away. */
  get horizon() {
    return this.host.get("spoilers") ? this.model.last : this.index;
  }

  /** @param {number} index @param {boolean} wholeTurn */
  caption(index, wholeTurn = this.settings.byTurn) {
    const { scene } = this.model.frames[index];
    return this.text(wholeTurn ? (scene.story ?? scene.text) : scene.text);
  }

  /** @param {Partial<Controller["settings"]>} settings */
  change(settings) {
    Object.assign(this.settings, settings);
    this.onChange();
  }

  /** All navigation ends here. @param {number | undefined} index @param {boolean} tell */
  go(index, tell = true) {
    if (index === undefined || index === this.index || index < 0 || index > this.model.last) return;
    const from = this.index;
    this.index = index;
    this.onMove(from);
    if (tell) this.host.set("seq", this.frame.scene.seq);
  }

  /** Go somewhere at the reader's wish, which ends autoplay. @param {number | undefined} index */
  visit(index) {
    this.pause();
    this.go(index);
  }

  /** @param {number} way @param {boolean} byTurn */
  next(way, byTurn = this.settings.byTurn) {
    return byTurn ? neighbour(this.model.stops, this.index, way) : this.index + way;
  }

  get first() {
    return this.settings.byTurn ? this.model.stops[0] : 0;
  }

  /** @param {string} mark @param {number} way */
  jump(mark, way) {
    this.visit(neighbour(this.model.marks[mark], this.index, way));
  }

  togglePlay() {
    if (this.timer) return this.pause();
    if (this.index === this.model.last) this.go(this.first);
    const tick = () => {
      this.timer = window.setTimeout(tick, (this.settings.byTurn ? TURN_MILLISECONDS : 900) / this.settings.speed);
      this.go(this.next(1));
      if (this.index === this.model.last) this.pause();
    };
    this.timer = window.setTimeout(tick, 150);
    this.onChange();
  }

  pause() {
    if (!this.timer) return;
    clearTimeout(this.timer);
    this.timer = 0;
    this.onChange();
  }
}
