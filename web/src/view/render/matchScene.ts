// One match on the stage: takes its frames, and lays out everything that moves for each draw.

import type { ArenaInfo, Catalog, EventRow, Frame } from '@tinfront/sim-worker';
import { TICK_RATE } from '@tinfront/sim-worker';
import type { Vector2 } from 'three';
import { hasRanks, isAtTable } from '../../game/chair';
import { ballOf } from '../../game/driving';
import { drawAim, drawOwnRing } from './actors/aim';
import { Clouds } from './actors/clouds';
import { drawMarker } from './actors/markers';
import type { Moment } from './actors/moment';
import { drawPickup } from './actors/pickups';
import { drawProjectile } from './actors/projectiles';
import { Floor } from './arena/floor';
import { type Screened, screenedBy, towers } from './arena/screens';
import type { BodyView } from './bodies/body';
import { BodyList, type SeatedBody } from './bodies/bodyList';
import type { KitArt } from './bodies/kits/kitArt';
import { TopDownCamera } from './camera';
import type { Choices, CloseView } from './closeView';
import type { CommandScene } from './command/commandScene';
import type { CoopMarkers } from './coop/coopMarkers';
import type { DrawList } from './drawList';
import { burst } from './effects/bursts';
import { strike } from './effects/impacts';
import { Particles } from './effects/particles';
import type { FieldArt } from './field/fieldArt';
import { Fixtures } from './fixtures/fixtures';
import { Fog } from './fog';
import type { Markings } from './markings/markings';
import type { Materials } from './materials';
import { Playhead } from './playhead';
import { weaponOf } from './toys/weapons';
import { tremorOf } from './tremor';
import type { CommandView, OwnAim, Point } from './types';
import { Weather } from './weather';

/** Events older than this many ticks happened while nobody was drawing, and are passed over. */
const STALE = 90;
/** The tiles behind a tall building that it can hide from above. */
const TOWER_HIDES = 5;
const RETRY_SECONDS = 5;

export class MatchScene {
  readonly bodies: BodyList;
  readonly floor: Floor;
  readonly view: TopDownCamera;
  /** Command puts its own in place of this. */
  fog: Fog;
  readonly fixtures: Fixtures;
  /** Present once a close view has been chosen. */
  closeView: CloseView | undefined;
  /** Present soon after the first draw of a match that has soldiers. */
  kits: KitArt | undefined;
  private field: FieldArt | undefined;
  private loadingKits: Promise<void> | undefined;
  /** When they are next to be asked for, in the moment's seconds. */
  private kitsDue = -1;
  /** Present in co-op. */
  private coopMarkers: CoopMarkers | undefined;
  /** Present on an arena with room for vehicles, or with protected areas. */
  private markings: Markings | undefined;
  /** Present in a match with armies. */
  command: CommandScene | undefined;
  commandView: Readonly<CommandView> | null = null;
  frame: Frame | undefined;
  private readonly playhead = new Playhead();
  readonly moment: Moment = {
    time: 0,
    ahead: 0,
    elapsed: 0,
    seconds: 0,
    passed: 0,
    calm: false,
  };
  private particles: Particles;
  private readonly clouds = new Clouds();
  private readonly weather: Weather;
  private readonly isBehindTower: Screened;
  private readonly hideable: BodyView[] = [];

  constructor(
    readonly arena: ArenaInfo,
    readonly catalog: Catalog,
  ) {
    this.view = new TopDownCamera(arena, catalog.fireWithin, catalog.vehicles);
    this.floor = new Floor(arena);
    this.particles = new Particles(this.floor);
    this.fixtures = new Fixtures(arena, catalog.kinds);
    this.weather = new Weather(arena);
    this.isBehindTower = screenedBy(arena, towers, TOWER_HIDES);
    this.fog = new Fog(arena, this.fixtures.all);
    this.bodies = new BodyList(catalog, {
      floor: this.floor,
      fixtureAt: (place) => this.fixtures.at(place),
      gloomAt: (place) => this.fog.gloomAt(place),
    });
  }

  /** The body that the frames look through. */
  get eyes(): SeatedBody | undefined {
    return this.bodies.seatedWithId(this.frame?.status.eyes);
  }

  /** Whether the picture is a commander's, which first person gives way to. */
  get commands(): boolean {
    return this.commandView !== null || (this.frame !== undefined && isAtTable(this.frame));
  }

  /** The bodies for which scenery fades: every soldier, and any other behind a tall building. */
  screened(): readonly BodyView[] {
    if (this.command) return this.command.screened();
    const { hideable } = this;
    hideable.length = 0;
    for (const body of this.bodies.all)
      if (body.look.figure || body.seat !== undefined || this.isBehindTower(body))
        hideable.push(body);
    return hideable;
  }

