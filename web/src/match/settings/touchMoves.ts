// What comes of dropping a touch button: it stays on the screen, and never lies on another.

import type { TouchButtonId, TouchPlace, TouchPlaces } from '../../game/settings/touchPlaces';

/** A button on the screen, in pixels. */
export interface Disc {
  id: TouchButtonId;
  x: number;
  y: number;
  radius: number;
}

interface Screen {
  width: number;
  height: number;
  leftHanded: boolean;
}

/** The least room between a button and the screen's edge, in pixels. */
const EDGE = 12;

function onScreen(disc: Disc, { width, height }: Screen): Disc {
  const within = (at: number, size: number): number =>
    Math.min(Math.max(at, disc.radius + EDGE), size - disc.radius - EDGE);
  return { ...disc, x: within(disc.x, width), y: within(disc.y, height) };
}

export function placeOf(disc: Disc, screen: Screen): TouchPlace {
  const { x, y } = onScreen(disc, screen);
  return { x: (screen.leftHanded ? screen.width - x : x) / screen.width, y: y / screen.height };
}

const apart = (a: Disc, b: Disc): number => Math.hypot(a.x - b.x, a.y - b.y);
const overlap = (a: Disc, b: Disc): boolean => apart(a, b) < a.radius + b.radius - 1;

/**
 * The places that change. Dropped on another button, the two swap. Dropped against one, it goes
 * beside it, or with no room there, back where it was.
 */
export function dropButton(from: Disc, to: Disc, others: Disc[], screen: Screen): TouchPlaces {
  let at = onScreen(to, screen);
  const under = others.find((other) => apart(at, other) < other.radius);
  if (under) return { [from.id]: placeOf(under, screen), [under.id]: placeOf(from, screen) };
  const touched = others.find((other) => overlap(at, other));
  if (touched) {
    const scale = (at.radius + touched.radius) / apart(at, touched);
    const [x, y] = [touched.x + (at.x - touched.x) * scale, touched.y + (at.y - touched.y) * scale];
    at = onScreen({ ...at, x, y }, screen);
  }
  const stays = apart(from, to) === 0 || others.some((other) => overlap(at, other));
  return stays ? {} : { [from.id]: placeOf(at, screen) };
}
