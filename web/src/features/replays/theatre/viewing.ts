// One replay in the theatre: its engine, its time, and whose view is shown.

import { computed, effect, signal } from '@preact/signals';
import type { Following, Mark, MatchInfo, SeatRow, Study } from '@tinfront/sim-worker';
import { TICK_RATE } from '@tinfront/sim-worker';
import type { SimClient } from '@tinfront/sim-worker/client';
import { SEATS } from '@tinfront/sim-worker/limits';
import { seatsToWatch } from '../../../game/chair';
import { isAllCommanders, raisesArmies } from '../../../game/plan';
import type { Cue } from '../../../game/replays/cue';
import type { Header } from '../../../game/replays/header';
import { type Postscript, readPostscript } from '../../../game/replays/postscript';
import { chosenView, view } from '../../../game/settings/view';
import { atTable, shown } from '../../../game/shown';
import { notify } from '../../../platform/notices';
import { freeCamera } from '../../../view/freeCamera';
import { stage } from '../../../view/stage';
import { isOut } from './odds';
import { Orbit } from './orbit';
import { Playback } from './playback';
import { clamp } from './spans';

/** A highlight is slowed until it takes this long, or it is over before the eye has found it. */
const LEAST_SHOWING = 2.5 * TICK_RATE;

/** What can be opened over the replay. */
export type Panel = 'camera' | 'highlights' | 'report' | 'share' | 'video' | 'seat' | 'challenge';

export interface Replay {
  client: SimClient;
  bytes: Uint8Array;
  header: Header;
  info: MatchInfo;
}

export interface TheatreProps {
  viewing: Viewing;
}

export interface PanelProps extends TheatreProps {
  onClose(): void;
}

export class Viewing {
  readonly playback: Playback;
  readonly following = signal<Following>(null);
  readonly orbit = signal<Orbit | null>(null);
  /** Null until the engine has been through the whole replay. */
  readonly study = signal<Study | null>(null);
  readonly panel = signal<Panel | null>(null);
  /** Whether the bar has been put away, to leave the picture clear. */
  readonly bare = signal(false);
  /** The moment at which the viewer is dared to take a seat. */
  readonly dare: { tick: number; seat: number } | undefined;
  /** The seat on screen, which under the director changes by itself. */
  readonly seat = computed(() => shown.value?.frame.status.seat);
  readonly over = computed(() => shown.value?.frame.status.phase === 'over');
  /** Whether the results are due. While a clip is being cut they would cover its tools. */
  readonly atResults = computed(() => this.over.value && !this.playback.clip.value);
  /** Only a highlight has one. */
  readonly postscript: Postscript | undefined;
  /** Whether there are armies. The commander's camera is then steered in place of a free one. */
  readonly armies: boolean;
  readonly hasSoldiers: boolean;
  #flewFrom: Following = null;

  constructor(
    readonly replay: Replay,
    { seconds, pov, view: cued, challenge }: Cue,
  ) {
    const { client, header } = replay;
    this.postscript = readPostscript(replay.bytes);
    this.armies = raisesArmies(replay.info.setup, client.catalog);
    this.hasSoldiers = !client.catalog.modes.some(
      (mode) => mode.id === replay.info.setup.mode && isAllCommanders(mode),
    );
    const star = this.postscript?.seat ?? header.takenSeat;
    const usual = this.#openingView(star ?? (header.people.length === 1 ? 0 : undefined));
    const start = clamp(header.firstTick + (seconds ?? 0) * TICK_RATE, header);
    this.playback = new Playback(client, header);
    this.following.value = pov === undefined ? usual : pov;
    this.#requireSeat((seat) => seat < SEATS);
    this.follow(this.following.peek());
    chosenView.value = cued ?? this.postscript?.view ?? chosenView.peek();
    if (this.postscript) this.playback.slowToLast(LEAST_SHOWING);
    if (challenge) {
      const seat = this.following.peek();
      const tick = seconds === undefined ? header.lastTick : start;
      this.dare = { tick, seat: typeof seat === 'number' ? seat : 0 };
      if (seconds !== undefined) this.playback.pause();
    }
    if (seconds) this.playback.seek(start);
  }

