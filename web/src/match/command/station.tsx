// A commander's station, which those who watch a match of Command have too.

import { effect, signal } from '@preact/signals';
import type { Shown } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { isCommandTutorial } from '../../game/commandTutorial';
import { shown } from '../../game/shown';
import { openDialogs } from '../../ui/Dialog';
import { Desk } from '../../view/command/desk';
import { CommandHud } from '../../view/command/hud/CommandHud';
import type { Role } from '../../view/command/input/controls';
import { Pace } from '../../view/command/pace';
import { Tutorial } from '../../view/command/tutorial/tutorial';
import { prepareVoice, speak } from '../../view/command/voice';
import { createHud } from '../../view/hud/hud';
import { sound } from '../../view/sound';
import type { Station, StationParts } from '../station';
import { CommandControlsList } from './CommandControlsList';
import { PauseActions } from './PauseActions';

interface Opened {
  desk: Desk;
  tutorial: Tutorial | null;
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
  );
  const role = (): Role => {
    if (!enabled.value || openDialogs.value.length > 0) return 'away';
    return (shown.value?.ownSeat ?? null) === null ? 'watching' : 'playing';
  };
  const stopFollowing = effect(() => opened.value?.desk.controls.setRole(role()));
  void renderer.setView('above');
  prepareVoice();
  return {
    View: hud.View,
    Controls: CommandControlsList,
    PauseActions: ({ onResume }) =>
      opened.value && <PauseActions desk={opened.value.desk} onResume={onResume} />,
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

function open(
  { client, renderer, info, surface, onAction, holdClock }: StationParts,
  first: Shown,
): Opened {
  const { catalog } = client;
  const alone = info.kind === 'solo';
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
      tell: (action) => onAction(action, true),
    },
    first,
  );
  renderer.setCommandView(desk.commander.view);
  return {
    desk,
    tutorial: alone && isCommandTutorial(info.setup, catalog) ? new Tutorial(desk.commander) : null,
  };
}
