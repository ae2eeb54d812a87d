import { expect, test, vi } from 'vitest';
import { ambientCues } from './ambience';
import { cuesBetween } from './clockwork';
import { cuesOfEvents } from './cues';
import { earsIn, hearFrom } from './space';
import { MOST_VOICES, Voices } from './voices';
import { WEAPON_VOICES } from './voicing';

/** A frame as seat 0, of team 0, sees it. */
function frame(tick, { status, ...tables } = {}) {
  return {
    status: { tick, phase: 'playing', clock: 100, seat: 0, eyes: 1, ...status },
    seats: [{ seat: 0, team: 0, colour: 0 }],
    bodies: [],
    things: [],
    markers: [],
    events: [],
    ...tables,
  };
}

const soldier = (more) => ({
  id: 1,
  seat: 0,
  x: 5,
  y: 5,
  vx: 0,
  vy: 0,
  health: 100,
  fullHealth: 100,
  ...more,
});
const heard = (event, status) =>
  cuesOfEvents(frame(200, { status, events: [{ tick: 200, seen: true, ...event }] })).map(
    ({ sound }) => sound,
  );

/** The sounds of four seconds of frames, `gap` ticks apart. */
function during(tablesAt, gap = 1) {
  return Array.from({ length: 240 / gap }, (_, n) => n * gap)
    .flatMap((tick) =>
      cuesBetween(frame(tick, tablesAt(tick)), frame(tick + gap, tablesAt(tick + gap))),
    )
    .map(({ sound }) => sound);
}

test('a hit sounds different to the shooter, the victim and a bystander', () => {
  expect(heard({ kind: 'hit', seat: 0, target: 1 })).toEqual(['dent', 'hit']);
  expect(heard({ kind: 'hit', seat: 0, target: 1, head: true })).toEqual(['dent', 'headHit']);
  expect(heard({ kind: 'hit', seat: 1, target: 0 })).toEqual(['hurt']);
  expect(heard({ kind: 'hit', seat: 1, target: 2 })).toEqual(['dent']);
});

test('toppling yourself rings no bell', () => {
  expect(heard({ kind: 'kill', seat: 0, target: 1 })).toContain('kill');
  expect(heard({ kind: 'kill', seat: 0, target: 0 })).not.toContain('kill');
});

test('the end is a win, a loss or a draw', () => {
  const tunes = [0, 1, undefined].flatMap((winner) => heard({ kind: 'over' }, { winner }));
  expect(tunes).toEqual(['win', 'loss', 'tie']);
});

test('what piled up in a hidden tab is not played', () => {
  expect(heard({ kind: 'shot', weapon: 'shotgun', tick: 190 })).toEqual(['shotgun']);
  expect(heard({ kind: 'shot', weapon: 'shotgun', tick: 20 })).toEqual([]);
});

test('footsteps keep their pace at any frame rate, and stop with the soldier', () => {
  const running = () => ({ bodies: [soldier({ vx: 5 })] });
  expect(during(running).filter((sound) => sound === 'step')).toHaveLength(17);
  expect(during(running, 4)).toEqual(during(running));
  expect(during(() => ({ bodies: [soldier()] }))).toEqual([]);
});

test('a pause and a seek are silent', () => {
  const running = { bodies: [soldier({ vx: 5, health: 5 })] };
  expect(cuesBetween(frame(14, running), frame(14, running))).toEqual([]);
  expect(cuesBetween(frame(14, running), frame(900, running))).toEqual([]);
});

test('only the player’s own low health is heard', () => {
  expect(during(() => ({ bodies: [soldier({ health: 20 })] }))).toContain('lowHealth');
  expect(during(() => ({ bodies: [soldier({ health: 20, seat: 1 })] }))).toEqual([]);
});

test('the clock ticks once a second from ten', () => {
  expect(during((tick) => ({ status: { clock: 12.5 - tick / 60 } }))).toEqual(['clock', 'clock']);
});

