// The view from above. It follows one soldier, leaning toward its aim, or shows the whole arena,
// or goes where a commander puts it.

import type { VehicleInfo } from '@tinfront/sim-worker';
import { MathUtils, PerspectiveCamera, Vector2, Vector3 } from 'three';
import { type Moment, STILL } from './actors/moment';
import { propAt, type Tiles } from './arena/grid';
import { clamp01, easing } from './motion';
import type { CommandView, DrawnBody, Point } from './types';

const PITCH = MathUtils.degToRad(57);
/** The vertical field of view, in degrees. An upright screen needs more to stay near. */
const FIELD = { landscape: 30, portrait: 42 };
/** Tiles from the middle to the nearer edge of the screen. Small screens come closer. */
const REACH = { small: 6.4, large: 7.9 };
const LEAN = { most: 2.4, share: 0.26, lag: 0.22, withoutAim: 5 };
/** Down a scope it draws back and leans further, to show 14 tiles along the aim. */
const SCOPE = { reach: 9.7, lean: 5, lag: 0.14 };
/**
 * Whoever may fire is in view up to `height`, with `beyond` tiles to spare for its body. The camera
 * draws back by `slack` more, so that it can still lean.
 */
const THREAT = { beyond: 0.3, height: 0.75, slack: 0.3 };
/**
 * For a vehicle it shows this share of the gun's range, within bounds, and draws back by so many
 * `seconds` of travel. It looks `ahead` by so many more, and further along the gun through the sights.
 */
const DRIVING = {
  range: 0.55,
  least: 9.5,
  most: 12,
  seconds: 0.2,
  ahead: 0.35,
  astray: 0.25,
  lag: 0.5,
};
const GUNSIGHT = { reach: 1.15, lean: 0.62 };
/** It goes this `share` of the way to what lures it, but at most so much of the way to the edge. */
const LURE = { share: 0.6, most: 0.7, lag: 0.35 };
/** How closely it trails a point that it is told to watch, in seconds. */
const FOCUS_LAG = 0.25;
/** How far above its place it starts when a match opens, and after a portal. */
const SINKS_FROM = { opening: 1.3, portal: 1.08 };
/** Tiles of bare table that may show at an edge before the camera shies from it. */
const TABLE_SHOWN = 1.5;
/** How far toward the edge of the screen that may push the soldier. */
const OFF_CENTRE = 0.48;
const LEVEL_LAG = 0.15;
const GLIDE_SECONDS = 0.75;
/** How long it stays to watch the followed soldier topple. */
const MOURNING_SECONDS = 0.8;

export class TopDownCamera {
  readonly camera = new PerspectiveCamera();
  /** How far shaking has moved the picture, which aiming must not feel. */
  readonly shaken = new Vector2();
  /** Whether the player has turned shaking off. */
  steady = false;
  /** A place to watch rather than the followed body, as the ball is in a goal's replay. */
  focus: Point | null = null;
  /** What to lean toward from a vehicle rather than along its gun, as the ball is for a watcher. */
  lure: Point | undefined;
  /** How far the followed unit of an army can attack, which it draws back to show. */
  range = 0;
  /** Each is the point looked at, with the camera's distance from it as `z`. */
  private readonly view = new Vector3();
  private readonly goal = new Vector3();
  private readonly departure = new Vector3();
  private readonly lean = new Vector2();
  /** The followed vehicle's velocity, smoothed so that a crash does not jerk the picture. */
  private readonly travel = new Vector2();
  private readonly watched = new Vector2();
  private followed: number | undefined;
  /** The height of the point looked at. */
  private level = 0;
  private glided = 1;
  private mourning = 0;
  private tremor = 0;
  /** From 0 to 1. */
  private scoped = 0;
  /** `range`, eased so that a gun that deploys does not jerk the picture. */
  private ranged = 0;
  private placed = false;
  private sinksFrom = SINKS_FROM.opening;

  /** It shows `fireWithin` tiles on every side of a soldier: the milder bots fire from no further. */
  constructor(
    private readonly arena: Tiles,
    private readonly fireWithin = 0,
    private readonly vehicles: readonly VehicleInfo[] = [],
  ) {}

  shake(strength: number): void {
    this.tremor = Math.max(this.tremor, strength);
  }

