// What a browser keeps between visits to a room: its key, the room it was last in, its seat there,
// and which of its tabs is there.

import { SEATS } from '@tinfront/sim-worker/limits';
import * as v from 'valibot';
import { ageOf } from '../../game/replays/engines';
import { bytesOf, findReplay } from '../../game/replays/library';
import { onlineId } from '../../game/replays/recording';
import { type Identity, identityOf, makeKeys } from '../../platform/network/identity';
import { readRecord, writeRecord } from '../../platform/storage/records';
import { CountSchema, type RoomState, RoomStateSchema, whole } from './state';

/** Version 1.0 kept the code only beside the room, and never changed it. */
const KeptRoomSchema = v.pipe(
  v.object({ code: v.string(), room: v.looseObject({}) }),
  v.transform(({ code, room }): unknown => ({ code, moves: 0, ...room })),
  RoomStateSchema,
);

const KeptSeatSchema = v.object({ seed: CountSchema, seat: v.nullable(whole(SEATS - 1)) });

/** As much of a match as was recorded here, and the seat that we had in it. */
export interface KeptMatch extends v.InferOutput<typeof KeptSeatSchema> {
  recording: Uint8Array;
}

let identity: Promise<Identity> | undefined;

/** The same identity on every visit. If storage fails, it lasts as long as the page. */
export function keptIdentity(): Promise<Identity> {
  // The lock stops two tabs on their first visit from each making a key.
  identity ??= navigator.locks.request('tinfront-key', async () => {
    const key = v.instance(CryptoKey);
    const kept = await readRecord('key', v.object({ publicKey: key, privateKey: key }));
    const keys = kept ?? (await makeKeys());
    if (!kept) await writeRecord('key', keys);
    return identityOf(keys);
  });
  return identity;
}

/** Our last copy of this room, from which it can be opened again if nobody else is left in it. */
export async function keptRoom(code: string): Promise<RoomState | null> {
  const kept = v.safeParse(KeptRoomSchema, await readRecord('room', v.unknown()));
  return kept.success && kept.output.code === code ? kept.output : null;
}

export function keepRoom(room: RoomState | null): void {
  void writeRecord('room', room && { code: room.code, room });
}

/** The match that was under way in a kept room, if this engine can go on with it. */
export async function keptMatch({ match }: RoomState): Promise<KeptMatch | null> {
  if (!match || match.over) return null;
  const kept = v.safeParse(KeptSeatSchema, await readRecord('seat', v.unknown()));
  if (!kept.success || kept.output.seed !== match.setup.seed) return null;
  const entry = await findReplay(onlineId(match.setup));
  if (!entry || entry.header.over || ageOf(entry.header) !== 'present') return null;
  return { ...kept.output, recording: await bytesOf(entry) };
}

export function keepSeat(seed: number, seat: number | null): void {
  void writeRecord('seat', { seed, seat });
}

/** Takes the room from any other tab of this browser. Returns how to let go of it. */
export function claimTab(code: string, onTaken: () => void): () => void {
  let release = (): void => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  navigator.locks.request(`tinfront-room-${code}`, { steal: true }, () => held).catch(onTaken);
  return release;
}
