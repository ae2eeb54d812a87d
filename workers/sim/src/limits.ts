// The engine's limits. `cargo test -p lab --test limits` writes this file.

/** Ticks in a second. */
export const TICK_RATE = 60;

/** The most seats that the engine takes. */
export const SEATS = 16;

/** The most seats in a listed mode that is not co-op. */
export const VERSUS_SEATS = 16;

/** The most seats in a listed co-op mode. */
export const SQUAD_SEATS = 4;

/** The most teams in any mode, outside a free-for-all. */
export const MOST_TEAMS = 4;

/** The highest score limit. */
export const MOST_LIMIT = 999;

/** The longest clock. */
export const MOST_SECONDS = 3600;

/** The most observers in a room. */
export const OBSERVERS = 8;

/** How many of a room's earliest members keep a link to everyone. */
export const HUBS = 4;

/** The most characters in a player's name. */
export const NAME_LIMIT = 24;

/** The most bodies in one order. */
export const ORDER_BODIES = 1500;

/** The most orders that a seat gives in a second. */
export const ORDERS_A_SECOND = 30;

/** The largest packet. */
export const PACKET_BYTES = 16383;

/** The largest arena file. */
export const ARENA_BYTES = 262144;

/** The most characters in an arena's name. */
export const ARENA_NAME_LIMIT = 24;

/** The largest replay file. */
export const REPLAY_BYTES = 8388608;

/** The longest replay. */
export const REPLAY_TICKS = 432000;
