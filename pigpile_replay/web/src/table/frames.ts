// Scenes say what changed. Each whole position is put together here, once.
import type { Facts, Scene, SceneList, SceneTail } from "../types.ts";

export interface Card {
  id: number;
  /** 0 for a back. */
  face: number;
  slot: number;
}

/** A scene with everything before it applied. `deal` tells one shuffle's card ids from the next. */
export interface Frame {
  scene: Scene;
  facts: Facts;
  zones: Record<string, Card[]>;
  deal: number;
}

export function framesOf(scenes: Scene[]): Frame[] {
  let zones: Frame["zones"] = {};
  let facts = {} as Facts;
  let deal = 0;
  const zoneOf: string[] = [];
  return scenes.map((scene) => {
    if (scene.kind === "round_started" || scene.kind === "position_set") {
      zones = {};
      zoneOf.length = 0;
      deal += 1;
    }
    if (scene.card_moves) zones = { ...zones };
    for (const [id, zone, face, slot] of scene.card_moves ?? []) {
      const from = zoneOf[id];
      if (from) zones[from] = zones[from].filter((card) => card.id !== id);
      zones[zone] = [...(zones[zone] ?? []), { id, face, slot }];
      zoneOf[id] = zone;
    }
    facts = { ...facts, ...scene.facts };
    return { scene, facts, zones, deal };
  });
}

export function withTail(list: SceneList, tail: SceneTail | null | undefined): SceneList {
  if (!tail) return list;
  const [scenes, texts] = tail.since;
  return {
    ...list,
    scenes: list.scenes.slice(0, scenes).concat(tail.scenes),
    texts: list.texts.slice(0, texts).concat(tail.texts),
  };
}

/** The frame as it lies on a real table, where a hand shows only backs to all but its holder. */
export function withHandsDown(frame: Frame, holder: SceneList["perspective"]): Frame {
  const zones = Object.entries(frame.zones).map(([zone, cards]) => {
    const isAnothersHand = zone.startsWith("h") && zone !== `h${holder}`;
    return [zone, isAnothersHand ? cards.map((card) => ({ ...card, face: 0 })) : cards];
  });
  return { ...frame, zones: Object.fromEntries(zones) };
}
