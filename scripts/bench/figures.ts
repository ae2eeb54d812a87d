// Every figure that the bench reports, with its budget, and the table that shows them.

interface Figure {
  says: string;
  atMost?: number;
  atLeast?: number;
}

const KB = 1000;
const MB = 1000 * KB;

const FIGURES = {
  wasm_realtime: { says: 'WASM, times real time, slowest mode', atLeast: 1000 },
  native_realtime: { says: 'Native, times real time, the same mode' },
  wasm_to_native: { says: 'WASM time over native time, all modes', atMost: 1.3 },
  rollback_ms: { says: 'A 30-tick rollback in WASM, median, ms', atMost: 2 },
  rollback_p99_ms: { says: 'The same, 99th percentile, ms' },
  wasm_memory_bytes: { says: 'WASM memory after ten matches, bytes', atMost: 32 * MB },
  wasm_memory_growth_bytes: { says: 'Its growth over the last five, bytes', atMost: 0 },
  crowd_realtime: { says: 'WASM, times real time, 4 bots, 200 creatures', atLeast: 200 },
  crowd_cost_ratio: { says: 'The time for 200 creatures over that for 20', atMost: 10 },
  battle_realtime: { says: 'Native, times real time, 212 riflemen', atLeast: 656 },
  battle_tick_ms: { says: 'A tick of that battle, mean, ms' },
  battle_worst_tick_ms: { says: 'Its worst tick, ms', atMost: 0.85 },
  battle_cost_ratio: { says: 'The time for 1,000 riflemen over that for 200', atMost: 8 },
  battle_moves_realtime: { says: 'With 30 move orders a second, times real time' },
  battle_moves_worst_tick_ms: { says: 'Its worst tick, ms' },
  battle_rollback_ms: { says: 'Rollback in WASM, 16 bots, 400 units, median, ms', atMost: 5 },
  battle_rollback_worst_ms: { says: 'The same in its worst second, ms', atMost: 5 },
  command_native_realtime: {
    says: 'Command: two hard bots, native, times real time',
    atLeast: 432,
  },
  command_wasm_realtime: { says: 'The same matches in WASM', atLeast: 300 },
  command_teams_slowest_realtime: { says: 'The slowest minute of a 2v2 in WASM', atLeast: 300 },
  command_teams_supply: { says: 'The most supply in use in it, of 800' },
  command_replay_minutes: { says: 'Its replay, minutes', atLeast: 20 },
  command_index_ms: { says: 'Indexing and studying it, ms' },
  command_index_bytes: { says: 'All WASM memory with that index, bytes', atMost: 64 * MB },
  command_seek_worst_ms: { says: 'The slowest of 500 seeks in it, ms', atMost: 50 },
  command_units: { says: 'Command: units in view', atLeast: 400 },
  command_buildings: { says: 'Buildings in view', atLeast: 60 },
  command_frame_script_ms: { says: 'That scene: script in a frame, mean, ms', atMost: 3 },
  command_frames_drawn: { says: 'That scene: frames in that sample' },
  command_draw_calls: { says: 'That scene: most draw calls in a frame', atMost: 70 },
  tanks_realtime: { says: 'Mixed: 16 hard bots in WASM, times real time', atLeast: 800 },
  tanks_frontline_realtime: { says: 'The same in Frontline', atLeast: 800 },
  tanks_frame_script_ms: { says: 'Mixed: script in a frame, mean, ms', atMost: 3 },
  tanks_draw_calls: { says: 'Mixed: most draw calls in a frame', atMost: 60 },
  first_person_tanks_frame_script_ms: { says: 'Mixed in first person: script, ms', atMost: 3 },
  first_person_tanks_draw_calls: { says: 'Mixed in first person: draw calls', atMost: 60 },
  arms_worker_frame_ms: { says: "Combined Arms: a guest's worker, a frame, median, ms" },
  arms_worker_frame_p99_ms: { says: 'The same, 99th percentile, ms', atMost: 4 },
  arms_late_join_ms: { says: 'From joining after ten minutes to playing, ms', atMost: 3000 },
  replay_bytes_per_player_minute: { says: 'Replay bytes per player-minute', atMost: 3 * KB },
  times_smaller_than_deflate: { says: 'Times smaller than deflate', atLeast: 1.5 },
  first_person_replay_bytes_per_player_minute: {
    says: 'First person: replay bytes per player-minute',
    atMost: 4.3 * KB,
  },
  first_person_times_smaller_than_deflate: {
    says: 'First person: times smaller than deflate',
    atLeast: 1.5,
  },
  frame_script_ms: { says: 'Main-thread script in a frame, mean, ms', atMost: 3 },
  frame_loop_ms: { says: 'The match loop by the wall clock, median, ms' },
  frame_loop_p95_ms: { says: 'The same, 95th percentile, ms' },
  frames_drawn: { says: 'Frames in that sample' },
  draw_calls: { says: 'Most draw calls in a frame', atMost: 60 },
  first_person_frame_script_ms: { says: 'First person: script in a frame, mean, ms', atMost: 3 },
  first_person_frames_drawn: { says: 'First person: frames in that sample' },
  first_person_draw_calls: { says: 'First person: most draw calls in a frame', atMost: 60 },
  full_rate_frame_script_ms: { says: 'With empty draws: script in a frame, mean, ms', atMost: 3 },
  full_rate_frames_drawn: { says: 'With empty draws: frames in that sample' },
  first_person_full_rate_frame_script_ms: { says: 'The same in first person, ms', atMost: 3 },
  first_person_full_rate_frames_drawn: { says: 'Frames in that sample' },
  crowd_frame_script_ms: { says: '200 creatures: script in a frame, mean, ms' },
  crowd_draw_calls: { says: '200 creatures: most draw calls in a frame', atMost: 60 },
  first_person_crowd_draw_calls: { says: 'The same in first person', atMost: 60 },
  battle_bodies: { says: 'A battle: bodies in the frame', atLeast: 400 },
  battle_frame_script_ms: { says: 'That battle: script in a frame, mean, ms', atMost: 3 },
  battle_draw_calls: { says: 'That battle: most draw calls in a frame', atMost: 60 },
  first_person_battle_frame_script_ms: {
    says: 'In first person: script in a frame, ms',
    atMost: 3,
  },
  first_person_battle_draw_calls: { says: 'In first person: most draw calls', atMost: 60 },
  play_to_countdown_ms: { says: 'From Play to the countdown, median, ms', atMost: 1000 },
  download_bytes: { says: 'Download before the first match, Brotli, bytes', atMost: 800 * KB },
  download_gzip_bytes: { says: 'The same with gzip, bytes' },
  first_picture_ms: { says: 'From a 10-minute link to its picture, median, ms', atMost: 1000 },
  index_ms: { says: 'Indexing and studying that replay, ms' },
  index_bytes: { says: 'All WASM memory with its index, bytes', atMost: 32 * MB },
  seek_worst_ms: { says: 'The slowest of 500 seeks in it, ms', atMost: 50 },
  long_index_time_ratio: { says: 'Time to index 100 minutes over 10', atMost: 10 },
  long_index_bytes_ratio: { says: 'Memory to index 100 minutes over 10', atMost: 10 },
  long_seek_worst_ms: { says: 'The slowest of 500 seeks in 100 minutes, ms', atMost: 50 },
  clip_link_median: { says: 'Link of a 10-second clip, median, characters', atMost: 2000 },
  clip_link_worst: { says: 'The longest of 100' },
  highlight_fit_percent: { says: 'Highlights that fit a chat, 8 soldiers, %', atLeast: 95 },
  highlight_fit_worst_percent: { says: 'The same in the worst line-up and view, %', atLeast: 95 },
  highlights_cut: { says: 'Highlights in that sample' },
  highlight_cut_ms: { says: 'Studying a match and cutting one, median, ms' },
  edit_script_ms: { says: 'Editor: script to show an edit, median, ms', atMost: 16 },
  edit_script_p95_ms: { says: 'The same, 95th percentile, ms', atMost: 16 },
  relay_rooms: { says: 'Rooms that the relay held and signalled for', atLeast: 1000 },
  relay_sockets: { says: 'Sockets open in them' },
  relay_memory_bytes: { says: "The relay's resident memory with them, bytes" },
  relay_idle_memory_bytes: { says: 'The same with none, bytes' },
  relay_signal_ms: { says: 'One message through the loaded relay, median, ms' },
} satisfies Record<string, Figure>;

