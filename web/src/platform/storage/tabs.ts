// How the tables of every open tab hear of each other's writes.

import * as v from 'valibot';

const NewsSchema = v.object({
  table: v.string(),
  keys: v.array(v.string()),
  /** Whether it deleted a record, so that what was refused may now fit. */
  freed: v.boolean(),
});
export type News = v.InferOutput<typeof NewsSchema>;

/** Gives the way to tell every other table. A tab that slept missed news, and gets `onWake`. */
export function joinTabs(onNews: (news: News) => void, onWake: () => void): (news: News) => void {
  const channel: BroadcastChannel & { unref?(): void } = new BroadcastChannel('tinfront-storage');
  channel.onmessage = ({ data }) => v.is(NewsSchema, data) && onNews(data);
  // Under Node an open channel would keep the process alive.
  channel.unref?.();
  globalThis.document?.addEventListener?.('visibilitychange', () => document.hidden || onWake());
  return (news) => channel.postMessage(news);
}
