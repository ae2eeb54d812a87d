// Edits to whole rectangles: resizing, copying, clearing, moving and pasting.

import type { RuleEntry, Spot } from '@tinfront/sim-worker';
import type { Size } from '../../../view/render/types';
import { type Blueprint, type Cell, floorOf, holds, propAt, sideOf, tileAt } from './blueprint';
import { labelsIn } from './labels';
import {
  type Clipping,
  clearLevels,
  levelAround,
  levelsIn,
  moveLevels,
  pasteLevels,
} from './levels';
import { addMarks, moveMarks } from './marks';
import { cellUnder, headingOf, type Image, propUnder, type Slide, slidesOf } from './mirror';
import { laid, paint, unmark } from './paint';
import { type Box, cellsIn, encloses, footprintOf, isSame, middleOfBox, outwards } from './shapes';
import { addLinks, addRules, type Link, rewired, withSoundWiring } from './wiring';

function wiringUnder(
  { links, rules }: Blueprint,
  to: Image,
): { links: Link[]; rules: RuleEntry[] } {
  return {
    links: links.map(([one, other]) => [to(one), to(other)]),
    rules: rules.map((rule) => ({ ...rule, when: to(rule.when), at: rule.at.map(to) })),
  };
}

/** What lies in a box, as an arena of its own. Where the box passes the edge there is floor. */
export function cutOut(blueprint: Blueprint, box: Box): Blueprint {
  const floor = floorOf(blueprint.kit);
  const tiles = cellsIn(box).map((cell) =>
    holds(blueprint, cell) ? tileAt(blueprint, cell) : floor,
  );
  const shift: Image = ([x, y]) => [x - box.x, y - box.y];
  const { width, height } = box;
  const levels = levelsIn(blueprint, box);
  const part = { ...blueprint, ...wiringUnder(blueprint, shift), width, height, tiles, levels };
  return { ...withSoundWiring(moveMarks(part, (at) => [shift(at)])), ...labelsIn(blueprint, box) };
}

export function copyOf(blueprint: Blueprint, box: Box): Clipping {
  return { ...cutOut(blueprint, box), around: levelAround(blueprint, box) };
}

/** Grows or shrinks about the middle, so that what was mirrored stays so. */
export function resize(blueprint: Blueprint, { width, height }: Size): Blueprint {
  const x = Math.trunc((blueprint.width - width) / 2);
  const y = Math.trunc((blueprint.height - height) / 2);
  return cutOut(blueprint, { x, y, width, height });
}

export function clear(blueprint: Blueprint, box: Box, images: readonly Image[]): Blueprint {
  const bare = paint(blueprint, cellsIn(box), floorOf(blueprint.kit), images);
  return unmark(clearLevels(bare, box, images), ({ at }) => encloses(box, at), images);
}

/** Slides a box and its copies. Wires stretch to follow, and plain floor covers nothing. */
export function move(
  blueprint: Blueprint,
  box: Box,
  step: Spot,
  images: readonly Image[],
): Blueprint {
  const [floor, slides] = [floorOf(blueprint.kit), slidesOf(box, step, images)];
  const bare = { ...blueprint, tiles: laid(blueprint, cellsIn(box), images, () => floor) };
  const landing = outwards({ ...box, x: box.x + step[0], y: box.y + step[1] });
  const tiles = laid(bare, landing, images, ({ x, y }, image) => {
    const prop = lifted(blueprint, { x: x - step[0], y: y - step[1] }, image, images);
    return prop === floor ? undefined : prop;
  });
  const { levels } = moveLevels(blueprint, box, { x: step[0], y: step[1] }, images);
  const slid = moveMarks({ ...blueprint, tiles, levels }, (at) =>
    slides.flatMap((slide) => slide(at)),
  );
  const boards = blueprint.boards.flatMap((entry) => {
    const places = slides.flatMap((slide) => slide(entry.at));
    return places.length > 0 ? places.map((at) => ({ ...entry, at })) : entry;
  });
  return rewired(blueprint, slideWiring({ ...slid, boards }, slides));
}

