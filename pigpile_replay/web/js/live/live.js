// What playing and recording share: the table at the log's end, the last turns in words, and requests that count once.
import { html, keepingFocus, root, setChildren } from "../dom.js";
import { countUpTo, spliced, unroll } from "../frames.js";
import { button, languagePicker, problemLine } from "../inputs.js";
import { Table } from "../table/table.js";
import { inLanguage, speaker } from "../words.js";

export class Live {
  /** @param {HTMLElement} parent @param {Host} host @param {() => void} draw its owner's part of the screen */
  constructor(parent, host, draw) {
    this.host = host;
    this.say = speaker(host);
    this.table = new Table();
    this.top = html("div", { class: "pp-bar" });
    this.stage = html("div", {}, this.table.node);
    this.story = html("div", { class: "pp-caption pp-story", role: "status", "aria-live": "polite" });
    this.controls = html("div", { class: "pp-controls-area" });
    this.problem = problemLine(host);
    this.after = html("div");
    this.node = root("pp-live");
    this.node.append(this.top, this.stage, this.story, this.controls, this.problem, this.after);
    // The second click of a double click would land on the next player's turn.
    this.node.addEventListener("click", (event) => {
      const target = /** @type {Element} */ (event.target);
      if (event.detail > 1 && target.closest(".pp-once button")) event.stopPropagation();
    }, true);
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
    this.reel = this.readReel();
    this.frames = unroll(this.reel.scenes);
    this.shownSeq = Infinity;
    this.redraw = () =>
      keepingFocus(this.node, () => {
        this.node.lang = host.get("lang");
        draw();
      });
    host.on("_now", () => {
      this.reel = this.readReel();
      this.frames = unroll(this.reel.scenes);
      this.redraw();
    });
    host.on("lang", this.redraw);
    parent.append(this.node);
  }

  readReel() {
    return spliced(this.host.get("_reel"), this.host.get("_tail"));
  }

  get now() {
    return this.host.get("_now");
  }

  get frame() {
    return this.frames[this.frames.length - 1];
  }

  /** @param {number} index */
  text = (index) => inLanguage(this.host, this.reel.texts[index]);

  /** Ask for a change to the position on screen now. @param {object} request */
  act(request) {
    return Promise.resolve(this.host.ask?.({ ...request, at: this.now.at }));
  }

  /** Do something once what came before it has been answered, as keys typed ahead need. @param {() => unknown} action */
  inTurn(action) {
    this.queue = this.queue.then(action);
  }

  /** @param {string} title @param {(Node | false)[]} tools */
  drawTop(title, ...tools) {
    const { say, now } = this;
    this.node.setAttribute("aria-label", title);
    const file = now.file && html("span", { class: "pp-aside" }, say("saved_as", { file: now.file }));
    const heading = html(
      "div",
      { class: "pp-heading" },
      html("strong", { class: "pp-title" }, this.reel.title || title),
      file,
    );
    setChildren(this.top, heading, ...tools, languagePicker(this.host, say));
  }

  /** @param {Partial<import("../table/table.js").Showing>} more */
  drawTable(more) {
    const frame = more.frame ?? this.frame;
    const from = countUpTo(this.reel.scenes.map((scene) => scene.seq), this.shownSeq) - 1;
    const via = this.frames.slice(from, this.frames.indexOf(frame));
    this.shownSeq = frame.scene.seq;
    const telling = { reel: this.reel, say: this.say, text: this.text, hands: true };
    this.table.show({ frame, via: via.length < 8 ? via : [], pace: Math.min(900, 300 * via.length), telling, ...more });
  }

  /** @param {number} turns how many to tell @param {boolean} why with the rule behind the last */
  drawStory(turns, why = false) {
    const { scenes } = this.reel;
    const ends = scenes.filter((scene, n) => scene.stop || n === scenes.length - 1).slice(-turns);
    const lines = ends.map((scene) => html("div", {}, this.text(scene.story ?? scene.text)));
    const last = scenes.slice(scenes.indexOf(ends.at(-2) ?? scenes[0]) + 1);
    const telling = why ? last.findLast((scene) => scene.why && scene.kind !== "drew") : undefined;
    if (telling?.why) lines[lines.length - 1].append(html("div", { class: "pp-aside" }, this.text(telling.why[0])));
    const said = lines.map((line) => line.textContent).join("");
    if (said !== this.story.textContent) setChildren(this.story, ...lines);
  }

  endButtons() {
    const { say, host, now } = this;
    const views = ["replay", "dashboard", "review"].map((view, n) => {
      return button(`study-${view}`, say(`go_${view}`), () => host.ask?.({ do: "study", view }), {
        class: !n && "pp-primary",
      });
    });
    return [
      ...views,
      now.again && button("new-game", say("new_game"), () => host.ask?.({ do: "new" }), { class: "pp-far" }),
    ];
  }

  close() {
    this.table.close();
    this.node.remove();
  }
}

/** A row of buttons that each make one change. @param {(Node | false | null | undefined)[]} children */
export function actions(...children) {
  return html("div", { class: "pp-bar pp-actions pp-once" }, ...children);
}
