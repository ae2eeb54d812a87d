// Writes the parts of a replay file that need no engine. `header.ts` reads them.

import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { FORMAT, SEAL, SIGNATURE } from './header';

export function varint(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...varint(value >>> 7)];
}

export function text(words: string): number[] {
  const bytes = utf8ToBytes(words);
  return [...varint(bytes.length), ...bytes];
}

/** Puts the signature, the length and the seal around a header and a body. */
export function sealed(content: Uint8Array): Uint8Array {
  const file = concatBytes(utf8ToBytes(SIGNATURE), Uint8Array.of(FORMAT, 0, 0, 0, 0), content);
  new DataView(file.buffer).setUint32(SIGNATURE.length + 1, file.length + SEAL);
  return concatBytes(file, sha256(file).subarray(0, SEAL));
}
