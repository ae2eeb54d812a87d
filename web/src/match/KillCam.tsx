// The frame around the kill cam or a goal's replay, and the ways to skip it.

import { useComputed } from '@preact/signals';
import type { SimClient } from '@tinfront/sim-worker/client';
import type { JSX } from 'preact';
import { settings } from '../game/settings/settings';
import { recapProgress, shown } from '../game/shown';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { device } from '../view/input/device';
import { hintFor } from '../view/input/labels';
import './KillCam.css';

/** Whoever falls in a fight is still pulling the trigger for this many ticks. */
const STILL_FIRING = 36;

const TITLES = { killCam: 'Kill cam', goal: 'Goal replay', bestMoment: null };

/** Skips either, if one is showing, for a fresh press of Use or Fire. */
export function skipKillCam(client: SimClient, press: 'use' | 'fire'): void {
  const recap = shown.peek()?.recap;
  if (!recap || !TITLES[recap.kind]) return;
  const played = recap.frame.status.tick - recap.firstTick;
  if (press === 'use' || played > STILL_FIRING) client.endRecap();
}

export function KillCam({ client }: { client: SimClient }): JSX.Element | null {
  const kind = useComputed(() => shown.value?.recap?.kind).value;
  const title = kind && TITLES[kind];
  if (!title) return null;
  const key = hintFor(settings.value.bindings, 'use', device.value);
  const skip = (): void => client.endRecap();
  return (
    <section class="kill-cam" aria-label={title} data-kind={kind} style={recapProgress}>
      <h2 class="outlined">
        <Icon name="replay" /> {title}
      </h2>
      {/* No click comes while another finger is on a stick. */}
      <Button small onPointerDown={skip} onClick={skip}>
        Skip
        {key && <kbd>{key}</kbd>}
      </Button>
    </section>
  );
}
