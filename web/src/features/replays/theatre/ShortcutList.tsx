// The theatre's controls, for the device in hand.

import type { JSX } from 'preact';
import { HintList } from '../../../match/ControlsHint';
import { type Device, device } from '../../../view/input/device';
import { labelOf } from '../../../view/input/labels';

type Topic = 'time' | 'camera';

function hintsFor(on: Device): Record<Topic, [does: string, press: string][]> {
  const keys = (letters: string): string =>
    [...letters].map((key) => labelOf(`Key${key}`)).join(' ');
  const pair = (a: string, b: string): string => `${labelOf(a)} ${labelOf(b)}`;
  if (on === 'touch') {
    return {
      time: [
        ['Hide the bar', 'Tap'],
        ['Skip', 'Double tap'],
      ],
      camera: [
        ['Follow', 'Tap a soldier'],
        ['Fly', 'Drag'],
        ['Zoom, turn, tilt', 'Two fingers'],
      ],
    };
  }
  if (on === 'gamepad') {
    return {
      time: [
        ['Pause', 'X'],
        ['Wind', 'LT RT'],
        ['Take over', 'Y'],
        ['Hide the bar', 'View'],
      ],
      camera: [
        ['Follow', 'LB RB'],
        ['View', 'L3'],
        ['Fly', 'Right stick, then both'],
        ['Zoom', 'Pad ↑ ↓'],
        ['Stop flying', 'B'],
      ],
    };
  }
  return {
    time: [
      ['Pause', 'Space'],
      ['Skip', '← →'],
      ['Speed', '↑ ↓'],
      ['Tick', pair('Comma', 'Period')],
      ['Mark', pair('BracketLeft', 'BracketRight')],
      ['Clip', keys('CIO')],
      ['Take over', keys('T')],
      ['Hide the bar', keys('H')],
    ],
    camera: [
      ['Follow', '1 to 8'],
      ['Director', '9'],
      ['Fly', `Drag, ${keys('WASD')}`],
      ['Turn', `Right drag, ${keys('QERF')}`],
      ['Zoom', `Wheel, ${keys('ZX')}`],
    ],
  };
}

export function ShortcutList({ topic }: { topic?: Topic }): JSX.Element {
  const hints = hintsFor(device.value);
  return <HintList hints={topic ? hints[topic] : [...hints.time, ...hints.camera]} />;
}
