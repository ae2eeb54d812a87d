//! Plays whole matches over a simulated network, and measures what the players would have felt.

mod ball;
mod churn;
mod latecomer;
mod orders;
mod shooter;

use crate::files;
use crate::options::MatchOptions;
use crate::report::Report;
use anyhow::{Result, ensure};
use churn::Churn;
use clap::Args;
use netplay::virtual_room::{Conditions, Peer, VirtualRoom};
use netplay::{Millis, Output, PeerId};
use replay::{Playback, Replay};
use serde_json::json;
use sim::{Game, SEATS, Setup, TICK_RATE};
use std::{cell::Cell, path::PathBuf, rc::Rc};

const USUAL_PLAYERS: u8 = 8;
const USUAL_SECONDS: u16 = 60;
/// A score that the clock comes well before.
const OUT_OF_REACH: u16 = 999;
const LONGEST_DELAY: f64 = 5000.0;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    game: MatchOptions,
    /// The number of people, each on the player model [default: 8, or as many as the match seats]
    #[arg(long)]
    players: Option<usize>,
    /// The round trip between any two, in milliseconds.
    #[arg(long, default_value_t = 100.0)]
    rtt: f64,
    /// How far each packet's delay varies either way, in milliseconds.
    #[arg(long, default_value_t = 20.0)]
    jitter: f64,
    /// Packets lost each way: 5, 5% and 0.05 are the same.
    #[arg(long, default_value = "5%", value_parser = share)]
    loss: f64,
    /// Packets that arrive twice, written like the loss.
    #[arg(long, default_value = "0", value_parser = share)]
    duplication: f64,
    /// Have people join, reload and leave, and referees crash, every few seconds.
    #[arg(long)]
    churn: bool,
    /// Where armies are built up, the units that each starts with beside its workers.
    #[arg(long, default_value_t = 0)]
    troops: u8,
    /// Have the last of the players join only after so many seconds.
    #[arg(long, value_name = "SECONDS", conflicts_with = "churn")]
    late: Option<u16>,
    /// Write what the late player was sent to this file, as JSON.
    #[arg(long, value_name = "FILE", requires = "late")]
    trace: Option<PathBuf>,
    /// How fast a snapshot flows, in KB a second.
    #[arg(long, default_value_t = 250, value_parser = clap::value_parser!(u32).range(1..))]
    link: u32,
    /// Also compare a scripted shooter's hit rate as referee and as guest.
    #[arg(long)]
    shooter: bool,
    /// The number of matches, with seeds counting up from --seed.
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    matches: u32,
}

fn share(text: &str) -> Result<f64> {
    let number: f64 = text.trim_end_matches('%').parse()?;
    let share = if text.ends_with('%') || number >= 1.0 { number / 100.0 } else { number };
    ensure!((0.0..1.0).contains(&share), "it must be at least 0% and under 100%");
    Ok(share)
}

/// Totals and worst cases over all the matches.
#[derive(Default)]
struct Figures {
    desyncs: usize,
    guest_down: f64,
    guest_up: f64,
    referee_up: f64,
    longest_freeze: Millis,
    handovers: Vec<Millis>,
    slowest_join: Option<Millis>,
    predicted_hits: u32,
    taken_back: u32,
    /// The most ticks from giving an order to seeing it taken.
    slowest_order: Rc<Cell<u32>>,
}

