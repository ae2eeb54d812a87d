// The table of controls in Settings: choose a cell, then press what should do that action.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  ACTION_NAMES,
  ACTIONS,
  type Action,
  actionFor,
  type Bindings,
  type Code,
  DEFAULT_BINDINGS,
  PLACES,
  type Place,
  rebind,
} from '../../game/settings/bindings';
import { notify } from '../../platform/notices';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { capture } from './capture';
import { STEPS } from './inputState';
import { labelOf } from './labels';
import './BindingsEditor.css';

const PLACE_NAMES: Readonly<Record<Place, string>> = {
  main: 'Key',
  spare: 'Second key',
  pad: 'Gamepad',
};

interface Cell {
  action: Action;
  place: Place;
}

interface BindingsEditorProps {
  bindings: Bindings;
  onChange(bindings: Bindings): void;
}

/** Says what became of the action that `code` was taken from, if there was one. */
function describeConflict(before: Bindings, cell: Cell, code: Code | null): string | null {
  const loser = code && actionFor(before, code);
  if (!loser || loser === cell.action) return null;
  const given = before[cell.action][cell.place];
  const outcome = given ? `That is now on ${labelOf(given)}.` : 'It has been taken off there.';
  return `${labelOf(code)} was used for “${ACTION_NAMES[loser]}”. ${outcome}`;
}

export function BindingsEditor({ bindings, onChange }: BindingsEditorProps): JSX.Element {
  const [cell, setCell] = useState<Cell | null>(null);
  const choose = (chosen: Cell, code: Code | null): void => {
    const conflict = describeConflict(bindings, chosen, code);
    if (conflict) notify(conflict);
    onChange(rebind(bindings, chosen.action, chosen.place, code));
    setCell(null);
  };
  const reset = (): void => {
    onChange(DEFAULT_BINDINGS);
    notify('The controls are back to their defaults.');
  };
  return (
    <div class="bindings">
      <table aria-label="Controls">
        <thead>
          <tr>
            <td />
            {PLACES.map((place) => (
              <th key={place} scope="col">
                {PLACE_NAMES[place]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ACTIONS.map((action) => (
            <ActionRow key={action} action={action} bindings={bindings} onPick={setCell} />
          ))}
        </tbody>
      </table>
      <p class="hint">The mouse or the right stick aims. Esc always pauses.</p>
      <Button small onClick={reset}>
        Reset controls
      </Button>
      {cell && (
        <Prompt cell={cell} onChoose={(code) => choose(cell, code)} onClose={() => setCell(null)} />
      )}
    </div>
  );
}

interface ActionRowProps {
  action: Action;
  bindings: Bindings;
  onPick(cell: Cell): void;
}

function ActionRow({ action, bindings, onPick }: ActionRowProps): JSX.Element {
  const binding = bindings[action];
  return (
    <tr data-unbound={!binding.main && !binding.spare}>
      <th scope="row">{ACTION_NAMES[action]}</th>
      {PLACES.map((place) => {
        const label = binding[place] && labelOf(binding[place]);
        return (
          <td key={place}>
            {place === 'pad' && STEPS.includes(action) ? (
              <span class="hint">Left stick</span>
            ) : (
              <button
                type="button"
                aria-label={`${ACTION_NAMES[action]}, ${PLACE_NAMES[place]}: ${label ?? 'none'}`}
                data-empty={!label}
                onClick={() => onPick({ action, place })}
              >
                {label ?? '+'}
              </button>
            )}
          </td>
        );
      })}
    </tr>
  );
}

interface PromptProps {
  cell: Cell;
  onChoose(code: Code | null): void;
  onClose(): void;
}

function Prompt({ cell: { action, place }, onChoose, onClose }: PromptProps): JSX.Element {
  const [refused, setRefused] = useState(false);
  // Another tab may change the bindings while this is open, and the first `onChoose` would undo that.
  const latest = useRef(onChoose);
  latest.current = onChoose;
  const choose = (code: Code | null): void => latest.current(code);
  useLayoutEffect(
    () => capture(place, { choose, cancel: onClose, refuse: () => setRefused(true) }),
    [],
  );
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button onClick={() => onChoose(null)}>Clear</Button>
    </>
  );
  return (
    <Dialog title={ACTION_NAMES[action]} onClose={onClose} actions={actions}>
      <p>Press {place === 'pad' ? 'a gamepad button' : 'a key or mouse button'}.</p>
      {place !== 'pad' && <p class="hint">Esc cancels, and Backspace clears.</p>}
      {refused && <p role="alert">The browser needs that key for its shortcuts. Try another.</p>}
    </Dialog>
  );
}
