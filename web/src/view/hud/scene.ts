// What every part of the HUD reads, and the two ways to read it: by value, or on every frame.

import { computed, type ReadonlySignal } from '@preact/signals';
import type { Catalog, Command, Frame, MatchInfo, Shown } from '@tinfront/sim-worker';
import equal from 'fast-deep-equal';
import { createContext, type FunctionComponent } from 'preact';
import { useContext, useLayoutEffect, useMemo } from 'preact/hooks';
import type { Action } from '../../game/settings/bindings';
import type { DrawnBody, MatchRenderer, OwnAim, Point } from '../render/types';
import type { News } from './news';
import type { Rim } from './rim';

/** In tiles from a soldier's middle. */
const WITHIN_BODY = 0.35;

export interface HudOptions {
  catalog: Catalog;
  match: MatchInfo;
  renderer: Pick<
    MatchRenderer,
    'bodies' | 'project' | 'camera' | 'hides' | 'floorAt' | 'showInset' | 'hasInset'
  >;
  /** Called when the player picks a weapon on the HUD. */
  onCommand(command: Command): void;
  /** Called when a fallen player asks to watch the next or the previous soldier. */
  onWatch?(way: 1 | -1): void;
  /** Where the player aims, which a turret takes time to reach. */
  aim?(): OwnAim | null;
}

/** Hears a press, and says whether it has taken it for itself. */
export type Claim = (action: Action) => boolean;

/** The HUD's first-person parts, which load with that view. */
export interface Visor {
  Overlay: FunctionComponent;
  /** Goes under the followed soldier's dot on the minimap. */
  Facing: FunctionComponent;
}

export interface Scene extends HudOptions {
  shown: ReadonlySignal<Shown>;
  /** The parts that first person adds, while the camera is in a soldier's eyes. */
  visor: ReadonlySignal<Visor | null>;
  news: News;
  rim: Rim;
  /** Called after each draw of the match, to move elements without rendering them again. */
  movers: Set<() => void>;
  claims: Set<Claim>;
}

export const SceneContext = createContext<Scene | null>(null);

export function useScene(): Scene {
  const scene = useContext(SceneContext);
  if (!scene) throw new Error('This component belongs inside the HUD.');
  return scene;
}

/** A computed signal that stays quiet for as long as `read` gives equal values. */
export function steady<T>(read: () => T): ReadonlySignal<T> {
  let last: T;
  return computed(() => {
    const next = read();
    if (!equal(next, last)) last = next;
    return last;
  });
}

/**
 * Part of the newest frame. The component renders again only when that part changes. `read` is
 * kept from the first render, so it must not depend on props that change.
 */
export function useReading<T>(read: (frame: Frame, shown: Shown) => T): T {
  const { shown } = useScene();
  return useMemo(() => steady(() => read(shown.value.frame, shown.value)), [shown]).value;
}

/** Calls `move` now, and after every draw of the match. */
export function useMover(move: () => void): void {
  const { movers } = useScene();
  useLayoutEffect(() => {
    move();
    movers.add(move);
    return () => {
      movers.delete(move);
    };
  });
}

/** Offers each press to `claim`, before the soldier acts on it. */
export function useClaim(claim: Claim): void {
  const { claims } = useScene();
  useLayoutEffect(() => {
    claims.add(claim);
    return () => {
      claims.delete(claim);
    };
  });
}

/** Whether the camera is in the eyes of whoever stands at a place. */
export function isViewer(scene: Scene, place: Point): boolean {
  const { camera } = scene.renderer;
  if (camera.view !== 'first') return false;
  // A vehicle's hatch is well off its middle.
  if (place === drawnBody(scene, scene.shown.peek().frame.status.eyes)) return true;
  return Math.hypot(place.x - camera.x, place.y - camera.y) < WITHIN_BODY;
}

/** A place that is some way above the floor, whatever its level. */
export function overFloor(
  { renderer }: Scene,
  { x, y }: Point,
  height: number,
): Point & { z: number; top: number } {
  const z = renderer.floorAt(x, y);
  return { x, y, z, top: z + height };
}

export function drawnBody({ renderer }: Scene, id: number | undefined): DrawnBody | undefined {
  return renderer.bodies.find((body) => body.id === id);
}
