// Puts an arena on the workbench.

import type { CommentedDraft } from '../../game/arenas/comments';
import { askDrafter } from '../../game/arenas/drafter';
import { freshName } from '../../game/arenas/names';
import { type Entry, loadShelf, newKey, shelf } from '../../game/arenas/shelf';
import { simClient } from '../../game/engine';
import { CO_OP } from '../../game/plan';
import { changeSettings, settings } from '../../game/settings/settings';
import { openScreen, readdress } from '../../platform/navigation';
import { type Release, tryLock } from '../../platform/storage/locks';
import { notDownloaded } from '../../platform/trouble';
import { waitFor } from '../../ui/waiting';
import { loadParked } from '../../view/render/draft/marks';
import { sound } from '../../view/sound';
import { stage, stageLoaded } from '../../view/stage';
import { EditorDocument, type Opening } from './document';
import { EditorScreen } from './EditorScreen';
import { loadKit } from './kit';
import { isForArmies } from './model/blueprint';
import { Picture } from './picture';

let busy = false;

/** Keeps other tabs off an arena, or throws a message for the player. */
export async function lockArena(key: string): Promise<Release> {
  const release = await tryLock(`tinfront-arena-${key}`);
  if (!release) throw new Error('That arena is open in another tab.');
  return release;
}

/** A file lists only what an arena can do so far. The rest is wished for, to come when it can. */
export async function withWishes(draft: CommentedDraft): Promise<CommentedDraft> {
  const kit = await loadKit();
  if (isForArmies(draft, kit)) return { ...draft, teams: kit.teams };
  const listed = [...draft.teams, CO_OP];
  const { modes, teams } = await askDrafter((calls) =>
    calls.surveyDraft({ ...draft, teams: listed }),
  );
  const unmet = modes
    .filter(({ id, lack }) => lack !== undefined && !kit.command.modes.includes(id))
    .map(({ id }) => id);
  const unsuited = kit.teams.filter((count) => !teams.includes(count));
  return {
    ...draft,
    modes: [...new Set([...draft.modes, ...unmet])],
    teams: [...new Set([...listed, ...unsuited])],
  };
}

/** Goes on with one's own arena, or starts on a copy of a received one. */
export async function edit({ key, origin, draft }: Entry): Promise<void> {
  if (origin === 'received') return editNew(await withWishes(draft));
  await begin(key, async () => {
    // Another tab may have worked on it since it was listed.
    await loadShelf();
    const latest = shelf.peek().find((entry) => entry.key === key);
    if (!latest) throw new Error('That arena has been deleted in another tab.');
    followInPicker(latest);
    return { ...latest, shelved: latest };
  });
}

/** Starts another arena, under a name that no other has. */
export function editNew(draft: CommentedDraft): Promise<void> {
  const key = newKey();
  const taken = shelf.peek().map((entry) => entry.draft.name);
  // A name that is too long stays, for the checks to point out.
  const name = taken.includes(draft.name) ? freshName(draft.name, taken) : draft.name;
  return begin(key, async () => ({ key, draft: { ...draft, name } }));
}

/** A plan that names its arena only by id would lose it at the first edit. */
function followInPicker({ key, playable }: Entry): void {
  for (const picker of ['lastPlan', 'lastCommand'] as const) {
    const plan = settings.peek()[picker];
    if (playable && plan?.map === playable.info.id && plan.shelfKey !== key) {
      changeSettings({ [picker]: { ...plan, shelfKey: key } });
    }
  }
}

async function loadVehicles(): Promise<void> {
  await loadParked((await simClient()).catalog).catch(notDownloaded);
}

/** `read` is called once no other tab can change the arena. */
async function begin(key: string, read: () => Promise<Opening>): Promise<void> {
  // A link straight to the editor passes neither the menus nor a match, which also do this.
  sound.prepare();
  const [{ catalog }, parts] = await waitFor('Opening the editor', () =>
    Promise.all([simClient(), loadKit(), stageLoaded(), loadVehicles()]),
  );
  const renderer = stage.peek()?.editor;
  if (busy || !renderer) return;
  busy = true;
  let release: Release | undefined;
  try {
    release = await lockArena(key);
    const doc = new EditorDocument(await read(), parts, catalog);
    const picture = new Picture(doc, renderer);
    const view = <EditorScreen doc={doc} picture={picture} />;
    const stopFollowing = doc.autosave.key.subscribe((now) => readdress(view, `?edit=${now}`));
    openScreen(view, {
      address: `?edit=${key}`,
      onClose() {
        stopFollowing();
        picture.dispose();
        void doc.close().finally(release);
      },
    });
  } catch (error) {
    release?.();
    throw error;
  } finally {
    busy = false;
  }
}
