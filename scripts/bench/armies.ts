// Stages two full armies and their bases in a match of Command. No real match has so much in one
// picture. The rows are added to each packed frame inside the worker, so that the page's renderer,
// HUD and sound all read them as they read any other.

import type { Page } from '@playwright/test';
import type {
  BodyRow,
  EngineInfo,
  Frame,
  KindInfo,
  TableLayout,
  TeamRow,
} from '@tinfront/sim-worker';
import type { Point } from '../../web/src/view/render/types';

/** Each side's. */
const STAGED = { units: 200, buildings: 30 };
/** Tiles between neighbours and from the middle, and how many stand from north to south. No real id is negative. */
const FILES = {
  units: { gap: 0.8, from: 1.5, file: 25, firstId: -1 },
  buildings: { gap: 2.1, from: 10, file: 10, firstId: -501 },
};

type Side = Pick<TeamRow, 'team' | 'colour'>;
type Row = Record<string, unknown>;
type Staged = Partial<BodyRow> & Point & { id: number };

/** Three units in four are of the first kind with a gun, as a full army must be. The rest are of every kind. */
function rosterOf(kinds: readonly KindInfo[]): { units: number[]; buildings: number[] } {
  const places = (buildings: boolean): number[] =>
    kinds.flatMap(({ army }, place) =>
      army?.cost && (army.size !== undefined) === buildings ? place : [],
    );
  const line = places(false).find((place) => kinds[place]?.attack === 'shoot') ?? 0;
  return {
    units: places(false).flatMap((place) => [place, line, line, line]),
    buildings: places(true),
  };
}

function sideOf(
  { team, colour }: Side,
  own: boolean,
  kinds: readonly KindInfo[],
  middle: Point,
): Staged[] {
  const roster = rosterOf(kinds);
  const file = (sort: 'units' | 'buildings'): Staged[] => {
    const { gap, file, from, firstId } = FILES[sort];
    return Array.from({ length: STAGED[sort] }, (_, n) => {
      const kind = roster[sort][n % roster[sort].length] ?? 0;
      const { army, gait } = kinds[kind] ?? {};
      const fullHealth = army?.health ?? 1;
      return {
        ...{ id: firstId - team * 1000 - n, kind, team, owner: team, colour, friendly: own },
        x: middle.x + (own ? -1 : 1) * (from + Math.floor(n / file) * gap),
        y: middle.y + ((n % file) - (file - 1) / 2) * gap - 1,
        z: gait === 'air' ? 2.6 : 0,
        yaw: own ? 0 : Math.PI,
        act: sort === 'buildings' && n % 2 ? 'working' : 'moving',
        ...{ fullHealth, health: Math.ceil(fullHealth * Math.min(1, 0.4 + (n % 7) / 5)) },
        energy: army?.ability && own ? 120 : undefined,
      };
    });
  };
  return [...file('units'), ...file('buildings')];
}

interface Scene {
  layout: TableLayout[];
  bodies: Staged[];
  /** The ids of the bodies that are units. */
  units: number[];
  middle: Point;
}

