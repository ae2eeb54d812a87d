// What is wrong with the network while we are in a room, for as long as it is wrong.

import type { JSX } from 'preact';
import { Icon } from '../../../ui/Icon';
import { EXPLANATIONS, quote } from '../trouble';
import type { RoomProps } from '../visit';

export function Warnings({ visit }: RoomProps): JSX.Element | null {
  const warning = warningFor(visit);
  if (!warning) return null;
  return (
    <p class="plate room-warning" role="alert">
      <Icon name="warning" />
      {warning}
    </p>
  );
}

function warningFor({ cutOff, uplink }: RoomProps['visit']): string | null {
  if (cutOff.value) {
    return 'Your network cannot reach the host. Still trying; another network may help.';
  }
  const objection = uplink.objection.value;
  if (objection) {
    return `${EXPLANATIONS[objection.cause].title}. You can play on, but nobody can join for now. ${quote(objection)}`;
  }
  if (uplink.signalling.value === false) {
    return 'The server that introduces players cannot be reached. You can play on, but nobody can join until it is back.';
  }
  if (uplink.blocked.value) {
    return 'Someone tried to join, but your networks could not reach each other. One of you could try another network.';
  }
  return uplink.unlisted.value;
}
