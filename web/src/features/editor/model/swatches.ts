// Everything that can be placed, in the palette's groups, with its name and a line on its use.

import type { Catalog, Kit, KitProp, Piece } from '@tinfront/sim-worker';
import { UPHILL } from '../../../game/arenas/levels';
import { issuedVehicles } from '../../../game/terms';
import type { Mark, MarkKind } from './blueprint';

const GROUPS = [
  'Bases',
  'Levels',
  'Walls',
  'Cover',
  'Ground',
  'Hazards',
  'Doors',
  'Places',
  'Pads',
  'Tanks',
  'Sport',
] as const;
export type Group = (typeof GROUPS)[number];

/** What a swatch lays: one of the kit's props, a mark, ground of some level, or a ramp. */
type Laid =
  | { prop: number; mark?: undefined; level?: undefined; ramp?: undefined }
  | { prop?: undefined; mark: MarkKind; level?: undefined; ramp?: undefined }
  | { prop?: undefined; mark?: undefined; level: number; ramp?: undefined }
  | { prop?: undefined; mark?: undefined; level?: undefined; ramp: true };

export type Swatch = { id: string; group: Group; name: string; use: string } & Laid;
type Words = Partial<Pick<Swatch, 'group' | 'name' | 'use'>>;

/** A new prop finds its group and its line here, by how it behaves. */
const PIECES: Record<Piece, [Group, string]> = {
  wall: ['Walls', 'Stops feet, shots and sight.'],
  low: ['Cover', 'Stops feet. Shots and sight go over it.'],
  bush: ['Cover', 'Hides whoever is in it, until they fire.'],
  roof: ['Cover', 'Hides those under it from those outside.'],
  floor: ['Ground', 'Open floor.'],
  void: ['Ground', 'Cuts the floor away, to shape the outline.'],
  belt: ['Ground', 'Carries whoever is on it.'],
  perch: ['Ground', 'They scatter at gunfire, for all to see.'],
  breakable: ['Hazards', 'Blows up when it is shot.'],
  harm: ['Hazards', 'Burns. There must be a way round it.'],
  door: ['Doors', 'Opens only by a wire, and must open from both sides.'],
  switch: ['Doors', 'Pulled with Use. Join it to a gate, door or lamp with Wire.'],
  plate: ['Doors', 'Works while stood on. Join it to a gate, door or lamp with Wire.'],
  glassDoor: ['Doors', 'Opens for anyone near. Shut, it stops shots but not sight.'],
  button: ['Doors', 'Pressed with Use, or shot. Join it to a gate, door or lamp with Wire.'],
  pane: ['Walls', 'Glass on one edge of a tile that can still be stood on.'],
  screen: ['Walls', 'Stops feet and shots, but not sight. It never breaks.'],
  portal: ['Doors', 'Place two, and they pair up.'],
};

const PROPS: Record<string, Words> = {
  block: { name: 'Blocks' },
  void: { name: 'Outside' },
  path: { use: 'Open floor in another cloth, to lead the eye.' },
  patch: { use: 'Open floor in another cloth, to set a place apart.' },
  awning: { name: 'Roof' },
  board: {
    use: 'A wall that shows the scores, or what you choose in Signs, under the arena’s name.',
  },
  building: { use: 'A wall that no throw clears. Draw it 2 × 2 or larger.' },
  monument: {
    name: 'Landmark',
    use: 'A wall. A block of 3 × 3 to 6 × 6 carries the theme’s giant toy.',
  },
  water: { group: 'Ground', use: 'Stops feet. Shots and sight cross it.' },
  shutter: { use: 'Stays open until a wire shuts it.' },
  'blast-door': { use: 'A slow, heavy gate. It must open from both sides.' },
  keypad: { use: 'Use must be held on it. Join it to a gate, door or lamp with Wire.' },
  glass: { group: 'Walls', use: 'Can be seen through, and shot to pieces.' },
  fence: { group: 'Walls', use: 'Stops feet, and can be seen through.' },
  supplies: {
    group: 'Pads',
    name: 'Supplies',
    use: 'Shot open for something from the crate table.',
  },
  lamp: { group: 'Cover', use: 'Shot or switched off, it leaves a dark corner.' },
  canister: { use: 'Skitters about when it is shot, then blows up.' },
  door: { use: 'Opens for anyone near. A wire can lock it.' },
  press: { use: 'A gate that crushes. It must open from both sides.' },
  picket: { group: 'Tanks', use: 'A fence that stops feet, until any vehicle flattens it.' },
  shrub: { group: 'Tanks', use: 'A bush that any vehicle flattens.' },
  carton: { group: 'Tanks', use: 'Low cover that only the heaviest vehicle flattens.' },
  mount: { group: 'Tanks', name: 'Turret', use: 'A fixed gun, which guards the nearest base.' },
  boost: { group: 'Sport', use: 'Speeds a racer on. Its arrows follow the checkpoints.' },
  ice: { group: 'Sport', use: 'Vehicles and the ball slide on it.' },
  mud: { group: 'Sport', use: 'Slows vehicles and the ball.' },
};

