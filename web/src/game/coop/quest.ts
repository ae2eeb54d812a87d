// Follows one run or mission: notes its checkpoints, and says what it earned and where it leads.

import type { Catalog, Frame, Setup } from '@tinfront/sim-worker';
import { runIdOf } from '../identity';
import type { MatchPlan, SavedCheckpoint } from '../plan';
import type { Save } from '../progress/quests';
import { isHandingOver, missionOf } from '../wording';
import { missionAfter } from './campaign';
import { type Onward, planOf, takenUp } from './plans';
import { checkpointOf, scoreboardOf } from './scoreboard';

export class Quest {
  /** It from its beginning. */
  readonly plan: MatchPlan;
  readonly #setup: Setup;
  readonly #id: number;
  readonly #catalog: Catalog;
  #reached: SavedCheckpoint | undefined;

  constructor(setup: Setup, catalog: Catalog) {
    this.plan = planOf(setup, catalog);
    this.#setup = setup;
    this.#id = runIdOf(setup);
    this.#catalog = catalog;
    this.#reached = checkpointOf(setup);
  }

  /** Its last checkpoint, if it has one. */
  get save(): Save | null {
    if (!this.#reached) return null;
    return { plan: takenUp(this.plan, this.#reached), seed: this.#setup.seed };
  }

  /** Whether it may write over what is in its slot: that is nothing, or this same game. */
  succeeds(saved: Save | undefined): boolean {
    if (!saved) return true;
    return saved.plan.map === this.#setup.map && saved.plan.coop?.from?.match === this.#id;
  }

  /** A match that is entered in the middle of a stage learns here how that stage began. */
  recall(saved: Save | undefined): void {
    const from = this.succeeds(saved) ? saved?.plan.coop?.from : undefined;
    if (from && from.stage >= (this.#reached?.stage ?? 0)) this.#reached = from;
  }

  /** Tells whether the frame has reached a new checkpoint. */
  note(frame: Frame): boolean {
    const [row] = frame.quest;
    if (!row || row.stage === row.stages || row.stage <= (this.#reached?.stage ?? 0)) return false;
    this.#reached = {
      match: this.#id,
      stage: row.stage,
      score: Math.max(row.score, 0),
      seconds: Math.floor(row.played),
      weapons: row.weapons.split(' ').filter(Boolean),
      seats: scoreboardOf(frame),
    };
    return true;
  }

  /** Where the last frame leads. */
  onward({ status, quest: [row] }: Frame): Onward | undefined {
    // A twist makes it a challenge, which is one run from its start.
    if (!row || this.plan.coop?.twist) return undefined;
    if (status.winner === undefined) {
      const atOnce = isHandingOver(status, row);
      const label = atOnce ? 'Carry on' : 'Retry from checkpoint';
      return this.save ? { label, atOnce, ...this.save } : undefined;
    }
    const won = missionOf(this.#catalog, this.#setup);
    const next = won && missionAfter(won, this.#catalog);
    const label = won?.number === 0 ? 'First mission' : 'Next mission';
    return next && { label, plan: { ...this.plan, map: next.id } };
  }
}
