// Takes in a backup, one kind of thing after another. It only adds: where the file and this device
// differ, it keeps both or leaves a question.

import { signal } from '@preact/signals';
import equal from 'fast-deep-equal';
import { loadShelf } from '../../game/arenas/shelf';
import { catalog } from '../../game/engine';
import { type Added, type Arrival, addReplays, type Entry } from '../../game/replays/library';
import { type Settings, settings } from '../../game/settings/settings';
import type { Report } from '../../ui/waiting';
import { type Packed, type UnpackedArena, unpackArena } from './arena-transfer';
import { readBackup } from './backup';
import { counted, type Topic, WAITING } from './import-receipt';
import { unpackProgress } from './progress-transfer';

/** Few enough that the bar moves and Cancel is heard. */
const REPLAYS_AT_ONCE = 50;

/** Settings from a backup, which wait for the player's yes or no. */
export const offeredSettings = signal<Settings | null>(null);
/** Replays that have one name here and another in a backup. */
export const offeredNames = signal<readonly { entry: Entry; title: string }[]>([]);

export interface Importing {
  signal: AbortSignal;
  report: Report;
  tell(topic: Topic, ...sentences: string[]): void;
  problems: string[];
}

/** Its replays are not played through: there may be hundreds, some for engines that are not here. */
export async function importBackup(file: Blob, importing: Importing): Promise<void> {
  const { signal, report, tell, problems } = importing;
  const backup = await readBackup(file, signal, (share) => report(share, 'Reading the backup'));
  problems.push(...backup.problems);
  signal.throwIfAborted();
  // The small things go first, so that replays cannot take the last of the room from them.
  const progress = await unpackProgress(backup.progress, catalog.peek());
  for (const { topic, sentence } of progress.lines) tell(topic, sentence);
  problems.push(...progress.problems);
  if (backup.settings && equal(choicesIn(backup.settings), choicesIn(settings.peek()))) {
    tell('Settings', 'The same as yours.');
  } else if (backup.settings) offeredSettings.value = backup.settings;
  await importArenas(backup.arenas, importing);
  await importReplays(backup.replays, importing);
}

/** What the game only remembers of the last match is not worth a question. */
function choicesIn(all: Settings): Settings {
  return { ...all, lastMap: null, lastPlan: null, lastSurvival: null, lastMission: null };
}

async function importArenas(arenas: Packed[], importing: Importing): Promise<void> {
  const { signal, report, tell, problems } = importing;
  const done: UnpackedArena[] = [];
  await loadShelf();
  // The oldest first, so that the shelf keeps its order.
  for (const [at, packed] of arenas.toReversed().entries()) {
    if (signal.aborted) break;
    report(at / arenas.length, 'Importing arenas');
    try {
      done.push(await unpackArena(packed));
    } catch (error) {
      problems.push(`${packed.draft.name.slice(0, 40)}: ${(error as Error).message}`);
    }
  }
  const those = (outcome: UnpackedArena['outcome']): UnpackedArena[] =>
    done.filter((arena) => arena.outcome === outcome);
  tell(
    'Arenas',
    ...counted({ added: those('added').length, 'already here': those('known').length }),
    ...those('copied').map(
      ({ name }) => `One differs from yours, so both are kept: the file’s is “${name}”.`,
    ),
    ...(done.every(({ stored }) => stored) ? [] : [WAITING]),
  );
}

async function importReplays(arrivals: Arrival[], importing: Importing): Promise<void> {
  const { signal, report, tell } = importing;
  const done: Added[] = [];
  const isRefused = (): boolean => done.some(({ stored }) => !stored);
  // What is refused waits in memory. The rest is safer in the file.
  while (done.length < arrivals.length && !signal.aborted && !isRefused()) {
    report(done.length / arrivals.length, 'Importing replays');
    done.push(...(await addReplays(arrivals.slice(done.length, done.length + REPLAYS_AT_ONCE))));
  }
  const known = done.filter(({ twin }) => twin).length;
  tell(
    'Replays',
    ...counted({ added: done.length - known, 'already here': known }),
    ...(isRefused() ? [WAITING] : []),
    ...counted({ 'left in the file, to import again': arrivals.length - done.length }),
  );
  takeNotes(done, importing);
}

function takeNotes(done: Added[], { tell }: Importing): void {
  const names = done.filter(({ notes, twin }) => notes.title && !twin?.title).length;
  const stars = done.filter(({ notes, twin }) => notes.favourite && !twin?.favourite).length;
  const rivals = done.flatMap(({ notes: { title }, twin }) =>
    twin?.title && title && title !== twin.title ? { entry: twin, title } : [],
  );
  const sentences = counted({
    [names === 1 ? 'name added' : 'names added']: names,
    [stars === 1 ? 'star added' : 'stars added']: stars,
  });
  const isNothingNew = sentences.length + rivals.length === 0;
  const hasNotes = done.some(({ notes }) => notes.title || notes.favourite);
  tell('Names and stars', ...(isNothingNew && hasNotes ? ['Already here.'] : sentences));
  offeredNames.value = [...offeredNames.peek(), ...rivals];
}