/** These lead their groups. The rest follow in the kit's order. */
const FIRST = [
  ...['block', 'books', 'crate', 'bush', 'floor', 'path', 'patch', 'void'],
  ...['door', 'glass-door', 'gate', 'shutter', 'blast-door', 'press', 'switch', 'button', 'keypad'],
];

const PLACES: [Mark['kind'], string][] = [
  ['spawn', 'Where soldiers come in. Drag one to move it.'],
  ['base', 'A team’s home. It needs a spawn within 7 tiles, or 12 with vehicles.'],
  ['zone', 'Territory and Conquest need exactly three.'],
  ['centre', 'Where the bacon, the first hardzone and the last ring go.'],
  ['arrival', 'Where Survival’s waves come in.'],
];

const COURSES: [Mark['kind'], Group, string, string][] = [
  [
    'protected',
    'Tanks',
    'Protected',
    'Drag an area by a base. Enemies cannot enter it or shoot in.',
  ],
  ['point', 'Tanks', 'Chain', 'Frontline needs five, between the first two bases.'],
  ['goal', 'Sport', 'Goal', 'Drag its net. The nearest base defends it.'],
  ['kickoff', 'Sport', 'Kick-off', 'Drag the area in which the nearest base’s team waits.'],
  [
    'checkpoint',
    'Sport',
    'Checkpoint',
    'Press or drag across the track, in order from the finish.',
  ],
  ['grid', 'Sport', 'Grid', 'A place for each seat, behind the finish, from pole position back.'],
];

type Names = Pick<Catalog, 'weapons' | 'vehicles'>;

const ARMY_PROPS: Record<string, Words> = {
  heap: { use: 'Tin. It goes between a base’s red square and its ring.' },
  'oil-can': { use: 'Oil. It goes between a base’s red square and its ring.' },
  fir: { use: 'Stops feet and sight, until it is felled.' },
  rock: { use: 'Seals a way until it is broken.' },
  landmark: { use: 'A wall. In a match, a block of 4 × 4 or more carries a giant toy.' },
  water: { group: 'Ground', use: 'Stops feet. Flyers, shots and sight cross it.' },
};

const BASES: [Mark['kind'], string, string][] = [
  ['base', 'Start', 'Where an army begins. Drag one to move it.'],
  ['zone', 'Site', 'A place for a new base. Drag one to move it.'],
  ['beacon', 'Beacon', 'Combined Arms needs three or four, on the middle ground.'],
];

const LEVELS = [
  ['Low', 'The lowest ground. It takes high ground away.'],
  ['High', 'Ground one level up. It needs a ramp.'],
  ['Highest', 'Ground two levels up. Its ramp starts from high ground.'],
];

function nameOf(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');
}

/** Whether a swatch is the one for a glyph of the levels. */
export function laysLevel({ level, ramp }: Swatch, glyph: string): boolean {
  return UPHILL[glyph] ? ramp === true : String(level) === glyph;
}

export function supplyName(id: string, { weapons }: Pick<Catalog, 'weapons'>): string {
  return weapons.find((weapon) => weapon.id === id)?.name ?? nameOf(id);
}

