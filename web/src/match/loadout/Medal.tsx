// A perk's picture: an icon on an enamel disc, whose colour tells what kind of perk it is.

import type { JSX } from 'preact';
import { Icon, type IconName } from '../../ui/Icon';

/** Perks that act on the body, on weapons, on the senses and on supplies. */
const ENAMEL = { body: '#bfe0f7', arms: '#ffc9b5', senses: '#d8cdf6', kit: '#cfe8b4' };

type Design = readonly [IconName, keyof typeof ENAMEL];

/** A perk that is only in the data gets the plain medal. */
const PLAIN: Design = ['star', 'kit'];
const DESIGNS: Readonly<Record<string, Design>> = {
  'fleet-foot': ['fast', 'body'],
  'heavy-casting': ['heart', 'body'],
  'thin-tin': ['bolt', 'arms'],
  'thick-paint': ['shield', 'body'],
  'deep-drum': ['scores', 'arms'],
  'nimble-fingers': ['reload', 'arms'],
  'hair-trigger': ['touch', 'arms'],
  'steady-hand': ['crosshair', 'arms'],
  bowler: ['send', 'arms'],
  'big-ears': ['signal', 'senses'],
  spyglass: ['scope', 'senses'],
  compass: ['map', 'senses'],
  'self-winding': ['rematch', 'body'],
  scrapper: ['trophy', 'kit'],
  tinsmith: ['plus', 'kit'],
  quartermaster: ['download', 'kit'],
  sandbag: ['home', 'body'],
  enamel: ['flame', 'body'],
  'bayonet-drill': ['edit', 'arms'],
  'spring-loaded': ['clock', 'body'],
  'fresh-paint': ['person', 'body'],
  'felt-boots': ['slow', 'senses'],
  firecracker: ['star', 'arms'],
  tinkerer: ['bot', 'kit'],
  juggler: ['swap', 'kit'],
};

export function Medal({ perk }: { perk: string }): JSX.Element {
  const [icon, kind] = DESIGNS[perk] ?? PLAIN;
  return (
    <span class="loadout-medal" style={{ backgroundColor: ENAMEL[kind] }}>
      <Icon name={icon} />
    </span>
  );
}
