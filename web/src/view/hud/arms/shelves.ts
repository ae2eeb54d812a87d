// What the supplies menu offers a soldier now: things to buy, aids to ask for, and the team's affairs.

import type { Catalog, Frame, SoldierRow, Verb, WareRow } from '@tinfront/sim-worker';
import { followedSoldier } from '../../../game/readings';
import type { IconName } from '../../../ui/Icon';
import { type TeamChoice, teamChoices } from './team';

/** The picture of a weapon or an aid, the look of a kind, or an icon. */
export type Picture = { weapon: string } | { vehicle: string } | { icon: IconName };

export interface Item {
  name: string;
  picture: Picture;
  verb: Verb;
  detail: string;
  /** Why it cannot be chosen. Empty if it can. */
  refusal: string;
  tin?: number;
  locked?: boolean;
  /** Whether it is carried, asked for, called or voted for already. */
  chosen: boolean;
  /** A few characters in place of a price. */
  note?: string;
  /** What it asks before a second press does it. */
  warning?: string;
}

export interface Shelf {
  name: string;
  items: Item[];
}

export function pictureOf(
  { weapon, vehicle }: Catalog['wares'][number],
  catalog: Catalog,
): Exclude<Picture, { icon: IconName }> {
  return vehicle === undefined
    ? { weapon: catalog.weapons[weapon ?? -1]?.look ?? '' }
    : { vehicle: catalog.kinds[catalog.vehicles[vehicle]?.kind ?? -1]?.look ?? '' };
}

function wareItem({ ware, refusal, locked, carried }: WareRow, catalog: Catalog): Item[] {
  const info = catalog.wares[ware];
  if (!info) return [];
  const { id, name, blurb, tin } = info;
  const picture = pictureOf(info, catalog);
  return [
    { name, picture, verb: { buy: id }, detail: blurb, refusal, tin, locked, chosen: carried },
  ];
}

function aidItems({ request }: SoldierRow, { aids }: Catalog): Item[] {
  return aids.map(({ id, name, blurb }, aid) => ({
    name,
    picture: { weapon: id },
    verb: { ask: id },
    detail: `${blurb} Your commander pays.`,
    refusal: '',
    chosen: request === aid,
  }));
}

function squadItem({ squad, mostSquad, callable }: SoldierRow): Item {
  const leads = squad > 0;
  return {
    name: leads ? 'Dismiss squad' : 'Call a squad',
    picture: { icon: 'friends' },
    verb: 'callSquad',
    detail: leads ? 'They go back to the army.' : `Up to ${mostSquad} units nearby follow you.`,
    refusal: leads || callable > 0 ? '' : 'No units are near enough to call.',
    chosen: leads,
    note: String(squad || callable || ''),
  };
}

export function isDriving({ bodies }: Frame, own: SoldierRow): boolean {
  return bodies.find(({ id }) => id === own.body)?.vehicle !== undefined;
}

function teamItems(frame: Frame, own: SoldierRow): Item[] {
  const warnings: Partial<Record<TeamChoice['verb'], string>> = {
    // Alone among bots, one vote carries it.
    surrender: 'Choose it again to vote for giving up.',
    ...(isDriving(frame, own) && {
      takeChair: 'Your vehicle will be lost. Choose it again to go.',
    }),
  };
  return teamChoices(frame).map(({ verb, name, icon, detail, refusal, voted, tally }) => ({
    ...{ name, verb, detail, refusal },
    picture: { icon },
    chosen: voted,
    note: tally,
    warning: voted ? undefined : warnings[verb],
  }));
}

/** Empty for anyone who is not a soldier beside an army. */
export function readShelves(frame: Frame, catalog: Catalog): Shelf[] {
  const own = followedSoldier(frame);
  if (!own) return [];
  const wares = frame.wares.flatMap((row) => wareItem(row, catalog));
  return [
    { name: 'Weapons', items: wares.filter(({ picture }) => 'weapon' in picture) },
    { name: 'Vehicles', items: wares.filter(({ picture }) => 'vehicle' in picture) },
    { name: 'Ask for', items: aidItems(own, catalog) },
    { name: 'Team', items: [squadItem(own), ...teamItems(frame, own)] },
  ].filter(({ items }) => items.length > 0);
}

/** The wares that could be bought at this moment and are not carried already, cheapest first. */
export function affordable({ wares }: Frame): WareRow[] {
  return wares.filter(({ refusal, carried }) => !refusal && !carried);
}
