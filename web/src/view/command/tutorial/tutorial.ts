// Follows a player through the tutorial's steps.

import { type ReadonlySignal, signal } from '@preact/signals';
import { steady } from '../../hud/scene';
import { device } from '../../input/device';
import type { Commander } from '../commander';
import { type Advice, type Situation, STEPS } from './steps';

export class Tutorial {
  /** Its place in `STEPS`, and past the last once all are done. */
  readonly step = signal(0);
  readonly advice: ReadonlySignal<Advice | undefined> = steady(() =>
    STEPS[this.step.value]?.advise(this.#situation()),
  );

  readonly #commander: Commander;

  constructor(commander: Commander) {
    this.#commander = commander;
    // A match that is continued goes on after the last step that it shows to be done.
    const situation = this.#situation();
    this.step.value = STEPS.findLastIndex(({ isDone }) => isDone(situation)) + 1;
  }

  /** Call on each frame. */
  follow(): void {
    const situation = this.#situation();
    if (situation.census.frame.status.phase !== 'playing') return;
    if (STEPS[this.step.peek()]?.isDone(situation)) this.step.value++;
  }

  #situation(): Situation {
    const { census, card, selection, blueprint, aiming, given, camera } = this.#commander;
    return {
      census: census.value,
      card: card.value,
      on: device.value,
      selected: selection.own.value,
      inHand: blueprint.kind.value,
      isAiming: aiming.value !== null,
      given: given.value,
      travelled: camera.travelled,
    };
  }
}
