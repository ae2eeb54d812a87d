//! Kits: what each is issued, how its ability charges, and each ability's effect, tell and answer.

use super::table::*;
use crate::{
    frame::{BodyRow, MarkerKind, ProjectileKind, Stride},
    *,
};

const FIELD: &str = "
    ....................
    ....................
    ....................
    ....................
    ....0......1........
    ....................
    ....................
    ....................
    ....................";

fn kit(name: &str) -> Option<KitId> {
    Some(shipped().kits.named(name).unwrap())
}

/// Seat 0 has the kit, and faces east.
fn issued(name: &str, drawing: &str) -> Table {
    Table::with("deathmatch", 2, drawing, |setup| setup.players[0].loadout.kit = kit(name))
}

fn choose(table: &mut Table, name: &str) {
    table.command(0, Command::Loadout(Loadout { kit: kit(name), ..Loadout::default() }));
}

fn use_ability(table: &mut Table) {
    table.press(0, Buttons::ABILITY, 1);
}

fn charge(table: &Table) -> f32 {
    decimal(table.frame(0).status.ability.unwrap())
}

/// Has seat 1 fire at the one machine until it is wrecked, and gives the seconds that it took.
fn wreck_machine(table: &mut Table) -> f32 {
    let yaw = Angle::of(table.world.machines()[0].at - table.body(1).at);
    table.input(1).set_aim(yaw, Angle::ZERO);
    table.input(1).buttons = Buttons::FIRE;
    let took = table.until(|table| table.world.machines().is_empty());
    table.input(1).buttons = Buttons::default();
    took
}

#[test]
fn each_kit_has_its_own_gun_which_topples_and_is_never_dropped() {
    let catalog = catalog();
    assert_eq!(catalog.kits[0].id, "guardian");
    for (place, info) in (0..).zip(&catalog.kits) {
        let mut table = issued(&info.id, "0..1");
        assert_eq!(table.holds(0), catalog.weapons[usize::from(info.gun)].id);
        assert_eq!((table.inventory(0).weapons.len(), table.row(0).kit), (2, Some(place)));
        assert_eq!(catalog.kits.iter().filter(|other| other.gun == info.gun).count(), 1);
        table.input(0).buttons = Buttons::FIRE;
        assert!(table.until(|table| !table.stands(1)) < 4.0, "{}", info.id);
        table.topple(&[(1, 0)]);
        assert!(table.world.pickups.is_empty(), "{}", info.id);
    }
}

#[test]
fn kits_are_off_by_choice_in_one_shot_and_in_gun_game() {
    let no_kits: fn(&mut Setup) = |setup| setup.options.no_kits = true;
    for (mode, change) in [("deathmatch", no_kits), ("deathmatch", one_shot), ("gun-game", |_| ())]
    {
        let mut table = Table::with(mode, 0, FIELD, |setup| {
            setup.players[0].loadout.kit = kit("engineer");
            change(setup);
        });
        use_ability(&mut table);
        assert_eq!(table.holds(0), table.holds(1));
        assert_eq!((table.row(0).kit, table.frame(0).status.ability), (None, None));
        assert_eq!(table.count(EventKind::Ability), 0);
    }
}

#[test]
fn a_new_kit_comes_at_once_while_protected_and_otherwise_with_the_next_life() {
    let mut table = issued("guardian", FIELD);
    choose(&mut table, "raider");
    assert_eq!(table.holds(0), "pistol");
    table.topple(&[(1, 0)]);
    table.until(|table| table.stands(0));
    use_ability(&mut table);
    assert_eq!((table.holds(0), table.count(EventKind::Ability)), ("blunderbuss", 0));
    choose(&mut table, "spotter");
    assert_eq!((table.holds(0), table.inventory(0).weapons.len()), ("long-rifle", 2));
}

#[test]
fn bots_are_dealt_different_kits_unless_one_is_named() {
    let mut setup = Setup { bots: bots(6, "easy"), ..bot_match("deathmatch", 0, 3) };
    setup.bots[0].kit = kit("raider");
    let table = Table::of(setup);
    let kits: std::collections::BTreeSet<_> = (0..6).map(|it| table.inventory(it).kit).collect();
    assert_eq!((kits.len(), table.inventory(0).kit), (6, kit("raider")));
}

