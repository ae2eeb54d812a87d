//! The kinds that a frame's rows name.

use super::pack::words;

words! {
    /// The phase of a match.
    pub enum Phase { Countdown = "countdown", Playing = "playing", RoundOver = "roundOver", Over = "over" }

    /// What ended a round or match.
    pub enum EndedBy { Goal = "goal", Clock = "clock", Surrender = "surrender" }

    /// Who is at a seat's controls. A bot minds the seat of one who is away.
    pub enum Occupant { Human = "human", Bot = "bot", Away = "away" }

    /// What a pickup gives.
    pub enum Gift { Weapon = "weapon", Health = "health", Ammo = "ammo" }

    /// A kind of [`ProjectileRow`]. A plane flies over a strike's markers; smoke blocks sight.
    /// Flames and rockets are shots, and a lit barrel or canister is a grenade: see its weapon.
    /// A machine is one in flight, still folded.
    pub enum ProjectileKind {
        Shot = "shot", Grenade = "grenade", Mine = "mine", Smoke = "smoke", Plane = "plane",
        Blade = "blade", Barrage = "barrage", Machine = "machine", Hook = "hook",
    }

    /// A kind of [`Marker`]. A base is where a flag is carried to, a ring is the edge of the safe
    /// ground, a crown sits on a VIP, danger warns of a blast, a site is a place for a depot, and
    /// a ping is a spot that a commander points out to allies. A ball marks a body that is drawn.
    /// A commander sends soldiers to a mark or against a target, and sees each one's request.
    pub enum MarkerKind {
        Zone = "zone", Flag = "flag", Base = "base", Tag = "tag", Ring = "ring", Crown = "crown",
        Danger = "danger", Goal = "goal", Down = "down", Wagon = "wagon", Site = "site",
        Ping = "ping", Ball = "ball", Beacon = "beacon", Mark = "mark", Target = "target", Request = "request",
    }

    /// A kind of [`EventRow`]. `impact` is a shot meeting scenery and `bounce` a grenade doing so.
    /// `count` is a beat of the countdown. `news` is a plain line for the feed, and `taken`,
    /// `dropped`, `returned`, `scored` and `alarm` are a mode's lines, each with its own sound.
    /// `clang` is a hit on a shield, `open` and `shut` a door setting off,
    /// `switch` a switch or plate, `depart` and `arrive` the ends of a portal or lift, `scatter`
    /// birds, and `lock` a launcher locking onto the target. `warn` starts an attack, `charge` its
    /// rush or leap, and `strike` lands it, with its radius as the amount. `load` is a worker taking
    /// one up. Only one commander is told of `alert`, `refused` and `ready`, and only one team of a
    /// `ping`, of resources `sent` and of a `vote` that is called. `out` is an army's defeat.
    /// `salvage` is a wreck being taken, with the tin and oil that are won as the amount.
    /// `ability` is the use of a kit's, and only its own seat is told that one has `charged`. A
    /// thrown machine lands with an `unfold`, a drum mends with each `beat`, whose amount is its
    /// radius, and a hook bites with a `latch`.
    /// A shell skids off armour with a `glance`. `bump` is a hull meeting another or a wall, with
    /// their closing speed as the amount, and `crush` a vehicle flattening a prop. A soldier climbs
    /// in with `board` and out with `alight`, and a `repair` has the health won as its amount.
    /// A soldier is `marked` a place or a target, is `paid` for following, has `bought` a ware, has
    /// `asked` for an aid, or has `called` so many units, which is none as they leave. An aid is let
    /// go with a `drop`, and has `landed`. The amount of those about an aid is its place.
    pub enum EventKind {
        Shot = "shot", Swing = "swing", Throw = "throw", Dry = "dry", Reload = "reload",
        Reloaded = "reloaded", Draw = "draw", Impact = "impact", Bounce = "bounce", Hit = "hit",
        Kill = "kill", Blast = "blast", Spawn = "spawn", Pickup = "pickup", Count = "count",
        Start = "start", RoundOver = "roundOver", Over = "over", News = "news", Taken = "taken",
        Dropped = "dropped", Returned = "returned", Scored = "scored", Alarm = "alarm",
        Streak = "streak", Open = "open", Shut = "shut",
        Switch = "switch", Depart = "depart", Arrive = "arrive", Scatter = "scatter",
        Lightning = "lightning", Lock = "lock", Wake = "wake", Warn = "warn",
        Charge = "charge", Strike = "strike", Clang = "clang", Load = "load", Salvage = "salvage", Alert = "alert",
        Refused = "refused", Ready = "ready", Ping = "ping", Sent = "sent", Out = "out",
        Ability = "ability", Charged = "charged", Dodge = "dodge", Unfold = "unfold", Beat = "beat",
        Latch = "latch", Glance = "glance", Bump = "bump", Crush = "crush", Board = "board",
        Alight = "alight", Boost = "boost", Repair = "repair", Vote = "vote",
        Marked = "marked", Paid = "paid", Bought = "bought", Asked = "asked", Drop = "drop",
        Landed = "landed", Called = "called",
    }

    /// What a body is doing. It rises as it arrives, wakes or arms, and strikes for longer than an
    /// instant only in a rush or a leap. One that is unwound never stirs. A worker works
    /// as it digs or builds, a building as it makes something, and a vehicle under repair.
    /// No row is `driving`, as a driver is shown as its vehicle.
    pub enum Act {
        Moving = "moving", Rising = "rising", Warning = "warning", Striking = "striking",
        Resting = "resting", Asleep = "asleep", Unwound = "unwound", Working = "working",
        Planned = "planned", Unfinished = "unfinished", Driving = "driving", Riding = "riding",
        Wrecked = "wrecked",
    }

    /// How a soldier is moving. One that is hauled is being reeled in by its hook.
    /// The last three are a vehicle's.
    pub enum Stride {
        Walking = "walking", Running = "running", Dodging = "dodging", Hauled = "hauled",
        Drifting = "drifting", Boosting = "boosting", Spinning = "spinning",
    }

    /// What a [`ChoiceRow`](super::ChoiceRow) offers. Each is also the name of its verb.
    pub enum ChoiceKind {
        TakeChair = "takeChair", LeaveChair = "leaveChair", Oust = "oust", Surrender = "surrender",
    }

    /// A face of a vehicle's armour.
    pub enum Facing { Front = "front", Side = "side", Rear = "rear" }

    /// What a worker carries.
    pub enum Load { Tin = "tin", Oil = "oil" }

    /// What a [`TaskRow`](super::TaskRow) is for. A rally is a building's.
    pub enum TaskKind {
        Move = "move", Attack = "attack", Patrol = "patrol", Hold = "hold", Follow = "follow",
        Gather = "gather", Build = "build", Cast = "cast", Rally = "rally",
    }
}
