// The title's offer in Safari: in a tab, to keep what has been played by installing, and in a newly
// installed game, to bring that across.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { inSafariTab } from '../../platform/install/installed';
import { lazyDialog } from '../../ui/lazy';
import { Offer } from '../title/TitleScreenOffer';
import { InstallGuide } from './InstallButton';
import { isOfferDue, putOfferOff } from './safariOffers';

const BringGuide = lazyDialog('Loading the guide', () =>
  import('./BringGuide').then((guide) => guide.BringGuide),
);

/** Shows `otherwise` when it has nothing to offer. */
export function SafariOffer({ otherwise }: { otherwise: JSX.Element | null }): JSX.Element | null {
  const [due, setDue] = useState(false);
  const [guiding, setGuiding] = useState(false);
  // With no storage there is nothing to keep, and nowhere to bring anything.
  useEffect(() => void isOfferDue().then(setDue, () => {}), []);
  if (!due) return otherwise;

  const Guide = inSafariTab ? InstallGuide : BringGuide;
  const words = inSafariTab
    ? { label: 'Safari may erase your progress', decline: 'Later', declineName: 'Remind me later' }
    : { label: 'Bring your progress', decline: 'Skip', declineName: 'Skip bringing progress' };
  const decline = (): void => {
    putOfferOff();
    setDue(false);
  };
  return (
    <>
      <Offer {...words} urgent onAccept={() => setGuiding(true)} onDecline={decline} />
      {guiding && <Guide onClose={() => setGuiding(false)} />}
    </>
  );
}
