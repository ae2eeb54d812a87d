import { expect, onTestFinished, test, vi } from 'vitest';
import { Dialler } from './dialler';

class FakeConnection extends EventTarget {
  connectionState = 'new';
  remoteDescription: object | null = null;

  answer(): void {
    this.remoteDescription = {};
    this.dispatchEvent(new Event('signalingstatechange'));
  }

  close(): void {
    this.connectionState = 'closed';
  }
}

function dial(): { dialler: Dialler; call: FakeConnection } {
  vi.stubGlobal('RTCPeerConnection', FakeConnection);
  onTestFinished(() => void vi.unstubAllGlobals());
  const dialler = new Dialler(() => ({}));
  return { dialler, call: new (dialler.connectionFor('A'))() as unknown as FakeConnection };
}

test('a call that nobody answers is hung up, and says nothing of the route', () => {
  const { dialler, call } = dial();
  dialler.beat(12_000);
  expect([call.connectionState, dialler.blocked]).toEqual(['closed', false]);
});

test('an answered call that finds no path counts as blocked, until its caller has given up', () => {
  const { dialler, call } = dial();
  call.answer();
  const blocked = [11_000, 12_000, 40_000, 60_000].map((now) => {
    dialler.beat(now);
    return dialler.blocked;
  });
  expect(blocked).toEqual([false, true, true, false]);
});

test('a call that connects ends the block', () => {
  const { dialler, call } = dial();
  call.answer();
  dialler.beat(12_000);
  expect(dialler.claim(new (dialler.connectionFor('B'))())).toBe('B');
  expect(dialler.blocked).toBe(false);
});
