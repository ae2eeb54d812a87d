// For tests: a browser whose tabs share its storage, locks and broadcasts, and nothing else.

import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';

export interface Device {
  /** While this is set, storage takes deletions only. */
  isFull: boolean;
  /** While this is set, tabs hear nothing of each other, as when they sleep. */
  isSilent: boolean;
  journal: Map<string, string>;
}

function makeLocks(): object {
  const held = new Set<string>();
  return {
    async request(name: string, _: LockOptions, use: (lock: object | null) => unknown) {
      if (held.has(name)) return use(null);
      held.add(name);
      await use({});
      return held.delete(name);
    },
    query: async () => ({ held: [...held].map((name) => ({ name })) }),
  };
}

function makeLocalStorage(items: Map<string, string>): object {
  return {
    get length() {
      return items.size;
    },
    key: (at: number) => [...items.keys()][at] ?? null,
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
    removeItem: (key: string) => items.delete(key),
  };
}

function makeChannel(device: Device): unknown {
  const channels: { onmessage?: (event: { data: unknown }) => void }[] = [];
  return class {
    onmessage?: (event: { data: unknown }) => void;
    constructor() {
      channels.push(this);
    }
    postMessage(data: unknown): void {
      const hearers = device.isSilent ? [] : channels.filter((channel) => channel !== this);
      for (const channel of hearers) queueMicrotask(() => channel.onmessage?.({ data }));
    }
  };
}

/** Modules imported after the next `vi.resetModules()` are a tab on a device with nothing stored. */
export function newDevice(): Device {
  const device: Device = { isFull: false, isSilent: false, journal: new Map() };
  vi.stubGlobal('navigator', { locks: makeLocks() });
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', makeLocalStorage(device.journal));
  vi.stubGlobal('BroadcastChannel', makeChannel(device));
  return device;
}

/** Makes `device.isFull` count, until mocks are restored. */
export function limitRoom(device: Device): void {
  for (const verb of ['put', 'add'] as const) {
    const real = IDBObjectStore.prototype[verb];
    vi.spyOn(IDBObjectStore.prototype, verb).mockImplementation(function (
      this: IDBObjectStore,
      ...given
    ) {
      if (device.isFull) throw new DOMException('', 'QuotaExceededError');
      return real.apply(this, given);
    });
  }
}
