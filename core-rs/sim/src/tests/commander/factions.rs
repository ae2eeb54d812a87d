//! How the commander uses what each faction has.

use super::*;
use std::collections::BTreeSet;

fn hard(faction: &str) -> Table {
    Table::of(setup("bookends", 2, &[("hard", faction), (IDLE, "guard")], seed_with("tech")))
}

#[test]
fn with_the_means_it_makes_every_unit_and_building_of_any_faction() {
    for faction in shipped().factions.ids() {
        let (mut table, mut made) = (hard(name_of(faction)), BTreeSet::new());
        // An enemy that shows flyers, and that it dares not attack.
        grant(&mut table, 1, "airfield", (19, 11));
        enlist(&mut table, 1, "colonel", 24, (64, 66));
        while table.world.tick < 8 * MINUTE && !table.is_over() {
            play(&mut table, 5 * TICK_RATE);
            let army = &mut table.world.armies[0];
            (army.tin, army.oil) = (army.tin + 60, army.oil + 60);
            made.extend(table.world.bodies_of_army(0).iter().map(|it| name_of(it.kind)));
        }
        let all = shipped().units_of(faction).chain(shipped().buildings_of(faction)).map(name_of);
        assert_eq!(all.filter(|it| !made.contains(it)).collect::<Vec<_>>(), [""; 0]);
    }
}

#[test]
fn it_casts_every_ability_on_a_knot_of_enemies() {
    for faction in shipped().factions.ids() {
        for id in shipped().units_of(faction) {
            let Some(ability) = &shipped()[id].ability else { continue };
            let mut table = hard(name_of(faction));
            enlist(&mut table, 0, name_of(id), 1, (12, 18));
            let slot = table.world.army_slots(0).end - 1;
            table.world.bodies[slot].orders_mut().unwrap().charge = ability.time_for(ability.takes);
            enlist(&mut table, 1, "umbrella-cart", 8, (18, 17));
            enlist(&mut table, 1, "rifleman", 1, (20, 16));
            let is_cast =
                |it: &Table| it.world.projectiles.iter().any(|it| it.weapon == ability.weapon);
            assert!(table.until(is_cast) < 3.0, "{}", name_of(id));
        }
    }
}

#[test]
fn it_hides_ambushers_and_digs_in_guns_while_it_musters() {
    for (faction, unit, deployed) in
        [("windups", "springer", "boxed-springer"), ("guard", "howitzer", "deployed-howitzer")]
    {
        let mut table = hard(faction);
        enlist(&mut table, 0, unit, 3, (14, 14));
        play(&mut table, 25 * TICK_RATE);
        assert_eq!(own(&table, deployed).count(), 3, "{unit}");
    }
}

#[test]
fn it_does_not_answer_an_enemy_that_is_hidden_in_its_base() {
    let answers = |enemy| {
        let mut table = hard("guard");
        enlist(&mut table, 0, "rifleman", 8, (16, 16));
        enlist(&mut table, 1, enemy, 1, (18, 5));
        play(&mut table, TICK_RATE);
        let goal = |it| if let Some(Verb::AttackMove(to)) = verb_of(it) { Some(to) } else { None };
        own(&table, "rifleman").filter_map(goal).any(|to| to.y < Fixed::whole(10))
    };
    assert_eq!(["springer", "boxed-springer"].map(answers), [true, false]);
}

#[test]
fn it_repairs_a_building_and_rests_the_wounded_by_one() {
    for (faction, patient) in [("guard", "headquarters"), ("windups", "clanger")] {
        let mut table = hard(faction);
        enlist(&mut table, 0, "clanger", i32::from(patient == "clanger"), (20, 20));
        let slot = table.world.slot_of(own(&table, patient).next().unwrap().id).unwrap();
        table.world.bodies[slot].health /= 2;
        let hurt = table.world.bodies[slot].health;
        play(&mut table, 25 * TICK_RATE);
        assert!(own(&table, patient).next().unwrap().health > hurt + 30, "{patient}");
    }
}

#[test]
fn its_flyers_raid_workers_while_its_army_musters() {
    let mut table = hard("windups");
    enlist(&mut table, 0, "flitter", 1, (70, 66));
    play(&mut table, TICK_RATE);
    enlist(&mut table, 0, "flitter", 5, (14, 14));
    play(&mut table, 70 * TICK_RATE);
    assert!(
        table.world.bodies_of_army(1).iter().filter(|it| it.kind == kind("sapper")).count() < 4
    );
}
