import { Box3, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { FLAT } from '../arena/floor';
import { furnish } from '../arena/furnish';
import { Scenery } from '../arena/scenery';
import { sketch } from '../arena/sketch';
import { loadEveryTheme, THEME_IDS, themeOf } from '../arena/themes';
import { Mould } from '../shapes/mould';
import { weaponLook } from '../toys/weapons';
import { Marks } from './marks';
import { dress } from './room/dressing';

await loadEveryTheme();

describe('marks', () => {
  /** Where the mark of a shot going east lies, and which way it faces. */
  function markOn(rows, x, y) {
    const mould = new Mould(1);
    const marks = new Marks(
      new Scenery(mould, furnish(mould, sketch(rows), themeOf('felt')), {}),
      FLAT,
    );
    const found = [];
    const stains = { dip: () => stains, stick: ({ matrix }) => found.push(matrix) };
    marks.react({ kind: 'impact', id: 1, x, y, z: 0.8, yaw: 0 }, weaponLook('pistol'));
    marks.draw({ stains }, 0);
    const column = (index) => new Vector3().setFromMatrixColumn(found[0], index);
    return found[0] && { at: column(3), facing: column(1) };
  }

  test('lie on the face of a block, toward the shooter', () => {
    const { at, facing } = markOn(['...#.'], 2.9, 0.5);
    expect(at.x).toBeCloseTo(3, 1);
    expect(facing.x).toBeLessThan(-0.99);
  });

  test('follow the curve of a mug that stands back in its tiles', () => {
    const { at, facing } = markOn(['...MMM.', '...MMM.', '...MMM.'], 2.9, 0.6);
    expect(at.x).toBeGreaterThan(3.3);
    expect(facing.z).toBeLessThan(-0.4);
  });

  test('are not left in the air', () => {
    expect(markOn(['........'], 2.9, 0.5)).toBeUndefined();
  });
});

test.each(THEME_IDS)('what is added to %s hides no soldier', (theme) => {
  const mould = new Mould(0.5);
  dress(mould, sketch(Array(20).fill(`${'.'.repeat(26)}^^^^`)), themeOf(theme));
  const play = new Box3(new Vector3(0, 0.3, 0), new Vector3(30, 1.5, 20));
  const inTheWay = mould.parts.filter(({ firstVertex, endVertex }) =>
    new Box3()
      .setFromArray(mould.positions.slice(firstVertex * 3, endVertex * 3))
      .intersectsBox(play),
  );
  expect(mould.parts.length).toBeGreaterThan(100);
  expect(inTheWay).toEqual([]);
});
