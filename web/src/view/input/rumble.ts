// Lets a gamepad feel the match: recoil, hits and nearby blasts.

import type { Catalog, EventRow, Frame } from '@tinfront/sim-worker';
import { followedBody, weaponInfo } from '../../game/readings';
import { weaponKick } from '../art/weapons';
import { connectedPads } from './gamepad';

/** Beyond this many tiles a blast is not felt. */
const BLAST_FELT = 9;
/** A crash at this many tiles a second would shake it as hard as it can. */
const HARD_BUMP = 12;

/** How hard an event shakes the player, from 0 to 1. */
function jolt(event: EventRow, frame: Frame, catalog: Catalog): number {
  const { seat } = frame.status;
  if (seat == null) return 0;
  const own = followedBody(frame);
  switch (event.kind) {
    case 'shot':
      // A sentry's shots are its owner's too, but the owner's hands do not feel them.
      if (!own || event.actor !== own.id) return 0;
      return weaponKick(weaponInfo(catalog, event.weapon)?.look ?? '') > 1 ? 0.45 : 0.15;
    case 'hit':
      return event.target === seat ? Math.min(0.8, 0.3 + event.amount / 100) : 0;
    case 'kill':
      if (event.target === seat) return 1;
      return event.seat === seat && event.target !== undefined ? 0.35 : 0;
    case 'glance':
      return event.target === seat ? 0.25 : 0;
    case 'bump':
      if (!own || (event.actor !== own.id && event.victim !== own.id)) return 0;
      return Math.min(0.7, event.amount / HARD_BUMP);
    case 'lock':
      return event.seat === seat || event.target === seat ? 0.3 : 0;
    case 'blast':
      return own ? Math.max(0, 1 - Math.hypot(event.x - own.x, event.y - own.y) / BLAST_FELT) : 0;
    default:
      return 0;
  }
}

/** Gives a function to call once with each new frame. */
export function createRumble(): (frame: Frame, catalog: Catalog, now: number) => void {
  let playing = { strength: 0, until: 0 };
  return (frame, catalog, now) => {
    const strength = frame.events.reduce((most, it) => Math.max(most, jolt(it, frame, catalog)), 0);
    // A new effect replaces the old, so recoil must not cut a blast short.
    if (strength === 0 || (now < playing.until && strength < playing.strength)) return;
    const duration = 30 + 270 * strength ** 2;
    playing = { strength, until: now + duration };
    const effect = { duration, strongMagnitude: strength ** 2, weakMagnitude: strength ** 0.5 };
    for (const pad of connectedPads()) {
      // A pad that cannot rumble refuses, and plays as well without.
      pad.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => {});
    }
  };
}
