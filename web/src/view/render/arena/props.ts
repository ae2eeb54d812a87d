// Which model draws each prop, and how a rectangle of it is cut to suit that model.

import { monument, townHouse } from './buildings';
import { crate, die, dominoPile, eraser, matchbox, pencilPile, reel } from './cover';
import {
  board,
  buttonPost,
  coals,
  eastwardBelt,
  fence,
  keypadStand,
  liftCage,
  paneFrame,
  plateRim,
  screen,
  shutterSill,
  sill,
  southwardBelt,
  switchBox,
  turretMount,
} from './fittings';
import { carton, picket, shrub } from './flimsy';
import { type Plot, type Rectangle, split } from './grid';
import { awning, bush, tree } from './shelter';
import { enlarged, lengthwise, type Model, type Recipe, southward } from './site';
import type { Theme } from './theme';
import {
  blocks,
  bookPile,
  bookRow,
  hut,
  LONGEST_WORD,
  mug,
  pencilPot,
  plainBlock,
  standingDominoes,
} from './walls';

const RECIPES = new Map<string, Recipe>([
  ['block', { most: [LONGEST_WORD, 1], model: blocks }],
  ['books', { most: [5, 4], model: bookPile, narrow: lengthwise(bookRow) }],
  ['hut', { most: [6, 4], model: lengthwise(hut) }],
  ['tree', { most: [2, 2], model: tree, round: true }],
  ['domino', { most: [1, 1], model: standingDominoes }],
  ['mug', { most: [4, 4], model: mug, single: pencilPot, round: true }],
  ['crate', { most: [1, 1], model: crate }],
  ['dominoes', { most: [2, 1], model: lengthwise(dominoPile), single: die }],
  ['matchbox', { most: [4, 2], model: lengthwise(matchbox), single: die }],
  ['pencils', { most: [6, 1], model: lengthwise(pencilPile), single: eraser }],
  ['reel', { most: [1, 1], model: reel }],
  ['bush', { most: [1, 1], model: bush }],
  ['awning', { most: [12, 8], model: lengthwise(awning) }],
  ['fence', { most: [6, 1], model: lengthwise(fence) }],
  ['picket', { most: [1, 1], model: picket, turns: true }],
  ['shrub', { most: [1, 1], model: shrub }],
  ['carton', { most: [1, 1], model: carton }],
  ['mount', { most: [1, 1], model: turretMount }],
  ['screen', { most: [4, 2], model: screen }],
  ['board', { most: [16, 16], model: board }],
  ['building', { most: [6, 5], model: townHouse }],
  ['monument', { most: [6, 6], model: monument }],
  ['landmark', { most: [16, 16], model: enlarged(plainBlock, 2) }],
  ['glass', { most: [8, 8], model: sill }],
  ['door', { most: [8, 8], model: sill }],
  ['shutter', { most: [8, 1], model: lengthwise(shutterSill) }],
  ...['east', 'north', 'west', 'south'].map((edge, quarters): [string, Recipe] => [
    `pane-${edge}`,
    { most: [1, 1], model: paneFrame((quarters * Math.PI) / 2) },
  ]),
  ['button', { most: [1, 1], model: buttonPost }],
  ['keypad', { most: [1, 1], model: keypadStand }],
  ['switch', { most: [1, 1], model: switchBox }],
  ['plate', { most: [1, 1], model: plateRim }],
  ['lift', { most: [1, 1], model: liftCage }],
  ['embers', { most: [1, 1], model: coals }],
  ['belt-east', { most: [16, 1], model: eastwardBelt }],
  ['belt-west', { most: [16, 1], model: eastwardBelt }],
  ['belt-north', { most: [16, 1], model: southwardBelt }],
  ['belt-south', { most: [16, 1], model: southwardBelt }],
]);

/** A prop that this interface does not know borrows the look of one that behaves like it. */
const LOOKALIKES = new Map([
  ['low', 'crate'],
  ['bush', 'bush'],
  ['roof', 'awning'],
  ['door', 'door'],
  ['glassDoor', 'door'],
  ['screen', 'screen'],
  ['button', 'button'],
  ['switch', 'switch'],
  ['plate', 'plate'],
  ['belt', 'door'],
]);
/** Without a recipe, these have no part that stands still. */
const ALL_MOVING = ['breakable', 'pane', 'portal', 'harm', 'perch'];
const PLAIN: Recipe = { most: [1, 1], model: plainBlock };

export interface Placement extends Rectangle {
  model: Model;
}

export function placementsOf(plot: Plot, theme?: Theme): Placement[] {
  const { id, piece } = plot.prop;
  const known = theme?.skins?.[id] ?? RECIPES.get(id) ?? RECIPES.get(LOOKALIKES.get(piece) ?? '');
  if (!known && ALL_MOVING.includes(piece)) return [];
  const recipe = known ?? PLAIN;
  // What can be crushed goes a tile at a time.
  const pieces = plot.prop.crush ? split(plot, 1, 1) : split(plot, ...recipe.most);
  if (recipe.turns && plot.depth > plot.width)
    return pieces.map((rectangle) => ({ ...rectangle, model: southward(recipe.model) }));
  return (recipe.round ? pieces.flatMap(squares) : pieces).map((rectangle) => {
    const { width, depth } = rectangle;
    const single = width * depth === 1 ? recipe.single : undefined;
    const narrow = Math.min(width, depth) === 1 ? recipe.narrow : undefined;
    return { ...rectangle, model: single ?? narrow ?? recipe.model };
  });
}

function squares({ x, y, width, depth }: Rectangle): Rectangle[] {
  const side = Math.min(width, depth);
  if (side === 0) return [];
  const rest =
    width > depth
      ? { x: x + side, y, width: width - side, depth }
      : { x, y: y + side, width, depth: depth - side };
  return [{ x, y, width: side, depth: side }, ...squares(rest)];
}
