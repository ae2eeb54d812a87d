// Takes in an arena from a link, a code or a file. Each rejects with a message for the player.

import { signal } from '@preact/signals';
import { commentsIn } from '../../game/arenas/comments';
import { askDrafter } from '../../game/arenas/drafter';
import { readArenaFile } from '../../game/arenas/files';
import { type ArenaLink, readArenaLink } from '../../game/arenas/link';
import { type Entry, receiveArena, shelf } from '../../game/arenas/shelf';
import { alertPlayer, Cancelled } from '../../platform/notices';
import { collect } from '../../platform/relay/collect';
import { waitFor } from '../../ui/waiting';
import { editNew, withWishes } from './begin';

/** The arena whose choices the shelf is showing. */
export const chosenEntry = signal<Entry | null>(null);

export async function takeLink(pasted: string): Promise<void> {
  const link = readArenaLink(pasted);
  const text = link.text ?? (await lookUp(link));
  chosenEntry.value = await receiveArena(text).catch((cause: Error) => {
    throw new Error(`This arena cannot be played: ${cause.message}`, { cause });
  });
}

async function lookUp({ code, flaw }: ArenaLink): Promise<string> {
  const here = shelf.peek().find(({ playable }) => playable?.info.id.startsWith(code));
  if (here?.playable) return here.playable.text;
  const bytes = await waitFor('Fetching the arena', (cancel, report) =>
    collect({ what: 'Arena', code, flaw }, cancel, report),
  );
  return new TextDecoder().decode(bytes);
}

/** A file that can be drawn but not played opens in the editor, where its problems are marked. */
export async function takeFile(file: File): Promise<void> {
  try {
    const text = await readArenaFile(file);
    const draft = await askDrafter((calls) => calls.readDraft(text));
    const comments = commentsIn(text);
    await askDrafter((calls) => calls.readArena(text)).catch(async (error: unknown) => {
      await editNew(await withWishes({ ...draft, comments }));
      throw error;
    });
    // Written afresh, so that it has one code however its file was saved.
    const survey = await askDrafter((calls) => calls.surveyDraft(draft));
    chosenEntry.value = await receiveArena(survey.text, comments);
    const [flaw] = survey.problems;
    if (flaw) alertPlayer(`${file.name} can be played, but ${flaw.cause}.`);
  } catch (cause) {
    if (cause instanceof Cancelled) throw cause;
    throw new Error(`${file.name}: ${(cause as Error).message}`, { cause });
  }
}
