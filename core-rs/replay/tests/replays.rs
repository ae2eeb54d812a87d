//! Replays play back to the recorded world, and a spoiled file is refused with its cause.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use replay::{
    Index, MAX_BYTES, Origin, Playback, PlayerModel, Progress, Recorder, Replay, ReplayError,
};
use sha2::{Digest, Sha256};
use sim::{Bot, Game, Inputs, Name, Player, Setup, World};
use std::sync::LazyLock;

/// Ada, on the player model, against two bots for twelve seconds.
struct Match {
    game: Game,
    world: World,
    recorder: Recorder,
    player: PlayerModel,
}

impl Match {
    fn new() -> Self {
        let arenas = sim::catalog().arenas;
        let arena = arenas.into_iter().find(|it| it.seats == 8 && it.teams.contains(&0)).unwrap();
        let game = Game::new(Setup {
            id: None,
            seed: 1,
            mode: "deathmatch".into(),
            map: arena.id,
            custom_map: None,
            rules: "arsenal".into(),
            teams: 0,
            players: vec![Player {
                name: Name::try_from("Ada".to_owned()).unwrap(),
                team: None,
                ..Player::default()
            }],
            bots: vec![
                Bot {
                    vehicle: None,
                    commands: false,
                    chair_level: None,
                    level: "hard".into(),
                    team: None,
                    perks: None,
                    kit: None,
                    faction: None
                };
                2
            ],
            limit: None,
            seconds: Some(12),
            options: sim::Options::default(),
        })
        .unwrap();
        Self {
            world: game.start(),
            recorder: Recorder::new(&game),
            player: PlayerModel::new(1),
            game,
        }
    }

    /// Plays on to `tick` or to the end, and gives the recording.
    fn play_to(&mut self, tick: u32) -> Vec<u8> {
        self.step_to(tick);
        self.recorder.to_bytes(&self.world)
    }

    fn step_to(&mut self, tick: u32) {
        while self.world.tick() < tick && self.world.outcome().is_none() {
            let mut inputs = Inputs::default();
            inputs[0] = self.player.next();
            self.game.step(&mut self.world, &inputs, &mut Vec::new());
            self.recorder.push(&inputs, &self.world);
        }
    }
}

static WHOLE: LazyLock<Vec<u8>> = LazyLock::new(|| Match::new().play_to(u32::MAX));

fn verify(file: &[u8]) -> Result<World, ReplayError> {
    let mut playback = Playback::new(&Replay::from_bytes(file)?);
    playback.run().map(|()| playback.world().clone())
}

fn indexed(file: &[u8]) -> Index {
    let mut index = Index::new(&Replay::from_bytes(file).unwrap());
    while index.extend(&mut Vec::new()).unwrap() == Progress::Playing {}
    index
}

static INDEX: LazyLock<Index> = LazyLock::new(|| indexed(&WHOLE));

/// The checksum at each tick of the match as it was played.
static CHECKSUMS: LazyLock<Vec<u64>> = LazyLock::new(|| {
    let mut played = Match::new();
    let checksum = |tick| {
        played.step_to(tick);
        played.world.checksum()
    };
    (0..=INDEX.frontier().tick()).map(checksum).collect()
});

fn origin(file: &[u8]) -> Origin {
    Replay::from_bytes(file).unwrap().header().origin
}

/// The whole replay, edited by someone who then mends its length and its seal.
fn forged(edit: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    forged_from(&WHOLE, edit)
}

fn forged_from(file: &[u8], edit: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut file = file[..file.len() - 8].to_vec();
    edit(&mut file);
    let length = file.len() as u32 + 8;
    file[5..9].copy_from_slice(&length.to_be_bytes());
    file.extend_from_slice(&Sha256::digest(&file)[..8]);
    file
}

