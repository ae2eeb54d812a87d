// The portrait, and what is selected: one body's figures, or a tile for each kind.

import type { JSX } from 'preact';
import { gauge, seatOf } from '../../../game/readings';
import { isolate } from '../../../game/wording';
import type { Body, Census } from '../census';
import { traitsOf } from '../facts';
import type { Selection } from '../selection';
import { keyFor, useCensus, useDesk } from './context';
import { CommandIcon, SlotPicture } from './icons';
import { Tile } from './Tile';

function healthOf(bodies: readonly Body[]): number {
  const sum = (of: 'health' | 'fullHealth'): number =>
    bodies.reduce((total, body) => total + body[of], 0);
  return gauge(sum('health') / sum('fullHealth'));
}

/** A line on how one body stands. */
function stateOf(body: Body, { frame }: Census): string {
  const { id, kind, health, fullHealth, built, energy, side } = body;
  const owner = side !== 'own' && seatOf(frame, body.owner)?.name;
  const crew = frame.crews.find((row) => row.body === id);
  const { holds, ability } = kind.army;
  return [
    owner && `${isolate(owner)}${side === 'ally' && !kind.unordered ? ', your ally' : ''}`,
    holds ? `${Math.ceil(health)} ${holds}` : `${Math.ceil(health)}/${fullHealth}`,
    built < 1 && `${Math.floor(built * 100)}% built`,
    ability && energy !== undefined && `${energy}/${ability.holds} energy`,
    crew && `${crew.workers} of ${crew.takes} workers`,
  ]
    .filter(Boolean)
    .join(' · ');
}

interface Summary {
  lists: Omit<KindTileProps, 'index'>[];
  count: number;
  state: string;
  health: number;
}

function summarise(selection: Selection, census: Census): Summary {
  const members = selection.members.value;
  const lists = selection.kinds.value.map((list) => {
    const [{ kind, colour = 0 }] = list;
    return { place: kind.place, colour, count: list.length, health: healthOf(list) };
  });
  const state = members.length === 1 && members[0] ? stateOf(members[0], census) : '';
  return { lists, count: members.length, state, health: members[0] ? healthOf(members) : 0 };
}

export function Selected(): JSX.Element {
  const { commander } = useDesk();
  const { selection, kinds } = commander;
  const { lists, count, state, health } = useCensus((census) => summarise(selection, census));
  const leader = lists[0];
  const kind = leader && kinds[leader.place];
  if (!leader || !kind) {
    return (
      <section class="visually-hidden" aria-label="Selection">
        Nothing is selected
      </section>
    );
  }
  return (
    <section class="command-selected plate" aria-label="Selection">
      <div class="command-portrait">
        <SlotPicture picture={kind} colour={leader.colour} />
        {count > 1 && lists.length === 1 && <b class="command-count">{count}</b>}
      </div>
      <div class="command-about">
        <h3>
          {lists.length > 1 ? `${count} selected` : kind.name}
          {lists.length > 1 && keyFor('nextKind') && <kbd>{keyFor('nextKind')}</kbd>}
        </h3>
        <span class="hud-bar" style={{ '--value': health }} />
        {state && <p class="command-state">{state}</p>}
        {lists.length > 1 ? (
          <div class="command-kinds">
            {lists.map((list, index) => (
              <KindTile key={list.place} {...list} index={index} />
            ))}
          </div>
        ) : (
          <p class="command-prose is-facts">
            {kind.scenery ? kind.blurb : traitsOf(kind).join(' · ') || kind.blurb}
          </p>
        )}
      </div>
      <button
        type="button"
        class="command-deselect"
        aria-label="Deselect"
        onClick={() => selection.set([])}
      >
        <CommandIcon name="close" />
      </button>
    </section>
  );
}

interface KindTileProps {
  /** Its place among the selection's kinds, and in the catalog. */
  index: number;
  place: number;
  colour: number;
  count: number;
  health: number;
}

/** A press keeps only this kind, and a press that adds drops it. */
function KindTile({ index, place, colour, count, health }: KindTileProps): JSX.Element | undefined {
  const { commander, controls } = useDesk();
  const kind = commander.kinds[place];
  const onClick = (): void => {
    const bodies = commander.selection.kinds.peek()[index] ?? [];
    if (controls.adding) commander.selection.remove(bodies);
    else commander.select(bodies);
  };
  return (
    kind && (
      <Tile aria-label={`${kind.name}: ${count}`} count={count} share={health} onClick={onClick}>
        <SlotPicture picture={kind} colour={colour} />
      </Tile>
    )
  );
}
