// Scenes say what changed. Each whole position is put together here, once.

/** @param {Scene[]} scenes @returns {Frame[]} */
export function unroll(scenes) {
  /** @type {Record<string, Card[]>} */
  let zones = {};
  let facts = /** @type {Facts} */ ({});
  let deal = 0;
  /** @type {string[]} */
  const zoneOf = [];
  return scenes.map((scene) => {
    if (scene.kind === "round_started" || scene.kind === "position_set") {
      zones = {};
      zoneOf.length = 0;
      deal += 1;
    }
    if (scene.shifts) zones = { ...zones };
    for (const [id, zone, face, slot = 0] of scene.shifts ?? []) {
      const from = zoneOf[id];
      if (from) zones[from] = zones[from].filter((card) => card.id !== id);
      zones[zone] = [...(zones[zone] ?? []), { id, face, slot }];
      zoneOf[id] = zone;
    }
    facts = { ...facts, ...scene.facts };
    return { scene, facts, zones, deal };
  });
}

/** A reel with the scenes that were appended to it. @param {Reel} reel @param {ReelPart | null} tail @returns {Reel} */
export function spliced(reel, tail) {
  if (!tail) return reel;
  const [scenes, texts] = tail.since;
  return {
    ...reel,
    scenes: reel.scenes.slice(0, scenes).concat(tail.scenes),
    texts: reel.texts.slice(0, texts).concat(tail.texts),
  };
}

/** How many of the rising `values` are at most `limit`. @param {number[]} values @param {number} limit */
export function countUpTo(values, limit) {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (values[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