  /** As they now stand. */
  get seats(): SeatRow[] {
    const frame = shown.peek()?.frame;
    return frame ? seatsToWatch(frame) : [];
  }

  get firstPerson(): boolean {
    const hasEyes = !atTable.peek() || (this.following.peek() === 'director' && this.hasSoldiers);
    return hasEyes && view.peek() === 'first';
  }

  /** Whether a seat is out as the picture stands. */
  isOut(row: SeatRow): boolean {
    const status = shown.peek()?.frame.status;
    return status !== undefined && isOut(row, status);
  }

  learn(study: Study): void {
    this.study.value = study;
    this.#requireSeat((seat) => study.report.seats.some((each) => each.seat === seat));
  }

  /** Follows the frames on screen and steers its camera, until the returned function is called. */
  attend(): () => void {
    const { playback } = this;
    const showing = computed(() => playback.programme.value[0]);
    const stops = [
      shown.subscribe((latest) => latest?.playback && playback.hear(latest)),
      showing.subscribe((highlight) => highlight && this.showDeed(highlight)),
      effect(() => {
        freeCamera.value = this.orbit.value?.viewpoint ?? null;
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      freeCamera.value = null;
    };
  }

  follow(following: Following): void {
    this.orbit.value = null;
    this.following.value = following;
    this.replay.client.follow(following);
  }

  /** Looks at what a seat is about to do. It takes the director to find an army's fight. */
  showDeed({ seat, ofArmy }: Pick<Mark, 'seat' | 'ofArmy'>): void {
    if (seat !== undefined) this.follow(ofArmy ? 'director' : seat);
  }

  /** Goes through the seats, the director and the whole table. */
  followNext(way: 1 | -1): void {
    const views: Following[] = [...this.seats.map(({ seat }) => seat), 'director', null];
    this.follow(views.at((views.indexOf(this.following.peek()) + way) % views.length) ?? null);
  }

  /** The free camera, which takes off from the present picture if it is not already flying. */
  fly(): Orbit | undefined {
    const flying = this.orbit.peek();
    const pose = stage.peek()?.match.camera;
    if (flying || !pose || this.armies) return flying ?? undefined;
    const orbit = new Orbit(pose, innerHeight, this.replay.info.arena);
    this.#flewFrom = this.following.peek();
    this.follow(null);
    this.orbit.value = orbit;
    return orbit;
  }

  /** Goes back to the view that the free camera took off from. */
  land(): void {
    this.follow(this.#flewFrom);
  }

  /** First person needs a soldier to look through. */
  findEyes(): void {
    if (this.following.peek() === null) this.follow(this.#flewFrom ?? 'director');
  }

  skipToMark(way: 1 | -1): void {
    const mark = this.playback.skipToMark(this.study.peek()?.marks ?? [], way);
    // Fog would hide what somebody else did, and armies may be fighting far from the camera.
    const hidden = typeof this.following.peek() === 'number' && mark?.target !== this.seat.peek();
    if (mark && (hidden || this.armies)) this.showDeed(mark);
  }

  open(panel: Panel | null): void {
    this.panel.value = panel;
  }

  toggleBar(): void {
    this.bare.value = !this.bare.peek();
  }

  toggleClip(): void {
    if (this.playback.clip.peek()) this.playback.clip.value = null;
    else this.playback.beginClip();
  }

  /** A commander has no body to follow, so it takes the director to find the fight. */
  #openingView(star: number | undefined): Following {
    const commands = !this.hasSoldiers || this.replay.info.setup.players[star ?? -1]?.commands;
    return star === undefined || commands ? 'director' : star;
  }

  #requireSeat(exists: (seat: number) => boolean): void {
    const seat = this.following.peek();
    if (typeof seat !== 'number' || exists(seat)) return;
    notify(`This match has no seat ${seat}, so the director follows the action.`);
    this.follow('director');
  }
}
