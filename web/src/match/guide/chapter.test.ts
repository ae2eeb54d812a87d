// The guide leaves nothing of any faction out.

import { expect, test } from 'vitest';
import { engineInfo } from '../../../../core-rs/wasm/pkg/engine.js';
import { kindsAt, kindsOf } from '../../view/command/census';
import { type Branch, makerOf, needsOf, rivalsOf, treeOf } from './chapter';

const { catalog } = engineInfo();
const kinds = kindsOf(catalog);
const flatten = (branches: Branch[]): Branch[] =>
  branches.flatMap((branch) => [branch, ...flatten(branch.opens)]);

test.each(catalog.factions)('the tree of $name has each building once', (faction) => {
  const chapter = { catalog, kinds, faction };
  const branches = flatten(treeOf(chapter));
  const places = branches.map(({ building }) => building.place);
  expect([places[0], places.toSorted()]).toEqual([
    faction.headquarters,
    faction.buildings.toSorted(),
  ]);
  for (const { building, opens } of branches)
    for (const later of opens) expect(needsOf(kinds, later.building)).toContain(building);
  expect(kindsAt(kinds, faction.units).filter((unit) => !makerOf(chapter, unit))).toEqual([]);
});

test('every armed fighter beats something and is beaten by something else', () => {
  const units = kindsAt(
    kinds,
    catalog.factions.flatMap(({ units }) => units),
  );
  for (const unit of units.filter(({ army }) => army.attack && !army.worker)) {
    const { beats, beatenBy } = rivalsOf(kinds, unit);
    expect(Math.min(beats.length, beatenBy.length), unit.name).toBeGreaterThan(0);
    expect(beats.filter((other) => beatenBy.includes(other))).toEqual([]);
  }
});
