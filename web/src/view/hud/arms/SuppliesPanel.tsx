// The open menu of supplies: a row of tiles for each shelf, and words on the one pointed at.

import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { followedSoldier } from '../../../game/readings';
import { PAD } from '../../../game/settings/bindings';
import { useBack } from '../../../platform/navigation';
import { Icon } from '../../../ui/Icon';
import { KindPortrait } from '../../art/KindPortrait';
import { WeaponIcon } from '../../art/WeaponIcon';
import { CommandIcon } from '../../command/hud/icons';
import { device, steering } from '../../input/device';
import { interceptor } from '../../input/intercept';
import { labelOf } from '../../input/labels';
import { pressedAndGone } from '../pressing';
import { useReading, useScene } from '../scene';
import type { Spot, SuppliesMenu } from './menu';
import { type Item, type Picture, readShelves } from './shelves';

export function SuppliesPanel({ menu }: { menu: SuppliesMenu }): JSX.Element {
  const { catalog } = useScene();
  const shelves = useReading((frame) => readShelves(frame, catalog));
  useBack(() => menu.show(false));
  // Whatever takes the controls from the soldier, such as the pause menu, shuts it.
  useSignalEffect(() => void (steering.value || menu.show(false)));
  useLayoutEffect(() => {
    interceptor.value = (code) => menu.take(code, Boolean(document.pointerLockElement));
    return () => {
      interceptor.value = null;
    };
  }, [menu]);
  const cursor = menu.cursor.value;
  const naming = device.value === 'mouse' && !menu.shelfNamed.value;
  return (
    <section class="hud-wares plate" aria-label="Supplies">
      {shelves.map(({ name, items }, shelf) => (
        <fieldset key={name} aria-label={name}>
          <h3>
            {naming && <kbd>{shelf + 1}</kbd>} {name}
          </h3>
          {items.map((each, item) => (
            <Tile key={item} menu={menu} spot={{ shelf, item }} {...each} />
          ))}
        </fieldset>
      ))}
      <button
        type="button"
        class="hud-wares-close"
        aria-label="Close"
        {...pressedAndGone(() => menu.show(false))}
      >
        <CommandIcon name="close" />
      </button>
      <Words item={shelves[cursor.shelf]?.items[cursor.item]} warned={menu.warned.value} />
    </section>
  );
}

function Tile({ menu, spot, ...item }: Item & { menu: SuppliesMenu; spot: Spot }): JSX.Element {
  const { name, picture, tin, note, refusal, locked, chosen } = item;
  const cursor = menu.cursor.value;
  const onShelf = cursor.shelf === spot.shelf;
  return (
    <button
      type="button"
      class="hud-tile"
      aria-label={tin === undefined ? name : `${name}, ${tin} tin`}
      aria-current={onShelf && cursor.item === spot.item}
      aria-disabled={refusal !== ''}
      aria-pressed={chosen}
      onPointerMove={({ pointerType }) => pointerType === 'mouse' && menu.point(spot)}
      {...pressedAndGone(() => menu.choose(spot))}
    >
      <span class="hud-tile-picture">
        <ItemPicture picture={picture} />
      </span>
      <small>{name}</small>
      {(tin ?? note) && (
        <b class="hud-tile-price">
          {locked ? <Icon name="lock" /> : tin !== undefined && <i class="hud-coin" />}
          {tin ?? note}
        </b>
      )}
      {chosen && <Icon name="check" class="hud-tile-tick" />}
      {onShelf && menu.shelfNamed.value && <kbd>{spot.item + 1}</kbd>}
    </button>
  );
}

function ItemPicture({ picture }: { picture: Picture }): JSX.Element {
  const colour = useReading((frame) => followedSoldier(frame)?.colour ?? 0);
  if ('icon' in picture) return <Icon name={picture.icon} />;
  if ('weapon' in picture) return <WeaponIcon weapon={picture.weapon} />;
  return <KindPortrait kind={{ look: picture.vehicle }} colour={colour} />;
}

function Words({ item, warned }: { item: Item | undefined; warned: boolean }): JSX.Element {
  const { visor } = useScene();
  const objection = item?.refusal || (warned && item?.warning);
  const how = {
    mouse: `Press a row’s number, then a tile’s. Or ${visor.value ? 'scroll and click' : 'click'}.`,
    gamepad: `The pad points, ${labelOf(PAD.a)} chooses and ${labelOf(PAD.b)} closes.`,
    touch: '',
  }[device.value];
  return (
    <footer>
      <p role="status" data-objects={Boolean(objection)}>
        <b>{item?.name}</b> {objection || item?.detail}
      </p>
      {how && <small>{how}</small>}
    </footer>
  );
}