test('sound is placed around the followed body, and can be muffled', () => {
  const ears = earsIn(frame(0, { bodies: [soldier({ id: 9, x: 30 }), soldier()] }));
  const from = (x, muffled) => hearFrom(ears, { x, y: 5 }, muffled);
  expect(from(5)).toEqual({ gain: 1, pan: 0, cutoff: null });
  expect(from(0).pan).toBeLessThan(0);
  expect(from(15).pan).toBeGreaterThan(0);
  expect(from(15).gain).toBeLessThan(from(10).gain);
  expect(from(10, true).cutoff).toBeLessThan(from(10).cutoff / 4);
  expect(from(60).gain).toBe(0);
});

const voice = (sound, weight, start = 0) => ({
  sound,
  weight,
  start,
  end: start + 1,
  stop: vi.fn(),
});

test('when voices run out, the faintest gives way', () => {
  const voices = new Voices();
  const playing = Array.from({ length: MOST_VOICES }, (_, n) =>
    voice(`sound ${n}`, n === 7 ? 0.2 : 1),
  );
  for (const each of playing) voices.admit(each);
  expect(voices.admit(voice('step', 0.1))).toBe(false);
  expect(voices.admit(voice('kill', 4))).toBe(true);
  expect(playing.filter(({ stop }) => stop.mock.calls.length > 0)).toEqual([playing[7]]);
});

test('eight pellets landing together are one sound', () => {
  const voices = new Voices();
  expect(
    Array.from({ length: 8 }, () => voices.admit(voice('impact', 1))).filter(Boolean),
  ).toHaveLength(1);
  expect(voices.admit(voice('impact', 1, 0.1))).toBe(true);
});

test('no two weapons share a sound', () => {
  const sounds = Object.values(WEAPON_VOICES).flatMap(({ hum: _, ...voice }) => [
    ...new Set(Object.values(voice)),
  ]);
  expect(new Set(sounds).size).toBe(sounds.length);
  expect(heard({ kind: 'swing', weapon: 'axe' })).toEqual(['axe']);
  expect(heard({ kind: 'throw', weapon: 'axe' })).toEqual(['hurl']);
  expect(heard({ kind: 'shot', weapon: 'not-yet-made' })).toEqual(['pistol']);
});

test('a thing breaks with the sound of what it is made of', () => {
  const breaking = (prop) => heard({ kind: 'break', prop, weapon: 'pistol' });
  expect(['glass', 'supplies', 'drone'].flatMap(breaking)).toEqual([
    'shatter',
    'splinter',
    'wreck',
  ]);
});

test('a lock is heard by the hunter and the hunted, and by nobody else', () => {
  expect(heard({ kind: 'lock', seat: 0, target: 1 })).toEqual(['locked']);
  expect(heard({ kind: 'lock', seat: 1, target: 0 })).toEqual(['hunted']);
  expect(heard({ kind: 'lock', seat: 1, target: 2 })).toEqual([]);
});

test('fire and rotors go on, and a machine says once that it is armed', () => {
  expect(during(() => ({ bodies: [soldier({ burning: true })] }))).toEqual(
    Array(10).fill('burning'),
  );
  const drone = (tick) => ({
    id: 3,
    kind: 'drone',
    weapon: 'drone',
    armed: Math.min(1, tick / 36),
  });
  const sounds = during((tick) => ({ things: [drone(tick)] }));
  expect(sounds.filter((sound) => sound !== 'rotor')).toEqual(['armed']);
  expect(sounds).toHaveLength(11);
});

test('rain is heard everywhere, and a belt from its nearest tile while that is close', () => {
  const props = [{ piece: 'floor' }, { piece: 'belt' }];
  const arena = { weather: 'storm', width: 4, props, tiles: [1, 1, 0, 0] };
  const from = (x) => ambientCues({ arena, ears: { x, y: 0.5 } });
  expect(from(3)).toEqual([{ sound: 'rain' }, { sound: 'belt', at: { x: 1.5, y: 0.5 } }]);
  expect(from(30)).toEqual([{ sound: 'rain' }]);
});
