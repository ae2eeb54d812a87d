// The one line that tells a unit's driver what it can do next.

import type { Catalog, Frame } from '@tinfront/sim-worker';
import { followedBody, weaponInfo } from '../../../game/readings';

/** The line names controls in braces, as a hint does. */
export function nextMove(frame: Frame, catalog: Catalog): string | null {
  const [[unit], body] = [frame.lent, followedBody(frame)];
  if (!unit || !body || body.health <= 0) return null;
  if (body.act === 'rising') return unit.deployed ? 'Deploying' : 'Packing up';
  if (body.act === 'working') return 'At work. Move away to stop';
  if (unit.load > 0) return 'Carry the load to your base';
  if (unit.carries > 0) return 'Go up to a heap or a building, and work with {use}';
  if (body.concealed) return 'Hidden. Spring out with {fire}';
  if (unit.deployed && unit.lobs) return 'Shell the ring, or pack up with {ability}';
  if (unit.deployed) return 'Pack up with {ability} to move';
  if (unit.deploys) return 'Deploy with {ability}';
  const spell = weaponInfo(catalog, unit.spell)?.name;
  if (spell && frame.status.ability === 1) return `Cast ${spell} at the ring with {ability}`;
  if (unit.melee) return 'Close in, and strike with {fire}';
  if (unit.lobs) return 'Put the ring on an enemy, and fire';
  if (unit.reach > 0) return 'Bring an enemy into range, and shoot with {fire}';
  return spell ? 'Keep out of harm until your energy is back' : 'Unarmed. Stay near your army';
}
