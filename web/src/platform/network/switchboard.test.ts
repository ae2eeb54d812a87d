import { expect, test } from 'vitest';
import { Switchboard } from './switchboard';

/** Peers on one topic of one server, each of which lists the ids that Trystero would hear. */
function topic() {
  const listeners = new Map();
  return async (peerId: string) => {
    const switchboard = new Switchboard();
    const adapter = switchboard.around({
      init: () => 'server',
      subscribeTopic: (_, on, hear) => {
        listeners.set(peerId, (text) => hear(on, text));
        return () => listeners.delete(peerId);
      },
      publishTopic: (_, __, text) => {
        for (const [id, hear] of listeners) if (id !== peerId) hear(text);
      },
    });
    const heard: string[] = [];
    const note = (_, text) => void heard.push(JSON.parse(text).peerId);
    const leave = await adapter.subscribeTopic('server', 'room', note, { kind: 'root' });
    const send = (kind) =>
      adapter.publishTopic('server', 'room', JSON.stringify({ peerId }), { kind });
    return { switchboard, heard, leave, send };
  };
}

test('a spoke is announced to hubs alone, and a hub to everyone', async () => {
  const join = topic();
  const [ann, bob, cat] = [await join('ann'), await join('bob'), await join('cat')];
  ann.switchboard.setHub(true);
  for (const peer of [ann, bob, cat]) peer.send('announce');
  expect([ann.heard, bob.heard, cat.heard]).toEqual([['bob', 'cat'], ['ann'], ['ann']]);
});

test('a dial that has begun goes on between spokes', async () => {
  const join = topic();
  const [ann, bob] = [await join('ann'), await join('bob')];
  ann.send('signal');
  expect(bob.heard).toEqual(['ann']);
});

test('a new hub calls those whom it ignored, once, and not under a code that it has left', async () => {
  const join = topic();
  const [ann, bob, cat] = [await join('ann'), await join('bob'), await join('cat')];
  for (const peer of [ann, bob, cat]) peer.send('announce');
  cat.leave();
  for (const peer of [ann, ann, cat]) peer.switchboard.setHub(true);
  expect(bob.heard).toEqual(['ann']);
});
