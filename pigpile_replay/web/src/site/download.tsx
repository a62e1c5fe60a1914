// Downloading the club's site. Python makes it a little at a time, for as long as it is asked to.
import { useEffect, useState } from "preact/hooks";
import { download } from "../shell/browser.ts";
import { Button, Checkbox, Heading } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { PublishView, SiteOrder, SiteZip } from "../types.ts";

type Choices = Omit<SiteOrder, "number">;

export function SiteDownload({ view }: { view: PublishView }) {
  const { link, say, text } = usePage();
  const [choices, setChoices] = useState<Choices>({ notes: false, anonymous: false, review: false });
  const [order, setOrder] = useState<SiteOrder>();
  const [saved, setSaved] = useState("");
  const isCounted = view.games !== null;

  useEffect(() => {
    if (!isCounted) link.ask({ do: "make_site", order: null });
  }, [isCounted]);

  useEffect(() => {
    if (!order) return;
    let wanted = true;
    const { path } = link;
    async function keepAsking() {
      let zip: SiteZip | null | undefined = null;
      while (wanted && zip === null) zip = await link.ask({ do: "make_site", order });
      if (!wanted) return;
      if (zip) save(zip);
      setSaved(zip?.name ?? "");
      setOrder(undefined);
    }
    keepAsking();
    return () => {
      wanted = false;
      if (link.path === path) link.ask({ do: "make_site", order: null });
    };
  }, [order]);

  function choose(more: Partial<Choices>) {
    setChoices({ ...choices, ...more });
    setSaved("");
  }

  function begin() {
    setSaved("");
    setOrder({ ...choices, notes: choices.notes && !choices.anonymous, number: Date.now() });
  }

  return (
    <div class="pp-manage pp-narrow">
      <Heading title={say("site_title")} />
      <p>{say("site_what")}</p>
      {!isCounted && <p role="status">{say("counting_games")}</p>}
      {view.obstacle && <p role="status">{text(view.obstacle)}</p>}
      {isCounted && !view.obstacle && (
        <>
          <fieldset class="pp-site-choices" disabled={Boolean(order)} aria-label={say("site_title")}>
            <Choice name="anonymous" value={choices.anonymous} set={(anonymous) => choose({ anonymous })} />
            <fieldset class="pp-site-choices" disabled={choices.anonymous}>
              <Choice name="notes" value={choices.notes && !choices.anonymous} set={(notes) => choose({ notes })} />
            </fieldset>
            <Choice name="review" value={choices.review} set={(review) => choose({ review })} />
          </fieldset>
          <div class="pp-bar">
            <Button
              name="download-site"
              class={order ? undefined : "pp-primary"}
              once
              onClick={order ? () => setOrder(undefined) : begin}
            >
              {order ? say("cancel") : say("site_download", { n: view.games! })}
            </Button>
          </div>
          {order && <Waiting view={view} />}
          {saved && <p role="status" data-name="site-saved">{say("site_saved", { name: saved })}</p>}
        </>
      )}
      {view.unreadable.length > 0 && (
        <div class="pp-banner pp-problem pp-site-lines" role="alert">
          {view.unreadable.map((line, n) => <p key={n}>{text(line)}</p>)}
        </div>
      )}
      {view.left_out.map((line, n) => <p key={n} class="pp-aside">{text(line)}</p>)}
    </div>
  );
}

function Choice({ name, value, set }: { name: keyof Choices; value: boolean; set: (value: boolean) => void }) {
  const { say } = usePage();
  return (
    <div>
      <Checkbox name={`site-${name}`} label={say(`site_choice_${name}`)} value={value} set={set} />
      <p class="pp-aside">{say(`site_means_${name}`)}</p>
    </div>
  );
}

function Waiting({ view: { doing, done, total } }: { view: PublishView }) {
  const { say, text } = usePage();
  const label = say("site_title");
  return (
    <>
      {total ? <progress key="known" max={total} value={done} aria-label={label} /> : <progress aria-label={label} />}
      <p role="status">{doing ? text(doing) : say("counting_games")}</p>
    </>
  );
}

function save({ name, base64 }: SiteZip) {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  // `Uint8Array.from` would take seconds over so many megabytes.
  for (let n = 0; n < letters.length; n++) bytes[n] = letters.charCodeAt(n);
  download(new Blob([bytes], { type: "application/zip" }), name);
}
