// Takes the comments from an arena's file, and puts them back into the text that the engine writes.
// They stay out of the text that is played, so links, rooms and replays neither grow nor show them.

import type { Draft, Spot } from '@tinfront/sim-worker';
import * as v from 'valibot';
import { type Field, outline } from './outline';

const CommentSchema = v.object({
  /** From its `#` to the end of its line. */
  text: v.pipe(v.string(), v.regex(/^#[^\n\r]*$/)),
  /** The field that it is about. It is `TOP` or `END` if it is about none. */
  key: v.string(),
  /** The entry of a list that it is about: the point where that stands, or else its word. */
  entry: v.optional(v.union([v.tuple([v.number(), v.number()]), v.string()])),
  /** How many like entries come first, as when one switch has several rules. */
  after: v.optional(v.number()),
  /** Whether it ends a line, rather than standing above one. */
  trails: v.boolean(),
});
export type Comment = v.InferOutput<typeof CommentSchema>;

export type CommentedDraft = Draft & { comments?: readonly Comment[] };

const [TOP, END] = ['^', '$'];
const WIDEST_LINE = 72;
const POINT = String.raw`\[\s*([-+\d.]+)\s*,\s*([-+\d.]+)`;

function nameOf(entry: string): Spot | string {
  const bare = entry.replace(/#.*/g, '');
  const point = bare.match(`when["']?\\s*=\\s*${POINT}`) ?? bare.match(POINT);
  return point ? [Number(point[1]), Number(point[2])] : bare.replace(/["']/g, '');
}

/** Entries are alike if they are on one tile, as the engine rounds a point that it is given. */
function likeness(name: Spot | string | undefined): string {
  return String(Array.isArray(name) ? name.map(Math.floor) : name);
}

function anchorsOf(text: string, { entries }: Field): { entry: Spot | string; after: number }[] {
  const seen = new Map<string, number>();
  return entries.map(({ start, end }) => {
    const entry = nameOf(text.slice(start, end));
    const after = seen.get(likeness(entry)) ?? 0;
    seen.set(likeness(entry), after + 1);
    return { entry, after };
  });
}

/** The comments of a file that the engine has read. */
export function commentsIn(text: string): Comment[] {
  const { fields, comments } = outline(text);
  const anchors = new Map(fields.map((field) => [field, anchorsOf(text, field)]));
  return comments.map(({ start, end, trails }): Comment => {
    const said = { text: text.slice(start, end).trimEnd(), trails };
    // One that ends a line is about what came before it, and any other about what follows.
    const field = trails
      ? fields.findLast((each) => each.start < start)
      : fields.find((each) => each.end > start);
    if (!field) return { ...said, key: END };
    if (field === fields[0] && start < field.start) return { ...said, key: TOP };
    const isInside = start > field.start && (start < field.end || field.isTable);
    const place = trails
      ? field.entries.findLastIndex((each) => each.start < start)
      : field.entries.findIndex((each) => each.end > start);
    const anchor = isInside || field.isTable ? anchors.get(field)?.[place] : undefined;
    return { ...said, key: field.key, ...anchor };
  });
}

/**
 * The engine's text with each comment by what it is about. One whose entry has gone stands above
 * its list, and one whose field has gone stands at the end.
 */
export function withComments(text: string, stored: readonly unknown[] = []): string {
  // A backup may have been edited by hand.
  const comments = [stored].flat().filter((each) => v.is(CommentSchema, each));
  if (comments.length === 0) return text;
  const { fields } = outline(text);
  let written = text;
  for (const field of fields.toReversed()) {
    const own = comments.filter(({ key }) => key === field.key);
    written =
      written.slice(0, field.start) + fieldWith(text, field, own) + written.slice(field.end);
  }
  const top = comments.filter(({ key }) => key === TOP);
  const rest = comments.filter(({ key }) => key !== TOP && !fields.some((it) => it.key === key));
  return lines(top) + written + (rest.length > 0 ? `\n${lines(rest)}` : '');
}

function lines(comments: readonly Comment[], indent = ''): string {
  return comments.map(({ text }) => `${indent}${text}\n`).join('');
}

/** A line can end in only one comment, so any others stand above it. */
function around(line: string, comments: readonly Comment[], indent = ''): string {
  const last = comments.findLast(({ trails, entry }) => trails && (indent || entry === undefined));
  const above = comments.filter((each) => each !== last);
  return `${lines(above, indent)}${indent}${line}${last ? ` ${last.text}` : ''}`;
}

function fieldWith(text: string, field: Field, comments: readonly Comment[]): string {
  const anchors = anchorsOf(text, field);
  const placeOf = ({ entry, after = 0 }: Comment): number =>
    anchors.findLastIndex((it) => likeness(it.entry) === likeness(entry) && it.after <= after);
  const [places, whole] = [comments.map(placeOf), text.slice(field.start, field.end)];
  const about = (place: number): Comment[] => comments.filter((_, at) => places[at] === place);
  if (places.every((place) => place < 0)) return around(whole, comments);

  const rows: { line: string; comments: Comment[] }[] = [];
  for (const [place, { start, end }] of field.entries.entries()) {
    const [entry, own, row] = [`${text.slice(start, end)},`, about(place), rows.at(-1)];
    const isParted = [own.some((it) => !it.trails), row?.comments.some((it) => it.trails)];
    const fits = row && row.line.length + entry.length < WIDEST_LINE && !entry.startsWith('{');
    if (fits && !isParted.includes(true)) {
      row.line += ` ${entry}`;
      row.comments.push(...own);
    } else rows.push({ line: entry, comments: own });
  }
  const list = rows.map((row) => `${around(row.line, row.comments, '  ')}\n`).join('');
  return around(`${field.key} = [\n${list}]`, about(-1));
}
