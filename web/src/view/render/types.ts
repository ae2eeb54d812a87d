// What the rest of the game may ask of the three.js view. Places are in tiles: x east, y south, z up.

import type { ArenaInfo, BodyRow, Catalog, Frame } from '@tinfront/sim-worker';
import type { EditorCanvas } from './editorCanvas';

/** `auto` follows the frame rate; the others pin a tier. */
export type Quality = 'auto' | 'low' | 'high';

export interface RenderOptions {
  quality: Quality;
  /** Also turns off `bob` and `shake`. */
  reducedMotion: boolean;
  /** In first person: degrees from side to side of a 16:9 screen. `FIELD_OF_VIEW.usual` if absent. */
  fieldOfView?: number;
  /** Whether the eye rocks with each step. On if absent. */
  bob?: boolean;
  /** Whether shots, hits and blasts shake the picture, in any view. On if absent. */
  shake?: boolean;
}

/** From above the table, or through the eyes of the soldier that the frames follow. */
export type View = 'above' | 'first';

/** Yaw is in radians from east toward south, and pitch in radians above level. */
export interface Viewpoint {
  x: number;
  y: number;
  z: number;
  yaw: number;
  pitch: number;
}

/** The camera as last drawn. Over armies, `x` and `y` are the middle of the picture. It is reused. */
export interface CameraPose extends Viewpoint {
  /**
   * It is `above` while first person is loading, and while there is nobody to look through. It is
   * `free` for the low part of a flight between a commander's height and somebody's eyes.
   */
  view: View | 'free';
  /** How much sights magnify: 1 at the hip, 3 down the rifle's scope. Divide turning speed by it. */
  zoom: number;
  /** From 0 to 1 as the weapon comes up to the eye. */
  sighting: number;
  /** CSS pixels from the middle of the picture to a place whose angle from it has a tangent of 1. */
  focal: number;
}

/** Where a place falls on the screen. */
export interface Projected extends Point {
  /** A place behind the camera is put far off screen, on the side to turn toward. */
  behind: boolean;
  /** Tiles from the camera. */
  distance: number;
}

/** The newest reading of the player's own aim, which is drawn without waiting for a tick. */
export interface OwnAim {
  yaw: number;
  /** Radians above level. Without it, the frame's is drawn. */
  pitch?: number;
  /** How far from the soldier the pointer or stick points, in tiles. The camera leans by it. */
  reach: number;
  /** Whether to draw an aim line, for players who have no pointer to look at. */
  line?: boolean;
}

/** A seat's body where the last `draw` put it. The objects are reused: read them, do not keep them. */
export interface DrawnBody {
  readonly id: number;
  readonly seat: number;
  readonly colour: number;
  readonly x: number;
  readonly y: number;
  /** The height of its feet. */
  readonly z: number;
  /** For a vehicle: where its turret has got to, and the way that its hull faces. */
  readonly yaw: number;
  readonly hull: number;
  /** The height at which a name tag clears its hat. */
  readonly top: number;
  /** From 0 to 1 as it fades in and out of sight. */
  readonly opacity: number;
  /** The newest row that the engine gave for it. */
  readonly row: BodyRow;
}

/** How a soldier is dressed: the ids of its figure and trim, and its colour's index. */
export interface Dress {
  figure: string;
  trim: string;
  colour: number;
  /** The id of the kit whose gear it wears, and the look of the gun that it holds. */
  kit?: string | undefined;
  weapon?: string | undefined;
}

export interface Point {
  x: number;
  y: number;
}

/** A part of the picture, in CSS pixels from the container's top left corner. */
export type Box = Point & Size;

export interface RenderStats {
  drawCalls: number;
  triangles: number;
  /** The quality tier in use, from 0 (lowest). */
  tier: number;
  /** Geometries and textures held on the graphics card. */
  resources: number;
}

/** The page's canvas. Whichever of its three parts was last shown has it. */
export interface Stage {
  readonly menu: MenuRenderer;
  readonly match: MatchRenderer;
  readonly editor: EditorRenderer;
  /** Applies changed settings at once. */
  configure(options: RenderOptions): void;
}

/** The scene behind the menus. It draws itself, and stops when idle. */
export interface MenuRenderer {
  /** Shows soldiers on parade in this arena's theme. */
  show(arena: ArenaInfo): void;
  /**
   * Puts one soldier, turning on a stand, in place of the parade or the match, until it is given
   * null. It stands in the left 36% of a wide screen, or the top 40% of a tall one.
   */
  showStand(dress: Dress | null): void;
}

export interface EditorRenderer {
  /**
   * Clears the canvas for a picture that the caller draws, until the next menu or match is shown.
   * `onStale` is called whenever that picture needs drawing again.
   */
  open(onStale: () => void): EditorCanvas;
}

