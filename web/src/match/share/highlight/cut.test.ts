// Highlights cut from real matches, and played again on the real engine.

import { TICK_RATE } from '@tinfront/sim-worker';
import { expect, test } from 'vitest';
import { botReplay, loadEngine, spinnerReplay } from '../../../../../scripts/engine';
import { openReader } from '../../../../../scripts/replay-reader';
import { finalText, placingsOf } from '../../../game/replays/final';
import { readHeader } from '../../../game/replays/header';
import { CHAT_LIMIT, readLink } from '../../../game/replays/link';
import { readPostscript } from '../../../game/replays/postscript';
import { sampleReplay } from '../../../game/replays/sample';
import { crowdIn, cutHighlight, SHORTEST } from './cut';
import { frameAt, starOf } from './moments';

const engine = await loadEngine();
const { arenas } = engine.engineInfo().catalog;
const WISH = { site: 'https://example.org/tinfront/', view: 'first' };

function played(mode, changes) {
  const map = arenas.find(({ modes, seats }) => modes.includes(mode) && seats === 8).id;
  const setup = { seed: 1, mode, map, rules: 'arsenal', players: [{ name: 'Ada' }], ...changes };
  return openReader(engine, spinnerReplay(engine, setup));
}

const bots = (count) => Array.from({ length: count }, () => ({ level: 'hard' }));

/** The first seed's match that ends so, as any one seed's may be drawn once the rules change. */
async function wonByABot(seed = 1) {
  const reader = played('deathmatch', { seed, teams: 0, bots: bots(7), seconds: 60 });
  const { status } = await frameAt(reader, reader.lastTick);
  return status.winner > 0 ? reader : wonByABot(seed + 1);
}

const brawl = openReader(engine, botReplay(engine, { seconds: 90, limit: 99 }));
const spun = await wonByABot();
const run = played('survival', { teams: 1, bots: bots(1), limit: 2 });

/** What whoever opens the link is shown. Studying it plays it to its checksum. */
async function opened({ link }) {
  expect(link.length).toBeLessThanOrEqual(CHAT_LIMIT);
  const { bytes, pov } = readLink(link);
  const reader = openReader(engine, bytes);
  const [first, last] = [
    await frameAt(reader, reader.firstTick),
    await frameAt(reader, reader.lastTick),
  ];
  const { marks } = await reader.study();
  return { ...readPostscript(bytes), header: readHeader(bytes), pov, marks, first, last };
}

test('every seat gets a moment of its own, standing, with the final score', async () => {
  const end = await frameAt(brawl, brawl.lastTick);
  const { highlights } = await brawl.study();
  const unlisted = end.seats.filter((row) => !highlights.some(({ seat }) => seat === row.seat));
  expect(unlisted.some(({ kills }) => kills > 0)).toBe(true);
  for (const { seat, kills } of end.seats) {
    const seen = await opened(await cutHighlight(brawl, { ...WISH, seat }));
    expect(seen).toMatchObject({ seat, pov: seat, view: 'first', header: { clip: true } });
    expect(seen.first.seats.find((row) => row.seat === seat).fallen).toBe(false);
    const toppled = seen.marks.some((mark) => mark.seat === seat && mark.target !== seat);
    expect(toppled).toBe(kills > 0);
    const table = placingsOf(seen.final, seen.last.teams);
    expect(table.map(({ place, ...row }) => row)).toEqual(end.teams);
  }
});

test('a fight between armies travels as the orders before it, and an earlier one stands in', async () => {
  const setup = { mode: 'command', teams: 2, bots: bots(2), seconds: 50 };
  const duel = openReader(engine, botReplay(engine, setup));
  const study = await duel.study();
  const fightAt = (second) => {
    const peakTick = second * TICK_RATE;
    return { seat: 0, firstTick: peakTick - 300, peakTick, lastTick: peakTick + 60 };
  };
  const [late, early] = [fightAt(45), fightAt(10)];
  const cut = (highlights, spare = CHAT_LIMIT) => {
    const site = WISH.site.padEnd(CHAT_LIMIT - spare, '/');
    return cutHighlight(
      { ...duel, study: async () => ({ ...study, highlights }) },
      { ...WISH, site },
    );
  };
  expect(await opened(await cut([late, early]))).toMatchObject({
    pov: undefined,
    header: { firstTick: late.firstTick, clip: true, fromSnapshot: false },
  });
  const needed = (await cut([early])).link.length - WISH.site.length;
  expect(readHeader((await cut([late, early], needed)).bytes).firstTick).toBe(early.firstTick);
  expect(await cut([late], needed)).toBeNull();
});

