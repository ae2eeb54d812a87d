//! The tables of a frame. A kind, a weapon, a figure or a trim is its place in the catalog.
//!
//! In TypeScript, distances are in tiles (x east, y south, z up), speeds in tiles a second, angles
//! in radians from east toward south, and times in seconds. A colour is an index from 0 to 7.

use super::{
    Act, EndedBy, EventKind, Facing, ForceRow, Gift, Load, MarkerKind, Occupant, Phase,
    ProjectileKind, QuestRow, Stride, Table,
    commander::{ArmyRow, CrewRow, ItemRow, TaskRow},
    objectives::{BuildRow, RacerRow},
    pack::{rows, tables},
    ranks::{ChoiceRow, ReturnRow},
    supply_rows::{AidRow, CalledRow, DropRow, SoldierRow, WareRow},
};
use crate::{
    math::{Angle, Fixed, Ticks},
    world::BodyId,
};

tables! {
    /// What one viewer may see and hear at one tick.
    pub struct Frame {
        /// The state of the match as a whole.
        pub status: Status as Single,
        /// The occupied seats, best first.
        pub seats: Vec<SeatRow> as Rows,
        /// The teams, best first. In free-for-all each seat is a team of one.
        pub teams: Vec<TeamRow> as Rows,
        /// The bodies in sight, and every standing prop.
        pub bodies: Table<BodyRow> as Columns,
        /// What the followed seat carries, in slot order.
        pub weapons: Vec<WeaponRow> as Rows,
        /// Shots, grenades and the like in sight.
        pub projectiles: Table<ProjectileRow> as Columns,
        /// Pads, and dropped weapons in sight.
        pub pickups: Table<PickupRow> as Columns,
        /// The mode's objectives.
        pub markers: Vec<Marker> as Rows,
        /// The mode's gauges, for under the clock.
        pub meters: Vec<Meter> as Rows,
        /// The mode's standing words to this viewer: what to do now.
        pub banners: Vec<Banner> as Rows,
        /// The mode's extra scoreboard columns, a cell per seat.
        pub cells: Vec<ScoreCell> as Rows,
        /// What happened since the last frame. Each is given once.
        pub events: Vec<EventRow> as Rows,
        /// The arena's doors, switches, plates, birds and breakable things. Fog hides only from a
        /// commander that one is broken.
        pub fixtures: Table<FixtureRow> as Columns,
        /// Unseen enemies that a perk marks on the minimap.
        pub blips: Table<Blip> as Columns,
        /// One row in a co-op match, and none in any other.
        pub quest: Vec<QuestRow> as Rows,
        /// The army of the viewer's seat, then its allies'. An observer gets every army.
        pub armies: Vec<ArmyRow> as Rows,
        /// What each of those armies has, and is making.
        pub forces: Vec<ForceRow> as Rows,
        /// What the viewer's army has been told to do. A body's tasks come together, in order.
        pub tasks: Table<TaskRow> as Columns,
        /// What waits in the buildings of the seat's army, or with no seat of every army, in order.
        pub queues: Vec<ItemRow> as Rows,
        /// All that the viewer's army could pay for, with why it cannot now.
        pub offers: Vec<ItemRow> as Rows,
        /// The deposits at the viewer's bases.
        pub crews: Table<CrewRow> as Columns,
        /// The wrecks in sight, in a match in which some army can salvage.
        pub wrecks: Table<WreckRow> as Columns,
        /// The arena's protected areas that shelter a team now.
        pub protected: Vec<ProtectedRow> as Rows,
        /// What the viewer's body could build now, in a mode that lets it.
        pub builds: Vec<BuildRow> as Rows,
        /// In a race, every seat, in order of place.
        pub racers: Vec<RacerRow> as Rows,
        /// What the viewer's seat can do about the chair or the match, where soldiers share an army.
        pub choices: Vec<ChoiceRow> as Rows,
        /// The buildings at which the viewer's soldier can come back.
        pub returns: Vec<ReturnRow> as Rows,
        /// The soldiers who fight beside the viewer's army. With no seat, beside every army.
        pub soldiers: Vec<SoldierRow> as Rows,
        /// What the viewer's soldier might buy, the cheapest first.
        pub wares: Vec<WareRow> as Rows,
        /// What the commander of the viewer's team might drop, in menu order.
        pub aids: Vec<AidRow> as Rows,
        /// The aids that are coming down or scanning: the team's own, and others' in sight.
        pub drops: Vec<DropRow> as Rows,
        /// The units in those soldiers' squads.
        pub called: Table<CalledRow> as Columns,
        /// The unit that the viewer's seat has taken the controls of, if any.
        pub lent: Vec<super::LentRow> as Rows,
        /// The viewer's fog mask. Empty when there is none.
        #[cfg_attr(feature = "ts", tsify(type = "Uint8Array"))]
        pub fog: Vec<u8> as Bytes,
    }
}

