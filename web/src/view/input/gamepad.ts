// Reads every connected gamepad as one, so that any of them can be picked up at any time.

import type { Code } from '../../game/settings/bindings';
import { alertPlayer, notify } from '../../platform/notices';
import { device } from './device';
import { CENTRED, deadZone, type Stick, stronger } from './stick';

/** Worn sticks rest off centre, and few reach 1 in every direction. */
const MOVE_ZONE = { inner: 0.18, outer: 0.9 };
const AIM_ZONE = { inner: 0.24, outer: 0.95 };
/** A trigger goes down and comes up at different depths, so that it cannot chatter. */
const TRIGGER = { down: 0.3, up: 0.18 };

export interface PadReading {
  readonly left: Stick;
  readonly right: Stick;
  /** The buttons that went down since the last reading. */
  readonly pressed: readonly Code[];
  readonly released: readonly Code[];
  readonly held: ReadonlySet<Code>;
}

/** Other layouts are left out: a wheel's pedals or a throttle would read as a stick held over. */
export function connectedPads(): Gamepad[] {
  // Some browsers offer gamepads only to secure pages.
  const pads = navigator.getGamepads?.() ?? [];
  return pads.filter(
    (pad): pad is Gamepad => pad?.connected === true && pad.mapping === 'standard',
  );
}

/** The pads that the player has been told about, as the browser names them. */
const explained = new Set<string>();

/** Tells the player, once for each, of pads that `connectedPads` leaves out. */
export function explainIgnoredPads(): void {
  for (const pad of navigator.getGamepads?.() ?? []) {
    if (!pad?.connected || pad.mapping === 'standard' || explained.has(pad.id)) continue;
    explained.add(pad.id);
    // Browsers put the maker's and the product's numbers before or after the name.
    const name = pad.id.replace(/^([\da-f]{1,4}-){2}|\(.*Vendor:.*\)/gi, '').trim();
    // Beside a pad that works, it may be only a headset or a set of pedals.
    const tell = connectedPads().length > 0 ? notify : alertPlayer;
    tell(
      `This browser does not know the buttons of ${name ? `“${name}”` : 'this controller'}, so Tinfront cannot use it. Switch it to XInput mode if it has one, or try another browser.`,
    );
  }
}

/** Gives a function that reads the pads. Buttons that are already down do not count as presses. */
export function createPadReader(): () => PadReading {
  let before: ReadonlySet<Code> = new Set();
  const read = (): PadReading => {
    const held = new Set<Code>();
    let left = CENTRED;
    let right = CENTRED;
    for (const { axes, buttons } of connectedPads()) {
      const [moveX = 0, moveY = 0, aimX = 0, aimY = 0] = axes;
      left = stronger(left, deadZone(moveX, moveY, MOVE_ZONE.inner, MOVE_ZONE.outer));
      right = stronger(right, deadZone(aimX, aimY, AIM_ZONE.inner, AIM_ZONE.outer));
      buttons.forEach(({ value }, index) => {
        const code = `Pad${index}`;
        if (value > (before.has(code) ? TRIGGER.up : TRIGGER.down)) held.add(code);
      });
    }
    const pressed = [...held].filter((code) => !before.has(code));
    const released = [...before].filter((code) => !held.has(code));
    before = held;
    return { left, right, pressed, released, held };
  };
  let resting = read();
  return () => {
    const reading = read();
    // A stick that drifts past its dead zone must not keep taking the aim from the mouse.
    const moved = (side: 'left' | 'right'): boolean =>
      Math.hypot(reading[side].x - resting[side].x, reading[side].y - resting[side].y) > 0.15;
    if (reading.pressed.length > 0 || moved('left') || moved('right')) {
      device.value = 'gamepad';
      resting = reading;
    }
    return reading;
  };
}