  /** Loads the looks in a frame, and its like: every creature, unit or vehicle. Others load when first seen. */
  async loadFor(frame: Frame, materials: Materials): Promise<void> {
    const { bodies, quest, armies } = frame;
    const coop = quest.length > 0;
    const commands = armies.length > 0;
    const drives = bodies.some(({ vehicle }) => vehicle !== undefined);
    const looks = this.catalog.kinds.flatMap(({ tier }, place) =>
      (coop && tier) ||
      bodies.some(({ kind }) => kind === place) ||
      (drives && this.catalog.vehicles.some(({ kind }) => kind === place))
        ? this.bodies.breeds.load(place)
        : [],
    );
    await Promise.all([
      ...looks,
      coop && this.loadCoopMarkers(),
      (this.arena.centre ?? this.arena.protected ?? this.arena.chain) && this.loadMarkings(),
      commands && this.loadCommand(materials),
    ]);
    if (commands) await this.bodies.army?.loadFor(frame);
  }

  /** A match asks for these by itself, and starts without them. A video must wait for them. */
  loadKits(): Promise<void> {
    const { bodies, catalog } = this;
    this.loadingKits ??= Promise.all([
      import('./bodies/kits/kitArt').then(({ openKitArt }) => openKitArt(bodies, catalog)),
      import('./field/fieldArt').then(({ openFieldArt }) => openFieldArt(bodies, catalog)),
    ]).then((art) => {
      [this.kits, this.field] = art;
    });
    return this.loadingKits;
  }

  hear(frame: Frame, lead: number, now: number, focus?: Point | null): void {
    if (frame === this.frame) return;
    const { tick } = frame.status;
    const skipped = Math.max(0, tick - (this.frame?.status.tick ?? tick));
    const cut = !this.playhead.hear(tick, lead, now);
    if (cut && this.frame) this.view.cut();
    this.frame = frame;
    if (cut) {
      this.particles = new Particles(this.floor);
      this.closeView?.cut();
    }
    this.bodies.hear(frame, cut);
    this.coopMarkers?.hear(frame, this.bodies.seated, cut);
    this.command?.hear(frame, cut, focus);
    this.view.focus = focus ?? null;
    this.clouds.hear(frame.projectiles, cut);
    this.fixtures.hear(frame, cut);
    for (const event of frame.events) {
      if (event.kind === 'lightning' && tick - event.tick <= STALE) this.weather.strike();
      if (!event.seen || tick - event.tick > STALE) continue;
      // Effects from ticks that a slow display skipped start part-way through. One that only waited
      // to be confirmed starts from its beginning.
      this.react(event, frame, Math.max(0, Math.min(tick - event.tick, skipped) - 1) / TICK_RATE);
    }
  }

  cut(): void {
    this.playhead.cut();
  }

  /** Moves everything on. `passed` is the seconds since the last draw. */
  advance(passed: number, aim: OwnAim | null, calm: boolean): void {
    const { frame, moment, playhead } = this;
    moment.passed = passed;
    moment.calm = calm;
    if (!frame) return;
    const { status } = frame;
    playhead.advance(passed);
    moment.time = playhead.time;
    moment.ahead = (playhead.time - status.tick) / TICK_RATE;
    // The engine stops at the last blow, but the soldier who took it has yet to fall.
    moment.elapsed = status.phase === 'over' ? passed : playhead.elapsed;
    moment.seconds += moment.elapsed;
    this.bodies.move(moment, status.seat, aim ?? undefined);
    this.kits?.move(moment);
    this.fog.update(frame, passed);
    this.command?.advance();
  }

  /** Places the camera. Gives the close view, if that is the one to draw. */
  look(choices: Choices, aim: OwnAim | null): CloseView | undefined {
    const { frame, view, eyes, command } = this;
    const closeView = this.closeView?.look(choices) ? this.closeView : undefined;
    const held = this.commandView?.camera ?? (eyes ? undefined : command?.unsteered);
    const isOwn = eyes === this.bodies.ofSeat(frame?.status.seat);
    // Whoever only watches has no aim, and wants to see where the ball goes.
    view.lure = frame && !aim ? ballOf(frame) : undefined;
    view.range = eyes?.kind.army?.attack?.reach ?? 0;
    if (closeView) view.arrive();
    else if (held) view.hold(choices.screen, held);
    else view.update(choices.screen, eyes, isOwn ? aim?.reach : undefined, this.moment);
    return command ? command.fly(choices, closeView, held) : closeView;
  }

