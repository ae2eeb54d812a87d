// The first screen: one press to play, and the way to everything else.

import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { ContinueButton } from '../../features/replays/ContinueButton';
import { catalog } from '../../game/engine';
import { changeSettings, settings } from '../../game/settings/settings';
import { LoadoutButton } from '../../match/loadout/LoadoutButton';
import { NameDialog } from '../../match/settings/NameField';
import { playSolo, playTanks, starting } from '../../match/solo';
import { closeScreen, openScreen } from '../../platform/navigation';
import { alertError } from '../../platform/notices';
import { Button } from '../../ui/Button';
import { usePageFocus } from '../../ui/focus';
import { Icon } from '../../ui/Icon';
import { UpdateOffer } from '../../ui/UpdateOffer';
import { waitForCode } from '../../ui/waiting';
import { ModeIcon } from '../../view/art/ModeIcon';
import { Portrait } from '../../view/art/Portrait';
import { TrialNotice } from '../../view/TrialNotice';
import { InstallButton } from '../install/InstallButton';
import { SafariOffer } from '../install/SafariOffer';
import { Logo } from './Logo';
import { ProfileButton } from './ProfileButton';
import { Offer } from './TitleScreenOffer';
import './TitleScreen.css';

export function TitleScreen(): JSX.Element {
  const page = usePageFocus('Tinfront');
  return (
    <main class="title" ref={page}>
      <header class="title-name">
        <Logo />
        <p class="outlined">Small soldiers. Big table.</p>
      </header>
      <div class="title-play">
        <Button kind="primary" autofocus aria-busy={starting} onClick={() => playSolo()}>
          <Icon name="play" />
          Play
        </Button>
        <TanksButton />
        <ArmyButtons />
        <ContinueButton />
        <SafariOffer otherwise={settings.value.tutorialOffered ? null : <TutorialOffer />} />
      </div>
      <Quests />
      <Cards />
      <div class="title-corner">
        <NamePlate />
        <LoadoutButton small show={(screen) => (screen ? openScreen(screen) : closeScreen())} />
        <ProfileButton />
        <InstallButton />
        <UpdateOffer />
      </div>
      <TrialNotice />
    </main>
  );
}

function TanksButton(): JSX.Element {
  return (
    <Button
      class="title-game title-tanks"
      title="Drive into a battle of tin tanks"
      aria-busy={starting}
      onClick={playTanks}
    >
      <ModeIcon mode="tanks" />
      Tanks
    </Button>
  );
}

function ArmyButtons(): JSX.Element {
  const open = (name: string, way: 'openCommand' | 'openCombined'): Promise<void> =>
    waitForCode(`Loading ${name}`, import('../../features/skirmish/open'))
      .then((ways) => ways[way]())
      .catch(alertError);
  return (
    <>
      <Button
        class="title-game title-command"
        title="Build a base and raise an army"
        onClick={() => open('Command', 'openCommand')}
      >
        <ModeIcon mode="command" />
        Command
      </Button>
      <Button
        class="title-game title-combined"
        title="Fight beside an army, or command one with soldiers in it"
        onClick={() => open('Combined Arms', 'openCombined')}
      >
        <ModeIcon mode="combined" />
        <span>Combined Arms</span>
      </Button>
    </>
  );
}

const coop = (): Promise<typeof import('../../features/campaign/open')> =>
  waitForCode('Loading the toys', import('../../features/campaign/open'));

function Quests(): JSX.Element {
  return (
    <nav class="title-quests" aria-label="Against the toys">
      <Card
        name="Survival"
        blurb="Waves of toys"
        tint="#c4ebe2"
        open={async () => (await coop()).openSurvival()}
      >
        <ModeIcon mode="survival" />
      </Card>
      <Card
        name="Campaign"
        blurb="A story in missions"
        tint="#f6ddae"
        open={async () => (await coop()).openCampaign()}
      >
        <ModeIcon mode="mission" />
      </Card>
      <Card
        name="Daily challenge"
        blurb="New every day"
        tint="#bfe0f7"
        open={async () => (await coop()).openDaily()}
      >
        <ModeIcon mode="daily" />
      </Card>
    </nav>
  );
}

function TutorialOffer(): JSX.Element {
  const play = (): Promise<void> =>
    coop()
      .then(({ playTutorial }) => playTutorial())
      .catch(alertError);
  return (
    <Offer
      label="New here? Take the tutorial"
      decline="Skip"
      declineName="Skip the tutorial"
      onAccept={play}
      onDecline={() => changeSettings({ tutorialOffered: true })}
    />
  );
}

function Cards(): JSX.Element {
  const modes =
    catalog.value?.modes.filter(({ listed, scripted }) => listed && !scripted).length ?? 0;
  return (
    <nav class="title-cards">
      <Card
        name="Play with friends"
        blurb="Just send them a link"
        tint="#bfe0f7"
        open={async () =>
          (await waitForCode('Loading rooms', import('../../features/rooms/open'))).openFriends()
        }
      >
        <Portrait colour={0} />
        <Portrait colour={1} mood="happy" />
      </Card>
      <Card
        name="Choose a match"
        blurb={modes > 1 ? `${modes} modes, your rules` : 'Arena, rules and bots'}
        tint="#ffd3c2"
        open={async () => {
          const { PickerScreen } = await waitForCode(
            'Loading the modes',
            import('../../match/picker/PickerScreen'),
          );
          openScreen(<PickerScreen />);
        }}
      >
        <ModeIcon mode="capture" />
      </Card>
      <Card
        name="Replays"
        blurb="Watch and share"
        tint="#d8cdf6"
        open={async () =>
          (await waitForCode('Loading replays', import('../library'))).openReplays()
        }
      >
        <Icon name="replay" />
      </Card>
      <Card
        name="Editor"
        blurb="Draw an arena"
        tint="#ffe9a8"
        open={async () =>
          (
            await waitForCode('Loading the editor', import('../../features/editor/open'))
          ).openShelf()
        }
      >
        <Icon name="map" />
      </Card>
      <Card
        name="Settings"
        blurb="Controls and sound"
        tint="#cfe8b4"
        open={async () => {
          const { SettingsScreen } = await waitForCode(
            'Loading settings',
            import('../../match/settings/SettingsScreen'),
          );
          openScreen(<SettingsScreen />);
        }}
      >
        <ModeIcon mode="" />
      </Card>
    </nav>
  );
}

interface CardProps {
  name: string;
  blurb: string;
  tint: string;
  open(): Promise<unknown>;
  children: ComponentChildren;
}

function Card({ name, blurb, tint, open, children }: CardProps): JSX.Element {
  const blurbId = useId();
  return (
    <Button
      class="title-card"
      aria-label={name}
      aria-describedby={blurbId}
      onClick={() => open().catch(alertError)}
    >
      <span class="title-card-picture" style={{ backgroundColor: tint }}>
        {children}
      </span>
      <span>
        {name}
        <small id={blurbId}>{blurb}</small>
      </span>
    </Button>
  );
}

function NamePlate(): JSX.Element {
  const [renaming, setRenaming] = useState(false);
  const { name } = settings.value;
  return (
    <>
      <Button
        class="title-player"
        aria-label={`${name}: change name`}
        onClick={() => setRenaming(true)}
      >
        <Portrait colour={0} />
        <bdi>{name}</bdi>
        <Icon name="edit" />
      </Button>
      {renaming && <NameDialog onClose={() => setRenaming(false)} />}
    </>
  );
}
