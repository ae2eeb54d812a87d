// A match against bots on the arena being drawn, which earns nothing and leads back to the editor.

import { signal } from '@preact/signals';
import type { MatchInfo, Setup } from '@tinfront/sim-worker';
import type { SimClient } from '@tinfront/sim-worker/client';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { simClient } from '../../game/engine';
import { randomSeed } from '../../game/identity';
import { practising } from '../../game/practice';
import { settings } from '../../game/settings/settings';
import { liveBindings, switchView } from '../../game/settings/view';
import { atTable } from '../../game/shown';
import { MatchScreen } from '../../match/MatchScreen';
import { nextSetup } from '../../match/next';
import { starting } from '../../match/solo';
import { closeScreen, openScreen } from '../../platform/navigation';
import { alertError } from '../../platform/notices';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { isTyping } from '../../view/input/device';
import type { EditorDocument } from './document';
import { catalogWith } from './plans';
import { ownPlanOn } from './play';

const LEAVE = 'Back to the editor';

const playing = signal<MatchInfo | null>(null);

/** A failure, such as a problem in the arena, is told to the player. */
export async function playTest(doc: EditorDocument, otherView = false): Promise<void> {
  if (starting.peek() || playing.peek()) return;
  starting.value = true;
  try {
    const [client, { info, text }] = await Promise.all([simClient(), doc.playable()]);
    const plan = ownPlanOn(info, doc.catalog, ...doc.wishes);
    const setup = { ...nextSetup(plan, catalogWith(info, doc.catalog)), customMap: text };
    if (otherView && !plan.commands) switchView();
    practising.value = true;
    playing.value = await client.play(setup);
    openScreen(<PlayTest client={client} setup={setup} />, {
      onClose() {
        playing.value = null;
        practising.value = false;
        client.stop().catch(alertError);
      },
    });
  } catch (error) {
    practising.value = false;
    doc.editing.say((error as Error).message);
  } finally {
    starting.value = false;
  }
}

/** Whether a key has been given to the player. Alone, chat has no use. */
function isTaken(code: string, armies: boolean): boolean {
  const { chat: _, ...others } = armies ? settings.peek().commandBindings : liveBindings.peek();
  return Object.values(others).some(({ main, spare }) => [main, spare].includes(code));
}

/** The key that started it ends it, unless it is taken. */
function onKey(event: KeyboardEvent, armies: boolean): void {
  if (event.key.toLowerCase() !== 't' || event.repeat || isTyping(event.target)) return;
  if (isTaken(event.code, armies)) return;
  event.stopImmediatePropagation();
  closeScreen();
}

function PlayTest({ client, setup }: { client: SimClient; setup: Setup }): JSX.Element | null {
  const armies = atTable.value;
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => onKey(event, armies);
    addEventListener('keydown', listen, true);
    return () => removeEventListener('keydown', listen, true);
  }, [armies]);
  const again = async (): Promise<void> => {
    playing.value = await client.play({ ...setup, seed: randomSeed() });
  };
  const rematch = (label: string): JSX.Element => (
    <Button onClick={() => again().catch(alertError)}>
      <Icon name="rematch" />
      {label}
    </Button>
  );
  const edit = (
    <Button
      small
      class="editor-return"
      data-armies={armies}
      aria-label="Edit"
      onClick={closeScreen}
    >
      <Icon name="edit" />
      Edit
      {!isTaken('KeyT', armies) && <kbd>T</kbd>}
    </Button>
  );
  return (
    playing.value && (
      <MatchScreen
        client={client}
        info={playing.value}
        onLeave={closeScreen}
        leaveLabel={LEAVE}
        overlay={edit}
        pauseActions={rematch('Restart')}
        resultsActions={rematch('Rematch')}
      />
    )
  );
}
