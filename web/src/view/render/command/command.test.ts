import { Texture, Vector2, Vector3 } from 'three';
import { describe, expect, test, vi } from 'vitest';
import { engineInfo } from '../../../../../core-rs/wasm/pkg/engine.js';
import { frame, kindAt, toy } from '../../../game/sampleFrame';
import { sketch } from '../arena/sketch';
import { BodyList } from '../bodies/bodyList';
import { TopDownCamera } from '../camera';
import { DrawList } from '../drawList';
import { teamPaint } from '../palette';
import { allyPaint } from './allies';
import { queuesOf } from './bars';
import { UnsteeredCamera } from './camera';
import { roleOf } from './icons';
import { badgeGlyph, GLYPH } from './overlay/glyphs';
import { Overlay, PAINTS } from './overlay/overlay';
import { drawPicture } from './picture';
import { legsOf } from './routes';
import { screenedIn } from './screens';
import { Zoom } from './zoom';

const { catalog } = engineInfo();
const MOMENT = { time: 0, ahead: 0, elapsed: 1 / 60, passed: 1 / 60, seconds: 0, calm: false };
const DESK = new Vector2(1280, 720);
const PHONES = [new Vector2(740, 360), new Vector2(360, 740)];
const ARENA = { width: 84, height: 84 };

const OURS = { team: 0, colour: 0 };

const kindOf = (id) => catalog.kinds[kindAt(id, catalog)];
const own = (id, row = {}) =>
  toy('soldier', {
    kind: kindAt(id, catalog),
    owner: 0,
    team: 0,
    colour: 0,
    friendly: true,
    ...row,
  });
const foe = (id, row = {}) => own(id, { owner: 1, team: 1, colour: 1, friendly: false, ...row });
const wild = (id, row = {}) => toy('soldier', { kind: kindAt(id, catalog), ...row });

/** Lays out the overlay round the origin, and gives what each of its brushes was asked to draw. */
async function draw(tables, view = {}, { reach = 11, now = 0 } = {}) {
  const bodies = new BodyList(catalog);
  await Promise.all(catalog.kinds.map(({ army }, place) => army && bodies.breeds.load(place)));
  const shown = frame({ commands: true, eyes: undefined }, { armies: [OURS], ...tables });
  bodies.hear(shown, true);
  bodies.move(MOMENT);
  const [zoom, lens, drawList] = [new Zoom(), new TopDownCamera(ARENA), new DrawList({}, 0.6)];
  zoom.update(DESK, reach, MOMENT);
  lens.hold(DESK, { x: 0, y: 0, reach });
  drawList.begin(lens.camera);
  const { decals, labels } = new Overlay(new Texture());
  const drawn = { bars: [], glyphs: [], circle: [], square: [], line: [] };
  labels.bar = (paint, gauge) => drawn.bars.push({ paint, ...gauge });
  labels.glyph = (glyph, paint) => drawn.glyphs.push({ glyph, paint });
  for (const shape of ['circle', 'square', 'line'])
    decals[shape] = (at, size, style) =>
      drawn[shape].push({ x: at.x, size, ...style, paint: decals.paint });
  const toys = vi.spyOn(drawList.toys, 'draw');
  const full = { marks: [], ...view, selected: new Set(view.selected) };
  const picture = {
    decals,
    labels,
    floorLabels: labels,
    drawList,
    bodies,
    frame: shown,
    zoom,
    moment: MOMENT,
  };
  drawPicture({ ...picture, view: full }, queuesOf(shown), now);
  return { ...drawn, toys: toys.mock.calls.length };
}

