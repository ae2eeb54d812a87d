// Keeps the station that the frames call for: a commander's, or a soldier's.

import { signal } from '@preact/signals';
import type { Frame, Shown } from '@tinfront/sim-worker';
import { isAtTable } from '../game/chair';
import { soldierStation } from './soldierStation';
import type { OpenStation, Station, StationParts } from './station';

/** A kill cam is a glance, and leaves the station to the match as it stands. */
function leadingFrame({ frame, recap }: Shown): Frame {
  return recap?.kind === 'bestMoment' ? recap.frame : frame;
}

export class Stations {
  /** Null until the first frame. */
  readonly current = signal<Station | null>(null);

  readonly #parts: StationParts;
  #openCommand: OpenStation | undefined;
  #last: { atTable: boolean; frame: Frame } | undefined;

  constructor(parts: StationParts) {
    this.#parts = parts;
  }

  /** A soldier among armies loads the commander's code too, as the network may be gone later. */
  async loadFor({ armies }: Frame): Promise<void> {
    if (armies.length === 0) return;
    this.#openCommand = (await import('./command/station')).commandStations(this.#parts);
  }

  /** Call with each frame, before it is drawn. */
  follow(shown: Shown): void {
    const frame = leadingFrame(shown);
    const [last, atTable] = [this.#last, isAtTable(frame)];
    this.#last = { atTable, frame };
    if (atTable === last?.atTable) return;
    // The old one lets go of the keys and the pointer before the new one takes them.
    this.dispose();
    const command = atTable ? this.#openCommand : undefined;
    this.current.value = command?.(shown, last?.frame) ?? soldierStation(this.#parts);
  }

  dispose(): void {
    this.current.peek()?.dispose();
  }
}
