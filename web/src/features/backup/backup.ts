// Everything on this device as one zip file: replays, progress, arenas and settings.

import { codeOf } from '@tinfront/relay/code';
import { REPLAY_BYTES } from '@tinfront/sim-worker/limits';
import { strToU8, type UnzipFileInfo, unzipSync, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import * as v from 'valibot';
import { replayCount } from '../../game/replays/describe';
import { EXTENSION, nameOf } from '../../game/replays/files';
import { BadReplay, readHeader } from '../../game/replays/header';
import {
  type Arrival,
  bytesOf,
  countUnreadable,
  type Entry,
  libraryProblem,
  listReplays,
  NotesSchema,
  notesOfNow,
} from '../../game/replays/library';
import { withNotes } from '../../game/replays/library-table';
import { type Settings, SettingsSchema } from '../../game/settings/settings';
import { type Packed, PackedSchema, packShelf } from './arena-transfer';
import { packProgress } from './progress-transfer';

const MAX_BACKUP_BYTES = 512 * 1024 * 1024;
const INDEX = 'tinfront.json';
const FORMAT = 1;
/** How long reading may keep the page from drawing and from hearing Cancel. */
const SLICE_MILLISECONDS = 30;

const TOO_LARGE = 'This backup is larger than 512 MB, the limit. Unzip it and import the replays.';
const DAMAGED = 'This zip file is cut short or damaged. Copy or download it again.';
const FOREIGN = 'This zip file holds no Tinfront replays, progress or settings.';
const NEWER = 'This backup needs a newer version of Tinfront. Reload to update, then try again.';

const IndexSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    format: v.number(),
    /** By the replay's code, so that a file may be renamed. */
    replays: v.optional(v.record(v.string(), v.unknown()), {}),
    settings: v.optional(v.unknown()),
    progress: v.optional(v.record(v.string(), v.unknown()), {}),
    arenas: v.optional(v.array(v.unknown()), []),
  }),
);

export interface Backup {
  replays: Arrival[];
  settings: Settings | undefined;
  arenas: Packed[];
  /** Unchecked until `unpackProgress`. */
  progress: Record<string, unknown>;
  /** A sentence on each part that could not be read. */
  problems: string[];
}

type OnShare = (share: number) => void;

/** `left` names what is stored but cannot be read, and so is not in it. */
export async function writeBackup(
  settings: Settings,
  signal?: AbortSignal,
  onShare?: OnShare,
): Promise<{ zip: Blob; left: string[] }> {
  const parts: BlobPart[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part);
  });
  const add = (file: ZipPassThrough | ZipDeflate, bytes: Uint8Array): void => {
    zip.add(file);
    file.push(bytes, true);
  };
  const listed = await listReplays();
  const packed = new Map<string, Entry>();
  let unread = countUnreadable();
  for (const [at, entry] of listed.entries()) {
    signal?.throwIfAborted();
    onShare?.(at / listed.length);
    const bytes = await bytesOf(entry).catch(() => undefined);
    if (!bytes) {
      unread++;
      continue;
    }
    const code = codeOf(bytes);
    const twin = packed.get(code);
    packed.set(code, withNotes(twin ?? entry, entry));
    // A replay is already as small as it gets.
    if (!twin) add(new ZipPassThrough(`replays/${nameOf(bytes)}${EXTENSION}`), bytes);
  }
  const replays = Object.fromEntries(
    [...packed].map(([code, entry]) => [code, v.parse(NotesSchema, entry)]),
  );
  const [shelf, { progress, whole }] = await Promise.all([packShelf(), packProgress()]);
  const index = { format: FORMAT, replays, settings, arenas: shelf.arenas, progress };
  add(new ZipDeflate(INDEX), strToU8(JSON.stringify(index, null, 2)));
  zip.end();
  const left = [
    libraryProblem.peek() ? 'replays' : unread > 0 && replayCount(unread),
    !shelf.whole && 'arenas',
    !whole && 'progress',
  ];
  return { zip: new Blob(parts), left: left.flatMap((what) => what || []) };
}