#[test]
fn an_ability_charges_with_time_and_damage_and_a_fall_does_not_fill_it() {
    let recharge = decimal(shipped()[kit("guardian").unwrap()].ability.recharge.as_seconds());
    let mut table = issued("guardian", FIELD);
    use_ability(&mut table);
    use_ability(&mut table);
    assert_eq!(table.count(EventKind::Ability), 1);
    table.topple(&[(0, 1)]);
    assert_about(charge(&table) * recharge, 4.0, 0.2);
    table.topple(&[(1, 0)]);
    table.until(|table| table.stands(0));
    assert_about(table.until(|table| charge(table) == 1.0), recharge - 4.0, 0.2);
    assert_eq!([0, 1].map(|seat| table.heard(seat, EventKind::Charged).len()), [1, 0]);
}

#[test]
fn a_shield_stops_shots_from_the_front_but_not_its_bearers_or_a_flankers() {
    let mut table = issued("guardian", FIELD);
    use_ability(&mut table);
    table.shoot(1, 0);
    table.shoot(0, 1);
    assert_eq!((table.harm_to(0), table.heard(1, EventKind::Clang).len()), (0, 1));
    assert!(table.harm_to(1) > 0);
    table.put(1, at(4, 8));
    table.shoot(1, 0);
    assert!(table.harm_to(0) > 0);
}

#[test]
fn a_shield_goes_with_its_bearer_who_cannot_run_until_it_is_gone() {
    let mut table = issued("guardian", FIELD);
    use_ability(&mut table);
    table.input(0).set_aim(Angle::degrees(90), Angle::ZERO);
    table.walk(0, -1, 0);
    table.input(0).buttons = Buttons::RUN;
    table.wait(0.3);
    let gap = table.world.machines()[0].at - table.body(0).at;
    assert_about(decimal(gap.x), 0.0, 0.01);
    assert!(gap.y > Fixed::HALF);
    assert_eq!(table.inventory(0).footwork.stride, Stride::Walking);
    table.until(|table| table.world.machines().is_empty());
    table.tick();
    assert_eq!(table.inventory(0).footwork.stride, Stride::Running);
}

#[test]
fn a_shield_breaks_under_fire_and_falls_with_its_bearer() {
    let mut table = issued("guardian", FIELD);
    use_ability(&mut table);
    assert!(wreck_machine(&mut table) < 3.5);

    let mut table = issued("guardian", FIELD);
    use_ability(&mut table);
    table.topple(&[(1, 0)]);
    table.tick();
    assert!(table.world.machines().is_empty());
}

#[test]
fn a_drum_mends_only_friends_in_its_ring_and_is_heard_through_walls_until_it_is_shot() {
    let mut table = Table::with("deathmatch", 2, "0.....#.3 ..2.1.#.4 .........", |setup| {
        (setup.players[0].loadout.kit, setup.options.vision.shared) = (kit("drummer"), Some(false));
    });
    table.put(1, at(3, 0));
    (0..5).for_each(|seat| table.body_mut(seat).health = 40);
    use_ability(&mut table);
    table.wait(2.0);
    assert_eq!([0, 1, 2, 3, 4].map(|it| table.health(it) > 40), [true, false, true, false, false]);
    assert!(table.heard(3, EventKind::Beat).iter().any(|beat| !beat.seen));
    assert!(wreck_machine(&mut table) < 1.5);
    let health = table.health(2);
    table.wait(1.0);
    assert_eq!(table.health(2), health);
}

#[test]
fn a_grapple_reels_its_owner_to_an_enemy_a_wall_or_the_floor_at_its_range() {
    for (drawing, ends) in [("0.......1...", 7.4), ("0.....#....1", 4.8), ("0..............1", 9.6)]
    {
        let mut table = issued("raider", &format!("{drawing} {}", ".".repeat(drawing.len())));
        use_ability(&mut table);
        let hook = table.frame(0).projectiles[0].clone();
        assert_eq!((hook.kind, hook.tether), (ProjectileKind::Hook, Some(table.body(0).id)));
        assert!(table.until(|table| table.world.projectiles.is_empty()) < 1.0, "{drawing}");
        assert_about(decimal(table.body(0).at.x), ends, 0.7);
        assert_eq!(table.harm_to(1) > 0, drawing.contains("1."));
    }
}

#[test]
fn a_dodge_shakes_a_hook_off_and_low_cover_snags_its_owner() {
    let mut table = issued("raider", FIELD);
    use_ability(&mut table);
    table.until(|table| table.count(EventKind::Latch) == 1);
    table.press(1, Buttons::DODGE, 1);
    table.wait(0.5);
    assert!(table.world.projectiles.is_empty() && table.body(0).at.x < Fixed::whole(6));

    let mut table = issued("raider", "0..c....1 .........");
    use_ability(&mut table);
    assert!(table.until(|table| table.world.projectiles.is_empty()) < 0.6);
    assert!(table.body(0).at.x < Fixed::whole(3));
}

