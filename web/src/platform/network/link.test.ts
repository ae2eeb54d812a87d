import { afterEach, expect, test, vi } from 'vitest';
import { Link, MESSAGE_LIMIT, type Payload } from './link';

/** As much of a data channel as a link uses. Nothing leaves its buffer until `drain`. */
class Channel {
  readyState = 'open';
  bufferedAmount = 0;
  sent: Payload[] = [];
  onmessage?: (event: { data: unknown }) => void;
  onbufferedamountlow?: () => void;

  send(payload: Payload) {
    this.sent.push(payload);
    this.bufferedAmount += payload.length;
  }
  drain() {
    this.bufferedAmount = 0;
    this.onbufferedamountlow?.();
  }
  deliver(data: unknown) {
    this.onmessage?.({ data });
  }
  close() {
    this.readyState = 'closed';
  }
}

function linked() {
  const [reliable, inputs] = [new Channel(), new Channel()];
  const createDataChannel = (_: string, { ordered = true, maxRetransmits }: RTCDataChannelInit) =>
    !ordered && maxRetransmits === 0 ? inputs : reliable;
  const listener = { message: vi.fn(), ended: vi.fn() };
  const link = new Link({ createDataChannel } as unknown as RTCPeerConnection, listener);
  return { link, reliable, inputs, ...listener };
}

afterEach(() => vi.restoreAllMocks());

test('a large snapshot waits for room in the buffer, and arrives whole and in order', () => {
  const { link, reliable } = linked();
  for (let piece = 0; piece < 100; piece++) link.send(new Uint8Array(16_000).fill(piece));
  expect(reliable.bufferedAmount).toBeLessThan(300_000);
  for (let turn = 0; turn < 6; turn++) reliable.drain();
  expect(reliable.sent.map((piece) => piece[0])).toEqual([...Array(100).keys()]);
});

test('a peer that has stopped reading is given up', () => {
  const { link, ended } = linked();
  const piece = new Uint8Array(16_000);
  for (let sent = 0; sent < 1100; sent++) link.send(piece);
  expect(ended.mock.calls).toEqual([['lost']]);
});

test('inputs are dropped, not queued, while the path is choked', () => {
  const { link, inputs } = linked();
  inputs.bufferedAmount = 20_000;
  link.toss(Uint8Array.of(1));
  inputs.drain();
  link.toss(Uint8Array.of(2));
  expect(inputs.sent).toEqual([Uint8Array.of(2)]);
});

test('a beat is echoed at once, and an echo times the round trip', () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(1000);
  const { link, inputs, message } = linked();
  link.beat(0);
  inputs.deliver('?77');
  now.mockReturnValue(1080);
  inputs.deliver('!1000');
  expect(inputs.sent).toEqual(['?1000', '!77']);
  expect(link.ping).toBe(80);
  expect(message).not.toHaveBeenCalled();
});

test('a hung peer is lost after ten seconds of silence', () => {
  const { link, inputs, ended } = linked();
  for (let now = 0; now <= 30_000; now += 250) {
    if (now <= 20_000) inputs.deliver('?1');
    link.beat(now);
  }
  expect(ended).not.toHaveBeenCalled();
  link.beat(30_250);
  expect(ended.mock.calls).toEqual([['lost']]);
});

test.each([
  ['an oversized packet', [new ArrayBuffer(MESSAGE_LIMIT + 1)]],
  ['a malformed beat', ['?soon']],
  ['a flood', Array(6000).fill(new ArrayBuffer(8))],
])('%s ends the link, and nothing more is heard', (_, packets) => {
  vi.spyOn(performance, 'now').mockReturnValue(0);
  const { inputs, reliable, message, ended } = linked();
  for (const packet of packets) inputs.deliver(packet);
  message.mockClear();
  reliable.deliver('{}');
  expect(ended.mock.calls).toEqual([['abuse']]);
  expect(message).not.toHaveBeenCalled();
});

test('ten seconds of play and the largest replay, all at once, are no flood', () => {
  vi.spyOn(performance, 'now').mockReturnValue(0);
  const { inputs, reliable, ended } = linked();
  for (let packet = 0; packet < 600; packet++) inputs.deliver(new ArrayBuffer(100));
  for (let piece = 0; piece < 512; piece++) reliable.deliver(new ArrayBuffer(MESSAGE_LIMIT));
  expect(ended).not.toHaveBeenCalled();
});
