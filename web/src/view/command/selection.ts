// What the commander has selected, and the numbered groups. The engine knows of neither.

import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Body, byKind, type Census, isAlike, isOwnSoldier, isUnit } from './census';

export class Selection {
  readonly ids = signal<ReadonlySet<number>>(new Set());
  readonly groups = signal<ReadonlyMap<number, ReadonlySet<number>>>(new Map());
  /** Those that still stand. One body that is not the viewer's may be selected, to be read about. */
  readonly members = computed(() => withIds(this.#census, 'bodies', this.ids.value));
  /** Those that take orders. */
  readonly own = computed(() => this.members.value.filter(({ side }) => side === 'own'));
  /** Those that take marks. */
  readonly soldiers = computed(() => this.members.value.filter(isOwnSoldier));
  /** By kind, with the one that has the portrait first. */
  readonly kinds = computed(() => {
    const lists = byKind(this.members.value).reverse();
    const first = lists.findIndex(([{ kind }]) => kind.army.boughtAs === this.#leading.value);
    return [...lists.splice(Math.max(first, 0)), ...lists];
  });

  readonly #census: ReadonlySignal<Census>;
  readonly #leading = signal<number | undefined>(undefined);

  constructor(census: ReadonlySignal<Census>) {
    this.#census = census;
  }

  set(bodies: readonly Body[]): void {
    this.#leading.value = undefined;
    this.ids.value = new Set(bodies.map(({ id }) => id));
  }

  /** Soldiers and the army take different orders, so they are never selected together. */
  add(bodies: readonly Body[]): void {
    this.set([...(bodies.some(isOwnSoldier) ? this.soldiers : this.own).peek(), ...bodies]);
  }

  remove(bodies: readonly Body[]): void {
    this.set(this.members.peek().filter(({ id }) => bodies.every((body) => body.id !== id)));
  }

  /** Whether just these are selected. */
  is(bodies: readonly Body[]): boolean {
    const ids = this.ids.value;
    return bodies.length === this.members.value.length && bodies.every(({ id }) => ids.has(id));
  }

  nextKind(): void {
    this.#leading.value = this.kinds.peek()[1]?.[0].kind.army.boughtAs;
  }

  saveGroup(number: number): void {
    const ids = new Set(this.own.peek().map(({ id }) => id));
    this.groups.value = new Map(this.groups.peek()).set(number, ids);
  }

  group(number: number): Body[] {
    return withIds(this.#census, 'own', this.groups.value.get(number));
  }
}

/** With no ids it does not read the census, so that whoever asks is not woken by each count. */
function withIds(
  census: ReadonlySignal<Census>,
  among: 'bodies' | 'own',
  ids: ReadonlySet<number> | undefined,
): Body[] {
  return ids?.size ? census.value[among].filter(({ id }) => ids.has(id)) : [];
}

/** A box takes buildings only when it holds no units. */
export function boxed(bodies: readonly Body[]): readonly Body[] {
  return bodies.some(isUnit) ? bodies.filter(isUnit) : bodies;
}

export function allLike(bodies: readonly Body[], one: Body): Body[] {
  return bodies.filter((body) => isAlike(body, one));
}
