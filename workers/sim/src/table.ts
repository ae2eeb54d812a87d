// Reads a packed table in place. A row is a view of the columns, so reading one allocates nothing.

import type { Table } from '../../../core-rs/wasm/pkg/engine.js';

/** Where a table's columns are. Each is `length` words, and the first starts at `start`. */
export interface Source {
  words: Int32Array;
  text: Int32Array;
  start: number;
  length: number;
}

/** Gives a word of a column as its value. */
export type Decoder = (word: number, text: Int32Array) => unknown;

class View {
  source: Source;
  index: number;

  constructor(source: Source, index: number) {
    this.source = source;
    this.index = index;
  }
}

/** The class of one table's rows, which has a getter for each column. */
export function viewClass(columns: [name: string, decode: Decoder][]): typeof View {
  class RowView extends View {}
  columns.forEach(([name, decode], column) => {
    Object.defineProperty(RowView.prototype, name, {
      enumerable: true,
      get(this: View) {
        const { words, text, start, length } = this.source;
        return decode(words[start + column * length + this.index] as number, text);
      },
    });
  });
  return RowView;
}

export class Columns<Row> implements Table<Row> {
  readonly length: number;
  readonly source: Source;
  readonly #View: typeof View;

  constructor(source: Source, RowView: typeof View) {
    this.length = source.length;
    this.source = source;
    this.#View = RowView;
  }

  at(index: number): Row | undefined {
    const place = index < 0 ? index + this.length : index;
    if (place < 0 || place >= this.length) return undefined;
    return new this.#View(this.source, place) as Row;
  }

  find(test: (row: Row) => unknown): Row | undefined {
    const view = new this.#View(this.source, 0);
    for (; view.index < this.length; view.index++) if (test(view as Row)) return view as Row;
    return undefined;
  }

  some(test: (row: Row) => unknown): boolean {
    return this.find(test) !== undefined;
  }

  [Symbol.iterator](): Iterator<Row> {
    return new Cursor(new this.#View(this.source, -1)) as Iterator<Row>;
  }
}

/** An iterator that is its own result, so that a turn of a loop makes no object. */
class Cursor {
  done = false;
  readonly value: View;

  constructor(view: View) {
    this.value = view;
  }

  next(): this {
    this.done = ++this.value.index >= this.value.source.length;
    return this;
  }
}

/**
 * A row that stays as it is when its loop moves on. Given a row that was kept before, and that
 * nothing else holds, it points that one at the new row instead of allocating.
 */
export function keep<Row>(row: Row, reuse?: Row): Row {
  if (!(row instanceof View)) return row;
  if (!(reuse instanceof View))
    return new (row.constructor as typeof View)(row.source, row.index) as Row;
  reuse.source = row.source;
  reuse.index = row.index;
  return reuse;
}

/** The rows that pass a test, each kept. */
export function rowsWhere<Row>(table: Table<Row>, test: (row: Row) => unknown): Row[] {
  const rows: Row[] = [];
  for (const row of table) if (test(row)) rows.push(keep(row));
  return rows;
}