/** Runs in the sim worker. Every unit walks, and a third of those with guns fire. */
function stageInWorker({ layout, bodies, units, middle }: Scene): void {
  const ABSENT = -(2 ** 31);
  const walkers = new Set(units);
  let lastTick = Number.POSITIVE_INFINITY;

  function wordOf(format: TableLayout['fields'][number][1], value: unknown): number {
    if (format === 'text') return 0;
    if (format === 'flag') return Number(value ?? false);
    if (value === undefined) return ABSENT;
    if (format === 'angle') return Math.round((Number(value) * 65_536) / (2 * Math.PI));
    if ('oneOf' in format) return format.oneOf.indexOf(String(value));
    return Math.round(Number(value) * format.per);
  }

  function rowsAt(tick: number): Record<string, Row[]> {
    const rows = { bodies: [], tasks: [], events: [], projectiles: [] } as Record<
      'bodies' | 'tasks' | 'events' | 'projectiles',
      Row[]
    >;
    for (const [n, body] of bodies.entries()) {
      const { id, kind, weapon, colour, friendly, yaw = 0 } = body;
      const [turn, out] = [tick / 20 + n, walkers.has(id) ? 0.25 : 0];
      const [x, y] = [body.x + Math.cos(turn) * out, body.y + Math.sin(turn) * out];
      const speed = { vx: -3 * out * Math.sin(turn), vy: 3 * out * Math.cos(turn), vz: 0 };
      const aim = { hull: out && yaw, pitch: 0, aimX: x, aimY: y, aimRadius: 0 };
      rows.bodies.push({ ...body, x, y, ...speed, ...aim, progress: (tick % 600) / 600 });
      if (out && friendly) rows.tasks.push({ body: id, kind: 'attack', x: middle.x + 6, y });
      if (weapon === undefined || n % 3) continue;
      const since = (tick + n * 7) % 54;
      const shot = { id: (tick - since) * 2048 - id, weapon, colour, y, z: 0.8 };
      const vx = Math.cos(yaw) * 20;
      const flight = { x: x + (vx * since) / 60, vx, vy: 0, vz: 0, radius: 0, age: since / 60 };
      if (since < 15) rows.projectiles.push({ ...shot, ...flight, kind: 'shot' });
      if (since >= tick - lastTick) continue;
      const victim = bodies[(n + bodies.length / 2) % bodies.length] ?? body;
      const event = { ...shot, tick, yaw, seen: true, actor: id, actorKind: kind, amount: 14 };
      const hit = { x: victim.x, y: victim.y, victim: victim.id, victimKind: victim.kind };
      rows.events.push({ ...event, x, kind: 'shot' }, { ...event, ...hit, kind: 'hit' });
    }
    lastTick = tick;
    return rows;
  }

  function staged(words: Int32Array): Int32Array {
    // The status comes first, and its tick is its first field.
    const added = rowsAt(words[1] ?? 0);
    const out: number[] = [];
    let at = 0;
    for (const { name, shape, fields } of layout) {
      const [count = 0, rows = []] = [words[at++], added[name]];
      out.push(count + rows.length);
      if (shape === 'bytes') for (let left = count; left > 0; left -= 4) out.push(words[at++] ?? 0);
      else
        for (const [field, format] of fields) {
          for (const row of rows) out.push(wordOf(format, row[field]));
          for (let row = 0; row < count; row++) out.push(words[at++] ?? 0);
        }
    }
    return Int32Array.from([...out, ...words.subarray(at)]);
  }

  const post = self.postMessage.bind(self) as (message: unknown, options?: unknown) => void;
  self.postMessage = (message: { value?: { words?: Int32Array } }, options?: unknown): void => {
    if (message.value?.words) message.value.words = staged(message.value.words);
    post(message, options);
  };
}

/** `guns` gives the weapon of each kind that shoots, by its place in the catalog. */
export async function stageArmies(
  page: Page,
  { layout, catalog: { kinds } }: EngineInfo,
  middle: Point,
  guns: ReadonlyMap<number, number>,
): Promise<void> {
  const { teams, armies } = await page.evaluate(() => {
    const { teams, armies } = (window as unknown as { shown: { value: { frame: Frame } } }).shown
      .value.frame;
    return { teams, armies };
  });
  const bodies = teams
    .flatMap((side) => sideOf(side, side.team === armies[0]?.team, kinds, middle))
    .map((body) => ({ ...body, weapon: guns.get(body.kind ?? 0) }));
  const units = bodies.filter(({ kind = 0 }) => !kinds[kind]?.army?.size).map(({ id }) => id);
  const worker = page.workers().find((it) => /\/worker[^/]*\.js$/.test(it.url()));
  if (!worker) throw new Error('The page has no sim worker.');
  // tsx wraps each inner function in a call to this.
  await worker.evaluate('self.__name = (inner) => inner');
  await worker.evaluate(stageInWorker, { layout, bodies, units, middle });
}
