// The gun in hand with its ammunition, and the rack of what else is carried.

import type { WeaponRow } from '@tinfront/sim-worker';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Action } from '../../game/settings/bindings';
import { liveBindings } from '../../game/settings/view';
import { WeaponIcon } from '../art/WeaponIcon';
import { device } from '../input/device';
import { hintFor } from '../input/labels';
import { Drawing, isEmpty } from './drawing';
import './Weapons.css';
import { followedBody, readReload, THROWN_SLOT } from '../../game/readings';
import { Icon } from '../../ui/Icon';
import { pressedOnLanding } from './pressing';
import { ReloadRing } from './Ring';
import { type Shelf, shelve } from './rack';
import { useMover, useReading, useScene } from './scene';

const SLOT_ACTIONS: readonly Action[] = ['slot1', 'slot2', 'slot3', 'slot4', 'slot5'];
/** A larger magazine is shown as a belt, not round by round. */
const MOST_ROUNDS = 15;

export function Weapons(): JSX.Element | null {
  const { catalog, shown, rim, onCommand } = useScene();
  const carried = useReading((frame) => (followedBody(frame) ? frame.weapons : []));
  const playing = useReading((_, { ownSeat }) => ownSeat !== null);
  const drawing = useMemo(() => new Drawing(catalog, onCommand), [catalog, onCommand]);
  useMover(() => drawing.follow(shown.peek().frame.weapons));
  const held = carried.find((row) => row.held);
  const driving = useReading((frame) => followedBody(frame)?.vehicle !== undefined);
  if (driving) return <Mounted carried={carried} playing={playing} />;
  if (!held) return null;
  const shelves = shelve(carried, catalog);
  const fellows = shelves.find(({ front }) => front.held)?.rows ?? [];
  const draw = (row: WeaponRow): Draw =>
    playing ? () => drawing.want(row.weapon, carried) : undefined;
  const step = (slot: number): Draw => (playing ? () => onCommand({ slot }) : undefined);
  return (
    <section class="hud-weapons" aria-label="Weapons">
      <div class="hud-rack" ref={rim.cover}>
        {shelves.map(({ slot, rows, front }) => (
          <Carried key={slot} row={front} onDraw={front.held ? step(slot) : draw(front)}>
            {playing && (
              <Key
                slot={slot}
                thrown={front.readyToThrow && slot === THROWN_SLOT && rows.length === 1}
              />
            )}
            {rows.length > 1 && <Dots rows={rows} front={front} />}
          </Carried>
        ))}
        {/* The rest of the slot in hand. Its key brings it back with each draw, for a moment. */}
        {fellows.length > 1 && (
          <div class="hud-tray" key={held.weapon}>
            {fellows.map((row) => (
              <Carried key={row.weapon} row={row} onDraw={draw(row)} />
            ))}
          </div>
        )}
      </div>
      <Ammunition {...held}>
        {playing && device.value === 'touch' && carried.length > 1 && (
          <button
            type="button"
            class="hud-swap"
            aria-label="Next weapon"
            {...pressedOnLanding(() => onCommand('nextWeapon'))}
          >
            <Icon name="swap" />
          </button>
        )}
      </Ammunition>
    </section>
  );
}

/** A driver draws nothing: there is the vehicle's gun, if it has one, and whatever can be thrown. */
function Mounted({ carried, playing }: { carried: WeaponRow[]; playing: boolean }): JSX.Element {
  const gun = carried.find((row) => row.held);
  const thrown = carried.find((row) => row.readyToThrow);
  return (
    <section class="hud-weapons" aria-label="Weapons">
      <div class="hud-rack" ref={useScene().rim.cover}>
        {thrown && (
          <Carried row={thrown} onDraw={undefined}>
            {playing && <Key slot={THROWN_SLOT} thrown />}
          </Carried>
        )}
      </div>
      {/* Its shells never run out, so there are none to count. */}
      {gun && <Ammunition {...gun} loaded={undefined} />}
    </section>
  );
}

/** Absent for one who only watches. */
type Draw = (() => void) | undefined;

/** A lone grenade need not be drawn first, so the throw button is the key to learn for it. */
function Key({ slot, thrown }: { slot: number; thrown: boolean }): JSX.Element | null {
  const action = thrown ? 'throw' : SLOT_ACTIONS[slot - 1];
  const key = action && hintFor(liveBindings.value, action, device.value);
  return key ? <kbd>{key}</kbd> : null;
}

function Dots({ rows, front }: Omit<Shelf, 'slot'>): JSX.Element {
  return (
    <span class="hud-fellows">
      {rows.map((row) => (
        <i key={row.weapon} class={row === front ? 'is-front' : ''} />
      ))}
    </span>
  );
}

interface CarriedProps {
  row: WeaponRow;
  onDraw: Draw;
  children?: ComponentChildren;
}

function Carried({ row, onDraw, children }: CarriedProps): JSX.Element {
  const { catalog } = useScene();
  const { name, look = '', slot } = catalog.weapons[row.weapon] ?? {};
  const thrown = slot === THROWN_SLOT;
  const spent = thrown ? row.loaded === 0 : isEmpty(row);
  return (
    <button
      type="button"
      class={`hud-carried plate ${thrown ? 'is-thrown' : ''} ${spent ? 'is-spent' : ''}`}
      aria-label={thrown ? `${name}, ${row.loaded} left` : name}
      data-ready={row.readyToThrow}
      aria-pressed={row.held}
      disabled={!onDraw}
      {...pressedOnLanding(onDraw)}
    >
      <WeaponIcon weapon={look} />
      {thrown && <b class="hud-stock">{row.loaded}</b>}
      {children}
    </button>
  );
}

function Ammunition(props: WeaponRow & { children?: ComponentChildren }): JSX.Element {
  const { weapon, loaded, reserve, magazine, children } = props;
  const { catalog, rim } = useScene();
  const reloading = useReading((frame) => readReload(frame) !== null);
  const low = loaded !== undefined && loaded <= magazine / 4;
  const { name, look = '', slot } = catalog.weapons[weapon] ?? {};
  const spare = reserve ?? (slot === THROWN_SLOT ? '' : '∞');
  return (
    <div
      ref={rim.cover}
      class={`hud-ammo hud-gauge plate ${low ? 'is-low' : ''} ${reloading ? 'is-reloading' : ''}`}
    >
      <span class="hud-ammo-gun">
        <WeaponIcon weapon={look} />
        <ReloadRing />
      </span>
      <span class="hud-ammo-load">
        <small class="hud-ammo-name">{reloading ? 'Reloading' : name}</small>
        {loaded !== undefined && <Rounds loaded={loaded} magazine={magazine} />}
      </span>
      {loaded !== undefined && (
        <b class="hud-figure">
          {loaded}
          {spare !== '' && <small class="hud-spare">/{spare}</small>}
        </b>
      )}
      {children}
    </div>
  );
}

function Rounds({ loaded, magazine }: { loaded: number; magazine: number }): JSX.Element {
  if (magazine > MOST_ROUNDS)
    return <span class="hud-bar" style={{ '--value': loaded / magazine }} />;
  return (
    <span class="hud-rounds">
      {Array.from({ length: magazine }, (_, round) => (
        <i key={round} class={round < loaded ? 'is-live' : ''} />
      ))}
    </span>
  );
}
