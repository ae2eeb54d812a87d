// The chat's log and the line that is typed into it, for the lobby and the match alike.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isComposing, onEnter } from '../../../platform/text/composition';
import { Button } from '../../../ui/Button';
import { READABLE } from '../../../ui/focus';
import { Icon } from '../../../ui/Icon';
import { Badge } from '../../../view/art/Badge';
import type { Chat, ChatLine } from '../chat';
import { CALLOUT_INFO } from './callouts';
import './chat.css';

export function ChatLog({ chat }: { chat: Chat }): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  const atEnd = useRef(true);
  const lines = chat.lines.value;
  // One who has scrolled back to read is left where they are.
  useLayoutEffect(() => {
    if (atEnd.current) log.current?.scrollTo(0, log.current.scrollHeight);
  });
  return (
    <div
      class="chat-log"
      role="log"
      aria-label="Messages"
      {...READABLE}
      ref={log}
      onScroll={({ currentTarget: box }) => {
        atEnd.current = box.scrollHeight - box.scrollTop - box.clientHeight < 24;
      }}
    >
      {lines.map((line) => (
        <Line key={line.key} line={line} />
      ))}
    </div>
  );
}

function Line({ line }: { line: ChatLine }): JSX.Element {
  // A match fades each line by its age, which it may have reached in the lobby.
  const [style] = useState({ '--age': `${Math.round(performance.now() - line.at)}ms` });
  if (!line.from) {
    return (
      <p class="chat-line chat-news" style={style}>
        {line.news}
      </p>
    );
  }
  const { from, talk } = line;
  return (
    <p class="chat-line" style={style}>
      {talk.team && (
        <span class="chat-team">{from.side === 'observers' ? 'Observers' : 'Team'}</span>
      )}
      <b>
        {from.colour !== null && <Badge colour={from.colour} />} <bdi>{from.name}</bdi>
      </b>{' '}
      {talk.type === 'chat' ? (
        <bdi>{talk.text}</bdi>
      ) : (
        <i>
          <Icon name={CALLOUT_INFO[talk.callout].icon} /> {CALLOUT_INFO[talk.callout].words}
        </i>
      )}
    </p>
  );
}

interface ChatFieldProps {
  chat: Chat;
  /** Whether it starts out addressed to the team. */
  team?: boolean;
  /** Given when the field is opened for one line: it takes the focus, and calls this after. */
  onDone?(): void;
}

export function ChatField({ chat, team = false, onDone }: ChatFieldProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [toTeam, setToTeam] = useState(team);
  const [problem, setProblem] = useState<string | null>(null);
  const { side } = chat;
  useLayoutEffect(() => {
    if (onDone) field.current?.focus();
  }, []);
  const send = (): void => {
    if (!field.current) return;
    const refusal = chat.type(field.current.value, toTeam && side !== null);
    setProblem(refusal);
    if (refusal) return;
    field.current.value = '';
    onDone?.();
  };
  const turn = (): void => {
    setToTeam(!toTeam);
    field.current?.focus();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    send();
  };
  const press = (event: KeyboardEvent): void => {
    onEnter(send)(event);
    // Over a match, Tab is the key for the scores, and is pressed from habit.
    if (!onDone || event.key !== 'Tab' || event.shiftKey || isComposing(event)) return;
    event.preventDefault();
    if (side !== null) turn();
  };
  return (
    <form class="chat-field" onSubmit={submit}>
      {side !== null && (
        <Button small aria-label="Team only" aria-pressed={toTeam} onClick={turn}>
          {toTeam ? (side === 'observers' ? 'Observers' : 'Team') : 'All'}
        </Button>
      )}
      <input
        ref={field}
        aria-label="Message"
        placeholder="Say something"
        dir="auto"
        autocomplete="off"
        enterkeyhint="send"
        onKeyDown={press}
      />
      <Button small type="submit" aria-label="Send">
        <Icon name="send" />
      </Button>
      {problem && (
        <p class="hint field-problem" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}