  /** Makes the next update start where it means to be. */
  cut(): void {
    this.placed = false;
    this.sinksFrom = 1;
  }

  /** Cuts to the soldier, even in the middle of a glide: after a portal, or another view. */
  arrive(): void {
    this.placed = false;
    this.sinksFrom = SINKS_FROM.portal;
  }

  /** Stays put for a moment before following anyone else. */
  mourn(): void {
    this.mourning = MOURNING_SECONDS;
  }

  update(
    screen: Vector2,
    body: DrawnBody | undefined,
    reach: number | undefined,
    moment: Moment,
  ): void {
    const { view, goal } = this;
    this.fit(screen);
    const vehicle = this.vehicles[body?.row.vehicle ?? -1];
    if (this.focus) this.frameFocus(this.focus, moment);
    else if (body && vehicle) this.frameVehicle(body, vehicle, reach, moment);
    else if (body) this.frameBody(screen, body, reach, moment);
    else this.frameArena();
    if (!this.placed) {
      view.copy(goal).setZ(goal.z * (moment.calm || !body ? 1 : this.sinksFrom));
      this.mourning = 0;
      this.level = body?.z ?? 0;
    }
    this.level += ((body?.z ?? 0) - this.level) * easing(moment.passed, LEVEL_LAG);
    if (!this.placed || body?.id !== this.followed) {
      this.departure.copy(view);
      this.glided = 0;
      this.followed = body?.id;
      this.placed = true;
    }
    this.mourning -= moment.passed;
    if (this.mourning <= 0) {
      this.glided = Math.min(1, this.glided + moment.passed / (moment.calm ? 0.2 : GLIDE_SECONDS));
      view.lerpVectors(this.departure, goal, MathUtils.smoothstep(this.glided, 0, 1));
    }
    this.place(moment);
  }

  /** Goes to a commander's place at once. It keeps one height, so a cliff never jolts a drag. */
  hold(screen: Vector2, { x, y, reach }: CommandView['camera']): void {
    this.fit(screen);
    this.view.set(x, y, this.distanceFor(reach));
    this.level = 0;
    this.cut();
    this.place(STILL);
  }

  private fit(screen: Vector2): void {
    const { camera } = this;
    camera.aspect = screen.x / screen.y;
    camera.fov = camera.aspect < 1 ? FIELD.portrait : FIELD.landscape;
  }

  /** How far back it must be to show so many tiles from the middle to the nearer edge. */
  private distanceFor(tiles: number): number {
    return tiles / (this.slope * Math.min(1, this.camera.aspect));
  }

  private get slope(): number {
    return Math.tan(MathUtils.degToRad(this.camera.fov / 2));
  }

  private frameBody(
    screen: Vector2,
    body: DrawnBody,
    reach: number | undefined,
    { passed, calm }: Moment,
  ): void {
    const { lean } = this;
    this.scoped += ((body.row.scoped ? 1 : 0) - this.scoped) * easing(passed, SCOPE.lag);
    const usual = Math.min(LEAN.most, (reach ?? LEAN.withoutAim) * LEAN.share) * (calm ? 0.5 : 1);
    const out = body.row.scoped ? SCOPE.lean : usual;
    // Somebody else's aim flicks about without warning, so the camera follows it lazily.
    const part = easing(passed, reach === undefined ? LEAN.lag * 3 : LEAN.lag);
    lean.x += (Math.cos(body.yaw) * out - lean.x) * part;
    lean.y += (Math.sin(body.yaw) * out - lean.y) * part;
    const roominess = MathUtils.smoothstep(Math.min(screen.x, screen.y), 380, 720);
    this.ranged += (this.range - this.ranged) * (this.placed ? easing(passed, DRIVING.lag) : 1);
    const usualReach = MathUtils.lerp(REACH.small, REACH.large, roominess);
    const near = Math.max(usualReach, this.threatReach(), this.ranged);
    const tiles = MathUtils.lerp(near, Math.max(near, SCOPE.reach), this.scoped);
    const distance = this.distanceFor(tiles);
    this.goal.set(body.x + lean.x, body.y + lean.y, distance);
    const halfHeight = distance * this.slope;
    this.favourFloor(
      halfHeight * this.camera.aspect - TABLE_SHOWN,
      halfHeight * 1.15 - TABLE_SHOWN,
    );
    // The edges of the screen belong to the HUD and to thumbs. A hat and tag stand above the feet.
    const most = MathUtils.lerp(LEAN.most, SCOPE.lean, this.scoped);
    // On a phone the menu's buttons stand well in from the side.
    const astray = OFF_CENTRE * MathUtils.lerp(0.5, 1, roominess);
    const aside = Math.max(most, halfHeight * this.camera.aspect * astray);
    const below = Math.max(most, tiles * OFF_CENTRE);
    const above = Math.max(most, below - 1);
    this.goal.x = MathUtils.clamp(this.goal.x, body.x - aside, body.x + aside);
    this.goal.y = MathUtils.clamp(this.goal.y, body.y - below, body.y + above);
    this.keepThreatsInView(body);
  }

