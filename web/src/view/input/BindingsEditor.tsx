// The table of controls in Settings: choose a cell, then press what should do that action.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  actionFor,
  actionsOf,
  type Binding,
  type BindingsOf,
  type Code,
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

interface Cell<Name> {
  action: Name;
  place: Place;
}

interface BindingsEditorProps<Name extends string> {
  bindings: BindingsOf<Name>;
  defaults: BindingsOf<Name>;
  names: Readonly<Record<Name, string>>;
  /** What cannot be bound. */
  note: string;
  onChange(bindings: BindingsOf<Name>): void;
}

function hasKey({ main, spare }: Binding): boolean {
  return main !== null || spare !== null;
}

/** Says what became of the action that `code` was taken from, if there was one. */
function describeConflict<Name extends string>(
  { bindings: before, names }: BindingsEditorProps<Name>,
  cell: Cell<Name>,
  code: Code | null,
): string | null {
  const loser = code && actionFor(before, code);
  if (!loser || loser === cell.action) return null;
  const given = before[cell.action][cell.place];
  const outcome = given ? `That is now on ${labelOf(given)}.` : 'It has been taken off there.';
  return `${labelOf(code)} was used for “${names[loser]}”. ${outcome}`;
}

export function BindingsEditor<Name extends string>(props: BindingsEditorProps<Name>): JSX.Element {
  const { bindings, defaults, names, note, onChange } = props;
  const [cell, setCell] = useState<Cell<Name> | null>(null);
  const choose = (chosen: Cell<Name>, code: Code | null): void => {
    const conflict = describeConflict(props, chosen, code);
    if (conflict) notify(conflict);
    onChange(rebind(bindings, chosen.action, chosen.place, code));
    setCell(null);
  };
  const reset = (): void => {
    onChange(defaults);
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
          {actionsOf(defaults).map((action) => (
            <ActionRow
              key={action}
              name={names[action]}
              binding={bindings[action]}
              unbound={hasKey(defaults[action]) && !hasKey(bindings[action])}
              byStick={STEPS.some((step) => step === action)}
              onPick={(place) => setCell({ action, place })}
            />
          ))}
        </tbody>
      </table>
      <p class="hint">{note}</p>
      <Button small onClick={reset}>
        Reset controls
      </Button>
      {cell && (
        <Prompt
          name={names[cell.action]}
          place={cell.place}
          onChoose={(code) => choose(cell, code)}
          onClose={() => setCell(null)}
        />
      )}
    </div>
  );
}

interface ActionRowProps {
  name: string;
  binding: Binding;
  byStick: boolean;
  /** Whether it has lost every key, though it comes with one. */
  unbound: boolean;
  onPick(place: Place): void;
}

function ActionRow({ name, binding, byStick, unbound, onPick }: ActionRowProps): JSX.Element {
  return (
    <tr data-unbound={unbound}>
      <th scope="row">{name}</th>
      {PLACES.map((place) => {
        const label = binding[place] && labelOf(binding[place]);
        return (
          <td key={place}>
            {place === 'pad' && byStick ? (
              <span class="hint">Left stick</span>
            ) : (
              <button
                type="button"
                aria-label={`${name}, ${PLACE_NAMES[place]}: ${label ?? 'none'}`}
                data-empty={!label}
                onClick={() => onPick(place)}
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
  name: string;
  place: Place;
  onChoose(code: Code | null): void;
  onClose(): void;
}

function Prompt({ name, place, onChoose, onClose }: PromptProps): JSX.Element {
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
    <Dialog title={name} onClose={onClose} actions={actions}>
      <p>Press {place === 'pad' ? 'a gamepad button' : 'a key or mouse button'}.</p>
      {place !== 'pad' && <p class="hint">Esc cancels, and Backspace clears.</p>}
      {refused && <p role="alert">The browser needs that key for its shortcuts. Try another.</p>}
    </Dialog>
  );
}
