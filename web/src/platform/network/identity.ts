// Who a peer is: a key pair, an id derived from it, and the proof that a peer holds the key.

import { encodeBytes, toHex } from '@trystero-p2p/core';

const CURVE = { name: 'ECDSA', namedCurve: 'P-256' };
const SIGNING = { name: 'ECDSA', hash: 'SHA-256' };
const KEY_BYTES = 65;
const ID_BYTES = 8;

/** Sixteen hex digits that only the holder of one private key can claim. */
export type PeerId = string;

export interface Identity {
  id: PeerId;
  /** Answers a challenge with the public key and a signature. */
  prove(challenge: string): Promise<Uint8Array<ArrayBuffer>>;
}

/** A key pair whose private half no script can read. */
export function makeKeys(): Promise<CryptoKeyPair> {
  return crypto.subtle.generateKey(CURVE, false, ['sign', 'verify']);
}

export async function identityOf(keys: CryptoKeyPair): Promise<Identity> {
  const key = new Uint8Array(await crypto.subtle.exportKey('raw', keys.publicKey));
  return {
    id: await idOf(key),
    async prove(challenge) {
      const signature = await crypto.subtle.sign(SIGNING, keys.privateKey, signed(challenge));
      return new Uint8Array([...key, ...new Uint8Array(signature)]);
    },
  };
}

/** The id that `proof` proves, or null if it is no answer to `challenge`. */
export async function provenId(proof: Uint8Array, challenge: string): Promise<PeerId | null> {
  const raw = proof.slice(0, KEY_BYTES);
  const key = await crypto.subtle.importKey('raw', raw, CURVE, false, ['verify']).catch(() => null);
  if (!key) return null;
  const holds = await crypto.subtle.verify(SIGNING, key, proof.slice(KEY_BYTES), signed(challenge));
  return holds ? idOf(raw) : null;
}

function signed(challenge: string): Uint8Array<ArrayBuffer> {
  return encodeBytes(`tinfront peer ${challenge}`).slice();
}

async function idOf(key: Uint8Array<ArrayBuffer>): Promise<PeerId> {
  return toHex(new Uint8Array(await crypto.subtle.digest('SHA-256', key), 0, ID_BYTES));
}
