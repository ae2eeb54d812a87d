// A suggestion under the title's Play button, with a way to turn it down.

import type { JSX } from 'preact';
import { Button } from '../../ui/Button';

interface OfferProps {
  label: string;
  /** The word on the button that turns it down, and that button's whole name. */
  decline: string;
  declineName: string;
  urgent?: boolean;
  onAccept(): void;
  onDecline(): void;
}

export function Offer(props: OfferProps): JSX.Element {
  return (
    <div class={`title-offer ${props.urgent ? 'is-urgent' : ''}`}>
      <Button small onClick={props.onAccept}>
        {props.label}
      </Button>
      <Button small aria-label={props.declineName} onClick={props.onDecline}>
        {props.decline}
      </Button>
    </div>
  );
}
