// Lets a fallen player choose the kit of their next life, by a tap or with the ability's button.

import type { JSX } from 'preact';
import { chosen } from '../../game/plan';
import { changeSettings, settings } from '../../game/settings/settings';
import { KitIcon } from '../art/KitIcon';
import { device } from '../input/device';
import { hintFor } from '../input/labels';
import { choosingBy, useCalm, useStepping } from './nextLife';
import { useScene } from './scene';
import './NextKit.css';

export function NextKit(): JSX.Element | null {
  return useCalm() ? <Strip /> : null;
}

function wear(kit: string): void {
  changeSettings({ loadout: { ...settings.peek().loadout, kit } });
}

function Strip(): JSX.Element {
  const { kits } = useScene().catalog;
  const { loadout, bindings } = settings.value;
  const worn = chosen(kits, loadout.kit ?? null);
  const key = hintFor(bindings, 'ability', device.value);
  useStepping(kits, () => chosen(kits, settings.peek().loadout.kit ?? null), wear);
  return (
    <section class="hud-next-kit plate" aria-label="Next kit">
      <p aria-live="polite">
        <small>Next life {key && <kbd>{key}</kbd>}</small>
        {worn.name}
      </p>
      {kits.map((kit) => (
        <button
          type="button"
          key={kit.id}
          aria-label={kit.name}
          aria-pressed={kit === worn}
          {...choosingBy(() => wear(kit.id))}
        >
          <KitIcon kit={kit} />
        </button>
      ))}
    </section>
  );
}
