// A vehicle's figures in the player's words, each beside the best of any vehicle.

import type { Catalog, VehicleInfo } from '@tinfront/sim-worker';
import { issuedVehicles } from './terms';

export interface Figure {
  label: string;
  text: string;
  /** From 0 to 1, where the best of all has 1. */
  share: number;
}

interface Measure {
  label: string;
  amount(vehicle: VehicleInfo): number;
  text(vehicle: VehicleInfo): string;
}

const short = (amount: number): number => Number(amount.toFixed(2));
const degrees = (radians: number): number => Math.round((radians * 180) / Math.PI);
const percent = (share: number): string => `${Math.round(100 * share)}%`;
const isArmed = ({ gun }: VehicleInfo): boolean => gun !== undefined;

const MEASURES: Measure[] = [
  { label: 'Health', amount: (it) => it.health, text: (it) => `${it.health}` },
  {
    label: 'Speed',
    amount: (it) => it.speed,
    text: (it) => `${Number(it.speed.toFixed(1))} tiles/s`,
  },
  { label: 'Turning', amount: (it) => it.hullTurn, text: (it) => `${degrees(it.hullTurn)}°/s` },
  {
    label: 'Gun',
    amount: (it) => it.damage,
    text: (it) => (isArmed(it) ? `${it.damage} every ${short(it.reload)} s` : 'None'),
  },
  {
    label: 'Range',
    amount: (it) => it.range,
    text: (it) => (isArmed(it) ? `${Math.round(it.range)} tiles` : '–'),
  },
];

export function figuresOf(vehicle: VehicleInfo, catalog: Catalog): Figure[] {
  return MEASURES.map(({ label, amount, text }) => ({
    label,
    text: text(vehicle),
    share: amount(vehicle) / Math.max(1, ...issuedVehicles(catalog).map(amount)),
  }));
}

/** What no bar can show, a sentence each. */
export function traitsOf(vehicle: VehicleInfo): string[] {
  const { armour, traverse, turretTurn, trick } = vehicle;
  const gun = traverse
    ? `Its gun swings ${degrees(traverse)}° each way.`
    : `Its turret turns ${degrees(turretTurn)}° a second.`;
  return [
    `Takes ${percent(armour.front)} of a hit in front, ${percent(armour.side)} on a side and ${percent(armour.rear)} behind.`,
    [isArmed(vehicle) && gun, trick && `Ability: ${trick}.`].filter(Boolean).join(' '),
  ].filter(Boolean);
}
