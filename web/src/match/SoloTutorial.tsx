// Command's tutorial on the match screen. It leads on to a match against a bot.

import type { JSX } from 'preact';
import { commandPlan } from '../game/commandPlans';
import { simClient } from '../game/engine';
import { settings } from '../game/settings/settings';
import { goHome } from '../platform/navigation';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { MatchScreen } from './MatchScreen';
import type { SoloViewProps } from './solo';

export function SoloTutorial({ client, info, replay, play }: SoloViewProps): JSX.Element {
  const start = async (): Promise<void> =>
    play(commandPlan((await simClient()).catalog, settings.peek().lastCommand));
  const onward = (main: boolean): JSX.Element => (
    <Button kind={main ? 'primary' : 'plain'} autofocus={main} onClick={start}>
      <Icon name="bot" />
      Play a bot
    </Button>
  );
  return (
    <MatchScreen
      {...{ client, info, replay }}
      onLeave={goHome}
      pauseActions={onward(false)}
      resultsActions={onward(true)}
    />
  );
}
