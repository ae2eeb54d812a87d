// One stay in one room, from knocking to leaving. It joins the replica to the network, the engine
// and the signals that the screens draw.

import { batch, effect, type Signal, signal } from '@preact/signals';
import type { SimClient } from '@tinfront/sim-worker/client';
import { commandPlan, ownFaction } from '../../game/commandPlans';
import type { MatchPlan } from '../../game/plan';
import { settings } from '../../game/settings/settings';
import { shown } from '../../game/shown';
import { suitPlan } from '../../game/suitPlan';
import type { Identity, PeerId } from '../../platform/network/identity';
import { Uplink } from '../../platform/network/uplink';
import { notify } from '../../platform/notices';
import { sound } from '../../view/sound';
import { RoomArena } from './arena';
import { Chat, type Speaker } from './chat';
import { claimTab, type KeptMatch, keepRoom } from './keeping';
import { listingOf } from './listing';
import { LAG_STEP, PROTOCOL, type Wish } from './messages';
import { Play } from './play';
import { codesOf } from './privacy';
import { type Output, Replica } from './replica';
import { isBenched, memberOf, playersOf, replan } from './roster';
import { speakersIn } from './sides';
import { startPlan } from './start';
import type { RoomState } from './state';
import { BENCHED, diagnose, type Trouble } from './trouble';

export interface Arrival {
  code: string;
  watch: boolean;
  /** A room to open under this code: at once if nobody else was in it, else if nobody answers. */
  seed: RoomState | null;
  /** The match that we were playing in it. */
  match?: KeptMatch | null;
}

/** What each part of a room's screens is given. */
export interface RoomProps {
  visit: Visit;
  room: RoomState;
}

/** How long we can be without a host before it is more than a handover. */
const HANDOVER = 5000;

export class Visit {
  /** It changes when the room goes private. */
  readonly code: Signal<string>;
  readonly watch: boolean;
  readonly me: PeerId;
  readonly client: SimClient;
  readonly chat: Chat;
  readonly play: Play;
  readonly uplink: Uplink;
  /** Null until we have been let in. */
  readonly room = signal<RoomState | null>(null);
  /** Null while there is none that we can reach. */
  readonly host = signal<PeerId | null>(null);
  /** Whether others have a host that we cannot reach. */
  readonly cutOff = signal(false);
  /** The host's round trips in milliseconds, if we are a spoke. */
  readonly #hostPings = signal<ReadonlyMap<PeerId, number>>(new Map());
  /** Why we are not in the room. */
  readonly trouble = signal<Trouble | null>(null);
  readonly #replica: Replica;
  readonly #arena = new RoomArena();
  readonly #endings: (() => void)[];
  #seed: RoomState | null;
  readonly #match: KeptMatch | null;
  #lastHost: PeerId | null = null;
  #hostedAt = 0;
  #settling = false;
  #closed = false;

