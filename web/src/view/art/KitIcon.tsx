// Square pictures of abilities, 1em tall. A kit is known by its ability's.

import type { JSX } from 'preact';
import { WeaponIcon } from './WeaponIcon';

interface AbilityProps {
  /** Its id is also the name of its look. */
  ability: { id: string };
  class?: string;
}

export function AbilityIcon({ ability, class: extra = '' }: AbilityProps): JSX.Element {
  return <WeaponIcon weapon={ability.id} class={extra} />;
}

interface KitProps {
  kit: Pick<AbilityProps, 'ability'>;
  class?: string;
}

export function KitIcon({ kit, class: extra = '' }: KitProps): JSX.Element {
  return <AbilityIcon ability={kit.ability} class={extra} />;
}
