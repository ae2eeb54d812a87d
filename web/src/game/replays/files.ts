// Replays as files: saved, handed to the share sheet, and read back in.

import { codeOf } from '@tinfront/relay/code';
import { REPLAY_BYTES } from '@tinfront/sim-worker/limits';
import { BadReplay, readHeader, SIGNATURE } from './header';
import { fullLink, type ReplayLink, readLink } from './link';

export const EXTENSION = '.tinfront';
/** Chrome's `share` refuses more bytes than this, although its `canShare` accepts them. */
export const SHARE_LIMIT = 50 * 2 ** 20;

/** What to call a replay's file, or its video's, before the extension. */
export function nameOf(bytes: Uint8Array): string {
  const { mode, arena } = readHeader(bytes);
  return `${mode}-${arena}-${codeOf(bytes)}`.replace(/[^\w-]/g, '_');
}

/** Hands a file to the browser as a download. */
export function saveFile(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function exportReplay(bytes: Uint8Array): void {
  const type = 'application/octet-stream';
  saveFile(new File([bytes.slice()], nameOf(bytes) + EXTENSION, { type }));
}

/** Chromium shares only kinds of file that it knows, so this one is the link as plain text. */
function sheetFor(bytes: Uint8Array): ShareData {
  const text = fullLink(bytes);
  return { files: [new File([text], `${nameOf(bytes)}.txt`, { type: 'text/plain' })] };
}

export function canShareFile(file: File): boolean {
  return file.size <= SHARE_LIMIT && (navigator.canShare?.({ files: [file] }) ?? false);
}

export function canShareReplays(): boolean {
  return canShareFile(new File([''], 'replay.txt', { type: 'text/plain' }));
}

export function shareFile(bytes: Uint8Array): Promise<boolean> {
  return shareSheet(sheetFor(bytes));
}

/** False if the player closed the sheet without sending. */
export async function shareSheet(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return false;
    throw new Error('The share sheet did not open. Save the file instead.', { cause: error });
  }
}

/** The replay in an exported file, or the link in a text. An oversized file is refused unread. */
export async function readFile(file: Blob): Promise<ReplayLink> {
  if (file.size > REPLAY_BYTES) throw new BadReplay('file', 'large');
  const bytes = new Uint8Array(await file.arrayBuffer());
  // A link is ASCII, which UTF-16 only pads with zeros.
  const text = new TextDecoder().decode(bytes).replaceAll('\0', '');
  // A player's name can hold anything, so only the signature tells a replay from a link.
  if (!text.startsWith(SIGNATURE) && /replay(=|%3d)/i.test(text)) return readLink(text);
  readHeader(bytes, 'file');
  return { code: codeOf(bytes), bytes };
}
