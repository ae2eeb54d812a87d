// Joins the features to each other. Each is downloaded when the player first goes there.

import { setDestinations } from '../match/destinations';
import { waitForCode } from '../ui/waiting';

const fetchTheatre = (): Promise<typeof import('../features/replays/theatre/open')> =>
  import('../features/replays/theatre/open');

export function joinFeatures(): void {
  setDestinations({
    fetchTheatre,
    async watchReplay(replay, cue) {
      const { watchReplay } = await waitForCode('Opening the replay', fetchTheatre());
      await watchReplay(replay, cue);
    },
    async watchLink(link) {
      const code = import('../features/replays/watch');
      await (await waitForCode('Opening the replay', code)).watchFound(link);
    },
    async openCommand() {
      const code = import('../features/skirmish/open');
      await (await waitForCode('Loading Command', code)).openCommand();
    },
    async openRoom(plan) {
      const code = import('../features/rooms/open');
      await (await waitForCode('Opening the room', code)).openFriends(plan);
    },
  });
}
