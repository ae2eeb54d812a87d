// Turns a match's frames into the notes that a mixer plays, for the speakers or for a video.

import type { ArenaInfo, Catalog, Frame } from '@tinfront/sim-worker';
import { terrainOf } from '@tinfront/sim-worker/terrain';
import { AMBIENT_TICKS, FLOOR_TICKS, hearAmbience, hearFloor } from './ambience';
import type { ArmySounds } from './armies';
import type { Sound, SoundBank } from './bank';
import { BodySounds } from './bodies';
import { beatBetween, hearChanges } from './changes';
import { type Candidate, Crowd } from './crowd';
import { hearEvents } from './events';
import type { Hearing } from './hearing';
import type { Channel, Note } from './mixer';
import { type Camera, type Ears, earsIn, type Heard, hearFrom } from './space';
import type { VehicleSounds } from './vehicles';

type Names = Pick<Catalog, 'kinds' | 'weapons' | 'factions' | 'kits' | 'vehicles'>;

/** A sound from the arena varies in pitch by this share, so that no two are alike. */
const DETUNE = 0.04;
/** Anything fainter is not worth a voice. */
const INAUDIBLE = 0.02;
/** Armies are listened to this many ticks apart, and start at most this many sounds each time. */
const ARMIES = { every: 4, most: 3 };
const ANNOUNCEMENT = { gain: 1, pan: 0, cutoff: null, weight: 4 };

/** Undefined until the sound has been recorded. */
export function noteOf(
  sound: Sound | undefined,
  channel: Channel,
  rate = 1,
  heard: Heard & { weight: number } = ANNOUNCEMENT,
): Note | undefined {
  const buffer = sound?.takes[Math.floor(Math.random() * sound.takes.length)];
  if (!sound || !buffer) return undefined;
  return { ...heard, sound: sound.recording, buffer, rate: rate * (sound.rates[0] ?? 1), channel };
}

export class Listener {
  readonly #bank: SoundBank;
  readonly #arena: ArenaInfo;
  readonly #catalog: Names;
  readonly #onNote: (note: Note) => void;
  readonly #crowd = new Crowd();
  readonly #hearing: Hearing & { ears: Ears };
  readonly #bodies: BodySounds;
  #armies: ArmySounds | undefined;
  #vehicles: VehicleSounds | undefined;
  #loadingVehicles: Promise<void> | undefined;
  #last: Frame | undefined;
  /** The last frame whose bodies were listened to. */
  #visited: Frame | undefined;

  constructor(bank: SoundBank, arena: ArenaInfo, catalog: Names, onNote: (note: Note) => void) {
    this.#bank = bank;
    this.#arena = arena;
    this.#catalog = catalog;
    this.#onNote = onNote;
    const announce = (sound: Sound | undefined, rate?: number): void =>
      this.#play(noteOf(sound, 'effects', rate));
    this.#hearing = {
      ears: { x: 0, y: 0 },
      set: (name) => bank.get(name),
      kind: (place) => bank.get(soundAt(catalog.kinds, place)),
      weapon: (place) => bank.get(soundAt(catalog.weapons, place)),
      ability: (kit = -1) => bank.get(soundAt(catalog.weapons, catalog.kits[kit]?.ability.weapon)),
      announce,
      tally: (volley, at) => volley && this.#crowd.tally(volley, at),
      place: (sound, at, rate = 1) => {
        if (sound?.everywhere) announce(sound, rate);
        else if (sound) this.#crowd.offer(sound, at, rate);
      },
    };
    this.#bodies = new BodySounds(this.#hearing);
  }

  /** Resolves once the sounds of a frame are recorded, and of the creatures or armies to come. */
  async loadFor(frame: Frame): Promise<void> {
    const { quest, bodies, armies } = frame;
    const { set, kind, weapon, ability } = this.#hearing;
    set('match');
    if (armies.length > 0) {
      const { ArmySounds } = await import('./armies');
      this.#armies ??= new ArmySounds(this.#hearing, this.#catalog.kinds);
      this.#armies.want(frame, this.#catalog.factions);
    }
    if (bodies.some(({ vehicle }) => vehicle !== undefined)) await this.#loadVehicles();
    for (const [place, { tier }] of this.#catalog.kinds.entries())
      if (tier && quest.length > 0) kind(place);
    for (const body of bodies) {
      kind(body.kind);
      weapon(body.weapon);
    }
    for (const { kit } of frame.seats) if (kit !== undefined) ability(kit);
    return this.#bank.recorded();
  }

  /** Call with every frame. The same frame twice is heard once. Without a camera, as from above. */
  hear(frame: Frame, camera?: Camera): void {
    const [before, hearing] = [this.#last, this.#hearing];
    if (frame === before) return;
    this.#last = frame;
    hearing.ears = earsIn(frame, camera) ?? hearing.ears;
    this.#crowd.begin(hearing.ears, frame.status.tick);
    hearEvents(frame, hearing);
    const beat = before && beatBetween(before, frame);
    const crowded = frame.armies.length > 0;
    const isDue = !crowded || !beat || beat(ARMIES.every);
    if (isDue) {
      this.#bodies.hear(frame, beat && this.#visited && beatBetween(this.#visited, frame));
      this.#visited = frame;
    }
    this.#armies?.hear(frame, beat);
    if (this.#bodies.sawVehicle) void this.#loadVehicles();
    this.#vehicles?.hear(frame, beat);
    if (beat) {
      hearChanges(before, frame, beat, hearing);
      if (beat(AMBIENT_TICKS)) hearAmbience(this.#arena, frame, hearing);
      if (this.#bodies.sawVehicle && beat(FLOOR_TICKS)) hearFloor(this.#arena, frame, hearing);
      this.#crowd.offerVolleys(beat);
    }
    // One's own gun must not wait for the armies' beat.
    if (isDue || frame.status.eyes !== undefined)
      this.#crowd.end((sound) => this.#playFrom(sound, frame), crowded ? ARMIES.most : undefined);
  }

  /** Keeps the next frame from being heard as following on from the last. */
  forget(): void {
    this.#last = undefined;
  }

  /** The game is whole without their sounds, so a failed download is let be. */
  #loadVehicles(): Promise<void> {
    this.#loadingVehicles ??= import('./vehicles').then(
      ({ VehicleSounds }) => {
        this.#vehicles = new VehicleSounds(this.#hearing, this.#catalog.vehicles);
      },
      () => {},
    );
    return this.#loadingVehicles;
  }

  #playFrom(candidate: Candidate, { fixtures, armies, status }: Frame): void {
    const { ears } = this.#hearing;
    const { sound, rate } = candidate;
    const heard = hearFrom(
      ears,
      candidate,
      // A commander listens from above the walls.
      (armies.length === 0 || status.eyes !== undefined) &&
        terrainOf(this.#arena, fixtures).isWalledOff(ears, candidate),
    );
    const gain = heard.gain * candidate.gain;
    if (gain < INAUDIBLE) return;
    const detuned = rate * (1 + DETUNE * (2 * Math.random() - 1));
    this.#play(noteOf(sound, 'effects', detuned, { ...heard, gain, weight: gain * sound.weight }));
  }

  #play(note: Note | undefined): void {
    if (note) this.#onNote(note);
  }
}

function soundAt(list: readonly { sound: string }[], place: number | undefined): string {
  return (place !== undefined && list[place]?.sound) || 'default';
}