  constructor({ code, watch, seed, match }: Arrival, identity: Identity, client: SimClient) {
    const me = identity.id;
    this.code = signal(code);
    this.watch = watch;
    this.me = me;
    this.client = client;
    this.#seed = seed;
    this.#match = match ?? null;
    const handheld = !matchMedia('(pointer: fine)').matches;
    const { name, loadout, lastCommand } = settings.peek();
    const opened = seed?.members.length === 0 ? seed.plan : undefined;
    const brought = opened?.armies ? opened : lastCommand;
    const faction = ownFaction(commandPlan(client.catalog, brought), client.catalog);
    const profile = {
      name,
      loadout,
      faction,
      commands: opened?.role === 'commander' || undefined,
      watch,
      handheld,
      lag: 0,
      entered: null,
      running: false,
    };
    const replica = new Replica(me, `${PROTOCOL} ${client.engineId}`, profile);
    this.#replica = replica;
    replica.customText = (id) => this.#arena.textOf(id);
    this.uplink = new Uplink(code, identity, {
      up: (id, cameBy) => this.#after(() => replica.linkUp(id, cameBy)),
      down: (id) => this.#after(() => replica.linkDown(id)),
      beat: () => this.#after(() => this.#search()),
      message: (id, payload) => {
        if (typeof payload === 'string') this.#after(() => replica.receive(id, payload));
        else this.play.receive(id, payload);
      },
    });
    this.play = new Play(client, {
      me,
      send: ({ to, reliable, bytes }) => this.uplink.send(to, bytes.slice(), reliable),
      drop: (id) => this.uplink.shun(id),
      changed: () => this.#after(),
      customMap: (id) => this.#arena.play(id),
    });
    this.chat = new Chat({
      me,
      speakers: () => this.speakers(),
      send: (talk, to) => this.#after(() => replica.say(talk, to)),
      now: () => performance.now(),
    });
    this.#endings = [
      effect(() => claimTab(this.code.value, () => this.#close('otherTab'))),
      this.chat.onTalk(() => sound.chat()),
      settings.subscribe(({ name, loadout }) =>
        this.#after(() => {
          replica.profile = { ...replica.profile, name, loadout };
        }),
      ),
    ];
  }

  get hosting(): boolean {
    return this.host.value === this.me;
  }

  /** Our round trip to another member in milliseconds or, where we have no link, the host's. */
  pingOf(id: PeerId): number | undefined {
    if (id === this.me) return undefined;
    return this.uplink.pings.value.get(id) ?? this.#hostPings.value.get(id);
  }

  speakers(): Speaker[] {
    return speakersIn(this.room.value, this.play.holders.value, shown.peek()?.frame.teams);
  }

  /** Changes the room. Only its host can. */
  edit(change: (room: RoomState) => RoomState): void {
    this.#after(() => this.#replica.edit(change));
  }

  wish(wish: Wish): void {
    this.#after(() => this.#replica.wish(wish));
  }

  /** Opens a room under this code, where nobody has answered. */
  found(room: RoomState): void {
    this.#after(() => this.#replica.found(room));
  }

  /** Starts a match, or a rematch, for everyone present. Its plan becomes the room's. */
  start(plan: MatchPlan): void {
    this.edit((room) => startPlan(room, plan, this.#replica.company, this.client.catalog));
  }

  /** Gives up our place. */
  leave(): void {
    if (this.#closed) return;
    this.#after(() => this.#replica.leave());
    keepRoom(null);
    this.#close(null);
  }

  #close(trouble: Trouble | null): void {
    if (this.#closed) return;
    this.#closed = true;
    this.uplink.close();
    for (const end of this.#endings) end();
    batch(() => {
      this.play.close();
      this.room.value = null;
      this.trouble.value = trouble;
    });
  }

  /** Until we are in, works out why not, and opens the room ourselves when that is called for. */
  #search(): void {
    const replica = this.#replica;
    if (replica.room) return;
    const metMember = [...replica.company.values()].some(({ copy }) => copy);
    const search = { ...this.uplink.search, metMember, metOtherVersion: replica.metOtherVersion };
    const trouble = diagnose(search);
    const seed = this.#seed;
    const alone = seed?.members.every(({ id }) => id === this.me);
    if (seed && search.signalling && (alone || trouble === 'empty')) {
      // Others who cannot be found may be playing on, and our recording would be a rival to theirs.
      const kept = alone ? this.#match : null;
      this.play.takeUp(kept);
      replica.found({ ...seed, match: kept && seed.match, term: seed.term + (alone ? 0 : 1) });
    } else {
      this.trouble.value = trouble;
    }
  }

  /** Makes a change, then lets the replica, the engine and the screens catch up with it. */
  #after(change?: () => void): void {
    if (this.#closed) return;
    change?.();
    // Sending can end a link. That must wait its turn, or newer messages would overtake older.
    if (this.#settling) return;
    this.#settling = true;
    try {
      batch(() => this.#settle());
    } finally {
      this.#settling = false;
    }
  }

  #settle(): void {
    const replica = this.#replica;
    replica.edit((room) => {
      const plan = suitPlan(room.plan, this.client.catalog, playersOf(room).length);
      return this.play.withResult(replan(room, plan));
    });
    this.#poll();
    if (!replica.room || this.#closed) return;
    this.play.follow(replica.room, replica.company);
    this.#show(replica.room);
    this.#poll();
  }

  #poll(): void {
    const replica = this.#replica;
    const { entered, running } = this.play;
    const lag = Math.min(255, Math.floor(this.uplink.slowest / LAG_STEP));
    // Should the room have to admit us again, it is as we are now.
    const member = replica.room && memberOf(replica.room, this.me);
    const { faction, commands } = member ?? replica.profile;
    const watch = member?.watching ?? replica.profile.watch;
    replica.profile = { ...replica.profile, entered, running, lag, watch, faction, commands };
    replica.refereeing = this.play.refereeing;
    replica.pings = this.uplink.pings.peek();
    for (const output of replica.poll(this.uplink.now)) this.#act(output);
    this.uplink.switchboard.setHub(replica.isHub);
    this.#hostPings.value = replica.hostPings;
  }

  #act(output: Output): void {
    if (output.kind === 'send') this.uplink.send(output.to, output.wire, true);
    if (output.kind === 'drop') this.uplink.shun(output.peer);
    if (output.kind === 'hangUp') this.uplink.hangUp(output.peer);
    if (output.kind === 'arena') this.#arena.receive(output.text);
    if (output.kind === 'heard') this.chat.hear(output.from, output.talk);
    if (output.kind === 'refused') {
      keepRoom(null);
      this.#close(output.why);
    }
  }

  #show(room: RoomState): void {
    const before = this.room.peek();
    const { host } = this.#replica;
    if (before !== room) {
      this.chat.announceChanges(before, room);
      keepRoom(room);
      const meantToWatch = before ? memberOf(before, this.me)?.watching : this.watch;
      if (!meantToWatch && isBenched(room, this.me)) notify(BENCHED);
    }
    const hostName = host && memberOf(room, host)?.name;
    if (hostName) {
      if (this.#lastHost && host !== this.#lastHost)
        this.chat.announce(`${hostName} is now the host`);
      this.#lastHost = host;
    }
    if (host) this.#hostedAt = this.uplink.now;
    this.cutOff.value = this.uplink.now - this.#hostedAt > HANDOVER;
    this.room.value = room;
    this.host.value = host;
    this.trouble.value = null;
    this.code.value = room.code;
    const hosting = host === this.me;
    const entry = { room: listingOf(this.client.engineId, room), key: room.key };
    this.uplink.list(room.listed && hosting ? entry : null);
    this.uplink.answerTo(codesOf(room, hosting));
  }
}
