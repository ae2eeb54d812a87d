// Opens a room for the run or mission that has been chosen.

import type { JSX } from 'preact';
import type { MatchPlan } from '../../game/plan';
import { destinations } from '../../match/destinations';
import { alertError } from '../../platform/notices';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';

export function FriendsButton({ plan }: { plan: MatchPlan }): JSX.Element {
  const open = (): Promise<void> => destinations.openRoom(plan).catch(alertError);
  return (
    <Button small onClick={open}>
      <Icon name="friends" />
      Play with friends
    </Button>
  );
}
