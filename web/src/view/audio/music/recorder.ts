// A worker that records the one piece that it is asked for, and then ends.

import { SAMPLE_RATE } from '../synth';
import { perform, type Stereo } from './perform';
import { PIECES, type PieceName } from './pieces';

export interface Recorded {
  sides: Stereo;
  sampleRate: number;
}

addEventListener('message', ({ data }: MessageEvent<PieceName>) => {
  const recorded: Recorded = { sides: perform(PIECES[data]), sampleRate: SAMPLE_RATE };
  postMessage(recorded, { transfer: recorded.sides.map((side) => side.buffer) });
  close();
});
