import { Vector2 } from 'three';
import { expect, test } from 'vitest';
import { reliefOf } from '../../../game/arenas/levels';
import { Floor } from '../arena/floor';
import { DraftCamera } from './camera';

test('a press falls on the tile that is drawn under it, at any height', () => {
  const levels = ['0000000', '0221<<0', '0221000', '0^^1000', '0111000', '0^00000', '0000000'].join(
    '',
  );
  const size = { width: 7, height: 7 };
  const floor = new Floor({ ...size, relief: reliefOf({ levels, width: 7 }, 1.25) });
  const camera = new DraftCamera(new Vector2(800, 600));
  camera.fit(size, { x: 0, y: 0, width: 800, height: 600 });
  const pressed = (x: number, y: number, height = floor.heightAt(x, y)) =>
    Object.values(camera.toGround(camera.toScreen(x, y, height), floor)).map(Math.floor);
  // The first row is hidden behind the plateau.
  for (let tile = 7; tile < levels.length; tile++) {
    const [x, y] = [tile % 7, Math.floor(tile / 7)];
    expect(pressed(x + 0.5, y + 0.3)).toEqual([x, y]);
  }
  expect(pressed(3.5, 5, 0.6)).toEqual([3, 4]);
});
