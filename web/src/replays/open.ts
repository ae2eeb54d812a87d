// The ways into replays: the library, and what is dropped or pasted.

import { waitForCode } from '../ui/waiting';
import { isZip } from './backup';
import { openReplays } from './browse/ReplaysScreen';
import { readFile } from './files';
import { importFiles } from './import';
import { watchFound, watchLink } from './watch';

export { openReplays };

/** Opens what was dropped or pasted. One replay plays at once, and anything more is imported. */
export async function openGiven(files: File[], text: string): Promise<void> {
  const [file] = files;
  if (file ? /\.toml$/i.test(file.name) : /\?map=/i.test(text)) {
    const { openArena } = await waitForCode('Loading the editor', import('../editor/open'));
    return openArena(file ?? text);
  }
  if (!file) return watchLink(text);
  if (files.length > 1 || (await isZip(file))) {
    openReplays();
    return importFiles(files);
  }
  return watchFound(await readFile(file));
}
