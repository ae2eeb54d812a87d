// What a video writes over the picture: names, the score, kills, who is followed and the game's name.

import type { BodyRow, Catalog, Frame, MatchInfo } from '@tinfront/sim-worker';
import { isAtTable } from '../../game/chair';
import {
  followedBody,
  readDrone,
  readFall,
  readTags,
  type Who,
  weaponInfo,
  whoIs,
} from '../../game/readings';
import { clockTime } from '../../game/replays/describe';
import { readScoreBar, type Standing } from '../../game/standings';
import { clockText, isolate, readVerdict } from '../../game/wording';
import { BRASS, CREAM, colourOf, INK } from '../art/colours';
import { eyepieceOpacity } from '../art/eyepiece';
import { type FeedLine, News } from '../hud/news';
import type { Box, CameraPose, DrawnMatch, Point, Size } from '../render/types';
import { HudPainter, type Part, YELLOW } from './hudPainter';
import { paintCrosshair, paintDroneFrame, paintEyepiece } from './visor';

/** The overlay is laid out as if the picture's shorter side were this long. */
const LINES = 720;
/** Upright video is watched in apps whose own buttons cover its top and bottom. */
const LAYOUTS = {
  wide: { side: 24, top: 20, bottom: 24, em: 24, feedBelow: 0 },
  upright: { side: 28, top: 110, bottom: 210, em: 27, feedBelow: 100 },
};
const DRONE = { width: 228, height: 152 };
const FEED_LINES = 3;
/** The most room for a name, in ems. */
const NAME = 6;
const HEALTHY = '#5cbf5a';
const BLOCKS = ['#d9604c', '#2e9c9a', '#e8a33a', '#2f7bea'];

export class Overlay {
  readonly #sign: HudPainter;
  readonly #news: News;
  readonly #layout: typeof LAYOUTS.wide;
  readonly #scale: number;
  readonly #size: Size;
  readonly #drone: Box;
  readonly #catalog: Catalog;
  readonly #place: Point = { x: 0, y: 0 };

  constructor(pen: CanvasRenderingContext2D, match: MatchInfo, catalog: Catalog) {
    const { width, height } = pen.canvas;
    this.#sign = new HudPainter(pen);
    this.#news = new News(catalog, match.arena);
    this.#layout = width > height ? LAYOUTS.wide : LAYOUTS.upright;
    this.#scale = Math.min(width, height) / LINES;
    this.#size = { width: width / this.#scale, height: height / this.#scale };
    const { side, top, feedBelow } = this.#layout;
    this.#drone = { x: side, y: top + feedBelow, ...DRONE };
    this.#catalog = catalog;
  }

