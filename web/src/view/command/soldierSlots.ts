// The card's buttons for soldiers: the mark, the drops, and the answer to a request.

import type { AidInfo } from '@tinfront/sim-worker';
import { DROPS } from '../../game/settings/commandBindings';
import { isolate } from '../../game/wording';
import type { Slot } from './card';
import type { Census } from './census';
import { figure } from './facts';
import { type Request, refusalOf, soldierRows } from './soldiers';

function markSlot(pay: number | undefined): Slot {
  return {
    action: 'ping',
    name: 'Mark',
    blurb: 'Send your soldiers to a place, an enemy or a friend. Select some to send only those.',
    picture: 'mark',
    facts: pay ? [`Following pays each ${pay} tin a minute`] : [],
    refusal: pay === undefined ? 'You have no soldiers' : '',
    locked: pay === undefined,
    deed: { aim: { verb: 'mark' } },
  };
}

function dropSlots({ frame }: Census, aids: readonly AidInfo[]): Slot[] {
  return DROPS.flatMap((column) => {
    const aid = aids[column - 1];
    if (!aid) return [];
    const { name, blurb, tin, lasts, unseen } = aid;
    return {
      action: `drop${column}` as const,
      name,
      blurb,
      picture: aid,
      facts: [`Lasts ${figure(lasts)} s`, unseen ? 'Lands anywhere' : 'Lands where your team sees'],
      cost: { tin, oil: 0, supply: 0, time: 0, count: 1, needs: [], onlyOne: false },
      short: { tin: (frame.armies[0]?.tin ?? 0) < tin, oil: false },
      refusal: refusalOf(frame, column - 1),
      locked: false,
      deed: { aim: { verb: 'drop', aid } },
    };
  });
}

export function askingText({ name, aid }: Request): string {
  return `${isolate(name)} asks for ${aid.name.toLowerCase()}`;
}

function answerSlot(request: Request | undefined): Slot {
  return {
    action: 'answer',
    name: 'Answer',
    blurb: request
      ? `${askingText(request)}. Drop it there for ${request.aid.tin} tin.`
      : 'Drop what a soldier asks for, wherever that soldier is.',
    picture: 'answer',
    facts: [],
    refusal: request?.refusal ?? 'Nobody is asking',
    locked: !request,
    deed: { answer: request?.seat },
  };
}

/** `request` is the next to be answered. Only a match that has drops has these buttons. */
export function soldierSlots(
  census: Census,
  aids: readonly AidInfo[],
  request: Request | undefined,
): Slot[] {
  if (!census.commands || census.frame.aids.length === 0) return [];
  return [markSlot(soldierRows(census)[0]?.pay), ...dropSlots(census, aids), answerSlot(request)];
}
