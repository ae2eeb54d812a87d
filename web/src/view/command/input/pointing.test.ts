// What a mouse, fingers and a gamepad select and order.

import { describe, expect, test, vi } from 'vitest';
import { enemy, idsOf, own, scenery, stage } from '../testing';

const barracks = own('barracks', 14, 14);
const [first, second, away] = [
  own('rifleman', 20, 20),
  own('rifleman', 22, 20),
  own('rifleman', 60, 60),
];
const [sapper, heap] = [own('sapper', 16, 26), scenery('heap', 12, 26)];
const foe = enemy('hussar', 27, 14, { vx: 4 });
const field = [barracks, first, second, away, sapper, heap, foe];
const beside = ({ x, y }, right, down = 0) => ({ x: x + right, y: y + down });
const verbsOf = ({ orders }) => orders.map(({ verb }) => verb);

describe('a mouse', () => {
  function drag({ cursor }, from, to = from, adding = false) {
    cursor.pressSelect(from, 'mouse', adding);
    cursor.releaseSelect(to, adding);
  }

  test('a box takes buildings only when it holds no units', () => {
    const desk = stage(field);
    drag(desk, desk.pixel({ x: 11, y: 11 }), desk.pixel({ x: 23, y: 21 }));
    expect(desk.selected()).toEqual(idsOf(first, second));
    drag(desk, desk.pixel({ x: 11, y: 11 }), desk.pixel({ x: 17, y: 17 }));
    expect(desk.selected()).toEqual([barracks.id]);
  });

  test('a click that slips by under 24 px is a click, and on bare floor keeps the selection', () => {
    const desk = stage(field);
    drag(desk, desk.pixel(first), beside(desk.pixel(first), 23));
    const bare = desk.pixel({ x: 26, y: 26 });
    drag(desk, bare, beside(bare, 23));
    expect(desk.selected()).toEqual([first.id]);
  });

  test('a double click takes those of the kind in view, and Shift adds and drops', () => {
    const desk = stage(field);
    const click = (body, adding = false) => drag(desk, desk.pixel(body), desk.pixel(body), adding);
    click(first);
    click(first);
    click(sapper, true);
    expect(desk.selected()).toEqual(idsOf(first, second, sapper));
    click(second, true);
    expect(desk.selected()).toEqual(idsOf(first, sapper));
  });

  test('a dragged order spreads along its line, and a quick one does not', () => {
    const desk = stage(field);
    desk.select(first, second);
    for (const held of [50, 400]) {
      desk.cursor.pressOrder(desk.pixel({ x: 20, y: 26 }), 'mouse', false);
      vi.advanceTimersByTime(held);
      desk.cursor.follow(desk.pixel({ x: 26, y: 26 }), 'mouse', false);
      desk.cursor.releaseOrder(false);
    }
    const move = { move: [20, 26] };
    expect(verbsOf(desk)).toEqual([
      move,
      move,
      {
        line: [
          [20, 26],
          [26, 26],
        ],
      },
    ]);
  });
});