  /** Where the renderer should draw the drone's picture, in the canvas's pixels. */
  get inset(): Box {
    const [{ x, y, width, height }, scale] = [this.#drone, this.#scale];
    return { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
  }

  /** Takes each frame once, with the video's clock in ms. */
  hear(frame: Frame, now: number): void {
    // What a commander is told would fill the feed.
    if (!isAtTable(frame)) this.#news.hear({ frame, ownSeat: null }, now);
    this.#news.expire(now);
  }

  paint(frame: Frame, drawn: DrawnMatch): void {
    const { pen } = this.#sign;
    pen.save();
    pen.scale(this.#scale, this.#scale);
    this.#tags(frame, drawn);
    const body = followedBody(frame);
    if (drawn.camera.view === 'first' && body) this.#sights(body, drawn.camera);
    if (drawn.hasInset) {
      paintDroneFrame(
        this.#sign,
        this.#drone,
        0.6 * this.#layout.em,
        readDrone(frame, this.#catalog),
      );
    }
    this.#scores(frame);
    this.#feed();
    this.#moment(frame);
    if (drawn.camera.view !== 'free') this.#followed(frame);
    this.#logo();
    pen.restore();
  }

  #tags(frame: Frame, drawn: DrawnMatch): void {
    const tags = readTags(frame, { ownSeat: null });
    const em = this.#layout.em * 0.7;
    const lookedThrough = drawn.camera.view === 'first' ? frame.status.eyes : undefined;
    for (const { id, x, y, top, opacity } of drawn.bodies) {
      const tag = tags.find(({ body }) => body === id);
      if (!tag || id === lookedThrough || drawn.hides(x, y, top)) continue;
      if (drawn.project(x, y, top, this.#place).behind) continue;
      const [across, down] = [this.#place.x / this.#scale, this.#place.y / this.#scale];
      const ink = tag.side === 'own' ? YELLOW : CREAM;
      this.#sign.pen.globalAlpha = opacity;
      this.#sign.line(named(tag), across, down - 1.3 * em, { em, anchor: 0.5, ink });
      this.#sign.gauge(
        across,
        down - 0.3 * em,
        2.6 * em,
        5,
        tag.health,
        colourOf(tag.colour).paint,
      );
    }
    this.#sign.pen.globalAlpha = 1;
  }

  #sights(body: BodyRow, { sighting }: CameraPose): void {
    const scoped = eyepieceOpacity(this.#catalog, body, sighting);
    const mark = this.#news.marks.items.peek()[0];
    if (scoped > 0) paintEyepiece(this.#sign, this.#size, scoped);
    if (scoped === 0 || mark) paintCrosshair(this.#sign, this.#size, mark);
  }

  #scores(frame: Frame): void {
    const { top, em } = this.#layout;
    const [middle, y] = [this.#size.width / 2, top + 1.2 * em];
    const [left, right] = readScoreBar(frame);
    const half = 2.3 * em;
    const row = (standings: Standing[], toward: number): void => {
      let x = middle + toward * (half - 4);
      for (const standing of standings) {
        const { paint, text } = colourOf(standing.colour);
        const parts = scored(standing, frame.status.teamplay);
        const style = { em, anchor: (1 - toward) / 2, plate: paint, ink: text };
        x += toward * this.#sign.line(toward < 0 ? parts : parts.reverse(), x, y, style);
      }
    };
    row(left.reverse(), -1);
    row(right, 1);
    // The plate keeps its width as the digits change, so that nothing beside it trembles.
    this.#sign.plate(middle - half, y - 1.1 * em, 2 * half, 2.2 * em, CREAM, 0.55 * em);
    const clock = [{ text: timeOf(frame) }];
    this.#sign.line(clock, middle, y, { em: 1.45 * em, anchor: 0.5, ink: INK, bare: true });
  }

  #feed(): void {
    const { side, top, feedBelow } = this.#layout;
    const em = this.#layout.em * 0.75;
    const lines = this.#news.feed.items.peek().slice(-FEED_LINES).reverse();
    lines.forEach((line, index) => {
      const plate = 'part' in line && line.part === 'killer' ? YELLOW : CREAM;
      const y = top + feedBelow + (1 + 2.05 * index) * em;
      this.#sign.line(reported(line), this.#size.width - side, y, { em, anchor: 1, plate });
    });
  }

  /** The one thing most worth saying: the result, a fall, a kill or a mode's headline. */
  #moment(frame: Frame): void {
    const { em, bottom } = this.#layout;
    const { cheers, headlines } = this.#news;
    const verdict = readVerdict(frame, null);
    const killer = readFall(frame)?.killer;
    const moment =
      (verdict && { ...verdict, text: verdict.title, detail: '' }) ??
      (killer && {
        text: `Toppled by ${isolate(killer.name)}`,
        colour: killer.colour,
        detail: '',
      }) ??
      cheers.items.peek()[0] ??
      headlines.items.peek()[0];
    if (!moment) return;
    const [x, y] = [this.#size.width / 2, this.#size.height - bottom - 5.6 * em];
    const size = (verdict ? 2.2 : 1.2) * em;
    const words = { text: moment.text, most: (0.8 * this.#size.width) / size };
    this.#sign.line([...badged(moment.colour), words], x, y, { em: size, anchor: 0.5 });
    const praise = { em: 1.5 * em, anchor: 0.5, ink: YELLOW };
    this.#sign.line([{ text: moment.detail }], x, y + 1.6 * em, praise);
  }

  #followed(frame: Frame): void {
    const who = whoIs(frame, frame.status.seat);
    if (!who) return;
    const { side, bottom, em } = this.#layout;
    const body = followedBody(frame);
    const held = weaponInfo(this.#catalog, body?.weapon);
    const parts = [...named(who), ...(held ? [{ weapon: held.look }] : [])];
    const y = this.#size.height - bottom - em;
    const width = this.#sign.line(parts, side, y, { em: 1.1 * em, anchor: 0, plate: CREAM });
    if (isAtTable(frame)) return;
    const health = body ? body.health / body.fullHealth : 0;
    this.#sign.gauge(side + width / 2, y + 0.92 * em, width - em, 0.28 * em, health, HEALTHY);
  }

  /** The letter blocks of the title screen. */
  #logo(): void {
    const { side, bottom, em } = this.#layout;
    const { pen } = this.#sign;
    const [width, height] = [1.15 * em, 1.4 * em];
    [...'TINFRONT'].forEach((text, place, letters) => {
      pen.save();
      const x = this.#size.width - side - (letters.length - place - 0.5) * (width + 2);
      pen.translate(x, this.#size.height - bottom - em + 2 * (place % 2));
      pen.rotate(place % 2 ? 0.06 : -0.06);
      const paint = BLOCKS[place % BLOCKS.length] ?? BRASS;
      this.#sign.plate(-width / 2, -height / 2, width, height, paint, 0.2 * em);
      this.#sign.line([{ text }], 0, 0, { em, anchor: 0.5, ink: CREAM, bare: true });
      pen.restore();
    });
  }
}

/** The time left, or between armies with no clock the time played. */
function timeOf({ status, armies }: Frame): string {
  return armies.length > 0 && status.untimed ? clockTime(status.tick) : clockText(status.clock);
}

function named({ name, colour }: Who): Part[] {
  return [{ badge: colour }, { text: name, most: NAME }];
}

function badged(colour: number | undefined): Part[] {
  return colour === undefined ? [] : [{ badge: colour }];
}

function scored({ name, colour, score }: Standing, teamplay: boolean): Part[] {
  const label = teamplay ? [] : [{ text: name, most: NAME }];
  return [{ badge: colour, onPaint: true }, ...label, { text: String(score) }];
}

function reported(line: FeedLine): Part[] {
  if ('text' in line) return [...badged(line.colour), { text: line.text, most: 3 * NAME }];
  if ('mishap' in line) return [...named(line.victim), { text: line.mishap.text }];
  const killer = line.killer ? named(line.killer) : [];
  return [...killer, { weapon: line.weapon }, ...named(line.victim)];
}
