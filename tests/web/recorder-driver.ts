// The recorder's own outbox and entries, for tests/record/test_mending.py. Each line of input is a command, and each
// line of output says what the page has sent since, and what it lists.
import { Outbox } from "../../pigpile_replay/web/src/link/outbox.ts";
import { Store } from "../../pigpile_replay/web/src/link/storage.ts";
import { Entries } from "../../pigpile_replay/web/src/record/entries.ts";
import type { Answer, Input, InputId, Request } from "../../pigpile_replay/web/src/types.ts";

let store: Store;
let outbox: Outbox;
let entries: Entries;
let version = 0;
const sent: Input[] = [];

const COMMANDS = {
  clearStorage: () => store = new Store("", () => undefined as never),
  load(path: string) {
    // The clock stands still, so every tap is made before a refusal could be seen.
    outbox = new Outbox({ path, isSequence: true, store, send: (input) => sent.push(input), now: () => 0 });
    entries = new Entries(outbox, () => version);
  },
  connect: () => outbox.pump(Infinity),
  answer: (answer: Answer & { id: InputId }) => outbox.answered(answer),
  tap: (request: Request) => outbox.add(request, version),
  undo: () => entries.undo(),
  replace: (key: string, request: Request) => entries.replace(key, request),
  insertBefore: (key: string, request: Request) => entries.insertBefore(key, request),
  leaveOut: (key: string) => entries.leaveOut(key),
  leaveAllOut: () => entries.replaceWaiting([]),
  revert: () => entries.revertChange(),
  retry: (request?: Request) => entries.retry(request),
  skip: () => entries.skip(),
};

let unread = "";
for await (const chunk of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) {
  unread += chunk;
  if (!unread.endsWith("\n")) continue;
  const { command, given, at } = JSON.parse(unread);
  unread = "";
  version = at;
  Reflect.apply(COMMANDS[command as keyof typeof COMMANDS], undefined, given);
  console.log(JSON.stringify({ sent: sent.splice(0), lines: entries?.lines, refused: outbox?.refused }));
}
