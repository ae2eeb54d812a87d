// Lets a fallen player choose the kit of their next life, by a tap or with the ability's button.

import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { chosen } from '../../game/plan';
import { changeSettings, settings } from '../../game/settings/settings';
import { KitIcon } from '../art/KitIcon';
import { device } from '../input/device';
import { hintFor } from '../input/labels';
import { abilityPresses } from './abilityPresses';
import { useScene } from './scene';
import './NextKit.css';

/** Whoever falls in a fight is still pressing buttons for this long. */
const STILL_FIGHTING_MILLISECONDS = 600;

export function NextKit(): JSX.Element | null {
  const [calm, setCalm] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCalm(true), STILL_FIGHTING_MILLISECONDS);
    return () => clearTimeout(timer);
  }, []);
  return calm ? <Strip /> : null;
}

function wear(kit: string): void {
  changeSettings({ loadout: { ...settings.peek().loadout, kit } });
}

function Strip(): JSX.Element {
  const { kits } = useScene().catalog;
  const { loadout, bindings } = settings.value;
  const worn = chosen(kits, loadout.kit ?? null);
  const key = hintFor(bindings, 'ability', device.value);
  const presses = useRef(abilityPresses.peek());
  useSignalEffect(() => {
    if (abilityPresses.value === presses.current) return;
    presses.current = abilityPresses.value;
    const at = kits.indexOf(chosen(kits, settings.peek().loadout.kit ?? null));
    wear(chosen(kits.slice(at + 1).concat(kits), null).id);
  });
  return (
    <section class="hud-next-kit plate" aria-label="Next kit">
      <p aria-live="polite">
        <small>Next life {key && <kbd>{key}</kbd>}</small>
        {worn.name}
      </p>
      {kits.map((kit) => (
        // No click comes while another finger is on a stick. Nor must it take the focus, which
        // would make Space press it.
        <button
          type="button"
          key={kit.id}
          aria-label={kit.name}
          aria-pressed={kit === worn}
          tabIndex={-1}
          onPointerDown={() => wear(kit.id)}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => wear(kit.id)}
        >
          <KitIcon kit={kit} />
        </button>
      ))}
    </section>
  );
}