describe('fingers', () => {
  function touch({ fingers }, from, { to = from, rest = 0 } = {}) {
    fingers.down(1, from, performance.now());
    vi.advanceTimersByTime(rest);
    fingers.move(1, to, performance.now());
    fingers.up(1, performance.now());
    vi.advanceTimersByTime(500);
  }

  test('a tap on an enemy attacks it, and the building in hand stays where it is', () => {
    const desk = stage(field);
    const { blueprint, kinds } = desk.commander;
    desk.select(first);
    blueprint.take(kinds[barracks.kind], { x: 12, y: 20 });
    touch(desk, desk.pixel(foe));
    expect(verbsOf(desk)).toEqual([{ attack: foe.id }]);
    expect([blueprint.kind.value.name, blueprint.at]).toEqual(['Barracks', { x: 12, y: 20 }]);
  });

  test('a tap on the ground attack-moves, and with the toggle only moves', () => {
    const desk = stage(field);
    touch(desk, desk.pixel(first));
    touch(desk, desk.pixel({ x: 26, y: 26 }));
    desk.fingers.plainMoves.value = true;
    touch(desk, desk.pixel({ x: 26, y: 26 }));
    expect(verbsOf(desk)).toEqual([{ attackMove: [26, 26] }, { move: [26, 26] }]);
  });

  test('a finger hits a moving unit within 30 px', () => {
    const desk = stage(field);
    const edge = beside(desk.pixel(foe), 40 * desk.commander.kinds[foe.kind].radius);
    desk.select(first);
    touch(desk, beside(edge, 29));
    touch(desk, beside(edge, 31));
    expect(verbsOf(desk).flatMap(Object.keys)).toEqual(['attack', 'attackMove']);
  });

  test('a drag moves the camera and orders nothing, and a held drag is a box', () => {
    const desk = stage(field);
    desk.select(sapper);
    touch(desk, { x: 700, y: 700 }, { to: { x: 620, y: 700 } });
    expect([desk.camera.x, desk.orders]).toEqual([22, []]);
    touch(desk, desk.pixel({ x: 18, y: 18 }), { to: desk.pixel({ x: 24, y: 22 }), rest: 400 });
    expect([desk.camera.x, desk.selected()]).toEqual([22, idsOf(first, second)]);
  });

  test('a pinch zooms, and neither finger taps', () => {
    const { fingers, camera, orders, select } = stage(field);
    select(first);
    fingers.down(1, { x: 300, y: 600 }, 0);
    fingers.down(2, { x: 400, y: 600 }, 0);
    fingers.move(2, { x: 460, y: 600 }, 20);
    fingers.up(2, 40);
    fingers.up(1, 60);
    expect([camera.reach, orders]).toEqual([10 / 1.6, []]);
  });

  test('a ghost is dragged by where it was gripped, and is not placed until confirmed', () => {
    const desk = stage(field);
    desk.commander.press(desk.slot('Tent'), false, { x: 24, y: 24 });
    touch(desk, desk.pixel({ x: 25, y: 24 }), { to: desk.pixel({ x: 27, y: 26 }) });
    expect([desk.commander.blueprint.at, desk.camera.x, desk.orders]).toEqual([
      { x: 26, y: 26 },
      20,
      [],
    ]);
  });

  test('someone who watches can read about anybody, and orders nobody', () => {
    const desk = stage(field, { ownSeat: null });
    touch(desk, desk.pixel(first));
    touch(desk, desk.pixel({ x: 26, y: 26 }));
    expect([desk.selected(), desk.orders]).toEqual([[first.id], []]);
  });
});

describe('a gamepad', () => {
  test('a held button paints over units as the camera moves', () => {
    const desk = stage(field);
    const { middle } = desk.commander.picture;
    desk.cursor.pressSelect(middle, 'gamepad', false);
    vi.advanceTimersByTime(300);
    desk.cursor.follow(middle, 'gamepad', false);
    desk.camera.jump(away);
    desk.cursor.follow(middle, 'gamepad', false);
    desk.cursor.releaseSelect(middle, false);
    expect(desk.selected()).toEqual(idsOf(first, second, away));
  });

  test('the ring runs clockwise, stays open for training, and keeps the stick until it is let go', () => {
    const { radial, commander, orders } = stage(field);
    radial.toggle('train');
    radial.point({ x: 0.6, y: -0.8 });
    radial.choose(false);
    radial.choose(false);
    expect(verbsOf({ orders })).toEqual([{ train: 'rifleman' }, { train: 'rifleman' }]);
    radial.toggle('build');
    radial.point({ x: 1, y: 0 });
    radial.choose(false);
    expect([radial.menu.value, commander.blueprint.kind.value.name]).toEqual([null, 'Barracks']);
    expect(
      [
        { x: 1, y: 0 },
        { x: 0, y: 0 },
        { x: 1, y: 0 },
      ].map((stick) => radial.point(stick)),
    ).toEqual([true, false, false]);
  });
});
