// The editor's own line icons, which would only add to the first download among the game's.

import type { JSX } from 'preact';
import { disc } from '../../../ui/disc';
import { LineIcon } from '../../../ui/Icon';

const GLYPHS = {
  brush: 'M20.5 3.5L11 13M10.5 13.5c-5-1.5-3 5.5-7.5 6.5 6 2.5 11-1.5 7.5-6.5z',
  line: 'M4.5 19.5l15-15',
  rectangle: 'M3.5 5.5h17v13h-17z',
  ellipse: 'M2.5 12a9.5 7.5 0 1 0 19 0a9.5 7.5 0 1 0-19 0',
  fill: 'M7 2.5l10 10-7 7-7.5-7.5 7-7M3 12.5h13M20.5 17v3.5',
  erase: 'M14 3.5l7 7-9.5 10H7l-4.5-5zM8.5 10l6.5 6.5M12 20.5h9',
  pick: 'M12 6l6 6M15 9l4-4.5M13 8l-8.5 8.5L3 21l4.5-1.5L16 11',
  select:
    'M3.5 7V3.5H7M17 3.5h3.5V7M20.5 17v3.5H17M7 20.5H3.5V17M11.5 3.5h1M11.5 20.5h1M3.5 11.5v1M20.5 11.5v1',
  wire: `${disc(5, 18.5, 2.5)}${disc(19, 5.5, 2.5)}M8 18.5h4v-13h4`,
  pan: 'M12 3v18M3 12h18M9.5 5L12 2.5 14.5 5M9.5 19l2.5 2.5 2.5-2.5M5 9.5L2.5 12 5 14.5M19 9.5l2.5 2.5-2.5 2.5',
  undo: 'M8.5 4L3.5 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10',
  redo: 'M15.5 4l5 5-5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H14',
  fit: 'M3.5 9V3.5H9M15 3.5h5.5V9M20.5 15v5.5H15M9 20.5H3.5V15',
  turn: 'M3.5 12V3.5H12M20.5 12v8.5H12M12 12h.01',
  flip: 'M12 2.5v19M7 6.5L2.5 12 7 17.5zM17 6.5l4.5 5.5-4.5 5.5z',
  over: 'M2.5 12h19M6.5 7L12 2.5 17.5 7zM6.5 17l5.5 4.5 5.5-4.5z',
  diagonal: 'M4 4l16 16M13.5 3.5h7v7zM3.5 13.5v7h7z',
  four: 'M12 2.5v19M2.5 12h19M5.5 5.5h.01M18.5 5.5h.01M5.5 18.5h.01M18.5 18.5h.01',
  off: `${disc(12, 12, 8.5)}M6 18L18 6`,
};

export type GlyphName = keyof typeof GLYPHS;

export function Glyph({ name }: { name: GlyphName }): JSX.Element {
  return <LineIcon paths={[GLYPHS[name]]} />;
}
