// The theatre's controls, for the device in hand.

import type { JSX } from 'preact';
import { atTable } from '../../../game/shown';
import { HintList } from '../../../match/ControlsHint';
import { type Device, device } from '../../../view/input/device';
import { labelOf } from '../../../view/input/labels';

type Topic = 'time' | 'camera';

type Hints = Record<Topic, [does: string, press: string][]>;

function keys(letters: string): string {
  return [...letters].map((key) => labelOf(`Key${key}`)).join(' ');
}

function hintsFor(on: Device): Hints {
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

/** Over armies there is no free camera, and a tap is for the picture and not the bar. */
function armyHintsFor(on: Device): Hints {
  const cameras: Record<Device, Hints['camera']> = {
    touch: [
      ['Look around', 'Drag'],
      ['Zoom', 'Pinch'],
    ],
    gamepad: [
      ['Follow', 'LB RB'],
      ['Look around', 'Right stick'],
    ],
    mouse: [
      ['Follow', '1 to 8'],
      ['Director', '9'],
      ['Look around', `Drag, ${keys('WASD')}`],
      ['Zoom', `Wheel, ${keys('ZX')}`],
    ],
  };
  return { time: on === 'touch' ? [] : hintsFor(on).time, camera: cameras[on] };
}

/** Nor is there one for a soldier among them. */
function rankHintsFor(on: Device): Hints {
  const { time, camera } = hintsFor(on);
  return { time, camera: camera.filter(([does]) => ['Follow', 'Director', 'View'].includes(does)) };
}

export function ShortcutList({ topic, armies }: { topic?: Topic; armies: boolean }): JSX.Element {
  const amongArmies = atTable.value ? armyHintsFor : rankHintsFor;
  const hints = (armies ? amongArmies : hintsFor)(device.value);
  return <HintList hints={topic ? hints[topic] : [...hints.time, ...hints.camera]} />;
}
