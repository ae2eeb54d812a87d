// The few hints that explain the chair. `{action}` stands for the key or button of that action.

import type { Device } from '../input/device';

interface Occasion {
  /** Whether a soldier is asking for something. */
  asked: boolean;
  /** Whether a unit is selected. */
  hasUnit: boolean;
}

/** Those that apply now, the most pressing first. */
export function firstHints(
  on: Device,
  { asked, hasUnit }: Occasion,
): { id: string; text: string }[] {
  const mark = {
    mouse: 'Press {ping} and click',
    touch: 'Under Team, tap Mark and then',
    gamepad: 'Press {ordersMenu} twice and Mark',
  }[on];
  const answer = on === 'touch' ? 'Tap the request' : 'Press {answer}';
  const control = {
    mouse: 'Press {takeControls} to steer this unit yourself, and again to give it back.',
    touch: 'Tap Control to steer this unit yourself.',
    gamepad: 'Press {ordersMenu} and choose Control to steer this unit yourself.',
  }[on];
  const hints = {
    'chair-role':
      'You build the army and lead the soldiers. Hold most beacons, and the enemy’s tickets drain.',
    'chair-answer': asked && `A soldier needs something. ${answer} to drop it there.`,
    'chair-mark': `${mark} a place or an enemy. Soldiers are paid for following.`,
    'chair-unlock': 'Your income pays the soldiers, and your buildings unlock what they can buy.',
    'chair-control': hasUnit && control,
  };
  return Object.entries(hints).flatMap(([id, text]) => (text ? { id, text } : []));
}
