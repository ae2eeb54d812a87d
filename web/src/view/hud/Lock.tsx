// A launcher's lock: brackets that close on its target, and a warning for the one locked onto.

import type { JSX } from 'preact';
import { Icon } from '../../ui/Icon';
import './Lock.css';
import { readLock, readThreat } from '../../game/readings';
import { Pinned, type Place, partWayUp } from './Pinned';
import { Ring } from './Ring';
import { drawnBody, useReading, useScene } from './scene';

const BRACKETS = 'M-22-11v-11h11M22-11v-11H11M-22 11v11h11M22 11v11H11';

export function Lock(): JSX.Element | null {
  const scene = useScene();
  const lock = useReading(readLock);
  if (!lock) return null;
  const { target, progress } = lock;
  const locked = progress === 1;
  const locate = (): Place | undefined => {
    const body = drawnBody(scene, target);
    if (body) return { x: body.x, y: body.y, top: partWayUp(body, 1 / 3) };
    const row = scene.shown.peek().frame.bodies.find(({ id }) => id === target);
    return row && { x: row.x, y: row.y, top: row.z };
  };
  // A lock reaches further than the screen, so it goes to the edge with its target.
  return (
    <Pinned class={`hud-lock ${locked ? 'is-locked' : ''}`} locate={locate} pointing>
      <svg
        class="hud-lock-brackets"
        viewBox="-24 -24 48 48"
        style={{ '--value': progress }}
        aria-hidden="true"
      >
        <path d={BRACKETS} stroke="var(--ink)" stroke-width="6" />
        <path d={BRACKETS} stroke="var(--paint)" stroke-width="3" />
      </svg>
      <Ring value={progress} paint="var(--paint)" />
      {locked && <b class="outlined">Locked</b>}
    </Pinned>
  );
}

export function LockWarning(): JSX.Element | null {
  const threat = useReading(readThreat);
  // One who locks on from out of sight is not in the frame, and is known only by the event.
  const locked = useScene().news.locks.items.value.length > 0 || threat === 'locked';
  if (!threat && !locked) return null;
  return (
    <p class={`hud-pill hud-lock-warning ${locked ? 'is-urgent' : ''}`}>
      <Icon name="warning" /> {locked ? 'Rocket lock! Take cover' : 'A launcher is locking on'}
    </p>
  );
}
