// A soldier's purse, which opens the menu of supplies, and the keys that work them.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { followedSoldier } from '../../../game/readings';
import { liveBindings } from '../../../game/settings/view';
import { device } from '../../input/device';
import { hintFor } from '../../input/labels';
import { pressedOnLanding } from '../pressing';
import { useClaim, useReading, useScene } from '../scene';
import { SuppliesMenu } from './menu';
import { SuppliesPanel } from './SuppliesPanel';
import { affordable, readShelves } from './shelves';
import { useSend } from './useSend';

export function Supplies(): JSX.Element | null {
  const { catalog, shown, news, rim } = useScene();
  const send = useSend();
  const menu = useMemo(
    () => new SuppliesMenu(() => readShelves(shown.peek().frame, catalog), send),
    [shown],
  );
  const { tin, offers, playing } = useReading((frame, { ownSeat }) => ({
    tin: followedSoldier(frame)?.tin,
    offers: affordable(frame).length,
    playing: ownSeat !== null && frame.status.phase !== 'over',
  }));
  const toggle = (): void => menu.show(!menu.open.peek());
  useClaim((action) => {
    if (action === 'supplies') toggle();
    else if (action === 'callSquad') send('callSquad');
    else return false;
    return true;
  });
  if (tin === undefined) return null;
  const key = hintFor(liveBindings.value, 'supplies', device.value);
  return (
    <>
      <button
        type="button"
        class="hud-supplies plate"
        aria-label="Supplies"
        aria-description={`${tin} tin, ${offers} affordable`}
        aria-expanded={menu.open.value}
        data-offers={playing && offers > 0}
        disabled={!playing}
        ref={rim.cover}
        {...pressedOnLanding(toggle)}
      >
        {news.earnings.items.value.map(({ key, amount }) => (
          <span key={key} class="hud-earning outlined">
            +{amount}
          </span>
        ))}
        <i class="hud-coin" />
        <b>{tin}</b>
        {playing && 'Supplies'}
        {playing && key && <kbd>{key}</kbd>}
        {playing && offers > 0 && <span class="hud-offers">{offers}</span>}
      </button>
      {playing && menu.open.value && <SuppliesPanel menu={menu} />}
    </>
  );
}
