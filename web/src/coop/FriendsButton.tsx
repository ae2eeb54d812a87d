// Opens a room for the run or mission that has been chosen.

import type { JSX } from 'preact';
import { Icon } from '../art/Icon';
import type { MatchPlan } from '../match/plan';
import { Button } from '../ui/Button';
import { alertError } from '../ui/notices';
import { waitForCode } from '../ui/waiting';

export function FriendsButton({ plan }: { plan: MatchPlan }): JSX.Element {
  const open = (): Promise<void> =>
    waitForCode('Loading rooms', import('../room/open'))
      .then(({ openFriends }) => openFriends(plan))
      .catch(alertError);
  return (
    <Button small onClick={open}>
      <Icon name="friends" />
      Play with friends
    </Button>
  );
}
