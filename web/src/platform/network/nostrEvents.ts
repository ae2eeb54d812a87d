// Nostr's wire format (NIP-01), as far as signalling needs it. Kinds and tags are Trystero's.

import { schnorr } from '@noble/secp256k1';
import { hashWith, strToNum, toHex } from '@trystero-p2p/core';
import * as v from 'valibot';

const TAG = 'x';
/** Kinds from here are ephemeral: servers pass them on, and need not keep them. */
const EPHEMERAL = { first: 20_000, count: 10_000 };
const { secretKey, publicKey } = schnorr.keygen();

export interface NostrEvent {
  id: string;
  pubkey: string;
  created_at: number;
  kind: number;
  tags: string[][];
  content: string;
  sig: string;
}

const ReplySchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.union([
    v.tuple([v.literal('EVENT'), v.string(), v.object({ content: v.string() })]),
    v.tuple([v.literal('OK'), v.string(), v.boolean(), v.optional(v.string(), '')]),
    v.tuple([v.literal('CLOSED'), v.string(), v.optional(v.string(), '')]),
    v.tuple([v.literal('EOSE'), v.string()]),
    v.tuple([v.literal('NOTICE'), v.string()]),
  ]),
);

const BundleSchema = v.pipe(v.string(), v.parseJson(), v.object({ more: v.array(v.string()) }));

/** What a server has said, or null if it is nothing that we act on. */
export function readReply(data: unknown): v.InferOutput<typeof ReplySchema> | null {
  const reply = v.safeParse(ReplySchema, data);
  return reply.success ? reply.output : null;
}

function kindOf(topic: string): number {
  return EPHEMERAL.first + strToNum(topic, EPHEMERAL.count);
}

/** Asks for new events only. `since` would do that by comparing our clock with each sender's. */
export function filterFor(topic: string): object {
  return { kinds: [kindOf(topic)], [`#${TAG}`]: [topic], limit: 0 };
}

/** Servers count events, so the first message, a JSON object, carries the rest inside it. */
export async function eventOf(
  topic: string,
  messages: string[],
  time: number,
): Promise<NostrEvent> {
  const [first = '', ...more] = messages;
  const content = more.length > 0 ? JSON.stringify({ ...JSON.parse(first), more }) : first;
  const [pubkey, kind, tags] = [toHex(publicKey), kindOf(topic), [[TAG, topic]]];
  const hash = await hashWith('SHA-256', JSON.stringify([0, pubkey, time, kind, tags, content]));
  const sig = toHex(await schnorr.signAsync(hash, secretKey));
  return { id: toHex(hash), pubkey, created_at: time, kind, tags, content, sig };
}

export function messagesIn(content: string): string[] {
  const bundle = v.safeParse(BundleSchema, content);
  return [content, ...(bundle.success ? bundle.output.more : [])];
}
