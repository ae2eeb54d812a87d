// Pays a finished match into the profile, and strikes it from those that are owed.

import type { SimClient } from '@tinfront/sim-worker/client';
import * as v from 'valibot';
import { notify } from '../../platform/notices';
import { load, save } from '../../platform/storage/saving';
import { ageOf, withEngine } from '../replays/engines';
import { readHeader } from '../replays/header';
import { earned } from './earned';
import { type Finish, readResult } from './matchResult';
import { addResult, countedStage, type Earning, profile, profileTable } from './profile';

const FinishSchema = v.object({
  kind: v.picklist(['solo', 'online', 'replay']),
  /** Version 1.0 stored none, and knew an ending by its checksum. */
  recording: v.optional(v.string()),
  seat: v.nullable(v.number()),
  bytes: v.instance(Uint8Array),
});

/** It stays owed until storage has the profile with it in. Paying it again adds nothing. */
async function pay(client: SimClient, finish: Finish, key: string): Promise<Earning | null> {
  await profileTable.sync();
  const result = await readResult(client, finish, (match) => countedStage(profile.peek(), match));
  const earning = result && (await addResult(result));
  if (!earning || earning.saved) await writeOff(key);
  return earning;
}

function writeOff(key: string): Promise<boolean> {
  return save((db) => db.delete('records', key));
}

/** A replay that a fresh engine cannot read never will be read, so it is owed no longer. */
function payAfresh(finish: Finish, key: string): Promise<Earning | null> {
  return withEngine(readHeader(finish.bytes), (client) =>
    pay(client, finish, key).catch(async (error: unknown) => {
      await writeOff(key);
      throw error;
    }),
  );
}

/** For a match that has just ended, whose results show what it earned. */
export async function settle(client: SimClient, finish: Finish, key: string): Promise<void> {
  // The match's own engine ends if the player leaves at once, or may be replaced meanwhile.
  const earning = await pay(client, finish, key).catch(() => payAfresh(finish, key));
  if (!earning) return;
  // Firefox puts the question to the player, so it waits for a break in play with something to keep.
  if (!earned.peek()) void navigator.storage?.persist().catch(() => {});
  earned.value = { ...earning, replay: finish.bytes };
}

/** For one from an earlier visit. What another version left is for that version to count. */
export async function settleLate(key: string): Promise<void> {
  const finish = await load((db) => db.get('records', key));
  if (!v.is(FinishSchema, finish)) return;
  const header = readHeader(finish.bytes);
  if (ageOf(header) === 'unknown') return;
  const earning = await payAfresh(
    { ...finish, recording: finish.recording ?? header.checksum },
    key,
  );
  const gain = earning ? earning.after - earning.before : 0;
  if (gain > 0) notify(`Your last match earned ${gain.toLocaleString('en-GB')} XP.`);
}