function propSwatches(kit: Kit, wordsFor: (prop: KitProp) => Words | undefined): Swatch[] {
  const rank = ({ id }: Swatch): number => (FIRST.includes(id) ? FIRST.indexOf(id) : FIRST.length);
  const swatches = kit.props.flatMap((each, prop): Swatch[] => {
    const [{ id, piece }, words] = [each.info, wordsFor(each)];
    const [group, use] = PIECES[piece];
    return words ? [{ id, prop, group, use, name: nameOf(id), ...PROPS[id], ...words }] : [];
  });
  return swatches.sort((a, b) => rank(a) - rank(b));
}

function levelSwatches(kit: Kit, group: Group): Swatch[] {
  const levels = Array.from({ length: kit.command.levels }, (_, level): Swatch => {
    const [name = `Level ${level}`, use = 'Higher still.'] = LEVELS[level] ?? [];
    return { id: `level ${level}`, group, name, use, level };
  });
  const use = 'Press beside a cliff, or drag along it to set the width.';
  return [
    ...levels.slice(1),
    { id: 'ramp', group, name: 'Ramp', use, ramp: true },
    ...levels.slice(0, 1),
  ];
}

function courseSwatches(catalog: Names): Swatch[] {
  const use = 'Parked for Mixed, on 3 × 3 open tiles. Press it to turn it, or drag it.';
  return [
    ...issuedVehicles(catalog).map(
      ({ id, name }): Swatch => ({
        id: `parked ${id}`,
        group: 'Tanks',
        name,
        use,
        mark: { kind: 'vehicle', gives: id },
      }),
    ),
    ...COURSES.map(([kind, group, name, use]) => ({ id: kind, group, name, use, mark: { kind } })),
  ];
}

function soldierSwatches(kit: Kit, catalog: Names): Swatch[] {
  const places = PLACES.map(
    ([kind, use]): Swatch => ({
      id: kind,
      group: 'Places',
      name: nameOf(kind),
      use,
      mark: { kind },
    }),
  );
  const pads = kit.supplies.map(
    (gives): Swatch => ({
      id: `${gives} pad`,
      group: 'Pads',
      name: supplyName(gives, catalog),
      use: 'A pad that refills. Drag one to move it.',
      mark: { kind: 'pad', gives },
    }),
  );
  const props = propSwatches(kit, ({ armies }) => (armies ? undefined : {}));
  return [
    ...courseSwatches(catalog),
    ...props,
    ...levelSwatches(kit, 'Ground'),
    ...places,
    ...pads,
  ];
}

/** Armies have no use for doors, hazards or pads. */
function armyWords({ info: { id, piece }, armies, holds }: KitProp): Words | undefined {
  if (armies || id in ARMY_PROPS) return { group: holds ? 'Bases' : 'Walls', ...ARMY_PROPS[id] };
  if (['board', 'building', 'monument'].includes(id)) return undefined;
  if (['Tanks', 'Sport'].includes(PROPS[id]?.group ?? '')) return undefined;
  if (piece === 'wall') return { use: 'Stops feet and sight, and cannot be broken.' };
  if (piece === 'low') return { group: 'Walls', use: 'Stops feet, and cannot be broken.' };
  return piece === 'floor' || piece === 'void' ? {} : undefined;
}

function armySwatches(kit: Kit): Swatch[] {
  const bases = BASES.map(
    ([kind, name, use]): Swatch => ({ id: kind, group: 'Bases', name, use, mark: { kind } }),
  );
  const props = propSwatches(kit, armyWords);
  const isShared = ({ id }: Swatch): number => Number(!(id in ARMY_PROPS));
  props.sort((a, b) => isShared(a) - isShared(b));
  return [...bases, ...levelSwatches(kit, 'Levels'), ...props];
}

/** What suits an arena for armies, or one for soldiers, a group at a time. */
export function swatchesOf(kit: Kit, catalog: Names, forArmies: boolean): [Swatch, ...Swatch[]] {
  const swatches = forArmies ? armySwatches(kit) : soldierSwatches(kit, catalog);
  swatches.sort((a, b) => GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group));
  return swatches as [Swatch, ...Swatch[]];
}
