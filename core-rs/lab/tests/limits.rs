//! Keeps TypeScript's copy of the engine's limits true. The page and the relay need them before any
//! engine has loaded, so they are a committed file, which this test rewrites when it is stale.

use sim::{Name, Order, SEATS, TICK_RATE};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../workers/sim/src/limits.ts");

/// The most seats in any listed mode of co-op, or of the other sort.
fn most_seats(coop: bool) -> usize {
    let modes = sim::catalog().modes.into_iter();
    let modes = modes.filter(|mode| mode.listed && mode.coop == coop);
    modes.map(|mode| mode.seats.1.into()).max().unwrap()
}

fn limits() -> String {
    let teams = sim::catalog().modes.into_iter().flat_map(|mode| mode.teams).max().unwrap();
    let limits = [
        ("TICK_RATE", TICK_RATE as usize, "Ticks in a second"),
        ("SEATS", SEATS, "The most seats that the engine takes"),
        ("VERSUS_SEATS", most_seats(false), "The most seats in a listed mode that is not co-op"),
        ("SQUAD_SEATS", most_seats(true), "The most seats in a listed co-op mode"),
        ("MOST_TEAMS", teams.into(), "The most teams in any mode, outside a free-for-all"),
        ("MOST_LIMIT", (*sim::LIMITS.end()).into(), "The highest score limit"),
        ("MOST_SECONDS", (*sim::SECONDS.end()).into(), "The longest clock"),
        ("OBSERVERS", netplay::OBSERVERS, "The most observers in a room"),
        ("HUBS", netplay::HUBS, "How many of a room's earliest members keep a link to everyone"),
        ("NAME_LIMIT", Name::LIMIT, "The most characters in a player's name"),
        ("ORDER_BODIES", Order::MOST_BODIES, "The most bodies in one order"),
        ("ORDERS_A_SECOND", Order::MOST_A_SECOND, "The most orders that a seat gives in a second"),
        ("PACKET_BYTES", netplay::MAX_PACKET, "The largest packet"),
        ("ARENA_BYTES", sim::ARENA_BYTES, "The largest arena file"),
        ("ARENA_NAME_LIMIT", sim::ARENA_NAME_LIMIT, "The most characters in an arena's name"),
        ("REPLAY_BYTES", replay::MAX_BYTES, "The largest replay file"),
        ("REPLAY_TICKS", replay::MAX_TICKS as usize, "The longest replay"),
    ];
    let line = |(name, value, help)| format!("\n/** {help}. */\nexport const {name} = {value};\n");
    let heading = "// The engine's limits. `cargo test -p lab --test limits` writes this file.\n";
    heading.to_owned() + &limits.map(line).concat()
}

#[test]
fn typescript_has_the_engines_limits() {
    let held = std::fs::read_to_string(FILE).unwrap_or_default();
    if !held.lines().eq(limits().lines()) {
        std::fs::write(FILE, limits()).unwrap();
        panic!("{FILE} was out of date, and has been rewritten");
    }
}
