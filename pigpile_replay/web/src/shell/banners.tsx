// What the reader must not miss: a lost connection, a refusal, and news of the game's file.
import type { Ref } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { FileState } from "../types.ts";
import { Button, IconButton } from "./controls.tsx";
import { usePage } from "./page.ts";

function Banner(
  { kind, text, close, node }: { kind: string; text: string; close?: () => void; node?: Ref<HTMLDivElement> },
) {
  const { say } = usePage();
  return (
    <div class={`pp-banner pp-${kind}`} role="alert" ref={node}>
      <span>{text}</span>
      {close && <IconButton name={`close-${kind}`} icon="close" label={say("close")} onClick={close} />}
    </div>
  );
}

export function ConnectionBanner() {
  const { link, say } = usePage();
  if (link.connection === "up") return null;
  const whyLocked = link.boot.guest ? "link_dead" : "locked_out";
  const why = say(link.connection === "locked" ? whyLocked : `no_${link.host.kind}`);
  const n = link.view ? link.outbox.waiting.length : 0;
  return <Banner kind="offline" text={n ? `${why} ${say("waiting_count", { n })}` : why} />;
}

export function MessageBanner() {
  const { link, text } = usePage();
  const node = useRef<HTMLDivElement>(null);
  // On a long screen, a refusal may appear past the edge.
  useEffect(() => {
    if (link.message?.bad) node.current?.scrollIntoView({ block: "nearest" });
  }, [link.message]);
  if (!link.message) return null;
  return (
    <Banner
      node={node}
      kind={link.message.bad ? "problem" : "news"}
      text={text(link.message.text)}
      close={() => link.clearMessage()}
    />
  );
}

/** What has just been done, with the way back. */
export function Done({ text, undo }: { text: string; undo: () => void }) {
  const { link, say } = usePage();
  return (
    <div class="pp-banner pp-news pp-done" role="status">
      <span>{text}</span>
      <Button name="undo" disabled={link.outbox.busy} onClick={undo}>↶ {say("undo")}</Button>
    </div>
  );
}

export function FileBanners({ file }: { file: FileState }) {
  const { text } = usePage();
  const [read, setRead] = useState(0);
  const { notices, problem } = file;
  return (
    <>
      {problem && <Banner kind="file-problem" text={text(problem)} />}
      {notices.length > 0 && notices.length !== read && (
        <Banner
          kind="file-notice"
          text={text(notices.at(-1)!)}
          close={() => setRead(notices.length)}
        />
      )}
    </>
  );
}
