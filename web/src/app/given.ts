// Sends what is dropped, pasted or shared to the feature that reads it.

import { isZip } from '../features/backup/backup';
import { importFiles } from '../features/backup/import';
import { watchFound, watchLink } from '../features/replays/watch';
import { readFile } from '../game/replays/files';
import { waitForCode } from '../ui/waiting';
import { openReplays } from './library';

/** Opens what was dropped or pasted. One replay plays at once, and anything more is imported. */
export async function openGiven(files: File[], text: string): Promise<void> {
  const [file] = files;
  if (file ? /\.toml$/i.test(file.name) : /\?map=/i.test(text)) {
    const { openArena } = await waitForCode(
      'Loading the editor',
      import('../features/editor/open'),
    );
    return openArena(file ?? text);
  }
  if (!file) return watchLink(text);
  if (files.length > 1 || (await isZip(file))) {
    openReplays();
    return importFiles(files);
  }
  return watchFound(await readFile(file));
}
