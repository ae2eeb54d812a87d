// The page's canvas. It passes it between the menus, a match and the editor, one at a time.

import { editorCanvas } from './editorCanvas';
import { ThreeMatchRenderer } from './matchRenderer';
import { ThreeMenuRenderer } from './menuRenderer';
import { Renderer } from './renderer';
import type { EditorRenderer, MenuRenderer, RenderOptions, Stage } from './types';

/** Throws `NoWebGlError` in a browser without WebGL 2. */
export function createStage(container: HTMLElement, options: RenderOptions): Stage {
  const renderer = new Renderer(container, options);
  const backdrop = new ThreeMenuRenderer(renderer);
  let redrawEditor: (() => void) | undefined;
  const match = new ThreeMatchRenderer(renderer, () => {
    backdrop.close();
    redrawEditor = undefined;
  });
  renderer.onStale = () => {
    backdrop.redraw();
    redrawEditor?.();
  };

  const menu: MenuRenderer = {
    show({ theme }) {
      match.close();
      redrawEditor = undefined;
      backdrop.open(theme);
    },
    showStand(dress) {
      backdrop.setDress(dress);
      if (match.arena && dress) backdrop.open(match.arena.theme);
      else if (match.arena) backdrop.close();
      match.cover(dress !== null);
    },
  };

  const editor: EditorRenderer = {
    open(onStale) {
      backdrop.close();
      match.cancelPreparing();
      match.close();
      redrawEditor = onStale;
      return editorCanvas(renderer);
    },
  };

  return { menu, match, editor, configure: (changed) => renderer.configure(changed) };
}
