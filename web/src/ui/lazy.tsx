// A component whose code is fetched when it is first shown.

import { signal } from '@preact/signals';
import type { ComponentType, FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import { alertError } from '../platform/notices';
import { notDownloaded } from '../platform/trouble';
import { waitForCode } from './waiting';

type Load<Props> = () => Promise<ComponentType<Props>>;

const loads = new Set<() => Promise<unknown>>();

/** Fetches the code of every lazy component, and of those that this code declares in its turn. */
export async function loadEveryLazy(): Promise<void> {
  for (const load of loads) await load().catch(() => {});
}

/** Shows nothing until the code has come. If it cannot, the player is told and `onClose` called. */
export function lazy<Props extends object>(load: Load<Props>): FunctionComponent<Props> {
  loads.add(load);
  return showOnceLoaded(() => load().catch(notDownloaded));
}

/** The same for a dialog that the player has asked for, and so may tire of waiting for. */
export function lazyDialog<Props extends { onClose(): void }>(
  label: string,
  load: Load<Props>,
): FunctionComponent<Props> {
  loads.add(load);
  return showOnceLoaded(() => waitForCode(label, load()));
}

function showOnceLoaded<Props extends object>(load: Load<Props>): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props> | null>(null);
  const fetchFor = async (props: Props & { onClose?(): void }): Promise<void> => {
    try {
      loaded.value ??= await load();
    } catch (error) {
      alertError(error);
      props.onClose?.();
    }
  };
  return (props) => {
    useEffect(() => void fetchFor(props), []);
    const Loaded = loaded.value;
    return Loaded && <Loaded {...props} />;
  };
}