describe('bars', () => {
  test('health shows when hurt, selected or pointed at, and only in view', async () => {
    const bodies = [
      own('rifleman', { id: 1 }),
      foe('rifleman', { id: 2, health: 25 }),
      own('rifleman', { id: 3, health: 10, x: 60 }),
      wild('heap', { id: 4, health: 50 }),
    ];
    expect((await draw({ bodies })).bars).toMatchObject([{ paint: teamPaint(1), full: 0.25 }]);
    const { bars } = await draw({ bodies }, { selected: [1], hovered: 4 });
    expect(bars.map(({ full }) => full)).toEqual([1, 0.25, 0.5]);
  });

  test("the viewer's own health goes from green to red, and a watcher's keeps the team's paint", async () => {
    const bodies = [90, 50, 10].map((health) => own('rifleman', { id: health, health }));
    const paints = async (tables) =>
      (await draw({ bodies, ...tables })).bars.map(({ paint }) => paint);
    expect(new Set([...(await paints()), teamPaint(0)]).size).toBe(4);
    expect(await paints({ status: { tick: 0 } })).toEqual(Array(3).fill(teamPaint(0)));
  });

  test("an ally's body has a sign and a shade of its own, near and far", async () => {
    const bodies = [own('rifleman', { id: 1 }), own('rifleman', { id: 2, owner: 2, health: 50 })];
    const armies = [OURS, OURS];
    const near = await draw({ bodies, armies });
    expect(near.glyphs).toEqual([{ glyph: GLYPH.chevron, paint: PAINTS.own }]);
    expect(near.bars).toMatchObject([{ paint: allyPaint(0) }]);
    const far = await draw({ bodies, armies }, {}, { reach: 40 });
    const badges = far.glyphs.filter(({ glyph }) => glyph === badgeGlyph(0));
    expect(badges.map(({ paint }) => paint)).toEqual([teamPaint(0), allyPaint(0)]);
  });

  test("a soldier sees the army's health as its own side's, and none over the body that it drives", async () => {
    const bodies = [1, 2].map((id) => own('rifleman', { id, health: 90 - id }));
    const { bars, glyphs } = await draw({ bodies, status: { tick: 0, seat: 3, eyes: 1 } });
    expect(bars).toMatchObject([{ full: 0.88 }]);
    expect(bars[0].paint).not.toBe(allyPaint(0));
    expect(glyphs).toEqual([]);
  });

  test('in a large selection only the hurt have bars', async () => {
    const bodies = Array.from({ length: 30 }, (_, id) =>
      own('rifleman', { id, health: id ? 100 : 5 }),
    );
    const { bars, circle } = await draw({ bodies }, { selected: bodies.map(({ id }) => id) });
    expect([bars.length, circle.length]).toEqual([1, 30]);
  });

  test('an unfinished building shows its health only if it has been hit', async () => {
    const site = (health) => ({
      bodies: [own('tent', { act: 'unfinished', progress: 0.5, health })],
    });
    expect((await draw(site(55))).bars).toMatchObject([{ full: 0.5 }]);
    expect((await draw(site(20))).bars).toMatchObject([{ full: 0.5 }, { full: 0.2 }]);
  });

  test('energy is notched at what a cast takes', async () => {
    const { holds, takes } = kindOf('fireworker').army.ability;
    const bodies = [own('fireworker', { energy: holds / 4 }), foe('fireworker', { id: 2 })];
    expect((await draw({ bodies })).bars).toMatchObject([{ full: 0.25, segments: holds / takes }]);
  });

  test('a building shows how far its work is, what waits, and that it has stalled', async () => {
    const bodies = [own('barracks', { act: 'working', progress: 0.4 })];
    const queued = (refusal) => [refusal, '', ''].map((refusal) => ({ building: 1, refusal }));
    const busy = await draw({ bodies, queues: queued('') });
    expect(busy.bars).toMatchObject([{ full: 0.4 }]);
    expect(busy.glyphs).toHaveLength(2);
    const stalled = await draw({ bodies, queues: queued('Needs supply') });
    expect(stalled.bars).toMatchObject([{ paint: PAINTS.attack }]);
  });

  test('a deposit has a peg for each place, lit for each worker', async () => {
    const crews = [{ body: 1, workers: 1, takes: 3 }];
    const { glyphs } = await draw({ bodies: [wild('oil-can')], crews });
    expect(glyphs.map(({ glyph }) => glyph)).toEqual(Array(3).fill(GLYPH.peg));
    expect(glyphs.filter(({ paint }) => paint === glyphs[0].paint)).toHaveLength(1);
  });
});

test("an enemy's ring differs from a friend's by more than its colour", async () => {
  const bodies = [own('rifleman'), foe('rifleman', { id: 2 }), own('tent', { id: 3 })];
  const { circle, square } = await draw({ bodies }, { selected: [1, 3], hovered: 2 });
  expect(circle.map(({ border }) => border)).toEqual([undefined, 'dashed']);
  expect(square).toMatchObject([{ border: 'corners' }]);
});

test('a ghost has its footprint and its range, and is hatched where it does not fit', async () => {
  const { size, attack } = kindOf('tower').army;
  const ghost = (fits) => ({ ghost: { x: 2, y: 2, kind: kindAt('tower', catalog), fits } });
  const [fits, refused] = [await draw({}, ghost(true)), await draw({}, ghost(false))];
  expect([fits.glyphs, refused.glyphs]).toMatchObject([[], [{ glyph: GLYPH.cross }]]);
  expect(fits.toys).toBeGreaterThan(0);
  expect(fits.circle).toMatchObject([{ size: attack.reach }]);
  expect(fits.square.at(-1)).toMatchObject({ size: size / 2, filling: 'cells' });
  expect(refused.square.at(-1)).toMatchObject({ size: size / 2, filling: 'hatched' });
});

test('a mark shows at once, even if the frame began before it, and soon goes', async () => {
  const marks = [{ x: 0, y: 0, tone: 'attack', radius: 0.5, at: 1000 }];
  const shows = async (now) => (await draw({}, { marks }, { now })).circle.length > 0;
  expect([await shows(990), await shows(1300), await shows(2000)]).toEqual([true, true, false]);
});

