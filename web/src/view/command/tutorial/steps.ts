// The tutorial's seven steps. Each reads how the match stands, so no mistake or order of doing
// things can fail it. Names and prices come from the card, and keys from the bindings.

import type { Order } from '@tinfront/sim-worker';
import type { CommandAction } from '../../../game/settings/commandBindings';
import type { Device } from '../../input/device';
import type { Point } from '../../render/types';
import { type Card, isKind, type Slot } from '../card';
import {
  type Body,
  type Census,
  heartOf,
  isBuilding,
  isFighter,
  isWorker,
  type Kind,
  nearest,
} from '../census';

/** The tiles that the camera must travel, and the fighters that make an army. */
const LOOK_TILES = 8;
const SQUAD = 3;

/** All that a step may go by. */
export interface Situation {
  census: Census;
  card: Card;
  on: Device;
  selected: readonly Body[];
  /** The building in hand. */
  inHand: Kind | null;
  isAiming: boolean;
  /** The last order given. */
  given: Order | null;
  travelled: number;
}

export interface Advice {
  why: string;
  /** `{action}` stands for the key or button of that action. */
  how: string;
  /** The button to light up. `select` is the one that confirms a building. */
  button?: CommandAction | undefined;
  /** A place to point at on the battlefield, and one on the minimap. */
  pointer?: Point | undefined;
  goal?: Point | undefined;
}

type Hint = Omit<Advice, 'why'>;

export interface Step {
  title: string;
  isDone(situation: Situation): boolean;
  advise(situation: Situation): Advice;
}

type Offer = Slot & { kind: Kind };

function offers(slots: readonly Slot[]): Offer[] {
  return slots.flatMap((slot) => (isKind(slot.picture) ? { ...slot, kind: slot.picture } : []));
}

function supplyOf({ card }: Situation): Offer | undefined {
  return offers(card.build).find(({ kind }) => kind.army.supplies > 0 && !kind.army.depot);
}

function recruitOf({ card }: Situation): Offer | undefined {
  return offers(card.train).find(isFighter);
}

function trainerOf(situation: Situation): Offer | undefined {
  const place = recruitOf(situation)?.kind.place ?? -1;
  return offers(situation.card.build).find(({ kind }) => kind.army.makes.includes(place));
}

function standing({ census }: Situation, offer: Offer | undefined): Body[] {
  return census.own.filter(({ kind }) => kind.place === offer?.kind.place);
}

function nameOf(thing: { name: string } | undefined): string {
  return thing?.name.toLowerCase() ?? '';
}

/** Rounded, so that advice changes only when the place has really moved. */
function placeOf(at: Point | undefined): Point | undefined {
  return at && { x: Math.round(at.x * 8) / 8, y: Math.round(at.y * 8) / 8 };
}

function howToBuy(situation: Situation, offer: Offer | undefined, row: 'Train' | 'Build'): Hint {
  if (!offer) return { how: '' };
  const { name, action, refusal, cost, locked } = offer;
  const { on, census } = situation;
  if (locked) return { how: refusal };
  if (refusal) {
    const isEarning = census.frame.tasks.some(({ kind }) => kind === 'gather');
    return isEarning ? { how: `Wait until you have ${cost?.tin} tin.` } : howToGather(situation);
  }
  const how = {
    mouse: `Press {${action}}, or click ${name} on the card.`,
    touch: `Under ${row}, tap ${name}.`,
    gamepad: `Press {${row.toLowerCase()}Menu}, point the stick at ${name}, and press {select}.`,
  }[on];
  return { how, button: action };
}

function howToBuild(situation: Situation, offer: Offer | undefined): Hint {
  if (standing(situation, offer).length > 0)
    return { how: 'It is going up. Wait until it is built.' };
  if (situation.inHand?.place !== offer?.kind.place) return howToBuy(situation, offer, 'Build');
  const how = {
    mouse: 'Put it on open ground with {select}.',
    touch: 'Drag it to open ground if you like, then tap Place.',
    gamepad: 'Steer it to open ground, and press {select}.',
  }[situation.on];
  return { how, button: 'select' };
}

function howToSelectWorker({ on, census }: Situation): Hint {
  const worker = census.own.find(isWorker);
  const name = nameOf(worker?.kind);
  const how = {
    mouse: `{select} a ${name}, or drag a box around several.`,
    touch: `Tap a ${name}, or hold and then drag a box.`,
    gamepad: `Bring the cursor onto a ${name}, and press {select}.`,
  }[on];
  return { how, pointer: placeOf(worker) };
}

function howToGather(situation: Situation): Hint {
  const { census, selected, on } = situation;
  if (!selected.some(isWorker)) return howToSelectWorker(situation);
  const home = census.own.find(isBuilding) ?? { x: 0, y: 0 };
  const heap = nearest(
    census.bodies.filter(({ kind }) => kind.army.holds === 'tin'),
    home,
  );
  const name = nameOf(heap?.kind);
  const how = {
    mouse: `{order} a ${name}.`,
    touch: `Tap a ${name}.`,
    gamepad: `Bring the cursor onto a ${name}, and press {order}.`,
  }[on];
  return { how, pointer: placeOf(heap) };
}

