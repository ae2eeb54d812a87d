// Plays real matches, interrupts them at random, and holds the profile against unbroken play.

import 'fake-indexeddb/auto';
import { rowsWhere } from '@tinfront/sim-worker';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { engineInfo } from '../../../../core-rs/wasm/pkg/engine.js';
import { dailyPlan, dailySeed } from '../coop/daily';
import { survivalPlan } from '../coop/plans';
import { totalOf } from '../figures';
import { setupFor } from '../setup';
import { defaultPlan } from '../suitPlan';
import { takeControls } from './engine.testing';
import { experienceFor } from './experience';
import { newBrowser, Tab } from './player.testing';

const { catalog } = engineInfo();
const DAY = 20_820;
const STRIDE = 60;
const DUEL = { ...defaultPlan(catalog), map: 'garden', format: [4], level: 'easy', seconds: 20 };
const RUN = { ...survivalPlan(catalog), format: [3], limit: 3, coop: { difficulty: 'easy' } };

const setupOf = (plan, seed) => setupFor(plan, catalog, [{ name: 'Ada' }], null, seed);
const asOfOld = (setup) => ({ ...setup, id: undefined });
const dailyTry = () => setupOf({ ...dailyPlan(DAY, catalog), seconds: 20 }, dailySeed(DAY));

/** Every try of a kind has the same mode, arena and seed, and left alone the same ending too. */
const KINDS = {
  deathmatch: { company: 'alone', setup: () => setupOf(DUEL, 7) },
  'deathmatch with no id': { company: 'alone', setup: () => asOfOld(setupOf(DUEL, 7)) },
  'deathmatch in a room': { company: 'together', setup: () => setupOf(DUEL, 7) },
  daily: { company: 'alone', setup: dailyTry },
  'daily with no id': { company: 'alone', setup: () => asOfOld(dailyTry()) },
};

/** What can befall a match without changing it. Each gives the tab in which it goes on. */
const MISHAPS = {
  async closeTab(tab, setup, company) {
    await tab.close();
    const next = await Tab.open();
    await next.resume(setup, company);
    return next;
  },
  async replaceWorker(tab) {
    await tab.replaceWorker();
    return tab;
  },
};

const isOver = ({ frame }) => frame.status.phase === 'over';
const figuresOf = (tab) => {
  const { experience, modes, weapons } = tab.page.profile.value;
  return { experience, modes, weapons };
};

/** Goes through what may happen as a match ends, and gives a tab in which it has been counted. */
async function afterEnd(tab, ending) {
  if (ending === 'replaceWorker') await tab.replaceWorker();
  if (ending === 'closeTab') await tab.close();
  const next = ending === 'closeTab' ? await Tab.open() : tab;
  await next.settled();
  return next;
}

async function playThrough(first, { kind, breaks, ending }) {
  const { company, setup: fresh } = KINDS[kind];
  const setup = fresh();
  let tab = first;
  await tab.start(setup, company);
  for (const { after, mishap } of breaks) {
    // The second stride is too short to be recorded, and so is played twice.
    if (isOver(await tab.play(after)) || isOver(await tab.play(after % STRIDE))) break;
    tab = await MISHAPS[mishap](tab, setup, company);
  }
  await tab.play(1);
  while (!isOver(await tab.play(600)));
  return afterEnd(tab, ending);
}

async function profileAfter(matches) {
  newBrowser();
  let tab = await Tab.open();
  for (const match of matches) tab = await playThrough(tab, match);
  await tab.close();
  return figuresOf(tab);
}

const mishap = fc.constantFrom(...Object.keys(MISHAPS));
const ending = fc.constantFrom('none', 'closeTab', 'replaceWorker');

beforeAll(takeControls);

test.each(Object.keys(KINDS))('%s, tried twice, counts as if never interrupted', async (kind) => {
  const unbroken = await profileAfter(Array(2).fill({ kind, breaks: [], ending: 'none' }));
  expect(Object.values(unbroken.modes)).toMatchObject([{ played: 2 }]);
  expect(unbroken.weapons.pistol.shots).toBeGreaterThan(0);

  const stop = fc.record({ after: fc.integer({ min: STRIDE, max: 400 }), mishap });
  const breaks = fc.array(stop, { minLength: 1, maxLength: 2 });
  const match = fc.record({ kind: fc.constant(kind), breaks, ending });
  const property = fc.asyncProperty(fc.tuple(match, match), async (matches) => {
    expect(await profileAfter(matches)).toEqual(unbroken);
  });
  await fc.assert(property, { seed: kind.length, numRuns: 2, endOnFailure: true });
});

test('matches that end at once in two tabs count as they would one after the other', async () => {
  const inTurn = await profileAfter(Array(2).fill({ kind: 'daily', breaks: [], ending: 'none' }));
  newBrowser();
  const tabs = [await Tab.open(), await Tab.open()];
  await Promise.all(tabs.map((tab) => tab.start(dailyTry())));
  await Promise.all(tabs.map((tab) => tab.play(2000)));
  for (const tab of tabs) await afterEnd(tab, 'none');
  for (const tab of tabs) await tab.close();
  expect(tabs.map(figuresOf)).toEqual([inTurn, inTurn]);
});

const stageOf = (shown) => shown?.frame.quest[0].stage ?? 0;
const tickOf = ({ frame }) => frame.status.tick;
const scoreboardOf = ({ frame }) =>
  frame.seats
    .toSorted((a, b) => a.seat - b.seat)
    .map(({ points, kills, deaths }) => ({ points, kills, deaths }));
const killsOf = (shown) => scoreboardOf(shown)[0].kills;

