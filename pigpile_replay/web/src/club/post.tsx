// The results and standings as an image and as text. Python has made both.
import { useMemo, useRef } from "preact/hooks";
import { download } from "../shell/browser.ts";
import { Button, Heading } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { svgToPng } from "../table/picture.ts";
import type { PostView } from "../types.ts";

const IMAGE_WIDTH = 1080;

export function Post({ view }: { view: PostView }) {
  const { say, tellNews } = usePage();
  const box = useRef<HTMLTextAreaElement>(null);
  const source = useMemo(() => `data:image/svg+xml,${encodeURIComponent(view.svg)}`, [view.svg]);
  async function saveImage() {
    download(await svgToPng(new Blob([view.svg], { type: "image/svg+xml" }), IMAGE_WIDTH), `${view.file_name}.png`);
  }
  async function copy() {
    try {
      await navigator.clipboard.writeText(view.text);
    } catch { // a phone on the club's network has no clipboard API, since the page is not https
      box.current!.select();
      if (!document.execCommand("copy")) return tellNews("copy_by_hand");
    }
    tellNews("copied");
  }
  return (
    <div class="pp-manage">
      <Heading title={say("post_title")} />
      <div class="pp-bar">
        <Button name="save-image" class="pp-primary" onClick={saveImage}>{say("save_image")}</Button>
        <Button name="copy-text" onClick={copy}>{say("copy_text")}</Button>
      </div>
      <div class="pp-grid pp-post">
        <img src={source} alt={say("post_title")} />
        <textarea ref={box} readOnly data-name="post-text" aria-label={say("post_text")} value={view.text} />
      </div>
    </div>
  );
}
