use super::table::*;
use crate::*;

fn duel(level: &str, drawing: &str) -> Table {
    Table::with("deathmatch", 0, drawing, last_is_a_bot(level))
}

/// What a seat's bot would do in the next tick.
fn next_input(table: &Table, seat: u8) -> Input {
    let mut world = table.world.clone();
    world.tick += 1;
    let slot = world.soldier_slot(seat).unwrap();
    table.game.with_step(&mut world, &mut Vec::new(), |step| drivers::bots::play(step, slot))
}

#[test]
fn moving_an_unseen_enemy_does_not_change_a_bots_input() {
    for mode in listed_modes().into_iter().filter(|mode| !mode.coop && !mode.commands) {
        let mut setup = bot_match(&mode.id, mode.teams[0], 3);
        // A mortar fires at what its team sees.
        setup.options.vision.shared = Some(false);
        let mut table = Table::of(setup);
        if !table.game.vision.fog {
            continue;
        }
        let (mut unseen_moves, mut seen_changes) = (0, 0);
        for turn in 0..1500 {
            table.tick();
            let bodies = table.world.soldiers().to_vec();
            let (Some(bot), Some(enemy)) =
                (bodies.get(turn / 7 % 3), bodies.get(3 + turn / 21 % 5))
            else {
                continue;
            };
            let silent = !enemy.revealed_for.is_running()
                && !table.inventory(enemy.seat()).reload.is_running();
            if enemy.team == bot.team || !silent || table.world.is_carrier(enemy) {
                continue;
            }
            let sees = |table: &Table| {
                let enemy = table.body(enemy.seat());
                let is_seen_by =
                    |it| table.game.sees_enemy(&table.world, table.game.eye(it), enemy);
                // A gun that lobs is aimed by what its whole team sees, as a person's is.
                let gun = bot.drives.and_then(|it| shipped()[it].gun);
                let has_lookouts = gun.is_some_and(|it| shipped().lobs(it));
                is_seen_by(bot)
                    || has_lookouts
                        && bodies.iter().filter(|it| it.team == bot.team).any(is_seen_by)
                    || table.game.has_on_radar(bot, enemy.at)
            };
            let input = |table: &Table| next_input(table, bot.seat());
            let (saw, before) = (sees(&table), input(&table));
            let spawns = &table.game.arena.spawns;
            table.body_mut(enemy.seat()).at = spawns[turn % spawns.len()];
            if saw || sees(&table) {
                seen_changes += usize::from(input(&table) != before);
            } else {
                assert_eq!(input(&table), before, "{}", mode.id);
                unseen_moves += 1;
            }
            table.body_mut(enemy.seat()).at = enemy.at;
        }
        assert!(unseen_moves > 20, "{}: only {unseen_moves} unseen enemies were moved", mode.id);
        assert!(mode.id != "deathmatch" || seen_changes > 0, "moving a seen enemy should matter");
    }
}

#[test]
fn a_bot_hears_a_shot_and_finds_its_way_through_a_maze() {
    let mut table = duel(
        "hard",
        "0..#.....#....
         ...#..#..#..#.
         .###..#..#..#.
         ......#.....#1",
    );
    table.press(0, Buttons::FIRE, 1);
    assert!(table.until(|table| table.health(0) < 100) < 9.0);
}

#[test]
fn a_bystander_roams_and_never_fires() {
    let mut table = duel("bystander", "0.......... ........... ..........1");
    table.until(|table| table.body(1).at.x < Fixed::whole(4));
    table.wait(20.0);
    assert_eq!(table.inventory(1).uses, 0);
}

#[test]
fn a_bot_ignores_the_protected() {
    let mut table = duel("hard", "0.....1 .......");
    table.body_mut(0).shield = Ticks::seconds(2);
    assert!(table.until(|table| table.inventory(1).uses > 0) > 2.0);
}

#[test]
fn up_to_normal_a_bot_holds_fire_beyond_a_players_screen_even_with_a_scope() {
    let opens_from = |level| {
        let mut table = duel(level, "0.................1 ...................");
        table.arm(1, "rifle");
        table.until(|table| table.inventory(1).uses > 0);
        table.body(1).at.distance(table.body(0).at)
    };
    for level in ["gentle", "easy", "normal"] {
        assert!(opens_from(level) <= catalog().fire_within, "{level}");
    }
    assert!(opens_from("hard") > catalog().fire_within);
}

