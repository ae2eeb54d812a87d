// What the use button would do, over the thing it would do it to, with the key or button to press.

import type { Frame } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { isAboard } from '../../game/driving';
import { settings } from '../../game/settings/settings';
import { Icon } from '../../ui/Icon';
import { device } from '../input/device';
import { hintFor } from '../input/labels';
import { Pinned, type Place } from './Pinned';
import './Prompt.css';
import { overFloor, useReading, useScene } from './scene';

/** With no tile it is about a vehicle, or a driven worker's job. */
function readPrompt(frame: Frame): { text: string; tile: number | undefined } | null {
  const { prompt: text } = frame.status;
  const tile = frame.fixtures.find((fixture) => fixture.usable)?.tile;
  return tile !== undefined || (text && !isAboard(frame)) ? { text, tile } : null;
}

export function Prompt(): JSX.Element | null {
  const scene = useScene();
  const { width } = scene.match.arena;
  const prompt = useReading((frame, { ownSeat }) => (ownSeat === null ? null : readPrompt(frame)));
  if (!prompt) return null;
  const { tile } = prompt;
  const locate = (): Place | undefined => {
    const { bodies, status, lent } = scene.shown.peek().frame;
    const place =
      tile === undefined
        ? bodies.find(({ id }) => id === (status.boards ?? lent[0]?.job))
        : { x: (tile % width) + 0.5, y: Math.floor(tile / width) + 0.5 };
    return place && overFloor(scene, place, 0);
  };
  const key = hintFor(settings.value.bindings, 'use', device.value);
  return (
    <Pinned class="hud-prompt" locate={locate}>
      <p class="hud-pill">
        {/* On touch it shows the picture on the button that has just appeared. */}
        <kbd>{device.value === 'touch' ? <Icon name="touch" /> : (key ?? 'Not bound')}</kbd>
        {prompt.text}
      </p>
    </Pinned>
  );
}

/** How to climb out. It is always true while aboard, so it keeps to the edge of the picture. */
export function WayOut(): JSX.Element | null {
  const text = useReading((frame, { ownSeat }) =>
    ownSeat !== null && isAboard(frame) ? frame.status.prompt : '',
  );
  const key = hintFor(settings.value.bindings, 'use', device.value);
  if (!text || !key) return null;
  return (
    <span class="hud-pill has-key">
      <kbd>{key}</kbd> {text}
    </span>
  );
}
