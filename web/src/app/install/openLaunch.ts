// Opens one launch: files as if they were dropped, and a link as if it were followed.

import { isZip } from '../../features/backup/backup';
import { arrive } from '../arrival';
import { openGiven } from '../given';

export interface Launch {
  files: File[];
  /** A link or a replay's code, perhaps in the middle of a message. */
  text: string;
  /** In place of both: an address on this site. */
  address?: URL;
}

/** The query of a link to a room, a match or the editor. Replays and arenas have their own readers. */
const OTHER_QUERY = /\?(?:[^\s#]*&)?(?:room|play|edit)=[^\s#<>"]*[\w=]/i;

export async function openLaunch({ files, text, address }: Launch): Promise<void> {
  // Any site can post to the share target, and must not get to change a player's progress.
  if ((await Promise.all(files.map(isZip))).includes(true)) {
    throw new Error('That is a zip file. To take in a backup, choose Import under Replays.');
  }
  const query = files.length === 0 && OTHER_QUERY.exec(text)?.[0];
  const link = query ? new URL(query, location.href) : address;
  return link ? arrive(link, Promise.resolve()) : openGiven(files, text);
}
