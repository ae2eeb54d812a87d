// Reads packed frames by the layout that their engine gave. `frame/pack.rs` describes the words.

import type { Format, Frame, TableLayout } from './api.ts';
import { Columns, type Decoder, type Source, viewClass } from './table.ts';

const ABSENT = -(2 ** 31);
const RADIANS_PER_STEP = (2 * Math.PI) / 65_536;
const TEXT_LENGTHS = 1024;

export type FrameReader = (words: Int32Array) => Frame;

export function frameReader(layout: TableLayout[]): FrameReader {
  const tables = layout.map((table) => ({ ...table, read: tableReader(table) }));
  return (words) => {
    const text = words.subarray(layout.reduce((at, table) => endOf(table, words, at), 0));
    const frame: Record<string, unknown> = {};
    let at = 0;
    for (const table of tables) {
      frame[table.name] = table.read({ words, text, start: at + 1, length: words[at] ?? 0 });
      at = endOf(table, words, at);
    }
    return frame as unknown as Frame;
  };
}

export function decoderOf(format: Format): Decoder {
  if (format === 'text') return readText;
  if (format === 'flag') return (word) => (word === ABSENT ? undefined : word !== 0);
  if (format === 'angle') return (word) => (word === ABSENT ? undefined : word * RADIANS_PER_STEP);
  if ('oneOf' in format) return (word) => (word === ABSENT ? undefined : format.oneOf[word]);
  const { per } = format;
  if (per === 1) return (word) => (word === ABSENT ? undefined : word);
  return (word) => (word === ABSENT ? undefined : word / per);
}

/** Where a table that starts at a word ends. */
function endOf({ shape, fields }: TableLayout, words: Int32Array, at: number): number {
  const count = words[at] ?? 0;
  return at + 1 + (shape === 'bytes' ? Math.ceil(count / 4) : count * fields.length);
}

function tableReader({ shape, fields }: TableLayout): (source: Source) => unknown {
  if (shape === 'bytes') {
    return ({ words, start, length }) =>
      new Uint8Array(words.buffer, words.byteOffset + start * 4, length);
  }
  const columns = fields.map(([name, format]): [string, Decoder] => [name, decoderOf(format)]);
  if (shape === 'columns') {
    const RowView = viewClass(columns);
    return (source) => new Columns(source, RowView);
  }
  const rowAt = ({ words, text, start, length }: Source, index: number): object => {
    const row: Record<string, unknown> = {};
    let at = start + index;
    for (const [name, decode] of columns) {
      row[name] = decode(words[at] as number, text);
      at += length;
    }
    return row;
  };
  if (shape === 'single') return (source) => rowAt(source, 0);
  return (source) => Array.from({ length: source.length }, (_, index) => rowAt(source, index));
}

function readText(word: number, text: Int32Array): string | undefined {
  if (word === ABSENT) return undefined;
  const [start, length] = [Math.floor(word / TEXT_LENGTHS), word % TEXT_LENGTHS];
  if (length === 0) return '';
  return Reflect.apply(String.fromCharCode, null, text.subarray(start, start + length));
}
