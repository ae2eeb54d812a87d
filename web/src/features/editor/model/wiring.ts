// Wires switches, plates and zones to doors and lamps, and pairs portals.

import type { Deed, KitProp, RuleEntry, Spot } from '@tinfront/sim-worker';
import {
  type Blueprint,
  type Cell,
  cellOf,
  holds,
  isOn,
  keyOf,
  middleOf,
  propAt,
  tileAt,
} from './blueprint';
import { relabelled } from './labels';
import { cellUnder, type Image } from './mirror';
import { flood } from './shapes';

/** The radius that a zone on the floor starts with. */
const USUAL_ZONE = 2.5;

export type Link = [Spot, Spot];

/** What the engine says can be done to a tile, the usual thing first. */
export function deedsAt(blueprint: Blueprint, cell: Cell): Deed[] {
  return propAt(blueprint, cell)?.deeds ?? [];
}

export function isPortal(prop: KitProp | undefined): boolean {
  return prop?.info.piece === 'portal';
}

function joinsPortals(blueprint: Blueprint, ends: Link): boolean {
  return ends.every((end) => isPortal(propAt(blueprint, cellOf(end))));
}

/** The first of each set of things that have one key. */
function distinct<Thing>(things: readonly Thing[], key: (thing: Thing) => string): Thing[] {
  const seen = new Set<string>();
  return things.filter((thing) => !seen.has(key(thing)) && seen.add(key(thing)));
}

/** Drops each wire and link whose end has gone. */
export function withSoundWiring(blueprint: Blueprint): Blueprint {
  const rules = blueprint.rules
    .filter(({ when, within }) =>
      within === undefined
        ? propAt(blueprint, cellOf(when))?.triggers
        : holds(blueprint, cellOf(when)),
    )
    .map((rule) => ({
      ...rule,
      at: rule.at.filter((to) => deedsAt(blueprint, cellOf(to)).includes(rule.do)),
    }));
  return {
    ...blueprint,
    links: blueprint.links.filter((ends) => joinsPortals(blueprint, ends)),
    rules: rules.filter(({ at }) => at.length > 0),
  };
}

/**
 * The same after tiles have changed. A wire works a whole door, so it takes in what was added.
 * A board keeps its words.
 */
export function rewired(before: Blueprint, changed: Blueprint): Blueprint {
  const after = relabelled(before, withSoundWiring(changed));
  const isNew = (cell: Cell): boolean => tileAt(before, cell) !== tileAt(after, cell);
  const rules = after.rules.map((rule) => {
    const doors = rule.at.map((to) => flood(after, cellOf(to))).filter((door) => door.some(isNew));
    if (doors.length === 0) return rule;
    return { ...rule, at: distinct([...rule.at, ...doors.flat().map(middleOf)], keyOf) };
  });
  return { ...after, rules };
}

/** Adds the rules that are not there already. */
export function addRules(blueprint: Blueprint, more: readonly RuleEntry[]): Blueprint {
  const fresh = more.map((rule) => ({ ...rule, at: distinct(rule.at, keyOf) }));
  const gist = (rule: RuleEntry): string =>
    [keyOf(rule.when), rule.within, rule.do, rule.for, ...rule.at.map(keyOf).sort()].join(' ');
  return { ...blueprint, rules: distinct([...blueprint.rules, ...fresh], gist) };
}

function nameOf(ends: Link): string {
  return ends.map(keyOf).sort().join(' ');
}

/** Links that would give a portal two twins, or itself. They all go, so that no side is favoured. */
function clashing(links: readonly Link[]): Link[] {
  const ends = distinct(links, nameOf).flat().map(keyOf);
  const isShared = (key: string): boolean => ends.indexOf(key) !== ends.lastIndexOf(key);
  return links.filter((pair) => pair.map(keyOf).some(isShared));
}

/** Adds links, each of which takes its portals from any other. */
export function addLinks(blueprint: Blueprint, more: readonly Link[]): Blueprint {
  const whole = more.filter((ends) => joinsPortals(blueprint, ends));
  const clashes = clashing(whole);
  const fresh = whole.filter((ends) => !clashes.includes(ends));
  const [taken, names] = [fresh.flat().map(keyOf), fresh.map(nameOf)];
  const stays = (ends: Link): boolean =>
    names.includes(nameOf(ends)) || !ends.some((end) => taken.includes(keyOf(end)));
  return { ...blueprint, links: distinct([...blueprint.links.filter(stays), ...fresh], nameOf) };
}

/** Pairs two portals in each copy, unless the copies would clash. */
export function link(
  blueprint: Blueprint,
  one: Cell,
  other: Cell,
  images: readonly Image[],
): Blueprint | undefined {
  const links = images.map((image): Link => [image(middleOf(one)), image(middleOf(other))]);
  const whole = links.filter((ends) => joinsPortals(blueprint, ends));
  return clashing(whole).length > 0 ? undefined : addLinks(blueprint, whole);
}

export function rulesFrom({ rules }: Blueprint, source: Cell): RuleEntry[] {
  return rules.filter(({ when }) => isOn(when, source));
}

/** Wires a source to the whole of a door or to a lamp, or cuts the wire if it is there already. */
export function wire(
  blueprint: Blueprint,
  source: Cell,
  target: Cell,
  images: readonly Image[],
): Blueprint {
  const cuts = rulesFrom(blueprint, source).some(({ at }) => at.some((to) => isOn(to, target)));
  let wired = blueprint;
  for (const image of images) {
    const [from, to] = [cellUnder(image, source), cellUnder(image, target)];
    const leaves = flood(wired, to);
    const rules = wired.rules.map((rule) => {
      const others = rule.at.filter((spot) => !leaves.some((leaf) => isOn(spot, leaf)));
      return isOn(rule.when, from) ? { ...rule, at: others } : rule;
    });
    const joins = !cuts && propAt(wired, from) === propAt(wired, source);
    wired = { ...wired, rules };
    if (joins) wired = joined(wired, from, to, leaves.map(middleOf));
  }
  return withSoundWiring(wired);
}

function joined(blueprint: Blueprint, from: Cell, to: Cell, leaves: Spot[]): Blueprint {
  const prop = propAt(blueprint, to);
  const [deed] = deedsAt(blueprint, to);
  if (!deed) return blueprint;
  const kin = rulesFrom(blueprint, from).find(({ at }) =>
    at.some((spot) => propAt(blueprint, cellOf(spot)) === prop),
  );
  const rule: RuleEntry = kin ?? {
    when: middleOf(from),
    within: propAt(blueprint, from)?.triggers ? undefined : USUAL_ZONE,
    do: deed,
    at: [],
    for: deed === 'toggle' ? undefined : 5,
  };
  const others = blueprint.rules.filter((other) => other !== kin);
  return { ...blueprint, rules: [...others, { ...rule, at: [...rule.at, ...leaves] }] };
}

/** Changes a rule and its twins. With nothing left in `at`, they go. */
export function changeRule(
  blueprint: Blueprint,
  rule: RuleEntry,
  change: Partial<RuleEntry>,
  images: readonly Image[],
): Blueprint {
  const [target = rule.when] = rule.at;
  const isTwin = ({ when, at, do: deed }: RuleEntry): boolean =>
    deed === rule.do &&
    images.some(
      (image) =>
        isOn(when, cellOf(image(rule.when))) && at.some((to) => isOn(to, cellOf(image(target)))),
    );
  const rules = blueprint.rules.map((other) => (isTwin(other) ? { ...other, ...change } : other));
  return withSoundWiring({ ...blueprint, rules });
}
