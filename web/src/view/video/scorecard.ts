// Draws a picture of a match's final score, for where no link to it fits in a chat.

import type { Catalog, Frame, MatchInfo, SeatRow } from '@tinfront/sim-worker';
import { dayOf, dayText } from '../../game/coop/daily';
import { finalScore, finalText } from '../../game/replays/final';
import { readScoreTable } from '../../game/standings';
import { modeOf } from '../../game/wording';
import { CREAM, INK } from '../art/colours';
import { FONT, HudPainter, YELLOW } from './hudPainter';

/** In pixels. The height follows from the number of seats. */
const WIDTH = 1200;
const MARGIN = 70;
const HEAD = 250;
const ROW = 62;
const COLUMN = 130;
const FOOT = 110;
const SKY = ['#5a4a94', '#231a3c'];
const SOFT_INK = '#625875';

export interface Scorecard {
  frame: Frame;
  match: MatchInfo;
  catalog: Catalog;
  /** The seat whose line stands out. */
  star: SeatRow;
  daily: boolean;
}

export async function drawScorecard(card: Scorecard): Promise<Blob> {
  const { frame, match, catalog } = card;
  await document.fonts.load(`1em ${FONT}`);
  const sheet = ROW * (frame.seats.length + 1.4);
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: WIDTH, height: Math.round(HEAD + sheet + FOOT) });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('There is not enough memory for the picture.');
  const sky = pen.createLinearGradient(0, 0, 0, canvas.height);
  for (const [stop, paint] of SKY.entries()) sky.addColorStop(stop, paint);
  pen.fillStyle = sky;
  pen.fillRect(0, 0, WIDTH, canvas.height);

  const writer = new HudPainter(pen);
  const centred = (text: string, y: number, em: number, ink = CREAM): number =>
    writer.line([{ text, most: (WIDTH - MARGIN) / em }], WIDTH / 2, y, { em, anchor: 0.5, ink });
  centred(finalText(finalScore(frame), [], modeOf(catalog, match)), 100, 72, YELLOW);
  centred(billing(card), 185, 38);
  writer.plate(MARGIN, HEAD, WIDTH - 2 * MARGIN, sheet, CREAM, 24);
  writeTable(writer, card);
  centred(`Tinfront · ${location.host}`, canvas.height - FOOT / 2, 34);

  const picture = await new Promise<Blob | null>((made) => canvas.toBlob(made));
  if (!picture) throw new Error('There is not enough memory for the picture.');
  return picture;
}

function billing({ match, catalog, daily }: Scorecard): string {
  const day = daily ? dayOf(match.setup, catalog) : undefined;
  if (day !== undefined) return `Daily challenge, ${dayText(day)}`;
  return `${modeOf(catalog, match)?.name ?? match.setup.mode} · ${match.arena.name}`;
}

function writeTable(writer: HudPainter, { frame, star }: Scorecard): void {
  const { columns, teams } = readScoreTable(frame);
  const [left, right] = [MARGIN + 20, WIDTH - MARGIN - 20];
  const figures = (values: string[], y: number, em: number, ink: string): void => {
    for (const [index, text] of values.entries()) {
      const x = right - COLUMN * (columns.length - index - 0.5);
      writer.line([{ text, most: COLUMN / em }], x, y, { em, anchor: 0.5, ink, bare: true });
    }
  };
  let y = HEAD + 0.7 * ROW;
  figures(columns, y, 28, SOFT_INK);
  for (const team of teams) {
    for (const { seat, name, values } of team.lines) {
      y += ROW;
      if (seat === star.seat) writer.plate(left, y - 26, right - left, 50, YELLOW, 14);
      const text = String(frame.status.teamplay ? team.score : team.place);
      const plain = { em: 36, anchor: 0, ink: INK, bare: true };
      const most = (right - left - COLUMN * columns.length - 190) / plain.em;
      writer.line([{ badge: team.colour }, { text }], left + 16, y, plain);
      writer.line([{ text: name, most }], left + 180, y, plain);
      figures(values, y, plain.em, INK);
    }
  }
}
