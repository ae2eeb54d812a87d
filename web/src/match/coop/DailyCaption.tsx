// Tells whoever opens a replay of a daily challenge what it scores.

import type { SimClient } from '@tinfront/sim-worker/client';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type DailyScore, dailyScore, dayText } from '../../game/coop/daily';
import { scoreText } from '../../game/coop/wording';
import { ModeIcon } from '../../view/art/ModeIcon';
import './coop.css';

export function DailyCaption(props: { client: SimClient; bytes: Uint8Array }): JSX.Element | null {
  const { client, bytes } = props;
  const [result, setResult] = useState<DailyScore | undefined>();
  // A replay that fails is reported by the theatre, which is playing it too.
  useEffect(() => void dailyScore(client, bytes).then(setResult, () => {}), [client, bytes]);
  if (!result) return null;
  return (
    <p class="daily-caption plate" role="status">
      <ModeIcon mode="daily" />
      <span>
        <small>Daily challenge, {dayText(result.day)}</small>
        <bdi>{result.name}</bdi>: {scoreText(result.score, result.waves)}
      </span>
    </p>
  );
}
