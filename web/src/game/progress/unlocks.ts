// The looks that levels unlock. Nothing that changes a match is ever locked.

import type { Catalog } from '@tinfront/sim-worker';

export type LookKind = 'figure' | 'trim';

/** A look that is not here is free from the start. */
const LEVELS: Record<LookKind, Readonly<Record<string, number>>> = {
  figure: { scout: 3, hussar: 5, admiral: 9, knight: 15 },
  trim: { copper: 2, jet: 7, pearl: 12 },
};

export interface Unlock {
  kind: LookKind;
  id: string;
  /** Such as "Copper trim". */
  name: string;
  level: number;
}

export function levelFor(kind: LookKind, id: string): number {
  return LEVELS[kind][id] ?? 1;
}

/** In the order that they come. */
export function unlocksIn({ figures, trims }: Catalog): Unlock[] {
  const of = (kind: LookKind, looks: Catalog['figures']): Unlock[] =>
    looks.map(({ id, name }) => ({ kind, id, name: `${name} ${kind}`, level: levelFor(kind, id) }));
  return [...of('figure', figures), ...of('trim', trims)]
    .filter(({ level }) => level > 1)
    .sort((a, b) => a.level - b.level);
}
