// Keeps the last few arenas built, so that a prepared match or a rematch starts at once.

import type { Materials } from '../materials';
import { ArenaModel, type Layout } from './model';

const KEPT = 2;

export class ArenaModelCache {
  /** In order of use, the latest last. */
  private readonly built = new Map<string, ArenaModel>();

  constructor(private readonly materials: Materials) {}

  /** Older arenas are dropped to make room, but never the one `onShow`. */
  get(layout: Layout, detail: number, onShow?: ArenaModel): ArenaModel {
    const { theme, light, width, props, tiles, relief } = layout;
    const key = JSON.stringify([detail, theme, light, width, props, tiles, relief]);
    const arenaModel = this.built.get(key) ?? new ArenaModel(layout, detail, this.materials);
    this.built.delete(key);
    this.built.set(key, arenaModel);
    for (const [oldKey, old] of this.built) {
      if (this.built.size <= KEPT || old === onShow) continue;
      old.dispose();
      this.built.delete(oldKey);
    }
    return arenaModel;
  }

  dispose(): void {
    for (const arenaModel of this.built.values()) arenaModel.dispose();
    this.built.clear();
  }
}
