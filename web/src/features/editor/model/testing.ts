// An editor with no screen, for tests.

import { arenaKit, engineInfo } from '../../../../../core-rs/wasm/pkg/engine.js';
import type { CommentedDraft } from '../../../game/arenas/comments';
import { fromDraft, isForArmies, toDraft } from './blueprint';
import { Editing } from './editing';
import type { Mirror } from './mirror';
import { type Swatch, swatchesOf } from './swatches';
import type { Tool } from './tools';

export const kit = arenaKit();
export const { catalog } = engineInfo();
export const swatches = swatchesOf(kit, catalog, false);
export const armySwatches = swatchesOf(kit, catalog, true);
/** What makes a draft one for armies. */
export const FOR_ARMIES = { modes: kit.command.modes, teams: kit.teams };

/** An editor on a drawing, with the steps that a test takes. */
export function bench(drawing: string, mirror: Mirror = 'off', more: Partial<CommentedDraft> = {}) {
  const tiles = `${drawing.trim().split(/\s+/).join('\n')}\n`;
  const draft = { name: 'Test', modes: ['deathmatch'], teams: [0], spawns: [], tiles, ...more };
  const said: string[] = [];
  const palette = isForArmies(draft, kit) ? armySwatches : swatches;
  const editing = new Editing(fromDraft(draft, kit), mirror, palette, (why) => said.push(why));
  const now = () => toDraft(editing.shown.value);
  return {
    editing,
    said,
    now,
    rows: () => now().tiles.trim().replaceAll('\n', ' '),
    levels: () => now().levels?.trim().replaceAll('\n', ' '),
    take: (id: string) => editing.takeSwatch(palette.find((each) => each.id === id) as Swatch),
    drag(tool: Tool, ...path: [number, number][]) {
      const [first, ...rest] = path.map(([x, y]) => ({ x, y }));
      editing.press(first as { x: number; y: number }, tool);
      for (const cell of rest) editing.point(cell);
      editing.release();
    },
  };
}

export const bare = (width: number, height: number) => `${'.'.repeat(width)} `.repeat(height);
