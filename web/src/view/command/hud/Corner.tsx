// The buttons in the top corner: the pace of a match alone, chat, and the menu.

import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { Icon } from '../../../ui/Icon';
import { useScene } from '../../hud/scene';
import type { Pace } from '../pace';
import { keyFor, useDesk } from './context';
import { Tile } from './Tile';

export function Corner({ seated }: { seated: boolean }): JSX.Element {
  const { pace, tell } = useDesk();
  const { kind } = useScene().match;
  return (
    <div class="command-corner">
      {pace && <PaceButtons pace={pace} />}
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
