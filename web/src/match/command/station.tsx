// A commander's station, which those who watch armies from above have too.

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
import type { OpenStation, Station, StationParts, ViewProps } from '../station';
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

/** A match's stations share one desk, so that selection, groups and zoom outlast a spell away. */
export function commandStations(parts: StationParts): OpenStation {
  let opened: Opened | undefined;
  return (first, before) => {
    opened ??= open(parts, first);
    opened.desk.arrive(first, before);
    return commandStation(parts, opened);
  };
}

function commandStation(parts: StationParts, opened: Opened): Station {
  const { desk, tutorial } = opened;
  const { client, renderer, info } = parts;
  const { catalog } = client;
  const enabled = signal(true);
  const Layout = (): JSX.Element => <CommandHud {...opened} />;
  const hud = createHud(
    { catalog, match: info, renderer, onCommand: (command) => client.command(command) },
    Layout,
    READ_EVERY,
  );
  const role = computed((): Role => {
    if (!enabled.value || openDialogs.value.length > 0) return 'away';
    return desk.commander.census.value.commands ? 'playing' : 'watching';
  });
  const stopFollowing = effect(() => desk.controls.setRole(role.value));
  renderer.setCommandView(desk.commander.view);
  void renderer.setView('above');
  prepareVoice();
  return {
    View: (props) => (
      <FollowContext.Provider value={props.onFollow}>
        <hud.View />
        <Dialogs {...props} {...opened} parts={parts} />
      </FollowContext.Provider>
    ),
    Controls: CommandControlsList,
    PauseActions: ({ onResume }) => <PauseActions {...{ desk, catalog, onResume }} />,
    ready: true,
    poll(latest, now) {
      desk.poll(latest, now);
      tutorial?.follow();
      return null;
    },
    update: hud.update,
    setEnabled(wanted) {
      enabled.value = wanted;
    },
    dispose() {
      stopFollowing();
      desk.leave();
      opened.guideOpen.value = false;
      renderer.setCommandView(null);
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
  if (info.kind !== 'replay') void keepGroups(desk.commander.selection, runKeyOf(info.setup));
  const teaches = alone && isCommandTutorial(info.setup, catalog);
  return { desk, guideOpen, tutorial: teaches ? new Tutorial(desk.commander) : null };
}
