// Short messages to the player, from anywhere. `NoticeBoard` shows them.

import { signal } from '@preact/signals';

export interface Notice {
  message: string;
  problem: boolean;
}

const NEWS_MILLISECONDS = 4000;
const MOST_SHOWN = 3;

/** What a wait rejects with when the player has called it off, which needs no alert. */
export class Cancelled extends Error {
  override name = 'Cancelled';
}

export const notices = signal<readonly Notice[]>([]);

/** Tells the player something in passing. It goes away by itself. */
export function notify(message: string): void {
  const notice = post({ message, problem: false });
  setTimeout(() => dismiss(notice), NEWS_MILLISECONDS);
}

/** Tells the player of a problem. It stays until they dismiss it. */
export function alertPlayer(message: string): void {
  post({ message, problem: true });
}

/** Tells the player why something they asked for failed. Suits a promise's `catch`. */
export function alertError(error: unknown): void {
  if (error instanceof Cancelled) return;
  alertPlayer(error instanceof Error ? error.message : String(error));
}

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

function post(notice: Notice): Notice {
  const others = notices.peek().filter(({ message }) => message !== notice.message);
  notices.value = [...others, notice].slice(-MOST_SHOWN);
  return notice;
}
