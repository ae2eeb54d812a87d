// Finds the building in hand a site, and sends a worker to put it up.

import type { Point } from '../render/types';
import { distance, isWorker, type Kind } from './census';
import type { Commander } from './commander';
import { pair } from './errands';
import { belongsAt, isClearOf, searchFrom, sitesFor } from './sites';

export class Builder {
  readonly #commander: Commander;

  constructor(commander: Commander) {
    this.#commander = commander;
  }

  /**
   * Moves a blueprint that has just been taken to the nearest place where it fits. One that belongs
   * at home goes there without the camera, so that a fight need not be left to build. `after` is
   * where one has just been placed, which no frame shows yet.
   */
  async suggestSite(after?: Point): Promise<void> {
    const { blueprint, camera, card } = this.#commander;
    const [kind, census] = [blueprint.kind.peek(), this.#commander.look()];
    const slot = card.peek().build.find(({ picture }) => picture === kind);
    if (!kind || !slot) return;
    const from = after ?? searchFrom(kind, census, camera);
    const isFree = (at: Point): boolean =>
      !after || isClearOf({ ...after, kind }, at, kind.army.size ?? 1);
    const site = await blueprint.settle(sitesFor(kind, census, from).filter(isFree), slot.refusal);
    const isWatched = distance(from, camera) < camera.reach;
    if (site && isWatched && distance(site, camera) > camera.reach / 2) camera.jump(site);
  }

  /** Puts the blueprint down where it is held. Gives the site, unless it was refused. */
  async place(another: boolean): Promise<Point | undefined> {
    const { blueprint } = this.#commander;
    const kind = blueprint.kind.peek();
    const fit = await blueprint.check();
    // A second click may have come before the first was answered.
    if (!kind || !fit || kind !== blueprint.kind.peek()) return undefined;
    if (fit.refusal) this.#commander.refuse(fit.refusal);
    else if (this.#build(kind, fit, another)) return fit;
    return undefined;
  }

  /** Puts the blueprint down wherever it first fits and belongs. */
  async placeAnywhere(kind: Kind, another: boolean): Promise<void> {
    const { blueprint, camera } = this.#commander;
    const census = this.#commander.look();
    const sites = sitesFor(kind, census, searchFrom(kind, census, camera));
    const wanted = sites.filter((at) => belongsAt(kind, census, at));
    const site = await blueprint.firstFit(kind, wanted);
    if (kind !== blueprint.kind.peek()) return;
    if (site) this.#build(kind, site, another);
    else this.#commander.refuse('There is no site nearby');
  }

  /** The selected workers build it, or else the nearest does. Gives whether there was one. */
  #build(kind: Kind, { x, y }: Point, another: boolean): boolean {
    const commander = this.#commander;
    const chosen = commander.selection.own.peek().filter(isWorker);
    const bodies = chosen.length > 0 ? chosen : commander.look().own.filter(isWorker);
    if (bodies.length === 0) {
      commander.refuse('You have no worker');
      return false;
    }
    if (!another) commander.blueprint.drop();
    commander.isRepeating = another;
    const at = { x, y };
    commander.give([{ bodies, verb: { build: [kind.id, pair(at)] }, tone: 'work', at }], another);
    return true;
  }
}
