// What the use button would do, over the thing it would do it to, with the key or button to press.

import type { Frame } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { settings } from '../../game/settings/settings';
import { Icon } from '../../ui/Icon';
import { device } from '../input/device';
import { hintFor } from '../input/labels';
import { Pinned } from './Pinned';
import './Prompt.css';
import { overFloor, useReading, useScene } from './scene';

function readPrompt({ status, fixtures }: Frame): { text: string; tile: number } | null {
  const usable = fixtures.find((fixture) => fixture.usable);
  return usable ? { text: status.prompt, tile: usable.tile } : null;
}

export function Prompt(): JSX.Element | null {
  const scene = useScene();
  const { width } = scene.match.arena;
  const prompt = useReading((frame, { ownSeat }) => (ownSeat === null ? null : readPrompt(frame)));
  if (!prompt) return null;
  const place = {
    x: (prompt.tile % width) + 0.5,
    y: Math.floor(prompt.tile / width) + 0.5,
  };
  const key = hintFor(settings.value.bindings, 'use', device.value);
  return (
    <Pinned class="hud-prompt" locate={() => overFloor(scene, place, 0)}>
      <p class="hud-pill">
        {/* On touch it shows the picture on the button that has just appeared. */}
        <kbd>{device.value === 'touch' ? <Icon name="touch" /> : (key ?? 'Not bound')}</kbd>
        {prompt.text}
      </p>
    </Pinned>
  );
}
