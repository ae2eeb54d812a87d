// A name, badge and health bar over each soldier, and a smaller bar over each machine. From above,
// an enemy soldier off the screen keeps its badge, at the edge.

import type { Frame } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { Badge } from '../art/Badge';
import { paintStyle } from '../art/colours';
import './Name.css';
import { isSport } from '../../game/driving';
import { followedBody, readMachines, readTags, seatedBodies } from '../../game/readings';
import { Pinned, type Place } from './Pinned';
import { ReloadRing } from './Ring';
import { isCrowded } from './Scoreboard';
import { drawnBody, useReading, useScene } from './scene';
import './Tags.css';

/** How far above a machine's base its bar floats, in tiles. */
const OVER_MACHINE = {
  above: { standing: 1.7, flying: 0.9 },
  close: { standing: 1.2, flying: 0.4 },
};

/** With many seats, only enemies within this many tiles are worth a place at the edge. */
const NEAR = 24;

/** The bodies that may be pointed to. In a sport the edge is left to the ball or the next gate. */
function readThreats(frame: Frame): number[] {
  if (isSport(frame)) return [];
  const own = isCrowded(frame) ? followedBody(frame) : undefined;
  return seatedBodies(frame)
    .filter(({ x, y }) => !own || Math.hypot(x - own.x, y - own.y) < NEAR)
    .map(({ id }) => id);
}

export function Tags(): JSX.Element[] {
  const scene = useScene();
  const firstPerson = scene.visor.value !== null;
  const threats = useReading(readThreats);
  // From the cockpit the cars ahead are in line, and their names would lie on each other.
  const named = !useReading(({ racers }) => racers.length > 0) || !firstPerson;
  return useReading(readTags).map(({ body, name, colour, side, health, shielded }) => (
    <Pinned
      key={body}
      class={`hud-tag is-${side}`}
      style={paintStyle(colour)}
      locate={() => drawnBody(scene, body)}
      pointing={side === 'enemy' && !firstPerson && threats.includes(body)}
      walled={side !== 'friend'}
    >
      <div class="hud-tag-face">
        {named && <bdi class="clipped outlined">{name}</bdi>}
        <Badge colour={colour} />
        <span class={`hud-bar ${shielded ? 'is-shielded' : ''}`} style={{ '--value': health }} />
        {side === 'own' && <ReloadRing />}
      </div>
    </Pinned>
  ));
}

export function Machines(): JSX.Element[] {
  const { catalog, shown, visor } = useScene();
  const locate = (id: number): Place | undefined => {
    const body = shown.peek().frame.bodies.find((each) => each.id === id);
    if (!body) return undefined;
    const { flying, standing } = OVER_MACHINE[visor.peek() ? 'close' : 'above'];
    const { x, y, z, kind } = body;
    return { x, y, z, top: z + (catalog.kinds[kind]?.gait === 'air' ? flying : standing) };
  };
  return useReading((frame) => readMachines(frame, catalog)).map(({ id, colour, health }) => (
    <Pinned
      key={id}
      class="hud-tag hud-machine"
      style={paintStyle(colour)}
      locate={() => locate(id)}
      walled
    >
      <div class="hud-tag-face">
        <Badge colour={colour} />
        <span class="hud-bar" style={{ '--value': health }} />
      </div>
    </Pinned>
  ));
}