#[test]
fn a_decoy_passes_for_its_owner_who_is_hidden_until_it_fires() {
    let mut table = issued("trickster", FIELD);
    table.input(0).set_aim(Angle::degrees(-90), Angle::ZERO);
    use_ability(&mut table);
    table.wait(0.4);
    let named = |table: &Table, viewer| -> Vec<BodyRow> {
        table.frame(viewer).bodies.into_iter().filter(|row| row.seat == Some(0)).collect()
    };
    let (copies, real) = (named(&table, 1), named(&table, 0));
    let ([copy], [real]) = (&copies[..], &real[..]) else { panic!("each should see one") };
    assert!(copy.decoy && !real.decoy && copy.y < real.y - Fixed::ONE);
    let looks = |it: &BodyRow| (it.kind, it.weapon, it.kit, it.health, it.colour);
    assert_eq!(looks(copy), looks(real));
    table.press(0, Buttons::FIRE, 1);
    assert_eq!(named(&table, 1).len(), 2);
    table.until(|table| table.world.machines().is_empty());
    assert_eq!(table.count(EventKind::Blast), 0);
}

#[test]
fn a_decoy_bursts_on_whoever_shoots_it_up_close_and_counts_as_no_kill() {
    let mut table = issued("trickster", FIELD);
    use_ability(&mut table);
    table.wait(0.7);
    wreck_machine(&mut table);
    assert!(table.harm_to(1) > 0);
    assert_eq!(table.row(1).kills, 0);
}

#[test]
fn creatures_chase_a_decoy() {
    let mut table = Table::with("survival", 1, &FIELD.replacen('.', "A", 1), |setup| {
        setup.players[0].loadout.kit = kit("trickster");
    });
    table.put(1, at(0, 8));
    table.loose("robot", at(9, 0));
    use_ability(&mut table);
    table.put(0, at(0, 7));
    table.wait(2.5);
    assert!(table.world.creatures()[0].at.x > Fixed::whole(10), "the soldiers are to the west");
}

#[test]
fn a_turret_unfolds_before_it_fires_and_runs_down_or_is_wrecked() {
    let mut table = issued("engineer", FIELD);
    use_ability(&mut table);
    table.until(|table| !table.heard(1, EventKind::Unfold).is_empty());
    assert!(table.until(|table| table.count(EventKind::Shot) > 0) > 0.8);
    table.until(|table| table.harm_to(1) > 0);
    table.put(1, at(19, 4));
    table.wait(0.5);
    let shots = table.count(EventKind::Shot);
    table.until(|table| table.world.machines().is_empty());
    assert_eq!(table.count(EventKind::Shot), shots);

    let mut table = issued("engineer", FIELD);
    use_ability(&mut table);
    table.until(|table| table.count(EventKind::Unfold) == 1);
    assert!(wreck_machine(&mut table) < 1.5);
}

#[test]
fn a_cannonade_marks_the_enemy_near_the_aim_and_spares_one_who_leaves_its_ring() {
    for leaves in [false, true] {
        let mut table = issued("spotter", FIELD);
        table.input(0).set_aim(Angle::degrees(10), Angle::ZERO);
        use_ability(&mut table);
        let ring = table.frame(1).markers.remove(0);
        assert_eq!((ring.kind, Vec2::new(ring.x, ring.y)), (MarkerKind::Danger, at(11, 4)));
        table.wait(0.25);
        table.walk(1, leaves.into(), 0);
        table.until(|table| table.world.projectiles.is_empty());
        assert_eq!((table.harm_to(1) == 0, table.harm_to(0)), (leaves, 0));
    }
}

#[test]
fn a_cannonade_at_nobody_falls_short_of_a_wall_even_when_aimed_at_the_sky() {
    let mut table = issued("spotter", "0......#..1 ...........");
    table.input(0).set_aim(Angle::ZERO, Angle::degrees(60));
    use_ability(&mut table);
    assert_about(decimal(table.frame(0).markers[0].x), 6.5, 0.1);
}

#[test]
fn a_kit_with_a_gun_for_its_ability_is_refused_by_name() {
    let files = Files::built_in().replacing("kits.toml", "weapon = \"drum\"", "weapon = \"rifle\"");
    let problems = Content::read(&files).err().unwrap();
    assert!(
        problems[0].contains("drummer needs as its ability a weapon of slot 0"),
        "{problems:?}"
    );
}