/** What an order is for, which chooses the colour of its mark. */
export type Tone = 'move' | 'attack' | 'work';

/** What a commander's interface has the renderer show. It is read on every draw, so change it in place. */
export interface CommandView {
  /** The point of the floor in the middle of the picture, and the tiles from there to the nearer edge. */
  camera: Point & { reach: number };
  /** The ids of the bodies that are selected, and of the one under the pointer. */
  selected: ReadonlySet<number>;
  hovered: number | undefined;
  /** A building that is being placed: its place in the catalog's kinds, and its middle. */
  ghost: (Point & { kind: number; fits: boolean }) | null;
  /** Where an ability would land. */
  aim: (Point & { radius: number }) | null;
  /** A line that is being dragged, for a group to spread along. */
  line: { from: Point; to: Point } | null;
  /** The answers to the latest orders. `at` is on the clock that `draw` is given. */
  marks: readonly (Point & { tone: Tone; at: number; radius: number })[];
}

/** A match as it was last drawn, for whatever aims at the picture or is laid over it. */
export interface DrawnMatch {
  readonly camera: Readonly<CameraPose>;
  /** The bodies that seats drive. In first person the viewer's own is among them. */
  readonly bodies: readonly DrawnBody[];
  /** Whether there was a drone's picture to show. */
  readonly hasInset: boolean;
  /**
   * Writes a place's CSS pixels from the container's top left corner to `out`, perhaps off screen.
   * The result says more, and is reused by the next call.
   */
  project(x: number, y: number, z: number, out: Point): Readonly<Projected>;
  /** Whether a wall, shut door or roof stands between the camera and a place. Never from above. */
  hides(x: number, y: number, z: number): boolean;
  /** The height of the floor at a place. */
  floorAt(x: number, y: number): number;
  /** The place under a pointer, `height` above the followed body's feet. The result is reused. */
  pointAt(clientX: number, clientY: number, height: number): Point;
}

export interface MatchRenderer extends DrawnMatch {
  /** Builds an arena in idle time, so that `show` has nothing left to do. */
  prepare(arena: ArenaInfo): void;
  /** Clears the last match and shows this arena. From here on the caller calls `draw`. */
  show(arena: ArenaInfo, catalog: Catalog): void;
  /** After `show`, loads the theme, and the looks that such frames need. Wait for it, then push. */
  loadFor(frame: Frame): Promise<void>;
  /** The kits' looks load after the first draw. Wait for this where that draw must have them. */
  loadKits(): Promise<void>;
  /**
   * Takes each pulled frame. `lead` is the part of a tick since the frame's; `now` is in ms. In
   * a match with armies, with no `CommandView` and nobody to look through, the camera follows `focus`,
   * or else the followed side's base. Otherwise the camera from above follows `focus`, if there is one.
   */
  push(frame: Frame, lead: number, now: number, focus?: Point | null): void;
  /** Gives the vehicle of a rival who is not in the match, at the tick of the next `push`. */
  setGhost(row: BodyRow | null): void;
  /** Says that the next frame does not follow on from the last, as after a seek. */
  cut(): void;
  /** Draws one animation frame. `ownAim` is null unless the viewer controls the followed seat. */
  draw(now: number, ownAim: OwnAim | null): void;
  /**
   * Chooses the camera, for this match and later ones. A viewpoint is the free camera: it is read
   * on every draw, so steer by changing it. Resolves once the view's code has loaded.
   */
  setView(view: View | Readonly<Viewpoint>): Promise<void>;
  /**
   * Gives the camera to a commander's interface, even from first person, until the next `show` or
   * null. The camera flies there and back.
   */
  setCommandView(view: Readonly<CommandView> | null): void;
  /** The point of the floor under a pointer, whatever its level. The result is reused. */
  groundAt(clientX: number, clientY: number): Point;
  /** Says where in first person to draw what the soldier's drone sees, or not to draw it. */
  showInset(box: Box | null): void;
  readonly stats: Readonly<RenderStats>;
}

/** A canvas off the page, for video and thumbnails. Dispose of it: contexts are few. */
export interface Offscreen {
  /** Its only clock is the `now` given to it, and `project` answers in the canvas's pixels. */
  readonly match: MatchRenderer;
  /** Holds the last `draw` until the next. */
  readonly canvas: HTMLCanvasElement;
  dispose(): void;
}

export interface Size {
  width: number;
  height: number;
}

/** Thrown by `createStage`. Its message is for the player. */
export class NoWebGlError extends Error {
  override readonly name = 'NoWebGlError';

  constructor(options?: ErrorOptions) {
    super(
      'Tinfront needs WebGL 2, which this browser has turned off or does not have. Turn on hardware acceleration, or try another browser.',
      options,
    );
  }
}
