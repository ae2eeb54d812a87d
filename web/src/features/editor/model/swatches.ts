// Everything that can be placed, in the palette's groups, with its name and a line on its use.

import type { Catalog, Kit, Piece } from '@tinfront/sim-worker';
import type { Mark, MarkKind } from './blueprint';

export const GROUPS = ['Walls', 'Cover', 'Ground', 'Hazards', 'Doors', 'Places', 'Pads'] as const;
export type Group = (typeof GROUPS)[number];

export type Swatch = { id: string; group: Group; name: string; use: string } & (
  | { prop: number; mark?: undefined }
  | { prop?: undefined; mark: MarkKind }
);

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
  portal: ['Doors', 'Place two, and they pair up.'],
};

const PROPS: Record<string, Partial<Pick<Swatch, 'group' | 'name' | 'use'>>> = {
  block: { name: 'Blocks' },
  void: { name: 'Outside' },
  path: { use: 'Open floor in another cloth, to lead the eye.' },
  patch: { use: 'Open floor in another cloth, to set a place apart.' },
  awning: { name: 'Roof' },
  board: { name: 'Score board', use: 'A wall that shows the score.' },
  glass: { group: 'Walls', use: 'Can be seen through, and shot to pieces.' },
  fence: { group: 'Walls', use: 'Stops feet, and can be seen through.' },
  supplies: {
    group: 'Pads',
    name: 'Supplies',
    use: 'Shot open for something from the crate table.',
  },
  lamp: { group: 'Cover', use: 'Shot or switched off, it leaves a dark corner.' },
  canister: { use: 'Skitters about when it is shot, then blows up.' },
  heap: { group: 'Places', use: 'Tin for Command’s workers. Each base needs some nearby.' },
  'oil-can': { group: 'Places', use: 'In Command, a pump built on it gives oil.' },
  fir: { group: 'Walls', use: 'Stops feet and an army’s sight, until it is felled.' },
  rock: { group: 'Walls', use: 'Seals a way until it is broken.' },
  door: { use: 'Opens for anyone near. A wire can lock it.' },
  press: { use: 'A gate that crushes. It must open from both sides.' },
};

/** These lead their groups. The rest follow in the kit's order. */
const FIRST = ['block', 'books', 'crate', 'bush', 'floor', 'path', 'patch', 'void', 'door', 'gate'];

const PLACES: [Mark['kind'], string][] = [
  ['spawn', 'Where soldiers come in. Drag one to move it.'],
  ['base', 'A team’s home. It needs a spawn within 7 tiles.'],
  ['zone', 'Territory and Conquest need exactly three. In Command, a site for a new base.'],
  ['centre', 'Where the bacon, the first hardzone and the last ring go.'],
  ['arrival', 'Where Survival’s waves come in.'],
];

function nameOf(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');
}

export function supplyName(id: string, { weapons }: Pick<Catalog, 'weapons'>): string {
  return weapons.find((weapon) => weapon.id === id)?.name ?? nameOf(id);
}

export function swatchesOf(kit: Kit, catalog: Pick<Catalog, 'weapons'>): Swatch[] {
  const rank = ({ id }: Swatch): number => (FIRST.includes(id) ? FIRST.indexOf(id) : FIRST.length);
  const props = kit.props.map(({ info: { id, piece } }, prop): Swatch => {
    const [group, use] = PIECES[piece];
    return { id, prop, group, use, name: nameOf(id), ...PROPS[id] };
  });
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
  props.sort((a, b) => rank(a) - rank(b));
  const deposits = props.filter(({ group }) => group === 'Places');
  return [...props.filter((prop) => !deposits.includes(prop)), ...places, ...deposits, ...pads];
}