export async function isZip(file: Blob): Promise<boolean> {
  return /^PK[^ -~]/.test(await file.slice(0, 3).text());
}

/** Reads a backup, or any zip of replays. Throws a message for the player if none of it is of use. */
export async function readBackup(
  file: Blob,
  signal?: AbortSignal,
  onShare?: OnShare,
): Promise<Backup> {
  if (file.size > MAX_BACKUP_BYTES) throw new Error(TOO_LARGE);
  const problems: string[] = [];
  const files = unzip(new Uint8Array(await file.arrayBuffer()), problems);
  const index = readIndex(files.find(([name]) => name === INDEX)?.[1], problems);
  const replays: Arrival[] = [];
  let sliceStart = performance.now();
  for (const [at, [name, bytes]] of files.entries()) {
    if (performance.now() - sliceStart > SLICE_MILLISECONDS) {
      onShare?.(at / files.length);
      await new Promise((resolve) => setTimeout(resolve));
      sliceStart = performance.now();
    }
    signal?.throwIfAborted();
    try {
      if (name !== INDEX) replays.push(arrivalOf(bytes, index?.replays));
    } catch (error) {
      problems.push(`${name}: ${(error as Error).message}`);
    }
  }
  if (!index && replays.length === 0) throw new Error(problems[0] ?? FOREIGN);
  const settings = v.safeParse(v.optional(SettingsSchema), index?.settings);
  if (!settings.success) problems.push('Its settings could not be read.');
  const arenas = (index?.arenas ?? []).filter((arena) => v.is(PackedSchema, arena));
  if (arenas.length < (index?.arenas.length ?? 0)) problems.push('Some arenas could not be read.');
  return {
    replays,
    arenas,
    progress: index?.progress ?? {},
    settings: settings.success ? settings.output : undefined,
    problems,
  };
}

function arrivalOf(bytes: Uint8Array, notesByCode: Record<string, unknown> = {}): Arrival {
  readHeader(bytes, 'file');
  const notes = v.safeParse(NotesSchema, notesByCode[codeOf(bytes)]);
  return { bytes, notes: notes.success ? notes.output : notesOfNow('received') };
}

function baseName(path: string): string {
  return path.replace(/^.*[\\/]/s, '').toLowerCase();
}

/** The replays and the index, in whatever folders. Sizes are checked before anything is inflated. */
function unzip(zip: Uint8Array, problems: string[]): [name: string, bytes: Uint8Array][] {
  let total = 0;
  const filter = ({ name: path, size, originalSize }: UnzipFileInfo): boolean => {
    const name = baseName(path);
    // macOS puts a "._" file of its own beside each one that it zips.
    if (name.startsWith('._') || !(name === INDEX || name.endsWith(EXTENSION))) return false;
    const bytes = Math.max(size, originalSize);
    if (bytes > REPLAY_BYTES) problems.push(`${name}: ${new BadReplay('file', 'large').message}`);
    else total += bytes;
    return bytes <= REPLAY_BYTES && total <= MAX_BACKUP_BYTES;
  };
  let files: Record<string, Uint8Array>;
  try {
    files = unzipSync(zip, { filter });
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
  if (total > MAX_BACKUP_BYTES) throw new Error(TOO_LARGE);
  return Object.entries(files).map(([path, bytes]) => [baseName(path), bytes]);
}

function readIndex(
  bytes: Uint8Array | undefined,
  problems: string[],
): v.InferOutput<typeof IndexSchema> | undefined {
  if (!bytes) return undefined;
  const index = v.safeParse(IndexSchema, new TextDecoder().decode(bytes));
  if (!index.success)
    problems.push(`${INDEX} is damaged, so progress, arenas, favourites and settings are missing.`);
  else if (index.output.format > FORMAT) throw new Error(NEWER);
  return index.success ? index.output : undefined;
}