export type Readings = Partial<Record<keyof typeof FIGURES, number>> & {
  slowest_mode?: string;
  wasm_realtime_by_mode?: Record<string, number>;
  crowd_realtime_by_size?: Record<string, number>;
  highlight_fit_percent_by_lineup?: Record<string, number>;
  highlight_seconds_by_lineup?: Record<string, number>;
};

/** The same readings under a prefix, for the figures that have such a name. */
export function under(
  prefix:
    | 'command'
    | 'first_person'
    | `${'' | 'first_person_'}${'battle' | 'crowd' | 'full_rate' | 'tanks'}`,
  readings: Readings,
): Readings {
  const renamed = Object.entries(readings).map(([key, value]) => [`${prefix}_${key}`, value]);
  return Object.fromEntries(renamed.filter(([key]) => String(key) in FIGURES));
}

/** The value that this share of the samples does not exceed. */
export function quantile(samples: number[], share: number): number {
  const value = samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1];
  if (value === undefined) throw new Error('The bench took no samples.');
  return value;
}

function meets({ atMost = Infinity, atLeast = -Infinity }: Figure, value: number): boolean {
  return value >= atLeast && value <= atMost;
}

function measured(readings: Readings): { key: string; figure: Figure; value: number }[] {
  return Object.entries(FIGURES).flatMap(([key, figure]) => {
    const value = readings[key as keyof typeof FIGURES];
    return value === undefined ? [] : [{ key, figure, value }];
  });
}

