// The sergeant's card, and the hints on it, whose blanks are filled with the live controls.

import type { ComponentChildren, JSX } from 'preact';
import { settings } from '../../game/settings/settings';
import { liveBindings, view } from '../../game/settings/view';
import { Icon } from '../../ui/Icon';
import { Portrait } from '../art/Portrait';
import { WeaponIcon } from '../art/WeaponIcon';
import { device } from '../input/device';
import { throwPicture } from '../input/kit';
import './Briefing.css';
import { fillHint } from './hints';
import { useScene } from './scene';

export function BriefingCard({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="briefing plate" ref={useScene().rim.cover}>
      <Portrait colour={2} />
      <div>{children}</div>
    </div>
  );
}

/** `hint` names a soldier's controls in braces, as in `Throw with {throw}`. */
export function HintText({ hint }: { hint: string }): JSX.Element {
  const { catalog } = useScene();
  const { leftHanded } = settings.value;
  const grip = { device: device.value, bindings: liveBindings.value, view: view.value, leftHanded };
  return (
    <>
      {fillHint(hint, grip).map((phrase, at) =>
        typeof phrase === 'string' ? (
          phrase
        ) : (
          <kbd key={at}>
            {phrase.icon && <Icon name={phrase.icon} />}
            {phrase.press === 'Throw' && <WeaponIcon weapon={throwPicture(catalog)} />}
            {phrase.press}
          </kbd>
        ),
      )}
    </>
  );
}
