// Opens a room for the match that has been chosen.

import type { JSX } from 'preact';
import type { MatchPlan } from '../game/plan';
import { alertError } from '../platform/notices';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { destinations } from './destinations';

export function FriendsButton({ plan }: { plan: MatchPlan }): JSX.Element {
  const open = (): Promise<void> => destinations.openRoom(plan).catch(alertError);
  return (
    <Button small onClick={open}>
      <Icon name="friends" />
      Play with friends
    </Button>
  );
}