function howToTrain(situation: Situation): Hint {
  const [recruit, { own, frame }] = [recruitOf(situation), situation.census];
  if (recruit?.locked) return howToBuild(situation, trainerOf(situation));
  const queued = frame.queues.filter(({ kind }) => kind === recruit?.kind.place);
  if (
    queued.some(({ refusal }) => refusal) &&
    standing(situation, supplyOf(situation)).every(({ built }) => built === 1)
  ) {
    return howToBuy(situation, supplyOf(situation), 'Build');
  }
  const isOrdered = own.filter(isFighter).length + queued.length >= SQUAD;
  return isOrdered
    ? { how: 'They are in training. Wait for them.' }
    : howToBuy(situation, recruit, 'Train');
}

/** Sites that nobody is known to hold are marked, and an arena lists its starts first. */
function enemyBase({ bodies, frame }: Census): Point | undefined {
  const seen = bodies.find((body) => body.side === 'enemy' && isBuilding(body));
  return placeOf(seen ?? frame.markers.find(({ kind }) => kind === 'site'));
}

function howToAttack(situation: Situation): Hint {
  const { census, selected, on, isAiming } = situation;
  const [army, goal] = [census.own.filter(isFighter), enemyBase(census)];
  if (army.length === 0) return howToTrain(situation);
  const ids = new Set(army.map(({ id }) => id));
  if (census.frame.tasks.some(({ body, kind }) => kind === 'attack' && ids.has(body))) {
    return { how: 'They are on their way. Follow them in.', pointer: placeOf(heartOf(army)), goal };
  }
  if (!selected.some(isFighter)) {
    return {
      how: on === 'touch' ? 'Tap Army, at the edge.' : 'Press {army} to select your army.',
      button: 'army',
    };
  }
  const how = {
    mouse: `${isAiming ? 'Now' : 'Press {attack}, then'} {select} the ring on the minimap.`,
    touch: 'Tap the ring on the minimap, then tap the ground at the arrow.',
    gamepad: 'Follow the arrow to their base, and press {order}.',
  }[on];
  return { how, goal, pointer: goal, button: on === 'mouse' && !isAiming ? 'attack' : undefined };
}

export const STEPS: readonly Step[] = [
  {
    title: 'Look around',
    isDone: ({ travelled }) => travelled >= LOOK_TILES,
    advise: ({ on }) => ({
      why: 'This is your base. The minimap shows the whole table.',
      how: {
        mouse: 'Scroll with {left} {right} {up} {down}, or at the screen’s edge.',
        touch: 'Drag to look around, and pinch to zoom.',
        gamepad: 'Look around with the left stick. The right one zooms.',
      }[on],
    }),
  },
  {
    title: 'Select',
    isDone: ({ selected }) => selected.some(isWorker),
    advise: (situation) => ({
      why: 'Orders go to whoever is selected.',
      ...howToSelectWorker(situation),
    }),
  },
  {
    title: 'Gather',
    isDone: ({ given }) => typeof given?.verb === 'object' && 'gather' in given.verb,
    advise: (situation) => ({
      why: 'Tin pays for everything. Workers carry it home from heaps.',
      ...howToGather(situation),
    }),
  },
  {
    title: 'Build supply',
    isDone: (situation) => standing(situation, supplyOf(situation)).length > 0,
    advise(situation) {
      const supply = supplyOf(situation);
      const why = `Every unit takes up supply. Each ${nameOf(supply)} gives ${supply?.kind.army.supplies} more.`;
      return { why, ...howToBuild(situation, supply) };
    },
  },
  {
    title: 'Build for an army',
    isDone: (situation) =>
      standing(situation, trainerOf(situation)).some(({ built }) => built === 1),
    advise: (situation) => ({
      why: `The ${nameOf(trainerOf(situation))} trains fighters. Its builder goes back to work afterwards.`,
      ...howToBuild(situation, trainerOf(situation)),
    }),
  },
  {
    title: 'Train',
    isDone: ({ census }) => census.own.filter(isFighter).length >= SQUAD,
    advise: (situation) => ({
      why: `Train ${SQUAD} fighters. You can do it from anywhere.`,
      ...howToTrain(situation),
    }),
  },
  {
    title: 'Attack',
    isDone: ({ census }) =>
      census.bodies.some(
        ({ side, health, fullHealth, built }) =>
          side === 'enemy' && built === 1 && health < fullHealth,
      ),
    advise: (situation) => ({
      why: 'An attacking army fights whatever it meets on the way.',
      ...howToAttack(situation),
    }),
  },
];
