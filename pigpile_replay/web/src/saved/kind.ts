// What each kind of saved screen does in Python's place.
import type { FunctionComponent } from "preact";
import type { Link } from "../link/link.ts";
import type { Request, SavedPage, View } from "../types.ts";

export interface Answers<Shown extends View = View> {
  Screen: FunctionComponent<{ view: Shown }>;
  /**
   * The view at the link's address, which is `link.opening ?? link`, and in its language. It is asked for again at each
   * address and after each request. A field that has not changed should be the same object, or it is drawn anew.
   */
  view(): Shown;
  /** The reply to a request, if it has one, or a promise of that. */
  reply?(request: Request): unknown;
  /** The page's path in the app for an address's fragment, where one page has several. */
  paths?: { read(query: Record<string, string>): string; write(path: string): Record<string, string> };
}

/** A kind of screen. `page.view` is of that kind. */
// deno-lint-ignore no-explicit-any
export type Kind = (page: SavedPage, link: Link) => Answers<any>;
export type Kinds = Partial<Record<View["screen"], Kind>>;
