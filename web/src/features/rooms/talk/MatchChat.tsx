// Chat over a match: the latest lines fade away, and a key or button opens the field for one line.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { actionFor } from '../../../game/settings/bindings';
import { settings } from '../../../game/settings/settings';
import { useBack } from '../../../platform/navigation';
import { showPing } from '../../../view/hud/pings';
import { isTyping } from '../../../view/input/device';
import type { Chat } from '../chat';
import { ChatField, ChatLog } from './ChatBox';
import { CALLOUT_INFO } from './callouts';

/** Which key opened the field, or null while it is shut. */
export type Typing = 'chat' | 'teamChat' | null;

interface MatchChatProps {
  chat: Chat;
  typing: Typing;
  onTyping(typing: Typing): void;
  /** Whether the soldier's controls are off, so that the chat keys must be heard here. */
  idle: boolean;
}

export function MatchChat({ chat, typing, onTyping, idle }: MatchChatProps): JSX.Element {
  useLayoutEffect(() => (idle ? listenForChatKeys(onTyping) : undefined), [idle, onTyping]);
  useLayoutEffect(() => showPings(chat), [chat]);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (typing && box.current ? holdFocus(box.current) : undefined), [typing]);
  return (
    <div class="match-chat" data-typing={typing !== null} ref={box}>
      <ChatLog chat={chat} />
      {typing && (
        <OpenField chat={chat} team={typing === 'teamChat'} onDone={() => onTyping(null)} />
      )}
    </div>
  );
}

function OpenField(props: { chat: Chat; team: boolean; onDone(): void }): JSX.Element {
  useBack(props.onDone);
  return (
    <>
      <button
        type="button"
        class="match-backdrop"
        aria-label="Close chat"
        tabIndex={-1}
        onClick={props.onDone}
      />
      <ChatField {...props} />
    </>
  );
}

/** The next space typed would press whatever button had taken the focus, so none may keep it. */
function holdFocus(box: HTMLElement): () => void {
  const onFocus = ({ target }: FocusEvent): void => {
    if (target instanceof Node && !box.contains(target)) box.querySelector('input')?.focus();
  };
  addEventListener('focusin', onFocus);
  return () => removeEventListener('focusin', onFocus);
}

function listenForChatKeys(onTyping: (typing: Typing) => void): () => void {
  const onKey = (event: KeyboardEvent): void => {
    const action = actionFor(settings.peek().bindings, event.code);
    const pressesButton = event.key === 'Enter' && event.target instanceof HTMLButtonElement;
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (shortcut || pressesButton || isTyping(event.target) || document.querySelector(':modal'))
      return;
    if (action !== 'chat' && action !== 'teamChat') return;
    event.preventDefault();
    onTyping(action);
  };
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}

function showPings(chat: Chat): () => void {
  return chat.onTalk(({ name, colour }, talk) => {
    if (talk.type !== 'callout' || !talk.spot || colour === null) return;
    showPing({ ...talk.spot, colour, label: `${name}: ${CALLOUT_INFO[talk.callout].words}` });
  });
}
