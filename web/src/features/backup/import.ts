// Takes in the files that the player has chosen or dropped, and says how each fared.

import { replayCount } from '../../game/replays/describe';
import { withEngine } from '../../game/replays/engines';
import { readFile } from '../../game/replays/files';
import { readHeader } from '../../game/replays/header';
import { receiveReplay } from '../../game/replays/library';
import type { ReplayLink } from '../../game/replays/link';
import { destinations } from '../../match/destinations';
import { alertError, alertPlayer, notify } from '../../platform/notices';
import { waitFor } from '../../ui/waiting';
import { isZip } from './backup';
import { type Importing, importBackup } from './import-backup';
import { counted, type Receipt, receipt, WAITING } from './import-receipt';

const PROBLEMS_NAMED = 3;

interface Tally {
  lines: Receipt['lines'][number][];
  problems: string[];
  hasBackup: boolean;
  /** The replays that came as files of their own. */
  loose: { name: string; outcome: Awaited<ReturnType<typeof receiveReplay>> }[];
  /** Links that name a replay without holding it. */
  links: { name: string; link: ReplayLink }[];
}

/** Never rejects. What was imported before a cancel stays, and is told of. */
export async function importFiles(files: File[]): Promise<void> {
  const tally: Tally = { lines: [], problems: [], hasBackup: false, loose: [], links: [] };
  let work: Promise<void> | undefined;
  const stopped = await waitFor(
    'Importing',
    (signal, report) => {
      const tell: Importing['tell'] = (topic, ...sentences) =>
        void tally.lines.push(...sentences.map((sentence) => ({ topic, sentence })));
      work = importEach(files, tally, { signal, report, tell, problems: tally.problems });
      return work;
    },
    { background: true },
  ).then(
    () => false,
    () => true,
  );
  // A cancelled wait ends at once, while the step that is under way still counts.
  await work;
  const [first, ...others] = stopped ? [] : tally.links;
  for (const { name } of others) {
    tally.problems.push(`${name} only names a replay. Open it by itself.`);
  }
  announce(tally, stopped);
  if (first) await destinations.watchLink(first.link).catch(alertError);
}

async function importEach(files: File[], tally: Tally, importing: Importing): Promise<void> {
  const { signal, report } = importing;
  for (const [at, file] of files.entries()) {
    if (signal.aborted) return;
    const reportShare = (share: number | undefined): void => {
      const label =
        files.length > 1 ? `Checking file ${at + 1} of ${files.length}` : 'Checking the replay';
      report(files.length > 1 ? (at + (share ?? 0)) / files.length : share, label);
    };
    try {
      if (await isZip(file)) {
        await importBackup(file, importing);
        tally.hasBackup = true;
      } else await importReplay(file, tally, signal, reportShare);
    } catch (error) {
      if (!signal.aborted) tally.problems.push(`${file.name}: ${(error as Error).message}`);
    }
  }
}

/** A file is kept only once it has played to its checksum. */
async function importReplay(
  file: File,
  { loose, links }: Tally,
  signal: AbortSignal,
  report: (share: number | undefined) => void,
): Promise<void> {
  const [link, { name }] = [await readFile(file), file];
  const { bytes } = link;
  if (!bytes) return void links.push({ name, link });
  report(undefined);
  await withEngine(
    readHeader(bytes),
    (client) => {
      client.on('progress', ({ share }) => report(share));
      return client.verify(bytes);
    },
    signal,
  );
  loose.push({ name, outcome: await receiveReplay(bytes) });
}

function announce({ lines, problems, hasBackup, loose }: Tally, stopped: boolean): void {
  if (loose.length > 0 || (stopped && !hasBackup)) notify(looseNews(loose, stopped));
  if (hasBackup) {
    const earlier = receipt.peek();
    receipt.value = {
      lines: [...(earlier?.lines ?? []), ...lines],
      problems: [...(earlier?.problems ?? []), ...problems],
      stopped,
    };
  } else if (problems.length > 0) {
    const more = counted({ 'more could not be imported': problems.length - PROBLEMS_NAMED });
    alertPlayer([...problems.slice(0, PROBLEMS_NAMED), ...more].join(' '));
  }
}

function looseNews(loose: Tally['loose'], stopped: boolean): string {
  const [only] = loose.length === 1 && !stopped ? loose : [];
  if (only?.outcome === 'added') return `Imported ${only.name}`;
  if (only?.outcome === 'known') return `${only.name} is already here.`;
  const known = loose.filter(({ outcome }) => outcome === 'known').length;
  const added = loose.length - known;
  return [
    ...(stopped ? ['Cancelled.'] : []),
    added > 0 ? `Imported ${replayCount(added)}.` : 'Nothing was added.',
    ...counted({ 'already here': known }),
    ...(loose.some(({ outcome }) => outcome === 'unsaved') ? [WAITING] : []),
  ].join(' ');
}