  private frameVehicle(
    { x, y, yaw, row }: DrawnBody,
    { range, gun }: VehicleInfo,
    reach: number | undefined,
    { passed, calm }: Moment,
  ): void {
    const { lean, travel, goal } = this;
    this.scoped += ((row.scoped ? 1 : 0) - this.scoped) * easing(passed, SCOPE.lag);
    const slowly = easing(passed, DRIVING.lag);
    travel.x += (row.vx - travel.x) * slowly;
    travel.y += (row.vy - travel.y) * slowly;
    const forGun = MathUtils.clamp(range * DRIVING.range, DRIVING.least, DRIVING.most);
    const standing = Math.max(forGun, this.threatReach());
    const zoom = MathUtils.lerp(1, GUNSIGHT.reach, this.scoped);
    const tiles = standing * zoom + (calm ? 0 : travel.length() * DRIVING.seconds);
    const usual =
      gun === undefined ? 0 : Math.min(LEAN.most, (reach ?? LEAN.withoutAim) * LEAN.share);
    const out = row.scoped ? tiles * GUNSIGHT.lean : usual * (calm ? 0.5 : 1);
    const { lure } = this;
    if (lure) {
      const [east, south] = [lure.x - x, lure.y - y];
      const far = Math.min(Math.hypot(east, south) * LURE.share, tiles * LURE.most);
      this.leanTo(Math.atan2(south, east), far, easing(passed, LURE.lag));
    } else this.leanTo(yaw, out, easing(passed, reach === undefined ? LEAN.lag * 3 : LEAN.lag));
    const ahead = lure ? 0 : DRIVING.ahead * (1 - this.scoped);
    goal.set(x + lean.x + travel.x * ahead, y + lean.y + travel.y * ahead, this.distanceFor(tiles));
    this.shyFromFence({ x, y }, tiles * DRIVING.astray);
  }

  private leanTo(yaw: number, out: number, part: number): void {
    const { lean } = this;
    lean.x += (Math.cos(yaw) * out - lean.x) * part;
    lean.y += (Math.sin(yaw) * out - lean.y) * part;
  }

  /** Keeps the picture on the table, but for that pushes the vehicle only `most` tiles off centre. */
  private shyFromFence({ x, y }: Point, most: number): void {
    const { goal, arena } = this;
    const shy = (wanted: number, body: number, half: number, size: number): number => {
      const margin = Math.min(half - TABLE_SHOWN, size / 2);
      const onTable = MathUtils.clamp(wanted, margin, size - margin);
      return MathUtils.clamp(onTable, Math.min(wanted, body - most), Math.max(wanted, body + most));
    };
    const halfHeight = goal.z * this.slope;
    goal.x = shy(goal.x, x, halfHeight * this.camera.aspect, arena.width);
    goal.y = shy(goal.y, y, halfHeight, arena.height);
  }

  private frameFocus({ x, y }: Point, { passed }: Moment): void {
    const { watched } = this;
    const part = this.placed ? easing(passed, FOCUS_LAG) : 1;
    watched.x += (x - watched.x) * part;
    watched.y += (y - watched.y) * part;
    this.goal.set(watched.x, watched.y, this.distanceFor(DRIVING.least));
  }

  /**
   * The picture's edges, as planes. One that is `half` tiles from the middle passes
   * `(half - lift) / tilt` tiles from the point looked at.
   */
  private get edges(): Record<'north' | 'south' | 'side', { tilt: number; lift: number }> {
    const [sin, cos, { slope }] = [Math.sin(PITCH), Math.cos(PITCH), this];
    const wide = slope * this.camera.aspect;
    return {
      north: { tilt: sin - slope * cos, lift: THREAT.height * (cos + slope * sin) },
      south: { tilt: sin + slope * cos, lift: 0 },
      side: { tilt: Math.hypot(1, wide * cos), lift: THREAT.height * wide * sin },
    };
  }