describe('order lines', () => {
  const task = (body, kind, x, y) => ({ body, kind, x, y });

  test('a group has one line for each step, and a straggler its own', () => {
    const tasks = [0, 1, 2, 40].flatMap((id) => [
      task(id, 'move', 20, id % 4),
      task(id, 'attack', 20, 30),
    ]);
    const legs = legsOf(tasks, (id) => ({ x: 0, y: id }));
    expect(legs.map(({ kind, from, ends }) => [kind, from.y, ends.length])).toEqual([
      ['move', 1, 3],
      ['move', 40, 1],
      ['attack', 0.75, 4],
    ]);
  });

  test('short steps and neighbouring heaps are not merged', () => {
    const here = () => ({ x: 0, y: 0 });
    expect(legsOf([task(1, 'move', 1, 0), task(1, 'move', 2, 0)], here)).toHaveLength(2);
    expect(legsOf([task(1, 'gather', 4, 0), task(2, 'gather', 4, 2)], here)).toHaveLength(2);
  });

  test('only the selection has lines, but every rally has a flag, and one place has one', async () => {
    const bodies = [own('sapper'), own('barracks', { id: 2 }), own('barracks', { id: 3 })];
    const tasks = [task(1, 'move', 5, 5), task(2, 'rally', 3, 3), task(3, 'rally', 3, 3)];
    const one = await draw({ bodies, tasks: tasks.slice(0, 2) });
    expect([one.line.length, one.toys > 0]).toEqual([0, true]);
    const both = await draw({ bodies, tasks }, { selected: [2, 3] });
    expect([both.line.length, both.toys]).toEqual([2, one.toys]);
  });
});

describe('zoom', () => {
  test("far out, each unit is its own team's badge", async () => {
    const bodies = [own('sapper'), foe('sapper', { id: 2 }), wild('fir', { id: 3 })];
    expect((await draw({ bodies })).glyphs).toEqual([]);
    expect((await draw({ bodies }, {}, { reach: 40 })).glyphs).toEqual(
      [0, 1].map((colour) => ({ glyph: badgeGlyph(colour), paint: teamPaint(colour) })),
    );
  });

  test('a soldier stands in a ring, and far out is an icon of its own', async () => {
    const bodies = [own('soldier', { id: 1, seat: 2 })];
    expect((await draw({ bodies })).circle.map(({ paint }) => paint)).toContain(teamPaint(0));
    const { glyphs, circle } = await draw({ bodies }, {}, { reach: 40 });
    expect(glyphs).toContainEqual({ glyph: GLYPH.soldier, paint: teamPaint(0) });
    expect(circle).toEqual([]);
  });

  test('units that fight differently have different signs', () => {
    const ids = ['sapper', 'rifleman', 'hussar', 'howitzer', 'biplane', 'umbrella-cart', 'colonel'];
    expect(new Set(ids.map((id) => roleOf(kindOf(id)))).size).toBe(ids.length);
    expect(roleOf(kindOf('deployed-howitzer'))).toBe(roleOf(kindOf('howitzer')));
  });

  test('a trembling pinch does not flicker, and a thumbnail keeps its toys', () => {
    const zoom = new Zoom();
    const farAt = (reach, screen = DESK) => {
      zoom.update(screen, reach, { ...MOMENT, calm: true });
      return zoom.far;
    };
    expect([26, 28, 29, 28, 26].map((reach) => farAt(reach))).toEqual([0, 0, 1, 1, 0]);
    expect(farAt(10, new Vector2(320, 180))).toBe(0);
  });

  test.each([DESK, ...PHONES])(
    'at $x by $y a tile is the size that the overlay takes it for',
    (screen) => {
      for (const reach of [5, 8, 45]) {
        const [zoom, lens] = [new Zoom(), new TopDownCamera(ARENA)];
        zoom.update(screen, reach, MOMENT);
        lens.hold(screen, { x: 10, y: 10, reach });
        const { x, z } = new Vector3(11, 0, 10).project(lens.camera);
        expect((x * screen.x) / 2).toBeCloseTo(zoom.tile);
        expect(Math.abs(z)).toBeLessThan(1);
      }
    },
  );
});

test('scenery is tested only against units that are behind it', () => {
  const isScreened = screenedIn(sketch(['.....', '.....', 'H....', '.....']));
  const at = (id, x, y) => isScreened({ kind: kindOf(id), x, y });
  expect([at('sapper', 0.5, 0.5), at('sapper', 1.5, 2.5)]).toEqual([true, true]);
  expect([at('sapper', 0.5, 3.5), at('sapper', 4.5, 1.5), at('tent', 1, 1)]).not.toContain(true);
});

test('with nobody to steer, the camera glides to what is near and cuts to what is far', () => {
  const camera = new UnsteeredCamera(ARENA);
  camera.follow({ x: 0, y: 20 }, MOMENT);
  expect([camera.x, camera.y]).toEqual([camera.reach, 20]);
  camera.follow({ x: 0, y: 30 }, MOMENT);
  expect(camera.y).toBeGreaterThan(20);
  expect(camera.y).toBeLessThan(21);
  camera.follow({ x: 60, y: 60 }, MOMENT);
  expect(camera.x).toBeCloseTo(60);
});
