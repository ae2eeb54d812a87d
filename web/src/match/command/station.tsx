// A commander's station, which those who watch a match of Command have too.

import { computed, effect, type Signal, signal, useComputed } from '@preact/signals';
import type { Shown } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isCommandTutorial } from '../../game/commandTutorial';
import { runKeyOf } from '../../game/identity';
import { shown } from '../../game/shown';
import { openDialogs } from '../../ui/Dialog';
import { Desk } from '../../view/command/desk';
import { keepGroups } from '../../view/command/groups';
import { CommandHud } from '../../view/command/hud/CommandHud';
import { FollowContext } from '../../view/command/hud/context';
import type { Role } from '../../view/command/input/controls';
import { Pace } from '../../view/command/pace';
import { Tutorial } from '../../view/command/tutorial/tutorial';
import { prepareVoice, speak } from '../../view/command/voice';
import { createHud } from '../../view/hud/hud';
import { sound } from '../../view/sound';
import { GuideDialog } from '../guide/GuideButton';
import type { Station, StationParts, ViewProps } from '../station';
import { Beaten } from './Beaten';
import { CommandControlsList } from './CommandControlsList';
import { factionInView, PauseActions } from './PauseActions';

/** Nothing that the HUD shares with a soldier's moves faster than a clock. In milliseconds. */
const READ_EVERY = 80;

interface Opened {
  desk: Desk;
  tutorial: Tutorial | null;
  guideOpen: Signal<boolean>;
}

export function commandStation(parts: StationParts): Station {
  const { client, renderer, info } = parts;
  const { catalog } = client;
  /** Null until the first frame, which says what there is to command. */
  const opened = signal<Opened | null>(null);
  const enabled = signal(true);
  const Layout = (): JSX.Element | null => opened.value && <CommandHud {...opened.value} />;
  const hud = createHud(
    { catalog, match: info, renderer, onCommand: (command) => client.command(command) },
    Layout,
    READ_EVERY,
  );
  const role = computed((): Role => {
    if (!enabled.value || openDialogs.value.length > 0) return 'away';
    return opened.value?.desk.commander.census.value.commands ? 'playing' : 'watching';
  });
  const stopFollowing = effect(() => opened.value?.desk.controls.setRole(role.value));
  void renderer.setView('above');
  prepareVoice();
  return {
    View: (props) => (
      <FollowContext.Provider value={props.onFollow}>
        <hud.View />
        {opened.value && <Dialogs {...props} {...opened.value} parts={parts} />}
      </FollowContext.Provider>
    ),
    Controls: CommandControlsList,
    PauseActions: ({ onResume }) =>
      opened.value && <PauseActions desk={opened.value.desk} {...{ catalog, onResume }} />,
    ready: true,
    poll(latest, now) {
      opened.value ??= open(parts, latest);
      opened.value.desk.poll(latest, now);
      opened.value.tutorial?.follow();
      return null;
    },
    update: hud.update,
    setEnabled(wanted) {
      enabled.value = wanted;
    },
    dispose() {
      stopFollowing();
      opened.peek()?.desk.controls.setRole('away');
    },
  };
}

function Dialogs(props: ViewProps & Opened & { parts: StationParts }): JSX.Element {
  const { desk, guideOpen, parts, onLeave, leaveLabel } = props;
  const { client, holdClock } = parts;
  const { census } = desk.commander;
  const isBeaten = useComputed(
    () => census.value.seat?.out === true && census.value.frame.status.phase === 'playing',
  ).value;
  useLayoutEffect(() => (guideOpen.value ? holdClock() : undefined), [guideOpen.value]);
  return (
    <>
      {isBeaten && <Beaten commander={desk.commander} {...{ onLeave, leaveLabel, holdClock }} />}
      {guideOpen.value && (
        <GuideDialog
          catalog={client.catalog}
          faction={factionInView(desk.commander, client.catalog)}
          onClose={() => (guideOpen.value = false)}
        />
      )}
    </>
  );
}

function open(
  { client, renderer, info, surface, onAction, holdClock }: StationParts,
  first: Shown,
): Opened {
  const { catalog } = client;
  const alone = info.kind === 'solo';
  const guideOpen = signal(false);
  const clock = {
    speed: () => shown.value?.speed ?? 1,
    setSpeed: (speed: number) => client.setSpeed(speed),
    hold: holdClock,
  };
  const desk = new Desk(
    {
      catalog,
      surface,
      arena: info.arena,
      lens: renderer,
      pace: alone ? new Pace(clock) : null,
      order: (order) => client.order(order),
      fit: (kind, x, y) => client.fit(kind, x, y),
      answer: sound.answer,
      speak: (text) => shown.peek()?.ownSeat !== null && speak(text),
      tell(action) {
        if (action === 'guide') guideOpen.value = true;
        else onAction(action, true);
      },
    },
    first,
  );
  renderer.setCommandView(desk.commander.view);
  if (info.kind !== 'replay') void keepGroups(desk.commander.selection, runKeyOf(info.setup));
  const teaches = alone && isCommandTutorial(info.setup, catalog);
  return { desk, guideOpen, tutorial: teaches ? new Tutorial(desk.commander) : null };
}
