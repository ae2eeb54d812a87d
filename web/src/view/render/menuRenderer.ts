// Chooses the scene behind the menus, and the quality to draw it at.

import type { ArenaInfo } from '@tinfront/sim-worker';
import { hasTheme, loadTheme } from './arena/themes';
import { Menu } from './menu';
import { TOP_TIER } from './quality';
import type { Renderer } from './renderer';
import type { StageSet } from './set';
import type { Dress } from './types';

export class ThreeMenuRenderer {
  private menu: Menu | undefined;
  private dress: Dress | null = null;
  /** The theme to show, which may still be on its way. */
  private wanted: ArenaInfo['theme'] | undefined;

  constructor(private readonly renderer: Renderer) {}

  /** Until a theme comes, or if it never does, the last scene stays. */
  open(theme: ArenaInfo['theme']): void {
    this.wanted = theme;
    if (!hasTheme(theme)) {
      this.menu?.show();
      loadTheme(theme).then(
        () => this.wanted === theme && this.open(theme),
        () => {},
      );
      return;
    }
    if (!this.menu || this.menu.theme !== theme) {
      const { materials, screen } = this.renderer;
      this.menu?.dispose();
      this.menu = new Menu(theme, materials, screen.size, this.isLively, this.present);
    }
    this.menu.showStand(this.dress);
    this.menu.show();
  }

  /** A soldier's dress replaces the parade with one soldier on a stand, and null brings it back. */
  setDress(dress: Dress | null): void {
    this.dress = dress;
    this.menu?.showStand(dress);
  }

  redraw(): void {
    this.menu?.redraw();
  }

  close(): void {
    this.wanted = undefined;
    this.menu?.hide();
  }

  private readonly isLively = (): boolean => {
    const { options, screen } = this.renderer;
    return !options.reducedMotion && (!screen.software || this.dress !== null);
  };

  /** Without a graphics card the parade is one still picture, which can afford the best tier. */
  private readonly present = (set: StageSet, moving: boolean): void => {
    const { renderer } = this;
    const best = renderer.options.quality === 'auto' && !moving;
    renderer.present(set, best ? TOP_TIER : renderer.tierIndex);
  };
}
