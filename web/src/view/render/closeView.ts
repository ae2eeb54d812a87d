// What the match renderer asks of the close views, first person and the free camera. Their code
// is in `close/`, and loads when one is first chosen.

import type { EventRow, ProjectileRow } from '@tinfront/sim-worker';
import type { Group, PerspectiveCamera, Scene, Vector2, WebGLRenderer } from 'three';
import type { DrawList } from './drawList';
import type { Box, RenderOptions, Viewpoint } from './types';

/** What the player has chosen, as it stands for one draw. */
export interface Choices {
  view: 'above' | 'first' | Readonly<Viewpoint>;
  options: RenderOptions;
  inset: Box | null;
  /** In CSS pixels. */
  readonly screen: Vector2;
}

/** One match, seen from down among the soldiers. */
export interface CloseView {
  readonly camera: PerspectiveCamera;
  /** What only these views draw. */
  readonly group: Group;
  /** The seat whose head the camera is in. */
  readonly seat: number | undefined;
  readonly zoom: number;
  readonly sighting: number;
  readonly hasInset: boolean;
  cut(): void;
  /** Takes an event that happened `late` seconds ago. */
  react(event: EventRow, late: number): void;
  /** Places the camera, or returns false to leave this draw to the view from above. */
  look(choices: Choices): boolean;
  /** Call it after `look` while the camera is in flight, and so in nobody's head. */
  standOff(): void;
  /** The row to draw for a projectile, so that the viewer's own shots leave the weapon that they see. */
  redirect(projectile: ProjectileRow): ProjectileRow;
  draw(drawList: DrawList, choices: Choices): void;
  /** Draws whatever the picture needs drawn before it. */
  prerender(renderer: WebGLRenderer, scene: Scene): void;
  hides(x: number, y: number, z: number): boolean;
}