test('the best moment is kept whole if it fits, and otherwise shortened around its deed', async () => {
  const [{ seat, firstTick, lastTick, peakTick }] = (await brawl.study()).highlights;
  const whole = await cutHighlight(brawl, { ...WISH, seat });
  expect(readHeader(whole.bytes)).toMatchObject({ firstTick, lastTick });

  // As with a room of people, whose inputs take eight bytes a tick.
  const clip = async (first, last) =>
    sampleReplay({
      clip: true,
      firstTick: first,
      lastTick: last,
      body: new Uint8Array(8 * (last - first)),
    });
  const { link, bytes } = await cutHighlight({ ...brawl, clip }, { ...WISH, seat });
  const header = readHeader(bytes);
  expect(link.length).toBeLessThanOrEqual(CHAT_LIMIT);
  expect(link.length).toBeGreaterThan(CHAT_LIMIT - 40);
  expect(header.firstTick).toBeLessThan(peakTick - SHORTEST);
  expect(header.lastTick).toBeGreaterThan(peakTick);
});

test('where not even half a second fits, there is no highlight', async () => {
  expect(await cutHighlight(spun, { ...WISH, site: 'x'.repeat(CHAT_LIMIT - 100) })).toBeNull();
});

test('with no seat named, the highlight is the person’s and not the winner’s', async () => {
  const end = await frameAt(spun, spun.lastTick);
  expect(end.seats[0].name).not.toBe('Ada');
  expect(starOf(end, { seat: null }).name).toBe('Ada');
  const seen = await opened(await cutHighlight(spun, WISH));
  const [first, second] = end.teams;
  expect(seen.seat).toBe(0);
  expect(finalText(seen.final, seen.last.teams)).toBe(
    `\u2068${first.name}\u2069 wins, ${first.score} to ${second.score}`,
  );
});

test('a co-op highlight shows creatures scrapped, with the squad’s score', async () => {
  const { quest } = await frameAt(run, run.lastTick);
  const clip = await cutHighlight(run, { ...WISH, seat: 1 });
  const seen = await opened(clip);
  const kills = ({ seats }) => seats.find(({ seat }) => seat === 1).kills;
  expect(kills(seen.last)).toBeGreaterThan(kills(seen.first));
  expect(clip.ticks).toBeGreaterThan(2 * TICK_RATE);
  expect(seen.final).toMatchObject({ stage: quest[0].stage, sides: [{ score: quest[0].score }] });
});

test('a crowd that leaves no room gives way to a thinner one', async () => {
  const crowdAt = async (tick) => crowdIn(await frameAt(run, tick), run.catalog);
  const best = readHeader((await cutHighlight(run, { ...WISH, seat: 1 })).bytes);
  const tooMany = await crowdAt(best.firstTick);
  const clip = async (first, last) =>
    first >= best.firstTick && last <= best.lastTick
      ? sampleReplay({ clip: true, body: new Uint8Array(CHAT_LIMIT) })
      : run.clip(first, last);
  const { header } = await opened(await cutHighlight({ ...run, clip }, { ...WISH, seat: 1 }));
  expect(await crowdAt(header.firstTick)).toBeLessThan(tooMany);
});

test('one who came into the match after the moment is named in its score', async () => {
  const renamed = async (tick, following) => {
    const shown = await spun.frameAt(tick, following);
    if (tick === spun.lastTick) shown.frame.teams[1].name = 'Latecomer';
    return shown;
  };
  const seen = await opened(await cutHighlight({ ...spun, frameAt: renamed }, WISH));
  expect(seen.final.sides.filter(({ who }) => who)).toHaveLength(1);
  expect(placingsOf(seen.final, seen.last.teams)[1].name).toBe('Latecomer');
});

test.each([
  [{ over: true, won: false }, [5, 5, 2], [1, 1, 3], 'A draw, 5 to 5'],
  [{ over: true, won: true }, [3, 3, 3], [1, 2, 2], 'T0 wins, 3 to 3'],
  [{ over: false, won: false }, [4, -1], [1, 2], 'T0 leads, 4 to -1'],
  [{ over: true, won: true, stage: 7 }, [1412], [1], 'Victory: 1,412 points · 7 waves'],
])('%j with %j has places %j, and reads "%s"', (outcome, scores, places, words) => {
  const sides = scores.map((score, team) => ({
    team,
    score,
    who: { name: `T${team}`, colour: 0 },
  }));
  const final = { ...outcome, sides };
  expect(placingsOf(final).map(({ place }) => place)).toEqual(places);
  expect(finalText(final, []).replace(/\p{Cf}/gu, '')).toBe(words);
});