#[test]
fn harder_bots_open_fire_sooner() {
    let delay = |level| duel(level, "0.....1 .......").until(|table| table.inventory(1).uses > 0);
    let delays = ["expert", "hard", "normal", "easy", "gentle"].map(delay);
    assert!(delays.is_sorted_by(|a, b| a < b), "{delays:?}");
}

#[test]
fn command_offers_three_levels_that_fight_and_plays_any_other_as_the_nearest() {
    let offered = catalog().levels.into_iter().filter(|it| it.commands && it.fights);
    assert_eq!(offered.map(|it| it.id).collect::<Vec<_>>(), ["easy", "normal", "hard"]);
    let bots = &shipped().bots;
    let orders = |id| bots.generalship(bots.level(id).unwrap().into()).map(|it| it.orders);
    assert_eq!(["gentle", "expert"].map(orders), ["easy", "hard"].map(orders));
    assert_eq!(orders("bystander"), None);
}

#[test]
fn a_bot_collects_a_better_weapon() {
    let mut table = duel("normal", "0#.......... .#..S....... ...........1");
    assert!(table.until(|table| table.holds(1) == "shotgun") < 3.0);
}

#[test]
fn a_bot_reloads_behind_cover() {
    let mut table =
        duel("hard", "............ .......#.... .......#.... 0.......1... ............");
    table.body_mut(0).health = 150;
    table.wait(0.15);
    table.inventory_mut(1).weapons[1].loaded = 0;
    assert!(
        table.until(|table| !table
            .game
            .ground(&table.world)
            .is_clear(table.body(0).at, table.body(1).at))
            < 0.8
    );
}

#[test]
fn a_bot_throws_its_grenade_and_runs_from_one() {
    let yard = "0..........1 ............ ............ ............ ............";
    let mut table = duel("hard", yard);
    table.give(1, "grenade");
    table.until(|table| !table.heard(1, EventKind::Throw).is_empty());
    table.until(|table| !table.heard(1, EventKind::Blast).is_empty());
    let blast = table.heard(1, EventKind::Blast).remove(0);
    assert!(Vec2::new(blast.x, blast.y).is_near(at(0, 0), Fixed::whole(3)));
    assert_eq!(table.health(1), 100);
}

#[test]
fn a_lone_bot_plays_every_objective_to_a_win() {
    let modes = ["hardzone", "territory", "capture", "bacon", "conquest", "vip", "recon"];
    for (mode, limit) in modes.into_iter().zip([25, 75, 3, 10, 100, 3, 20]) {
        let setup = Setup {
            limit: Some(limit),
            players: vec![person("idle", Some(0))],
            bots: bots(1, "normal"),
            ..bot_match(mode, 2, 1)
        };
        let mut table = Table::of(setup);
        table.until(Table::is_over);
        assert_eq!(table.world.outcome(), won_by(1), "{mode}");
    }
}

#[test]
fn a_team_of_bots_shares_out_the_roles_of_capture() {
    use crate::drivers::bots::{Briefing, Role};
    let mut table = Table::of(bot_match("capture", 2, 1));
    let roles = |table: &Table| {
        let bodies = table.world.soldiers().iter().filter(|body| body.team == 0);
        let goal = |(rank, body)| {
            let briefing = Briefing {
                game: &table.game,
                world: &table.world,
                body,
                rank,
                has_bot_mates: true,
                level: table.world.seat(body.seat()).mind.level(shipped()),
            };
            table.game.mode.rules.bot_goal(&briefing).unwrap().role
        };
        bodies.enumerate().map(goal).collect::<Vec<_>>()
    };
    let carry_off_flag = |table: &mut Table, team| {
        let thief = table.world.soldiers().iter().find(|body| body.team == team).unwrap().id;
        let modes::ModeState::Capture(raid) = &mut table.world.mode else { unreachable!() };
        raid.flags[usize::from(1 - team)].carrier = Some(thief);
    };
    assert_eq!(roles(&table), [Role::Take, Role::Take, Role::Take, Role::Defend]);
    carry_off_flag(&mut table, 0);
    assert_eq!(roles(&table)[..3], [Role::Run, Role::Escort, Role::Escort]);
    carry_off_flag(&mut table, 1);
    assert!(roles(&table).contains(&Role::Recover));
}
