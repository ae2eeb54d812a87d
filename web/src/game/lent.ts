// The unit whose controls the followed commander has taken.

import type { Catalog, Frame, KindInfo, LentRow } from '@tinfront/sim-worker';
import { followedBody } from './readings';

/** What the controls need to know of it. It is the same object for as long as its kind is. */
export interface LentUnit
  extends Pick<LentRow, 'eye' | 'reach' | 'least' | 'lobs' | 'melee' | 'castRange' | 'carries'> {
  readonly kind: KindInfo;
}

const units = new WeakMap<KindInfo, LentUnit>();

export function lentUnit(frame: Frame, { kinds }: Catalog): LentUnit | undefined {
  const [row] = frame.lent;
  const kind = row && kinds[followedBody(frame)?.kind ?? -1];
  if (!row || !kind) return undefined;
  const { eye, reach, least, lobs, melee, castRange, carries } = row;
  const unit = units.get(kind) ?? { kind, eye, reach, least, lobs, melee, castRange, carries };
  units.set(kind, unit);
  return unit;
}
