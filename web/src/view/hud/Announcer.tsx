// Tells a screen reader the key moments. The rest of the HUD is there to be read, but keeps quiet.

import type { JSX } from 'preact';
import { readVitals } from '../../game/readings';
import { aimText, modeOf, readVerdict } from '../../game/wording';
import { useReading, useScene } from './scene';

export function Announcer(): JSX.Element {
  const { catalog, match, news } = useScene();
  const situation = useReading((frame, { ownSeat }) => {
    const { phase, clock, untimed } = frame.status;
    const mode = modeOf(catalog, match);
    const verdict = readVerdict(frame, ownSeat);
    if (verdict) return `${verdict.title} ${verdict.detail}`;
    const aim = aimText(mode, frame.status, frame.quest[0]);
    if (phase === 'countdown') return `Get ready. ${mode?.blurb ?? ''} ${aim}.`;
    return clock <= 30 && !untimed ? 'The clock is running out' : 'The fight is on';
  });
  const low = useReading((frame) => readVitals(frame)?.low);
  const burning = useReading((frame) => readVitals(frame)?.burning);
  return (
    <div class="visually-hidden" aria-live="polite">
      <p>{situation}</p>
      <p>{news.spoken}</p>
      <p>{low && 'Low health'}</p>
      <p>{burning && 'On fire'}</p>
    </div>
  );
}
