// How to make a good arena, and the controls of the device in use.

import type { JSX } from 'preact';
import { Fragment } from 'preact';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { type Device, device } from '../../../view/input/device';
import { TOOL_BUTTONS } from '../panels/toolButtons';

const CONTROLS: Record<Device, [string, string][]> = {
  mouse: [
    ['Right button', 'Erase'],
    ['Alt and click', 'Pick'],
    ['Middle button, or Shift', 'Drag the picture'],
    ['Wheel, + − 0', 'Zoom'],
    ['Arrows, Space', 'Move the cursor, and hold to draw'],
    [TOOL_BUTTONS.map(({ key }) => key.toUpperCase()).join(' '), 'The tools, in order'],
    ['Comma, full stop', 'Previous and next piece'],
    ['1 2 3 5, M', 'Brush size, mirror'],
    ['Ctrl Z, Ctrl Y', 'Undo, redo'],
    ['Ctrl C, X, V, Delete', 'Copy, cut, paste, clear'],
    ['T, Shift T', 'Play-test and back, in the other view'],
  ],
  touch: [
    ['One finger', 'Use the tool'],
    ['Two fingers', 'Move and zoom the picture'],
  ],
  gamepad: [
    ['A on the arena', 'Start drawing'],
    ['Left stick', 'Move the cursor'],
    ['A, X, Y', 'Use the tool, erase, pick'],
    ['Right stick, triggers', 'Move and zoom the picture'],
    ['Bumpers', 'Previous and next piece'],
    ['View, Menu', 'Undo, play-test'],
    ['B', 'Back to the buttons'],
  ],
};

export function HelpDialog({ onClose }: { onClose(): void }): JSX.Element {
  const done = (
    <Button kind="primary" autofocus onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog title="Drawing an arena" class="editor-help" onClose={onClose} actions={done}>
      <ol class="hint">
        <li>Draw walls so that no base can see another, and leave three ways across.</li>
        <li>Scatter cover, and put pads where you want a fight.</li>
        <li>Add three zones. The checks say what each mode still needs.</li>
        <li>Play-test, then share. It saves itself as you go.</li>
      </ol>
      <dl>
        {CONTROLS[device.value].map(([control, does]) => (
          <Fragment key={control}>
            <dt>{control}</dt>
            <dd class="hint">{does}</dd>
          </Fragment>
        ))}
      </dl>
    </Dialog>
  );
}