pub fn run(options: &Options) -> Result<Report> {
    let Options { rtt, jitter, loss, duplication, .. } = *options;
    let usual = Game::new(MatchOptions { bots: None, ..options.game.clone() }.setup(0)?)?;
    let players = options.players.unwrap_or(usual.room().min(USUAL_PLAYERS).into());
    ensure!(!options.shooter || !usual.is_commanded(), "a commander has no gun for --shooter");
    ensure!((2..=SEATS).contains(&players), "--players must be from 2 to {SEATS}");
    for (name, delay) in [("--rtt", rtt), ("--jitter", jitter)] {
        ensure!((0.0..=LONGEST_DELAY).contains(&delay), "{name} must be from 0 to {LONGEST_DELAY}");
    }
    let conditions = Conditions { rtt, jitter, loss, duplication };
    let mut setup = options.game.setup(players - usize::from(options.late.is_some()))?;
    ensure!(options.troops == 0 || usual.is_commanded(), "--troops is for a mode with bases");
    setup.options.troops = options.troops;
    setup.seconds.get_or_insert(USUAL_SECONDS);
    setup.limit.get_or_insert(OUT_OF_REACH);
    let setups = (0..options.matches)
        .map(|nth| Setup { seed: setup.seed.wrapping_add(nth), ..setup.clone() });

    let mut figures = Figures::default();
    for setup in setups.clone() {
        figures.play(&setup, conditions, options)?;
    }
    let mut fields = json!({
        "matches": options.matches,
        "desyncs": figures.desyncs,
        "guest_down_bytes_per_s": figures.guest_down.round() as u64,
        "guest_up_bytes_per_s": figures.guest_up.round() as u64,
        "referee_up_bytes_per_s": figures.referee_up.round() as u64,
        "longest_freeze_ms": figures.longest_freeze as u64,
        "handovers": figures.handovers.len(),
        "handover_ms": figures.handovers.iter().copied().fold(0.0, f64::max) as u64,
        "predicted_hits": figures.predicted_hits,
        "hits_taken_back": ratio(figures.taken_back, figures.predicted_hits),
    });
    if let Some(took) = figures.slowest_join {
        fields["late_join_ms"] = json!(took as u64);
    }
    if has_only_commanders(&usual) && !options.churn {
        fields["order_shows_after_ticks"] = json!(figures.slowest_order.get());
    }
    if ball::is_in(&usual) && !options.churn {
        fields["ball_jumps"] = ball::jumps(setups.clone(), conditions)?;
    }
    if options.shooter {
        let referee = shooter::play(setups.clone(), shooter::SHOOTER, conditions)?;
        let guest = shooter::play(setups, PeerId(1), conditions)?;
        fields["shooter"] = json!({
            "shots": guest.shots,
            "hit_rate_as_referee": ratio(referee.hits, referee.shots),
            "hit_rate_as_guest": ratio(guest.hits, guest.shots),
            "hits_taken_back": ratio(guest.taken_back, guest.predicted_hits),
        });
    }
    Ok(Report::new(fields).failing_if(figures.desyncs > 0, "the peers did not stay in step"))
}

fn has_only_commanders(game: &Game) -> bool {
    game.is_commanded() && !game.has_ranks()
}

impl Figures {
    fn play(&mut self, setup: &Setup, conditions: Conditions, options: &Options) -> Result<()> {
        let mut room = VirtualRoom::start(setup, PeerId(0), conditions)?;
        room.set_link_speed(f64::from(options.link) * 1000.0);
        let mut gone = Vec::new();
        if options.churn {
            let churn = Churn::play(&mut room, setup)?;
            self.handovers.extend(churn.handovers);
            gone = churn.gone;
        } else if room.peer(PeerId(0)).session.game().is_some_and(has_only_commanders) {
            for (id, peer) in &mut room.peers {
                let seed = setup.seed.wrapping_mul(SEATS as u32).wrapping_add(id.0 as u32);
                peer.player = orders::timed_commander(seed, self.slowest_order.clone());
            }
        }
        if let Some(seconds) = options.late {
            let took = latecomer::join(&mut room, seconds)?;
            self.slowest_join = Some(took.max(self.slowest_join.unwrap_or_default()));
        }
        let replay = finish(&mut room);
        if let Some(path) = &options.trace {
            files::write(path, latecomer::trace(room.peer(latecomer::ID)).to_string().as_bytes())?;
        }
        let differs = |peer: &&Peer| replay.is_none() || peer.session.recording() != replay;
        self.desyncs += room.peers.values().filter(differs).count();
        room.peers.values().chain(&gone).for_each(|peer| self.count(peer));
        Ok(())
    }

    fn count(&mut self, peer: &Peer) {
        let upset = |news: &&Output| matches!(news, Output::Mended(_) | Output::DropPeer(..));
        self.desyncs += peer.news.iter().filter(upset).count();
        self.longest_freeze = self.longest_freeze.max(peer.longest_freeze);
        self.predicted_hits += peer.session.hits().predicted;
        self.taken_back += peer.session.hits().taken_back;
        self.guest_down = self.guest_down.max(peer.as_guest.down_per_second());
        self.guest_up = self.guest_up.max(peer.as_guest.up_per_second());
        self.referee_up = self.referee_up.max(peer.as_referee.up_per_second());
    }
}

/// Plays to the end, and gives the referee's replay if everyone got there and it verifies.
fn finish(room: &mut VirtualRoom) -> Option<Vec<u8>> {
    let longest = f64::from(replay::MAX_TICKS / TICK_RATE) * 1000.0;
    room.run_until(longest, |room| room.peers.values().any(Peer::is_finished))?;
    room.run_until(60_000.0, VirtualRoom::is_finished)?;
    let bytes = room.peers[&room.referee()?].session.recording()?;
    Playback::new(&Replay::from_bytes(&bytes).ok()?).run().ok()?;
    Some(bytes)
}

/// A share to four places, if there is anything to share.
fn ratio(part: u32, whole: u32) -> Option<f64> {
    (whole > 0).then(|| (f64::from(part) / f64::from(whole) * 1e4).round() / 1e4)
}
