// A gamepad on the arena. Pressing A there takes the pad from the menus, and B gives it back.

import { PAD } from '../../../game/settings/bindings';
import { device, steering } from '../../../view/input/device';
import { connectedPads, createPadReader } from '../../../view/input/gamepad';
import { createStepper } from '../../../view/input/menus';
import type { Editing } from '../model/editing';
import type { Tool } from '../model/tools';
import type { Picture } from '../picture';
import { cursorOf, stepCursor } from './cursor';

/** Pixels a millisecond at a full push, and the milliseconds that a trigger takes to double the zoom. */
const PAN_SPEED = 0.9;
const DOUBLING = 600;
/** The buttons that press on the arena, with the tool that each stands for. */
const PRESSES = new Map<string, Tool | undefined>([
  [PAD.a, undefined],
  [PAD.x, 'erase'],
  [PAD.y, 'pick'],
]);

/** Follows it until `signal`. */
export function followPad(
  surface: HTMLElement,
  editing: Editing,
  picture: Picture,
  playTest: () => void,
  signal: AbortSignal,
): void {
  let request = 0;
  const letGo = (): void => {
    if (!request) return;
    cancelAnimationFrame(request);
    request = 0;
    steering.value = false;
    editing.cancel();
  };
  const actions: Record<string, () => void> = {
    [PAD.b]: letGo,
    [PAD.leftBumper]: () => editing.stepSwatch(-1),
    [PAD.rightBumper]: () => editing.stepSwatch(1),
    [PAD.view]: () => editing.retrace('undo'),
    [PAD.menu]: playTest,
  };
  const take = (): void => {
    if (device.peek() !== 'gamepad' || request) return;
    steering.value = true;
    cursorOf(editing, picture);
    const read = createPadReader();
    const stepOf = createStepper(read());
    let before = performance.now();
    const onFrame = (now: number): void => {
      request = requestAnimationFrame(onFrame);
      const [pad, passed] = [read(), Math.min(100, now - before)];
      before = now;
      const way = stepOf(pad, now);
      if (way) stepCursor(editing, picture, way);
      const zoom = Number(pad.held.has(PAD.rightTrigger)) - Number(pad.held.has(PAD.leftTrigger));
      if (zoom || pad.right.x || pad.right.y) {
        const [{ x, y }, far] = [picture.middle, PAN_SPEED * passed];
        const to = { x: x - pad.right.x * far, y: y - pad.right.y * far };
        picture.drag({ x, y }, to, 2 ** ((zoom * passed) / DOUBLING));
      }
      if (editing.pressed && pad.released.some((code) => PRESSES.has(code))) editing.release();
      for (const code of pad.pressed) {
        if (PRESSES.has(code)) editing.press(cursorOf(editing, picture), PRESSES.get(code));
        actions[code]?.();
      }
      if (device.peek() !== 'gamepad' || connectedPads().length === 0) letGo();
    };
    request = requestAnimationFrame(onFrame);
  };
  surface.addEventListener('click', take, { signal });
  signal.addEventListener('abort', letGo);
}