  /** Lays out everything that moves, after `look`. The caller ends the draw list. */
  draw(drawList: DrawList, screen: Vector2, aim: OwnAim | null, now: number): void {
    const { frame, moment, bodies, particles, catalog } = this;
    const closeView = drawList.close ? this.closeView : undefined;
    const camera = (closeView ?? this.view).camera;
    const own = bodies.ofSeat(frame?.status.seat);
    drawList.begin(camera, this.floor);
    this.markings?.draw(drawList, moment, frame);
    this.fixtures.draw(drawList, this.fog, moment);
    this.command?.draw(drawList, screen, now);
    if (!frame) return;
    for (const body of bodies.seated)
      body.figure.crowned = drawList.close && wearsCrown(frame, body);
    this.drawObjectives(drawList);
    bodies.inside = closeView?.seat;
    bodies.draw(drawList, particles, moment);
    this.kits?.draw(drawList, moment);
    this.coopMarkers?.draw(drawList, closeView?.seat, moment);
    this.field?.drawSite(drawList, frame);
    if (own && !bodies.vehicles?.drawOwn(drawList, own) && !closeView) drawOwnRing(drawList, own);
    if (own) bodies.army?.drawOwn(drawList, own);
    if (own && aim) drawAim(drawList, this.arena, catalog, frame, own, aim);
    for (const row of frame.projectiles) {
      const weapon = weaponOf(catalog, row.weapon);
      if (bodies.army?.drawShot(drawList, particles, row, moment)) continue;
      if (this.field?.drawShot(drawList, particles, row, moment)) continue;
      if (this.kits?.drawShot(drawList, row, moment)) continue;
      drawProjectile(drawList, particles, closeView?.redirect(row) ?? row, weapon, moment);
    }
    this.clouds.draw(drawList, bodies.seated, moment);
    particles.draw(drawList, moment.elapsed);
    this.weather.draw(drawList, camera, moment);
    this.fog.glare = this.weather.glare;
    if (moment.seconds > this.kitsDue && (frame.armies.length === 0 || hasRanks(frame)))
      this.askForKits();
  }

  /** Lays out the mode's markers, and the pickups in view. */
  drawObjectives(drawList: DrawList): void {
    const { frame, moment, bodies, catalog } = this;
    if (!frame) return;
    for (const marker of frame.markers)
      drawMarker(drawList, marker, bodies.seatedWithId(marker.carrier), moment);
    for (const pickup of frame.pickups)
      if (drawList.shows(pickup))
        drawPickup(drawList, pickup, weaponOf(catalog, pickup.weapon), moment);
  }

  dispose(): void {
    this.fog.dispose();
    this.command?.dispose();
  }

  /** Without them a player misses the tells, so a failed download is tried again. */
  private askForKits(): void {
    this.kitsDue = Number.POSITIVE_INFINITY;
    this.loadKits().catch(() => {
      this.loadingKits = undefined;
      this.kitsDue = this.moment.seconds + RETRY_SECONDS;
    });
  }

  private async loadMarkings(): Promise<void> {
    const { Markings } = await import('./markings/markings');
    this.markings ??= new Markings(this.arena);
  }

  private async loadCoopMarkers(): Promise<void> {
    const { openCoopMarkers } = await import('./coop/coopMarkers');
    this.coopMarkers ??= await openCoopMarkers(this.arena);
  }

  private async loadCommand(materials: Materials): Promise<void> {
    const { CommandScene } = await import('./command/commandScene');
    this.command ??= new CommandScene(this, materials);
  }

  private react(event: EventRow, { status }: Frame, late: number): void {
    const { bodies, view, particles, eyes } = this;
    const { kind, target } = event;
    particles.late = late;
    this.closeView?.react(event, late);
    this.command?.react(event, particles);
    const played =
      bodies.army?.burst(event, particles) ||
      this.field?.react(event, particles, this.moment.calm) ||
      this.kits?.react(event, particles, late);
    if (!played) burst(particles, event);
    if (kind === 'impact') strike(particles, event, weaponOf(this.catalog, event.weapon));
    bodies.react(event, particles, late, kind === 'kill' && this.coopMarkers?.isDown(target));
    this.fixtures.react(event, particles);
    particles.late = 0;
    view.shake(tremorOf(event, status.seat, bodies.ofSeat(status.seat), eyes));
    if (kind === 'arrive' && eyes && event.actor === eyes.id) view.arrive();
    if (kind === 'kill' && target !== undefined && target === status.seat) view.mourn();
  }
}

function wearsCrown({ markers }: Frame, { id }: SeatedBody): boolean {
  for (const { kind, carrier } of markers) if (kind === 'crown' && carrier === id) return true;
  return false;
}
