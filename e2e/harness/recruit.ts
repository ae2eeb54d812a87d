// A newcomer who does what the tutorial's hints say, with the controls that they name. The match
// moves only between their glances, so a slow machine does not make them overshoot.

import type { Page } from '@playwright/test';
import { frames, setClockRate, stepClock } from './clock';
import { fingersOn } from './hands';

interface Spot {
  x: number;
  y: number;
}

/** Each verb is given the controls that the hint shows. */
interface Hands {
  /** Null stands still. */
  walk(way: Spot | null, controls: string[]): Promise<void>;
  fire(from: Spot, at: Spot, controls: string[]): Promise<void>;
  press(control: string): Promise<void>;
}

/** How near the marker is near enough, in tiles: to stand on it, and to shoot at it. */
const NEAR = { stand: 0.9, shoot: 6.5 };

/** The milliseconds between glances, which are shorter on the last tiles to a marker. */
const GLANCE = { usual: 250, close: 100 };

const glanceOn = (page: Page, way?: Spot) =>
  stepClock(page, way && Math.hypot(way.x, way.y) < 2.5 ? GLANCE.close : GLANCE.usual);

export function byKeys(page: Page): Hands {
  const held = new Set<string>();
  return {
    async walk(way, [up, left, down, right]) {
      const [x, y] = [way?.x ?? 0, way?.y ?? 0];
      const wanted = [y < -0.7 && up, x < -0.5 && left, y > 0.7 && down, x > 0.5 && right];
      for (const key of held) {
        if (!wanted.includes(key) && held.delete(key)) await page.keyboard.up(`Key${key}`);
      }
      for (const key of wanted) {
        if (key && !held.has(key) && held.add(key)) await page.keyboard.down(`Key${key}`);
      }
    },
    async fire(_, at, [, trigger]) {
      await page.mouse.move(at.x, at.y);
      await frames(page, 2);
      await page.keyboard.press(`Key${trigger}`);
    },
    async press(key) {
      await page.keyboard.down(`Key${key}`);
      await stepClock(page, GLANCE.usual);
      await page.keyboard.up(`Key${key}`);
    },
  };
}

export async function byTouch(page: Page): Promise<Hands> {
  const fingers = await fingersOn(page);
  const { width, height } = page.viewportSize();
  const land = (thumb: string) =>
    fingers.touch(width * (thumb === 'left thumb' ? 0.14 : 0.62), height * 0.55);
  const push = ({ x, y }: Spot, pixels: number) =>
    [x, y].map((part) => (part * pixels) / Math.hypot(x, y));
  let moving: Awaited<ReturnType<typeof land>> | undefined;
  return {
    async walk(way, [thumb]) {
      if (way) {
        moving ??= await land(thumb);
        await moving.drag(...push(way, Math.min(46, 16 + 8 * Math.hypot(way.x, way.y))));
      } else {
        await moving?.lift();
        moving = undefined;
      }
    },
    async fire(from, at, [thumb]) {
      const aiming = await land(thumb);
      await aiming.drag(...push({ x: at.x - from.x, y: at.y - from.y }, 44));
      await stepClock(page, GLANCE.usual);
      await aiming.lift();
    },
    press: (name) => fingers.tap(page.getByRole('button', { name, exact: true })),
  };
}

/** The hint, and where the soldier and the marker are. The page must have `&probe`. */
function look(page: Page) {
  return page.evaluate(() => {
    const hint = document.querySelector('.briefing-hint');
    const { frame } = window.shown.value ?? {};
    const [own, marker] = [frame?.bodies.find(({ seat }) => seat === 0), frame?.markers[0]];
    const onScreen = (spot) => spot && { ...window.stage.value.project(spot.x, spot.y, 1, {}) };
    return {
      over: frame?.status.phase === 'over',
      words: hint?.textContent ?? '',
      controls: [...(hint?.querySelectorAll('kbd') ?? [])].map((key) => key.textContent),
      way: own && marker && { x: marker.x - own.x, y: marker.y - own.y },
      loaded: frame?.weapons.some(({ held, loaded, magazine }) => held && loaded === magazine),
      from: onScreen(own),
      at: onScreen(marker),
    };
  });
}

/** Walks with the usual keys until the soldier stands on the marker. */
export async function walkToMarker(page: Page): Promise<void> {
  const [hands, keys] = [byKeys(page), [...'WASD']];
  await setClockRate(page, 0);
  for (;;) {
    const { way } = await look(page);
    if (way && Math.hypot(way.x, way.y) <= NEAR.stand) break;
    await hands.walk(way ?? null, keys);
    await glanceOn(page, way);
  }
  await hands.walk(null, keys);
  await setClockRate(page, 1);
}

/** Plays to the end, and gives the hints in the order that they came. */
export async function followHints(page: Page, hands: Hands): Promise<string[]> {
  const hints: string[] = [];
  let legs: string[] = [];
  let shoot = async () => {};
  await setClockRate(page, 0);
  for (let seen = await look(page); !seen.over; seen = await look(page)) {
    const { words, controls, way, from, at, loaded } = seen;
    const isNew = words !== '' && words !== hints.at(-1);
    if (isNew) hints.push(words);
    const walks = /^(Move|Walk)/.test(words);
    const aims = words.startsWith('Aim');
    if (walks) legs = controls;
    const far = way && Math.hypot(way.x, way.y) > (aims ? NEAR.shoot : NEAR.stand);
    await hands.walk((walks || aims) && far ? way : null, legs);
    if (aims && at && !far) shoot = () => hands.fire(from, at, controls);
    if ((aims && !far) || (words.includes('reload') && loaded)) await shoot();
    // A second tap would only wind the same throw up again.
    else if (words.includes('reload') || (isNew && words.startsWith('Hold')))
      await hands.press(controls[0]);
    await glanceOn(page, walks && far ? way : undefined);
  }
  await hands.walk(null, legs);
  await setClockRate(page, 1);
  return hints;
}
