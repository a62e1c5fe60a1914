// Reading what app/saved/packing.py has packed.

export function unpacked(text: string) {
  const bytes = Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

/** The packed text in one of the page's own elements. */
export function held(name: "data" | "vega") {
  return document.getElementById(`pp-${name}`)!.textContent!;
}