#[test]
fn a_recording_plays_back_to_the_same_world_wherever_it_stops() {
    let mut played = Match::new();
    for tick in [0, 1, 599, 600, 601, u32::MAX] {
        let file = played.play_to(tick);
        assert!(verify(&file).unwrap() == played.world, "at tick {tick}");
        assert_eq!(Replay::from_bytes(&file).unwrap().header().over, tick == u32::MAX);
    }
}

#[test]
fn a_resumed_recording_ends_as_the_same_file() {
    for tick in [0, 300, 600, 700] {
        let mut played = Match::new();
        let saved = Replay::from_bytes(&played.play_to(tick)).unwrap();
        played.recorder = Recorder::resume(&saved).unwrap();
        assert!(played.play_to(u32::MAX) == *WHOLE, "from tick {tick}");
    }
}

#[test]
fn a_replay_can_start_from_a_snapshot_and_says_so() {
    let mut played = Match::new();
    played.play_to(450);
    played.recorder = Recorder::taking_over(&played.game, &played.world, 0);
    let file = played.play_to(u32::MAX);
    assert_eq!(Replay::from_bytes(&file).unwrap().header().first_tick, 450);
    assert_eq!(origin(&file), Origin { from_snapshot: true, clip: false, taken_seat: Some(0) });
    assert!(origin(&indexed(&file).clip(451, 500).unwrap()).from_snapshot);
    assert!(verify(&file).unwrap() == played.world);
}

#[test]
fn a_clip_carries_its_lead_in_or_a_snapshot_whichever_is_smaller() {
    for (first, last, from_snapshot) in [(0, 300, false), (550, 650, true), (820, 900, true)] {
        let file = INDEX.clip(first, last).unwrap();
        assert_eq!(origin(&file), Origin { from_snapshot, clip: true, taken_seat: None });
        let clip = indexed(&file);
        let header = clip.replay().header();
        assert_eq!((header.first_tick, header.last_tick), (first, last));
        assert_eq!(clip.world_at(first).checksum(), CHECKSUMS[first as usize]);
        let shorter = verify(&clip.clip(first + 10, last - 10).unwrap()).unwrap();
        assert_eq!(shorter.checksum(), CHECKSUMS[last as usize - 10]);
    }
    assert_eq!(INDEX.clip(300, 300), Err(ReplayError::EmptyClip));
    assert_eq!(INDEX.clip(5000, 6000), Err(ReplayError::EmptyClip));
}

#[test]
fn a_clip_of_a_match_in_which_nobody_stirs_needs_no_snapshot() {
    let Match { game, mut world, mut recorder, .. } = Match::new();
    while world.tick() < 800 {
        game.step(&mut world, &Inputs::default(), &mut Vec::new());
        recorder.push(&Inputs::default(), &world);
    }
    let clip = indexed(&recorder.to_bytes(&world)).clip(700, 800).unwrap();
    assert_eq!(Replay::from_bytes(&clip).unwrap().header().first_tick, 700);
    assert!(!origin(&clip).from_snapshot && verify(&clip).unwrap() == world);
}

#[test]
fn a_snapshot_cannot_pass_for_a_true_start() {
    let clip = INDEX.clip(820, 900).unwrap();
    let header = postcard::to_allocvec(Replay::from_bytes(&clip).unwrap().header()).unwrap();
    let unlabelled = forged_from(&clip, |file| file[9 + header.len() - 3] = 0);
    assert_eq!(verify(&unlabelled).err(), Some(ReplayError::Altered));
}

#[test]
fn a_snapshot_that_breaks_the_rules_is_refused() {
    let Match { game, .. } = Match::new();
    let longer = Game::new(Setup { seconds: Some(60), ..game.setup().clone() }).unwrap();
    let world = longer.start();
    let file = Recorder::taking_over(&game, &world, 0).to_bytes(&world);
    let refusal = verify(&file).expect_err("it is refused").to_string();
    assert!(refusal.contains("the clock has too much time"), "{refusal}");
}