  /** The least reach that fits everyone who may fire, in tiles to the nearer edge. */
  private threatReach(): number {
    const { north, south, side } = this.edges;
    const { aspect } = this.camera;
    const radius = this.fireWithin + THREAT.beyond + THREAT.slack;
    const halfHeight = (2 * radius + north.lift / north.tilt) / (1 / north.tilt + 1 / south.tilt);
    const halfWidth = radius * side.tilt + side.lift;
    return Math.max(halfHeight, halfWidth / aspect) * Math.min(1, aspect);
  }

  /** Takes back as much of the lean as would hide one of them. A scope gives that up. */
  private keepThreatsInView({ x, y }: DrawnBody): void {
    const { goal, arena, slope, scoped } = this;
    const { north, south, side } = this.edges;
    const radius = this.fireWithin + THREAT.beyond;
    const halfHeight = goal.z * slope;
    const wide = slope * this.camera.aspect;
    // Nobody fires from beyond the fence.
    const [top, bottom] = [Math.max(y - radius, 0), Math.min(y + radius, arena.height)];
    // The picture narrows toward the south, so a soldier who is low in it has less room aside.
    const narrows = wide * Math.cos(PITCH);
    const widest = goal.z * wide - side.lift;
    const safeY = MathUtils.clamp(
      Math.max(goal.y, y - (widest - radius * side.tilt) / narrows),
      bottom - halfHeight / south.tilt,
      top + (halfHeight - north.lift) / north.tilt,
    );
    const halfWidth = widest - narrows * (y - safeY);
    const aside = (toFence: number): number =>
      halfWidth - Math.min(radius * side.tilt, toFence + narrows * radius);
    const safeX = MathUtils.clamp(goal.x, x - aside(arena.width - x), x + aside(x));
    goal.set(MathUtils.lerp(safeX, goal.x, scoped), MathUtils.lerp(safeY, goal.y, scoped), goal.z);
  }

  /** Near the fence, moves the goal to the middle of the floor in view, not to waste the screen. */
  private favourFloor(across: number, down: number): void {
    const { goal, arena } = this;
    let east = 0;
    let south = 0;
    let floor = 0;
    for (let y = Math.floor(goal.y - down); y < goal.y + down; y++) {
      for (let x = Math.floor(goal.x - across); x < goal.x + across; x++) {
        if (propAt(arena, x, y).piece === 'void') continue;
        // A tile counts for as much of it as is in view, so that the camera never steps.
        const share =
          clamp01(across + 0.5 - Math.abs(x + 0.5 - goal.x)) *
          clamp01(down + 0.5 - Math.abs(y + 0.5 - goal.y));
        east += (x + 0.5) * share;
        south += (y + 0.5) * share;
        floor += share;
      }
    }
    if (floor > 0) goal.set(east / floor, south / floor, goal.z);
  }

  private frameArena(): void {
    const { width, height } = this.arena;
    // The near edge looms larger than the far one, so the middle of the picture is south of centre.
    const near = height * 0.45 + 1.5;
    const forDepth = (near * Math.sin(PITCH)) / this.slope;
    const forWidth = (width / 2 + 1) / (this.slope * this.camera.aspect);
    this.goal.set(width / 2, height * 0.55, Math.max(forDepth, forWidth) + near * Math.cos(PITCH));
  }

  private place({ passed, seconds, elapsed, calm }: Moment): void {
    const { camera, view, shaken } = this;
    const tremor = calm || this.steady || elapsed === 0 ? 0 : this.tremor;
    shaken.set(Math.sin(seconds * 71) * tremor, Math.cos(seconds * 53) * tremor);
    this.tremor *= 1 - easing(passed, 0.09);
    camera.position.set(
      view.x + shaken.x,
      this.level + Math.sin(PITCH) * view.z,
      view.y + shaken.y + Math.cos(PITCH) * view.z,
    );
    camera.rotation.set(-PITCH, 0, 0);
    camera.near = view.z * 0.35;
    camera.far = view.z * 2;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }
}
