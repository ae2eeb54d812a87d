// The locker behind short links: bytes by code, kept for 30 days from their last opening.
//
// Storage replaces a value whole or not at all. An entry's label is written before it and removed
// after it, so a relay that stops between any two steps leaves at worst a label with no entry.

import { createHash } from 'node:crypto';
import * as v from 'valibot';
import type { Backend } from './backend';
import { codeOf } from './code';
import { LIMITS } from './protocol';
import { Refusal } from './refusal';

const LIFETIME_MS = LIMITS.entryDays * 24 * 60 * 60 * 1000;
/** An entry and its label take at least a disk block each, so tiny ones cannot flood the store. */
export const LEAST_CHARGE = 8192;

const LabelSchema = v.object({
  bytes: v.number(),
  expires: v.number(),
  /** Whose share it counts toward. An entry without one counts toward the total only. */
  owner: v.optional(v.string()),
});
type Label = v.InferOutput<typeof LabelSchema>;
type Charge = Pick<Label, 'bytes' | 'owner'>;

export interface Entry {
  content: Uint8Array<ArrayBuffer>;
  expires: Date;
}

/** How many bytes the locker holds in all, and for one address. */
export interface Capacity {
  total: number;
  share: number;
}

/** Twenty bits tell a relay's callers apart, yet each value fits thousands of addresses. */
function ownerAt(address: string): string {
  return createHash('sha256').update(address).digest('hex').slice(0, 5);
}

function sumOf(charges: Charge[]): number {
  return charges.reduce((sum, { bytes }) => sum + Math.max(bytes, LEAST_CHARGE), 0);
}

export class Locker {
  readonly #charges = new Map<string, Charge>();
  /** Labels that storage refused. They count as written, and each sweep tries them again. */
  readonly #unwritten = new Map<string, Label>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly backend: Backend,
    private readonly capacity: Capacity,
    private readonly now: () => number = Date.now,
  ) {
    backend.bus.hear('stored', ({ code, ...charge }) => this.#charges.set(code, charge));
  }

  /** Stores an entry, or renews it if the same one is already there. Gives its expiry. */
  put(code: string, content: Uint8Array, address: string): Promise<Date> {
    return this.#inTurn(async () => {
      const held = await this.#read(code);
      if (!held) return this.#add(code, content, ownerAt(address));
      if (Buffer.compare(held.content, content) === 0) return this.#renew(code, held.label);
      throw new Refusal(409, 'That code already holds something else.');
    });
  }

  open(code: string): Promise<Entry> {
    return this.#inTurn(async () => {
      const held = await this.#read(code);
      if (held) return { content: held.content, expires: await this.#renew(code, held.label) };
      throw new Refusal(
        404,
        `Nothing is stored under that code. Short links expire ${LIMITS.entryDays} days after they were last opened.`,
      );
    });
  }

  /** Removes what has expired and counts what is left. What it cannot read stays, and it rejects. */
  async sweep(): Promise<void> {
    const codesOf = async (kind: string): Promise<string[]> =>
      (await this.backend.storage.getKeys(kind)).map((key) => key.slice(kind.length + 1));
    const counted = [...this.#charges.keys()];
    const entries = new Set(await codesOf('entry'));
    const faults: unknown[] = [];
    for (const code of new Set([...counted, ...entries, ...(await codesOf('label'))])) {
      const isStored = entries.has(code);
      await this.#inTurn(() => this.#review(code, isStored)).catch((fault) => faults.push(fault));
    }
    if (faults.length > 0) throw faults[0];
  }

  async #review(code: string, isStored: boolean): Promise<void> {
    const label = await this.#label(code);
    if (!label) return this.#remove(code);
    // A label alone is left to expire, as another instance may be about to write its entry.
    if (isStored) this.#charges.set(code, label);
    if (this.#unwritten.has(code)) await this.#write(code, label);
  }

  async #add(code: string, content: Uint8Array, owner: string): Promise<Date> {
    const charge = { bytes: content.length, owner };
    this.#charges.delete(code);
    this.#checkRoomFor(charge);
    const label = { ...charge, expires: this.now() + LIFETIME_MS };
    // The new label must not vouch for what is left of an earlier entry.
    await this.backend.storage.removeItem(`entry:${code}`);
    await this.#write(code, label);
    await this.backend.storage.setItemRaw(`entry:${code}`, content);
    this.#charges.set(code, charge);
    this.backend.bus.tell('stored', { code, ...charge });
    return new Date(label.expires);
  }

  #checkRoomFor(charge: Charge): void {
    const all = [...this.#charges.values(), charge];
    const instead = 'Share the long link or the file instead.';
    if (sumOf(all) > this.capacity.total) {
      throw new Refusal(507, `The relay's locker is full. ${instead}`);
    }
    if (sumOf(all.filter(({ owner }) => owner === charge.owner)) > this.capacity.share) {
      throw new Refusal(507, `Your network has used its share of the relay's locker. ${instead}`);
    }
  }

  async #remove(code: string): Promise<void> {
    await this.backend.storage.removeItem(`entry:${code}`);
    this.#charges.delete(code);
    this.#unwritten.delete(code);
    await this.backend.storage.removeItem(`label:${code}`);
  }

  /** The entry and its label, if it is whole and has not expired. */
  async #read(code: string): Promise<{ content: Entry['content']; label: Label } | null> {
    const label = await this.#label(code);
    const content = label && (await this.backend.storage.getItemRaw(`entry:${code}`));
    return label && content?.length === label.bytes ? { content, label } : null;
  }

  /** The label of an entry that has not expired. */
  async #label(code: string): Promise<Label | null> {
    const stored = await this.backend.storage.getItem(`label:${code}`);
    const labels = [stored, this.#unwritten.get(code)].filter((label) => v.is(LabelSchema, label));
    if (labels.length === 0) return this.#relabel(code);
    const [latest] = labels.sort((a, b) => b.expires - a.expires);
    return latest && latest.expires > this.now() ? latest : null;
  }

  /** An entry that has lost its label is whole if its bytes still give its code. */
  async #relabel(code: string): Promise<Label | null> {
    const content = await this.backend.storage.getItemRaw<Uint8Array>(`entry:${code}`);
    if (!content || codeOf(content) !== code) return null;
    const label = { bytes: content.length, expires: this.now() + LIFETIME_MS };
    this.#unwritten.set(code, label);
    return label;
  }

  /** A full disk does not stop a link from opening. */
  async #renew(code: string, label: Label): Promise<Date> {
    const renewed = { ...label, expires: this.now() + LIFETIME_MS };
    this.#unwritten.set(code, renewed);
    return this.#write(code, renewed).then(
      () => new Date(renewed.expires),
      () => new Date(label.expires),
    );
  }

  async #write(code: string, label: Label): Promise<void> {
    await this.backend.storage.setItem(`label:${code}`, label);
    this.#unwritten.delete(code);
  }

  /** One job at a time, so that none acts on what another is about to change. */
  #inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(job);
    this.#queue = result.catch(() => undefined);
    return result;
  }
}
