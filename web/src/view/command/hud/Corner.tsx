// The buttons in the top corner: the pace of a match alone, the players, chat, and the menu.

import { type Signal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { Icon } from '../../../ui/Icon';
import { useScene } from '../../hud/scene';
import type { Pace } from '../pace';
import { keyFor, useDesk } from './context';
import { Tile } from './Tile';

interface CornerProps {
  seated: boolean;
  /** Whether the list of players is open. Null where there is none. */
  players: Signal<boolean> | null;
}

export function Corner({ seated, players }: CornerProps): JSX.Element {
  const { pace, tell } = useDesk();
  const { kind } = useScene().match;
  return (
    <div class="command-corner">
      {pace && <PaceButtons pace={pace} />}
      {players && (
        <Tile
          class="is-players"
          aria-label="Players"
          aria-pressed={players.value}
          onClick={() => (players.value = !players.value)}
        >
          <Icon name="friends" />
        </Tile>
      )}
      {kind === 'online' && seated && (
        <Tile aria-label="Chat" onClick={() => tell('chat')}>
          <Icon name="chat" />
        </Tile>
      )}
      <Tile aria-label="Menu" onClick={() => tell('pause')}>
        <Icon name="menu" />
      </Tile>
    </div>
  );
}

function PaceButtons({ pace }: { pace: Pace }): JSX.Element {
  const speed = useComputed(() => pace.clock.speed()).value;
  return (
    <>
      <Tile
        class="is-speed"
        aria-label="Slower"
        shortcut={keyFor('slower')}
        onClick={() => pace.change(-1)}
      >
        <Icon name="slow" />
      </Tile>
      <Tile
        class="is-freeze"
        aria-label="Stop time"
        aria-pressed={pace.frozen}
        shortcut={keyFor('freeze')}
        caption={speed === 1 ? undefined : `${speed}×`}
        onClick={() => pace.toggle()}
      >
        <Icon name={pace.frozen ? 'play' : 'pause'} />
      </Tile>
      <Tile
        class="is-speed"
        aria-label="Faster"
        shortcut={keyFor('faster')}
        onClick={() => pace.change(1)}
      >
        <Icon name="fast" />
      </Tile>
    </>
  );
}
