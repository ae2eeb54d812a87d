// One line on what a press will do, and for screen readers what the cursor is on.

import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { device, steering } from '../../../view/input/device';
import { levelAt, nounOf, tileAt } from '../model/blueprint';
import type { Editing } from '../model/editing';
import { lossesOf } from '../model/losses';
import { footprintOf, isIn } from '../model/shapes';
import { laysLevel } from '../model/swatches';
import { DRAWING_TOOLS } from '../model/tools';
import { TOOL_BUTTONS } from './toolButtons';

function adviceFor({ tool, swatch, source, looseEnd, holdsPaint }: Editing): string {
  if (device.value === 'gamepad') {
    return steering.value
      ? 'A draws, X erases, Y picks, bumpers change piece, View undoes, B goes back to the buttons.'
      : 'Press A on the arena to draw.';
  }
  if (tool.value === 'paste') return 'Press where the copy should go.';
  const { use = '' } = TOOL_BUTTONS.find((each) => each.tool === tool.value) ?? {};
  if (!DRAWING_TOOLS.includes(tool.value)) {
    return source.value ? 'Press a gate, door or lamp to wire it, or again to cut the wire.' : use;
  }
  if (looseEnd.value) return 'Now place its twin.';
  const { name, use: piece } = swatch.value;
  return `${name}: ${piece} ${holdsPaint.value ? use : ''}`;
}

/** What the gesture under way, or a press on the cursor's tile, would cost. */
function warningOf({ preview, pressed }: Editing): string | undefined {
  if (!preview.value) return undefined;
  const { baseline, blueprint, refusal, isExcess } = preview.value;
  const losses = lossesOf(baseline, blueprint);
  return (pressed || isExcess ? refusal : undefined) ?? (losses && `Removes ${losses}.`);
}

function whereIs({ cursor, history, swatches }: Editing): string {
  const [cell, blueprint] = [cursor.value, history.settled.value];
  if (!cell) return '';
  const kinds = blueprint.marks
    .filter((mark) => isIn(cell, footprintOf(blueprint, mark)))
    .map(({ kind }) => nounOf(blueprint, kind));
  const ground = swatches.find((swatch) => laysLevel(swatch, levelAt(blueprint, cell)));
  const height = blueprint.levels && ground ? [ground.name] : [];
  const under = swatches.find(({ prop }) => prop === tileAt(blueprint, cell));
  return under ? [`${cell.x}, ${cell.y}`, under.name, ...height, ...kinds].join(' · ') : '';
}

export function Hint({ editing }: { editing: Editing }): JSX.Element {
  const advice = useComputed(() => warningOf(editing) ?? adviceFor(editing));
  const where = useComputed(() => whereIs(editing));
  return (
    <p class="editor-hint">
      <span id="editor-hint">{advice}</span>
      <span aria-live="polite">{where}</span>
    </p>
  );
}
