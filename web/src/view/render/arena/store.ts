// Keeps the last few arenas built, so that a prepared match or a rematch starts at once.

import type { Materials } from '../materials';
import { Diorama, type Layout } from './diorama';

const KEPT = 2;

export class DioramaStore {
  /** In order of use, the latest last. */
  private readonly built = new Map<string, Diorama>();

  constructor(private readonly materials: Materials) {}

  /** Older arenas are dropped to make room, but never the one `onShow`. */
  get(layout: Layout, detail: number, onShow?: Diorama): Diorama {
    const { theme, light, width, props, tiles } = layout;
    const key = JSON.stringify([detail, theme, light, width, props, tiles]);
    const diorama = this.built.get(key) ?? new Diorama(layout, detail, this.materials);
    this.built.delete(key);
    this.built.set(key, diorama);
    for (const [oldKey, old] of this.built) {
      if (this.built.size <= KEPT || old === onShow) continue;
      old.dispose();
      this.built.delete(oldKey);
    }
    return diorama;
  }

  dispose(): void {
    for (const diorama of this.built.values()) diorama.dispose();
    this.built.clear();
  }
}
