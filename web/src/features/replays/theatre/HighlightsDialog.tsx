// The list of a replay's highlights, each to watch or to make a clip of.

import type { Highlight } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { clockTime } from '../../../game/replays/describe';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Icon } from '../../../ui/Icon';
import { Name } from '../../../view/hud/Name';
import type { PanelProps } from './viewing';

export function HighlightsDialog({ viewing, onClose }: PanelProps): JSX.Element {
  const { playback } = viewing;
  const study = viewing.study.value;
  const highlights = study?.highlights ?? [];
  const show = (chosen: Highlight[]): void => {
    playback.show(chosen.toSorted((a, b) => a.firstTick - b.firstTick));
    onClose();
  };
  const clip = (highlight: Highlight): void => {
    viewing.showDeed(highlight);
    playback.beginClip(highlight);
    onClose();
  };
  const actions = (
    <>
      <Button onClick={onClose}>Close</Button>
      {highlights.length > 1 && (
        <Button kind="primary" autofocus onClick={() => show(highlights)}>
          <Icon name="play" />
          Play all
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="Highlights" class="theatre-dialog" onClose={onClose} actions={actions}>
      {highlights.length === 0 && (
        <p role="status">
          {study ? 'Nothing stood out in this replay.' : 'Looking for the best moments…'}
        </p>
      )}
      <ol class="theatre-highlights" aria-label="Highlights, best first">
        {highlights.map((highlight) => {
          const { firstTick, seat, name, title } = highlight;
          const colour = study?.report.seats.find((each) => each.seat === seat)?.colour ?? 0;
          return (
            <li key={highlight}>
              <Button onClick={() => show([highlight])}>
                <time>{clockTime(firstTick - playback.whole.firstTick)}</time>
                <Name name={name} colour={colour} />
                <span class="clipped">{title}</span>
              </Button>
              <Button
                small
                aria-label={`Clip: ${title}`}
                title="Make a clip"
                onClick={() => clip(highlight)}
              >
                <Icon name="scissors" />
              </Button>
            </li>
          );
        })}
      </ol>
    </Dialog>
  );
}