/** The names of the figures that miss their budgets. */
export function misses(readings: Readings): string[] {
  return measured(readings)
    .filter(({ figure, value }) => !meets(figure, value))
    .map(({ key }) => key);
}

function shown(value: number): string {
  return value.toLocaleString(
    'en',
    value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}

function verdict(figure: Figure, value: number): string {
  const bound = figure.atMost ?? figure.atLeast;
  if (bound === undefined) return '';
  const budget = `at ${figure.atMost === undefined ? 'least' : 'most'} ${shown(bound)}`;
  return `${meets(figure, value) ? 'meets ' : 'MISSES'} ${budget}`;
}

export function table(readings: Readings): string {
  const row = (label: string, value: number, rest = ''): string =>
    `${label.padEnd(52)}${shown(value).padStart(12)}  ${rest}`.trimEnd();
  const modes = Object.entries(readings.wasm_realtime_by_mode ?? {});
  const crowds = Object.entries(readings.crowd_realtime_by_size ?? {});
  const fits = Object.entries(readings.highlight_fit_percent_by_lineup ?? {});
  const lengths = Object.entries(readings.highlight_seconds_by_lineup ?? {});
  return [
    ...measured(readings).map(({ figure, value }) =>
      row(figure.says, value, verdict(figure, value)),
    ),
    ...modes.map(([mode, value]) => row(`WASM, times real time, ${mode}`, value)),
    ...crowds.map(([size, value]) => row(`WASM, times real time, ${size} creatures`, value)),
    ...fits.map(([lineup, value]) => row(`Highlights that fit, %, ${lineup}`, value)),
    ...lengths.map(([lineup, value]) => row(`Median highlight, s, ${lineup}`, value)),
  ].join('\n');
}