rows! {
    /// The state of the match as a whole.
    pub struct Status {
        /// The tick shown.
        pub tick: u32,
        /// The phase. `roundOver` and `over` come only once confirmed.
        pub phase: Phase,
        /// Time left in a countdown or a break between rounds.
        pub wait: Ticks,
        /// Time left on the clock.
        pub clock: Ticks,
        /// The round, from 1, in a mode with rounds.
        pub round: Option<u8>,
        /// The score that wins, or in a mode that counts down, the score each team starts with.
        pub limit: u16,
        /// Whether this is a team match.
        pub teamplay: bool,
        /// The team that won the round or match just ended. None in a draw.
        pub winner: Option<u8>,
        /// What ended that round or match.
        pub ended_by: Option<EndedBy>,
        /// The seat that the viewer plays or follows.
        pub seat: Option<u8>,
        /// The body to look through: that seat's, or while it is fallen, its killer's or a friend's.
        pub eyes: Option<BodyId>,
        /// How far a soldier sees. None when nothing is hidden.
        pub sight: Option<Fixed>,
        /// What the use button would do for the viewer now. Empty when nothing.
        pub prompt: String,
        /// The factor on the distances of the viewer's throws.
        pub throw: Fixed,
        /// Whether `clock` is the time played, because the match has no clock.
        pub untimed: bool,
        /// How far the followed seat's ability has charged, from 0 to 1. None without a kit.
        pub ability: Option<Fixed>,
        /// How near its body is to being able to dodge, from 0 to 1. None while it has no body.
        pub dodge: Option<Fixed>,
        /// Whether the followed seat drives, and by the raw stick: north is ahead, and east a right turn.
        pub tank_steering: bool,
        /// Whether its vehicle would be repaired, were it to stop and hold the reload button.
        pub can_repair: bool,
        /// The vehicle that the use button would climb into, onto or out of.
        pub boards: Option<BodyId>,
        /// The tin that the viewer's team has, in a mode whose soldiers build.
        pub tin: Option<u32>,
        /// Whether the seat that the viewer plays or follows is in a chair.
        pub commands: bool,
    }

    /// A line of the scoreboard.
    pub struct SeatRow {
        /// The seat.
        pub seat: u8,
        /// The name, to be shown as text.
        pub name: String,
        /// The team.
        pub team: u8,
        /// The team's colour.
        pub colour: u8,
        /// Who is at the controls.
        pub occupant: Occupant,
        /// This seat's share of the team's score.
        pub points: i32,
        /// Enemies toppled.
        pub kills: u16,
        /// Times toppled.
        pub deaths: u16,
        /// Kills since last toppled.
        pub streak: u16,
        /// Whether the seat waits for a body. A commander has none, and does not.
        pub fallen: bool,
        /// Time until a fallen seat comes back. None if it must wait for the next round.
        pub respawn: Option<Ticks>,
        /// The seat that toppled a fallen seat.
        pub killer: Option<u8>,
        /// Whether the viewer has fallen, and may choose to watch this seat meanwhile.
        pub watchable: bool,
        /// Whether it is in an army's chair.
        pub commands: bool,
        /// Whether the army that it commands, or fights beside, is out of the match.
        pub out: bool,
        /// The place in the catalog of that army's faction.
        pub faction: Option<u8>,
        /// The place in the catalog of its body's kit, or while it is fallen, of its next one's.
        pub kit: Option<u8>,
        /// The place in the catalog of a bot's temperament.
        pub temperament: Option<u8>,
        /// The place in the catalog of the vehicle that it drives, or will be born in.
        pub vehicle: Option<u8>,
    }

    /// A team's standing.
    pub struct TeamRow {
        /// The team.
        pub team: u8,
        /// The colour's name, or in free-for-all the player's.
        pub name: String,
        /// The colour.
        pub colour: u8,
        /// The score, which is rounds won in a mode with rounds.
        pub score: i32,
        /// Among armies, where it finished, from 1. None while that is open.
        pub place: Option<u8>,
    }

    /// A soldier, a vehicle, a creature, a machine or a breakable prop.
    pub struct BodyRow {
        /// Stays the same for one life.
        pub id: BodyId,
        /// Its place in the catalog's kinds.
        pub kind: u16,
        /// The seat that drives it.
        pub seat: Option<u8>,
        /// The seat that it counts for, or whose army it is in.
        pub owner: Option<u8>,
        /// Its team. Creatures and props have none.
        pub team: Option<u8>,
        /// The team's colour.
        pub colour: Option<u8>,
        /// Whether the viewer knows what its team knows.
        pub friendly: bool,
        /// Position east.
        pub x: Fixed,
        /// Position south.
        pub y: Fixed,
        /// The height of its base.
        pub z: Fixed,
        /// Speed east.
        pub vx: Fixed,
        /// Speed south.
        pub vy: Fixed,
        /// Speed up.
        pub vz: Fixed,
        /// The way that its hull points.
        pub hull: Angle,
        /// The way that it aims, from -π to π.
        pub yaw: Angle,
        /// Aim above level.
        pub pitch: Angle,
        /// Health, which pads can raise past `full_health`.
        pub health: i32,
        /// Health at spawn.
        pub full_health: i32,
        /// What it is doing.
        pub act: Act,
        /// How far through that it is, from 0 to 1.
        pub progress: Fixed,
        /// While it warns or strikes, where the attack lands, or where a rush or a shot heads.
        pub aim_x: Fixed,
        /// The same.
        pub aim_y: Fixed,
        /// How far from there it hurts. For a rush, half the width of the lane. For a drum, its ring.
        pub aim_radius: Fixed,
        /// The weapon that it holds.
        pub weapon: Option<u16>,
        /// How far a reload has come, from 0 to 1.
        pub reload: Option<Fixed>,
        /// How far a throw has been wound up, or a drift has come toward its boost, from 0 to 1.
        pub charge: Option<Fixed>,
        /// Whether it is still protected after spawning.
        pub shielded: bool,
        /// Whether a bush, a decoy or the dark is hiding it from far enemies, or its ambush from all.
        pub concealed: bool,
        /// How far it sees.
        pub sight: Fixed,
        /// Whether it is looking down a scope.
        pub scoped: bool,
        /// Whether it is on fire.
        pub burning: bool,
        /// The body that it is locking onto. Shown to its own team, and to that body.
        pub lock_on: Option<BodyId>,
        /// How far that lock has come, from 0 to 1.
        pub lock: Option<Fixed>,
        /// Its figure. None for the plain one.
        pub figure: Option<u16>,
        /// Its trim. None for the plain one.
        pub trim: Option<u16>,
        /// How far to either side of its aim its next shot may go. 0 without a gun.
        pub spread: Angle,
        /// Whether it has its sights up, with a scope or without.
        pub sighting: bool,
        /// What a worker carries.
        pub load: Option<Load>,
        /// The energy of a friendly caster.
        pub energy: Option<u16>,
        /// How much of its time is left, from 1 to 0, if it runs down.
        pub life: Option<Fixed>,
        /// Whether it is a building or a prop that is out of sight, shown as it was last seen.
        pub remembered: bool,
        /// The place of a soldier's kit in the catalog.
        pub kit: Option<u8>,
        /// How a soldier is moving. In a dodge, `progress` is how far through it is.
        pub stride: Stride,
        /// Whether it is only a copy of its owner. Enemies are given that owner as its `seat`.
        pub decoy: bool,
        /// The place in the catalog of the vehicle that it is, or is the wreck of.
        pub vehicle: Option<u8>,
        /// The vehicle that a soldier rides on.
        pub aboard: Option<BodyId>,
    }

    /// A carried weapon.
    pub struct WeaponRow {
        /// The weapon.
        pub weapon: u16,
        /// Rounds in the magazine, or grenades or mines in hand. None for a knife.
        pub loaded: Option<u16>,
        /// Spare rounds. None when they never run out or do not apply.
        pub reserve: Option<u16>,
        /// Whether it is in the soldier's hands.
        pub held: bool,
        /// Whether it is the one that the throw button would use.
        pub ready_to_throw: bool,
        /// How many it can have loaded, which perks change.
        pub magazine: u16,
    }

    /// Something fired, thrown or laid.
    pub struct ProjectileRow {
        /// Stays the same while it exists.
        pub id: u32,
        /// What it is.
        pub kind: ProjectileKind,
        /// The weapon that it came from.
        pub weapon: u16,
        /// Its owner's colour.
        pub colour: u8,
        /// Position east.
        pub x: Fixed,
        /// Position south.
        pub y: Fixed,
        /// Height.
        pub z: Fixed,
        /// Speed east.
        pub vx: Fixed,
        /// Speed south.
        pub vy: Fixed,
        /// Speed up.
        pub vz: Fixed,
        /// A cloud's radius, or for the owner's team a mine's trigger ring. Otherwise 0.
        pub radius: Fixed,
        /// Time since it appeared.
        pub age: Ticks,
        /// How far a mine has armed, from 0 to 1.
        pub armed: Option<Fixed>,
        /// Whether it is the viewer's team's.
        pub friendly: bool,
        /// The body at the other end of a hook's rope, which may be out of sight.
        pub tether: Option<BodyId>,
    }

    /// A pad, or a weapon on the floor.
    pub struct PickupRow {
        /// Stays the same while it exists.
        pub id: u32,
        /// What it gives.
        pub gives: Gift,
        /// The weapon, if it gives one.
        pub weapon: Option<u16>,
        /// Position east.
        pub x: Fixed,
        /// Position south.
        pub y: Fixed,
        /// Whether it is a pad, which refills.
        pub pad: bool,
        /// How far it has refilled: 1 when it can be taken. None for a pad out of sight.
        pub ready: Option<Fixed>,
    }

    /// An objective, shown in the arena and on the minimap whatever the fog.
    pub struct Marker {
        /// Stays the same while it exists.
        pub id: u32,
        /// What it is.
        pub kind: MarkerKind,
        /// A word or letter to show on it. May be empty.
        pub label: String,
        /// Position east.
        pub x: Fixed,
        /// Position south.
        pub y: Fixed,
        /// Its extent on the floor.
        pub radius: Fixed,
        /// Its owner's colour.
        pub colour: Option<u8>,
        /// A capture or a timer, from 0 to 1.
        pub progress: Option<Fixed>,
        /// The colour of the team that the progress favours.
        pub progress_colour: Option<u8>,
        /// Whether enemies are in it together.
        pub contested: bool,
        /// The body that it rides on.
        pub carrier: Option<BodyId>,
        /// Whether an arrow should point to it from the edge of the screen.
        pub arrow: bool,
    }

    /// A gauge.
    pub struct Meter {
        /// What it measures.
        pub label: String,
        /// How full it is, from 0 to 1.
        pub value: Fixed,
        /// The colour of the team it concerns.
        pub colour: Option<u8>,
        /// A time to count down beside it.
        pub left: Option<Ticks>,
        /// Whether it should alarm.
        pub urgent: bool,
    }

    /// A line that stays on screen while it is true.
    pub struct Banner {
        /// The words. They may hold a player's name, so show them as text.
        pub text: String,
        /// Whether it should alarm.
        pub urgent: bool,
    }

    /// One seat's value in a scoreboard column.
    pub struct ScoreCell {
        /// The column's heading.
        pub column: String,
        /// The seat.
        pub seat: u8,
        /// The value.
        pub value: String,
    }

    /// Something to play a sound or an effect for.
    pub struct EventRow {
        /// The same on every peer and after any rollback.
        pub id: u32,
        /// The tick on which it happened.
        pub tick: u32,
        /// What happened.
        pub kind: EventKind,
        /// Position east.
        pub x: Fixed,
        /// Position south.
        pub y: Fixed,
        /// Height.
        pub z: Fixed,
        /// The direction of a shot, a hit or a fall.
        pub yaw: Angle,
        /// Whether the viewer saw the place. If not, it is only heard, or read in the feed.
        pub seen: bool,
        /// The seat that is credited.
        pub seat: Option<u8>,
        /// The seat whose body it was done to.
        pub target: Option<u8>,
        /// The body that did it, which may be out of sight or gone.
        pub actor: Option<BodyId>,
        /// That body's kind, which may be known though the body is not.
        pub actor_kind: Option<u16>,
        /// The body that it was done to.
        pub victim: Option<BodyId>,
        /// That body's kind.
        pub victim_kind: Option<u16>,
        /// The seat whose army the actor is in, or the one commander who is told.
        pub actor_owner: Option<u8>,
        /// The seat whose army the victim is in.
        pub victim_owner: Option<u8>,
        /// The colour of the target if there is one, else of the seat or team that did it.
        pub colour: Option<u8>,
        /// The weapon that was used or picked up.
        pub weapon: Option<u16>,
        /// What a pickup gave.
        pub gives: Option<Gift>,
        /// Damage done, a blast's radius, or the number counted.
        pub amount: Fixed,
        /// Whether a hit or kill was to the head.
        pub head: bool,
        /// The face of a vehicle that a hit or a glance was to.
        pub facing: Option<Facing>,
        /// A line for the feed, to be shown as text. May be empty.
        pub text: String,
        /// The id of the door, switch, portal or perch that it happened at. May be empty.
        pub prop: String,
    }

    /// A tile that changes. The rows keep their order for the whole match.
    pub struct FixtureRow {
        /// Its place in the arena's `tiles`.
        pub tile: u16,
        /// How far a door is open, or a keypad's code is in.
        pub level: Fixed,
        /// Whether it is out of the way: a door open, or a thing broken.
        pub clear: bool,
        /// Whether a lamp is lit, a switch pulled, a plate down, or birds at home.
        pub on: bool,
        /// Whether a door is locked.
        pub locked: bool,
        /// Whether the viewer's use button would work it now.
        pub usable: bool,
    }

    /// What a fallen unit has left for salvagers.
    pub struct WreckRow {
        /// The body that it was.
        pub id: BodyId,
        /// That body's kind.
        pub kind: u16,
        /// Position east.
        pub x: Fixed,
        /// Position south.
        pub y: Fixed,
        /// The height of the floor.
        pub z: Fixed,
        /// How much of its time is left, from 1 to 0.
        pub left: Fixed,
    }

    /// A protected area that shelters a team.
    pub struct ProtectedRow {
        /// Its place in the arena's `protected`.
        pub area: u8,
        /// The team's colour.
        pub colour: u8,
    }

    /// A mark on the minimap.
    pub struct Blip {
        /// Position east.
        pub x: Fixed,
        /// Position south.
        pub y: Fixed,
    }
}
