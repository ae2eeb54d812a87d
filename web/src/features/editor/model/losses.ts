// Says what an edit takes away, so that no place, pad, ramp or wire goes unnoticed.

import { countRamps } from '../../../game/arenas/levels';
import { type Blueprint, LISTS, type Mark, nounOf } from './blueprint';

export function lostMarks(before: Blueprint, after: Blueprint): Mark[] {
  const kept = new Set(after.marks.map(({ serial }) => serial));
  return before.marks.filter(({ serial }) => !kept.has(serial));
}

/** All that a floating selection answers for: what it covers, and the twins that it has made. */
export function withCovered(now: Blueprint, liftedFrom: Blueprint): Blueprint {
  return { ...liftedFrom, marks: [...now.marks, ...lostMarks(liftedFrom, now)] };
}

function rampsOf({ levels = '', width }: Blueprint): number {
  return countRamps({ levels, width });
}

/** Such as "2 spawns, the centre and 1 wire". */
export function lossesOf(before: Blueprint, after: Blueprint): string | undefined {
  const lost = lostMarks(before, after);
  const counted = (count: number, one: string, many = `${one}s`): string[] =>
    count > 0 ? [one === 'centre' ? 'the centre' : `${count} ${count === 1 ? one : many}`] : [];
  const parts = [
    ...(Object.keys(LISTS) as Mark['kind'][]).flatMap((kind) =>
      counted(lost.filter((mark) => mark.kind === kind).length, nounOf(before, kind)),
    ),
    ...counted(before.levels === after.levels ? 0 : rampsOf(before) - rampsOf(after), 'ramp'),
    ...counted(before.rules.length - after.rules.length, 'wire'),
    ...counted(before.links.length - after.links.length, 'portal link'),
    ...counted(before.floors.length - after.floors.length, 'floor’s name', 'floors’ names'),
  ];
  return parts.length > 0 ? new Intl.ListFormat('en-GB').format(parts) : undefined;
}

export function removalNotice(losses: string): string {
  return `Removed ${losses}.`;
}