#[test]
fn inputs_that_were_not_those_played_are_noticed_at_the_next_checksum() {
    let mut played = Match::new();
    while played.world.outcome().is_none() {
        let mut inputs = Inputs::default();
        inputs[0] = played.player.next();
        played.game.step(&mut played.world, &inputs, &mut Vec::new());
        played.recorder.push(&Inputs::default(), &played.world);
    }
    let file = played.recorder.to_bytes(&played.world);
    assert_eq!(verify(&file).err(), Some(ReplayError::Diverged(600)));
}

#[test]
fn each_kind_of_bad_file_is_named() {
    let refusal = |file: &[u8]| verify(file).expect_err("it is refused");
    assert_eq!(refusal(b"\x89PNG\r\n"), ReplayError::Foreign);
    assert_eq!(refusal(&vec![0; MAX_BYTES + 1]), ReplayError::TooLarge);
    assert_eq!(refusal(&[&WHOLE[..], b"\n"].concat()), ReplayError::Altered);
    assert_eq!(refusal(&forged(|file| file[4] = 2)), ReplayError::NewerFormat(2));
    assert_eq!(refusal(&forged(|file| file[9..17].fill(0))), ReplayError::OtherEngine(0));
    // The last tick is a varint of two bytes, after the engine, the checksum and the first tick.
    let endless = forged(|file| drop(file.splice(26..28, [0xff, 0xff, 0x7f])));
    assert_eq!(refusal(&endless), ReplayError::TooLong);
    let renamed = forged(|file| {
        let name = file.windows(3).position(|bytes| bytes == b"Ada").unwrap();
        file[name..name + 3].copy_from_slice(b"Eve");
    });
    assert!(matches!(refusal(&renamed), ReplayError::Diverged(_)));
}

#[test]
fn every_cut_and_every_altered_byte_is_refused() {
    for length in 4..WHOLE.len() {
        assert_eq!(Replay::from_bytes(&WHOLE[..length]).err(), Some(ReplayError::Cut));
    }
    for place in 0..WHOLE.len() {
        let mut file = WHOLE.clone();
        file[place] ^= 1 << (place % 8);
        assert!(Replay::from_bytes(&file).is_err(), "byte {place}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn seeking_in_any_order_gives_the_checksum_of_straight_play(
        moves in prop::collection::vec((0..CHECKSUMS.len() as u32, 0..40u32), 1..6),
    ) {
        let last = INDEX.frontier().tick();
        for (tick, onward) in moves {
            let mut world = INDEX.world_at(tick);
            prop_assert_eq!(world.checksum(), CHECKSUMS[tick as usize]);
            INDEX.play(&mut world, tick + onward, &mut Vec::new());
            prop_assert_eq!(world.checksum(), CHECKSUMS[last.min(tick + onward) as usize]);
        }
    }

    #[test]
    fn a_resealed_forgery_is_refused_or_reaches_the_true_result(
        place in prop_oneof![17..140usize, 17..WHOLE.len() - 8],
        dropped in 0..3usize,
        added in prop::collection::vec(any::<u8>(), 0..3),
    ) {
        let file = forged(|file| drop(file.splice(place..(place + dropped).min(file.len()), added)));
        if let Ok(world) = verify(&file) {
            prop_assert_eq!(world.checksum(), Replay::from_bytes(&WHOLE).unwrap().header().checksum);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_clip_with_a_spoiled_snapshot_is_refused_or_reaches_the_true_result(
        from_end in 9..250usize,
        flipped in 1..=u8::MAX,
    ) {
        static CLIP: LazyLock<Vec<u8>> = LazyLock::new(|| INDEX.clip(820, 830).unwrap());
        if let Ok(world) = verify(&forged_from(&CLIP, |file| file[CLIP.len() - from_end] ^= flipped)) {
            prop_assert_eq!(world.checksum(), CHECKSUMS[830]);
        }
    }
}
