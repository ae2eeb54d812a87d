// What a commander of soldiers should do next: the first thing that is wanting, in a few words.

import type { Marker } from '@tinfront/sim-worker';
import type { CommandAction } from '../../game/settings/commandBindings';
import type { Device } from '../input/device';
import { type Card, isKind, type Slot } from './card';
import { type Census, isFighter, isIdleWorker, isInArmy, type Kind, nearest } from './census';
import { soldierRows } from './soldiers';

/** More supply is called for when no more than this is left. */
const TIGHT = 2;
/** So many fighters with no orders are worth sending somewhere. */
const SQUAD = 4;

export interface NextStep {
  /** `{action}` stands for the key or button of that action. */
  text: string;
  /** The button to light up. */
  button?: CommandAction;
}

type Rule = (census: Census, card: Card) => NextStep | false | undefined;

function slotFor(
  slots: readonly Slot[],
  wanted: (kind: Kind) => boolean,
): (Slot & { kind: Kind }) | undefined {
  return slots.flatMap((slot) =>
    isKind(slot.picture) && wanted(slot.picture) ? { ...slot, kind: slot.picture } : [],
  )[0];
}

/** The nearest to home that the team does not hold. */
function wantedBeacon({ frame, own, seat }: Census): Marker | undefined {
  const open = frame.markers.filter(
    ({ kind, colour }) => kind === 'beacon' && colour !== seat?.colour,
  );
  return own[0] && nearest(open, own.find(({ kind }) => kind.army.depot) ?? own[0]);
}

const markSoldiers: Rule = (census) => {
  const soldiers = soldierRows(census);
  if (soldiers.length === 0 || soldiers.some(({ mark }) => mark !== undefined)) return undefined;
  const beacon = wantedBeacon(census);
  return {
    text: `Mark ${beacon ? `beacon ${beacon.label}` : 'a target'} for your soldiers`,
    button: 'ping',
  };
};

const addSupply: Rule = ({ frame, own }, { build }) => {
  const { supply = 0, mostSupply = 0 } = frame.armies[0] ?? {};
  const slot = slotFor(build, ({ army }) => army.supplies > 0 && !army.depot);
  const isRising = own.some(({ kind, built }) => kind.army.supplies > 0 && built < 1);
  if (!slot || slot.refusal || isRising || mostSupply - supply > TIGHT) return undefined;
  return { text: `Build more supply: ${slot.name}`, button: slot.action };
};

const addTrainer: Rule = ({ own }, { train, build }) => {
  const recruit = slotFor(train, (kind) => isFighter({ kind }));
  const slot = slotFor(build, ({ army }) => army.makes.includes(recruit?.kind.place ?? -1));
  if (!slot || slot.refusal || own.some(({ kind }) => kind.place === slot.kind.place))
    return undefined;
  return { text: `Build for fighters and guns: ${slot.name}`, button: slot.action };
};

const wakeWorkers: Rule = ({ own }) =>
  own.some(isIdleWorker) && { text: 'Put your idle workers to work', button: 'idleWorker' };

const sendArmy: Rule = (census) => {
  const beacon = wantedBeacon(census);
  const waiting = census.own.filter((body) => isInArmy(body) && !body.busy);
  return (
    beacon &&
    waiting.length >= SQUAD && { text: `Send your army to beacon ${beacon.label}`, button: 'army' }
  );
};

const keepTraining: Rule = ({ frame }, { train }) => {
  const ready = train.filter(({ refusal }) => !refusal);
  const slot = slotFor(ready, (kind) => isFighter({ kind })) ?? ready[0];
  return (
    slot &&
    frame.queues.length === 0 && { text: `Keep training: ${slot.name}`, button: slot.action }
  );
};

const RULES = [markSoldiers, addSupply, addTrainer, wakeWorkers, keepTraining, sendArmy];

/** Nothing, unless the viewer commands soldiers and the match is under way. */
export function nextStep(census: Census, card: Card, on: Device): NextStep | undefined {
  if (card.soldiers.length === 0 || census.frame.status.phase !== 'playing') return undefined;
  for (const rule of RULES) {
    const step = rule(census, card);
    if (step) return on === 'mouse' ? { ...step, text: `${step.text} {${step.button}}` } : step;
  }
  const beacon = wantedBeacon(census);
  return {
    text: beacon
      ? `Grow your army, and take beacon ${beacon.label}`
      : 'Hold the beacons, and push on to their base',
  };
}
