// The quality tiers, and the governor that picks the best one that holds the frame rate.

export interface Tier {
  /** Drawn pixels for each of the display's own, along a side. */
  scale: number;
  /** The most pixels drawn in all. */
  pixels: number;
  /** Whether edges are smoothed by sampling them four times, or more cheaply by a filter. */
  multisample: boolean;
  /** Multiplies the number of sides of round shapes. */
  detail: number;
  /** The width of the ink around toys, in tiles. Thinner than a pixel, it would break up. */
  outline: number;
}

export const TIERS: readonly [Tier, ...Tier[]] = [
  { scale: 2 / 3, pixels: 450_000, multisample: false, detail: 0.6, outline: 0.034 },
  { scale: 1, pixels: 1_000_000, multisample: false, detail: 1, outline: 0.027 },
  { scale: 1, pixels: 2_100_000, multisample: true, detail: 1, outline: 0.023 },
  { scale: 1, pixels: 5_200_000, multisample: true, detail: 1, outline: 0.023 },
];
export const TOP_TIER = TIERS.length - 1;

/** The frame rate is judged over spells of this many milliseconds. */
const SPELL = 750;
/** Mean milliseconds a frame: above the first is too slow, and below the second leaves room. */
const [SLOW, SMOOTH] = [21, 17.5];
/** A gap this long is a hidden tab or a debugger, not a slow frame. */
const AWAY = 2000;

export class Governor {
  private spent = 0;
  private frames = 0;
  private slowSpells = 0;
  private smoothSpells = 0;
  /** Smooth spells to wait before trying a better tier. It doubles whenever one is given up. */
  private patience = 8;
  /** Where the present run of steps down began. */
  private descent: { tier: number; pace: number } | null = null;
  /** How much slower than 60 Hz the display itself has proved to be. */
  private allowance = 1;

  constructor(public tier: number) {}

  /** Takes the milliseconds since the last frame, and perhaps changes `tier`. */
  time(interval: number): void {
    if (interval > AWAY) return;
    this.spent += interval;
    this.frames++;
    if (this.spent < SPELL) return;
    const pace = this.spent / this.frames / this.allowance;
    this.spent = 0;
    this.frames = 0;
    this.slowSpells = pace > SLOW ? this.slowSpells + 1 : 0;
    this.smoothSpells = pace < SMOOTH ? this.smoothSpells + 1 : 0;
    if (pace <= SLOW) this.descent = null;
    // One slow spell may be a single hiccup.
    if (this.slowSpells >= 2) this.stepDown(pace);
    if (this.smoothSpells >= this.patience && this.tier < TOP_TIER) {
      this.tier++;
      this.smoothSpells = 0;
    }
  }

  private stepDown(pace: number): void {
    this.slowSpells = 0;
    if (this.tier > 0) {
      if (!this.descent) this.patience *= 2;
      this.descent ??= { tier: this.tier, pace };
      this.tier--;
    } else if (this.descent && Math.abs(pace / this.descent.pace - 1) < 0.05) {
      // Drawing less gained nothing, so the display is capped, as in a phone's low-power mode.
      this.allowance *= pace / SMOOTH;
      this.tier = this.descent.tier;
      this.descent = null;
    }
  }
}