/** What a copy picks up. A belt or a pane on the mirror's line is its own twin, and turns as it leaves. */
function lifted(blueprint: Blueprint, cell: Cell, image: Image, images: readonly Image[]): number {
  const twin = cellUnder(image, cell);
  const turns =
    [cell, twin].every((each) => headingOf(propAt(blueprint, each)?.info)) &&
    images.slice(1).some((other) => isSame(cellUnder(other, cell), cell));
  return turns ? propUnder(image, blueprint.kit, tileAt(blueprint, cell)) : tileAt(blueprint, twin);
}

/** The two ends of a wire or a link go together where one slide has them both. */
function slideWiring(blueprint: Blueprint, slides: readonly Slide[]): Blueprint {
  const placesOf = (spot: Spot, together?: Slide): Spot[] => {
    const places = [together?.(spot) ?? [], slides.flatMap((slide) => slide(spot))];
    return places.find((each) => each.length > 0) ?? [spot];
  };
  const stays = (spot: Spot): boolean => slides.every((slide) => slide(spot).length === 0);
  const linksFrom = (one: Spot, other: Spot): Link[] =>
    slides.flatMap((slide) =>
      slide(one).flatMap((end) => placesOf(other, slide).map((far): Link => [end, far])),
    );
  const links = blueprint.links.flatMap(([a, b]) => [...linksFrom(a, b), ...linksFrom(b, a)]);
  const rules = blueprint.rules.flatMap((rule) => {
    const from = (when: Spot, slide?: Slide): RuleEntry => ({
      ...rule,
      when,
      at: rule.at.flatMap((to) => placesOf(to, slide)),
    });
    if (stays(rule.when)) return from(rule.when);
    return slides.flatMap((slide) => slide(rule.when).map((when) => from(when, slide)));
  });
  const still = { ...blueprint, links: blueprint.links.filter((ends) => ends.every(stays)) };
  return addRules({ ...addLinks(still, links), rules: [] }, rules);
}

/** Lays a clipping down with its corner on a cell. Plain floor in it covers nothing. */
export function paste(
  blueprint: Blueprint,
  clipping: Clipping,
  corner: Cell,
  images: readonly Image[],
): Blueprint {
  const { kit } = blueprint;
  const [floor, shift]: [number, Image] = [floorOf(kit), ([x, y]) => [x + corner.x, y + corner.y]];
  const cells = outwards({ ...corner, width: clipping.width, height: clipping.height });
  const tiles = laid(blueprint, cells, images, ({ x, y }, image) => {
    const prop = tileAt(clipping, { x: x - corner.x, y: y - corner.y });
    return prop === floor ? undefined : propUnder(image, kit, prop);
  });
  // A base from an arena of the other sort has a footprint of another size here.
  const marks = clipping.marks.map((mark) => {
    const moved = { ...mark, at: shift(mark.at) };
    const isAlike = sideOf(clipping, mark.kind) === sideOf(blueprint, mark.kind);
    return isAlike ? moved : { ...moved, at: middleOfBox(footprintOf(blueprint, moved)) };
  });
  const { levels } = pasteLevels(blueprint, clipping, corner, images);
  const copies = images.map((image) => wiringUnder(clipping, (spot) => image(shift(spot))));
  const [links, rules] = [copies.flatMap((it) => it.links), copies.flatMap((it) => it.rules)];
  const signs = images.flatMap((image) =>
    clipping.boards.map((entry) => ({ ...entry, at: image(shift(entry.at)) })),
  );
  const boards = [...signs, ...blueprint.boards];
  const marked = addMarks({ ...blueprint, tiles, levels, boards }, marks, images);
  return rewired(blueprint, addRules(addLinks(marked, links), rules));
}
