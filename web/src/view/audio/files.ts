// The files of game-data/sounds. Those at its top come with the recorder, and those in a folder are
// downloaded when one of them is first wanted.

import type { Files } from './recording';
import type { SoundFile } from './schema';

const bundled = import.meta.glob<SoundFile>('./*.toml', {
  base: '../../../../game-data/sounds',
  import: 'default',
  eager: true,
});

export const FILES: Files = {
  ...Object.fromEntries(Object.entries(bundled).map(([path, file]) => [path, () => file])),
  ...import.meta.glob<SoundFile>('./*/*.toml', {
    base: '../../../../game-data/sounds',
    import: 'default',
  }),
};