function aimIn({ frame: { bodies } }) {
  const own = bodies.find(({ seat }) => seat === 0);
  const creatures = rowsWhere(bodies, ({ kind }) => catalog.kinds[kind].tier);
  const ways = own ? creatures.map(({ x, y }) => [y - own.y, x - own.x]) : [];
  const [nearest] = ways.sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
  return nearest && Math.atan2(...nearest);
}

/** Follows a run as one who sits beside the player would, by what the screen shows. */
class WatchedRun {
  latest;
  atCheckpoint;
  /** Those of attempts that were lost, which no later scoreboard has. */
  lostKills = 0;
  /** Whether a tab closed too soon after a checkpoint for its last shots to be recorded. */
  lagged = false;

  constructor(tab) {
    this.tab = tab;
  }

  /** Has the player shoot at the nearest toy, until the part ends or it is time to stop. */
  async playUntil(isTime = () => false) {
    this.latest = await this.tab.play(1);
    while (!isOver(this.latest) && !isTime()) {
      this.latest = await this.tab.play(STRIDE / 2, aimIn(this.latest));
      if (stageOf(this.latest) > stageOf(this.atCheckpoint)) this.atCheckpoint = this.latest;
    }
  }

  /** Plays a part that is cut short after its first checkpoint, or lost as its clock runs out. */
  async playPart(setup, company, { cut, after, mishap }) {
    await this.tab.start(setup, company);
    await this.playUntil(() => true);
    if (this.atCheckpoint)
      expect(scoreboardOf(this.latest)).toEqual(scoreboardOf(this.atCheckpoint));
    await this.playUntil(() => tickOf(this.latest) > after / 2);
    if (mishap && !isOver(this.latest)) this.tab = await MISHAPS[mishap](this.tab, setup, company);
    await this.playUntil(() => cut !== 'lose' && tickOf(this.latest) > after && this.atCheckpoint);
    if (isOver(this.latest)) await this.tab.settled();
    fc.pre(this.atCheckpoint !== undefined);
    if (isOver(this.latest)) this.lostKills += killsOf(this.latest) - killsOf(this.atCheckpoint);
    this.lagged ||= cut === 'closeTab' && tickOf(this.latest) - tickOf(this.atCheckpoint) < STRIDE;
    await (cut === 'closeTab' ? this.tab.close() : this.tab.leave());
    if (cut === 'closeTab') this.tab = await Tab.open();
  }
}

/** Plays the parts, and then the rest of the run to its win. */
async function playRun({ company, deletes }, parts, seed) {
  newBrowser();
  const run = new WatchedRun(await Tab.open());
  let plan = RUN;
  for (const [number, part] of [...parts, { after: Infinity }].entries()) {
    const seconds = part.cut === 'lose' ? Math.ceil(part.after / 60) : null;
    const setup = setupOf({ ...plan, seconds }, company === 'alone' ? seed : seed + number);
    await run.playPart(setup, company, part);
    if (run.latest.frame.status.winner !== undefined) break;
    const { page } = run.tab;
    if (deletes) await page.deleteReplays(await page.listReplays());
    ({ plan } = page.saves.value[`${company}/survival`]);
  }
  await run.tab.close();
  return run;
}

const weaponKillsOf = ({ weapons }) => totalOf(Object.values(weapons)).kills;

test.each([
  ['alone', { company: 'alone' }],
  ['alone, with its replays deleted', { company: 'alone', deletes: true }],
  ['in a room', { company: 'together' }],
])('a run that is left, lost and taken up counts once and whole: %s', async (name, terms) => {
  const part = fc.record({
    cut: fc.constantFrom('leave', 'closeTab', 'lose'),
    after: fc.integer({ min: 1200, max: 2400 }),
    mishap: fc.option(mishap, { nil: undefined, freq: 2 }),
  });
  const property = fc.asyncProperty(fc.tuple(part, part), fc.nat(99), async (parts, seed) => {
    const { tab, latest, lostKills, lagged } = await playRun(terms, parts, seed);
    const figures = figuresOf(tab);
    const { score, played } = latest.frame.quest[0];
    const kills = killsOf(latest) + lostKills;
    const record = { played: 1, won: 1, kills, bestScore: score, furthest: 3 };
    expect(kills).toBeGreaterThan(0);
    expect(figures.modes.survival).toMatchObject(record);
    // A checkpoint keeps whole seconds.
    const inOneGo = experienceFor({
      mode: 'survival',
      won: true,
      kills,
      stages: 3,
      seconds: played,
    });
    expect(Math.abs(figures.experience - inOneGo)).toBeLessThanOrEqual(1);
    if (terms.deletes || lagged) expect(weaponKillsOf(figures)).toBeLessThanOrEqual(kills);
    else expect(weaponKillsOf(figures)).toBe(kills);
  });
  await fc.assert(property, { seed: name.length, numRuns: 3, endOnFailure: true });
});

test('a recording that is continued after its run was won from the checkpoint adds nothing', async () => {
  newBrowser();
  const run = new WatchedRun(await Tab.open());
  const setup = setupOf(RUN, 1);
  await run.playPart(setup, 'alone', { cut: 'closeTab', after: 0 });
  const { plan } = run.tab.page.saves.value['alone/survival'];
  await run.playPart(setupOf(plan, 1), 'alone', { after: Infinity });
  const won = figuresOf(run.tab);
  expect(won.modes.survival).toMatchObject({ won: 1, kills: weaponKillsOf(won) });

  await run.tab.resume(setup, 'alone');
  await run.playUntil();
  await run.tab.settled();
  await run.tab.close();
  const { modes, weapons } = figuresOf(run.tab);
  expect({ modes, weapons }).toMatchObject({
    modes: { survival: { ...won.modes.survival, bestScore: expect.any(Number) } },
    weapons: won.weapons,
  });
  expect(figuresOf(run.tab).experience).toBe(won.experience);
});
