// How to make a good arena, and the controls of the device in use.

import type { JSX } from 'preact';
import { Fragment } from 'preact';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { type Device, device } from '../../../view/input/device';
import type { EditorDocument } from '../document';
import { TOOL_BUTTONS } from '../panels/toolButtons';

const STEPS = {
  soldiers: [
    'Draw walls so that no base can see another, and leave three ways across.',
    'Scatter cover, and put pads where you want a fight.',
    'Add three zones. The checks say what each mode still needs.',
  ],
  armies: [
    'Put down the starts: two with the half turn, or four with the mirror four ways.',
    'Raise high ground under them, and press beside each cliff that needs a ramp.',
    'Add sites for new bases. Part the ways between them with firs, rocks and water.',
    'For Combined Arms, put three beacons on the middle ground.',
  ],
};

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

export function HelpDialog({
  doc,
  onClose,
}: {
  doc: EditorDocument;
  onClose(): void;
}): JSX.Element {
  const done = (
    <Button kind="primary" autofocus onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog title="Drawing an arena" class="editor-help" onClose={onClose} actions={done}>
      <ol class="hint">
        {STEPS[doc.forArmies ? 'armies' : 'soldiers'].map((step) => (
          <li key={step}>{step}</li>
        ))}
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
