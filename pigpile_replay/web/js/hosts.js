// The two places where a component can live: in a notebook widget, and in a saved page.
import { bringIntoSight, download } from "./dom.js";

/**
 * An anywidget module for a component. Large values come as bytes of JSON, which skips Jupyter's slow checks.
 * @param {(parent: HTMLElement, host: Host) => () => void} mount
 */
export function inWidget(mount) {
  return {
    /** @param {{model: any, el: HTMLElement}} context */
    render({ model, el }) {
      /** @type {[string, Function][]} */
      const listeners = [];
      /** @param {string} event @param {Function} listener */
      const listen = (event, listener) => {
        listeners.push([event, listener]);
        model.on(event, listener);
      };
      const waiting = new Map();
      let saving = 0;
      listen("msg:custom", (/** @type {any} */ answer, /** @type {DataView[]} */ buffers) => {
        waiting.get(answer.id)?.(answer.done ? { buffers } : null);
        waiting.delete(answer.id);
      });
      const unmount = mount(el, {
        get: (name) => unpacked(model.get(name)),
        set(name, value) {
          model.set(name, value);
          // Links in the browser follow at once. The kernel hears of a scrub only when it pauses.
          clearTimeout(saving);
          if (name === "seq") saving = window.setTimeout(() => model.save_changes(), 100);
          else model.save_changes();
        },
        on: (name, listener) => listen(`change:${name}`, listener),
        ask(request, buffers) {
          const id = Math.random().toString(36).slice(2);
          model.save_changes();
          model.send({ id, request }, undefined, buffers);
          return new Promise((resolve) => waiting.set(id, resolve));
        },
      });
      if (model.get("_opened")) bringIntoSight(el);
      return () => {
        for (const [event, listener] of listeners) model.off(event, listener);
        unmount();
      };
    },
  };
}

const parsed = new WeakMap();

/** @param {unknown} value */
function unpacked(value) {
  if (!(value instanceof DataView)) return value;
  if (!parsed.has(value)) parsed.set(value, JSON.parse(new TextDecoder().decode(value)));
  return parsed.get(value);
}

/** What Python answers, or null if it refuses. @param {Host} host @param {object} request */
export async function askFor(host, request) {
  return unpacked((await host.ask?.(request))?.buffers[0] ?? null);
}

/** Download the page that Python answers with. @param {Host} host @param {object} request @param {string} name */
export async function askForFile(host, request, name) {
  const answer = await host.ask?.(request);
  if (answer) download(new Blob(/** @type {BlobPart[]} */ (answer.buffers), { type: "text/html" }), name);
}

/** The values that Python packed into a saved page. @returns {Promise<Host>} */
export async function inPage() {
  const packed = Uint8Array.from(atob(document.getElementById("pp-data")?.textContent ?? ""), (c) => c.charCodeAt(0));
  const values = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
  const spoken = navigator.language.slice(0, 2);
  values.lang ??= spoken in values._words ? spoken : "en";
  const events = new EventTarget();
  /** @type {Host} */
  const host = {
    get: (name) => values[name],
    set(name, value) {
      if (values[name] === value) return;
      values[name] = value;
      events.dispatchEvent(new Event(name));
    },
    on: (name, listener) => events.addEventListener(name, listener),
  };
  const setLanguage = () => document.documentElement.setAttribute("lang", values.lang);
  host.on("lang", setLanguage);
  setLanguage();
  return host;
}

export function pageBody() {
  return /** @type {HTMLElement} */ (document.querySelector("main"));
}
