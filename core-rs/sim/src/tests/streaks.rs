//! A mode's own rewards for runs of kills.

use super::table::*;
use crate::*;

fn yard(rules: &str) -> Table {
    let open = ".".repeat(40);
    let drawing = format!("{open} {open} ..0{}1.. {open} {open}", ".".repeat(34));
    Table::with("deathmatch", 0, &drawing, |setup| {
        (setup.rules, setup.options.killstreaks) = (rules.into(), true);
        adding("vehicles = true\n")(setup);
    })
}

#[test]
fn a_mode_chooses_its_rewards_for_each_ruleset() {
    let rewards = |rules| {
        let mut table = yard(rules);
        while table.world.seat(0).kills < 9 {
            table.until(|table| table.stands(1) && !table.body(1).shield.is_running());
            table.topple(&[(0, 1)]);
        }
        let lines = table.heard(0, EventKind::Streak).into_iter().map(|it| it.text);
        lines.map(|it| it.replace("P0 has ", "").replace(" in a row", "")).collect::<Vec<_>>()
    };
    assert_eq!(rewards("arsenal"), ["3: Smoke", "5: Grenade", "7: Paper plane"]);
    assert_eq!(rewards("armour"), ["2: Smoke", "4: Artillery", "6: Paper plane", "9: Bomb"]);
}

#[test]
fn artillery_marks_where_it_is_thrown_and_then_pounds_it() {
    let mut table = yard("arsenal");
    table.put(1, at(18, 2));
    table.give(0, "artillery");
    table.aim(0, 1);
    table.press(0, Buttons::THROW, 60);
    let mark = table.frame(1).markers.remove(0);
    assert_eq!((mark.kind, mark.x, table.harm_to(1)), (frame::MarkerKind::Danger, at(18, 2).x, 0));
    table.wait(5.0);
    assert!(table.count(EventKind::Blast) == 8 && table.harm_to(1) > 0);
}

#[test]
fn a_bomb_shows_how_far_it_will_reach_and_a_grenade_does_not() {
    let reaches = |weapon| {
        let mut table = yard("arsenal");
        table.put(1, at(12, 2));
        table.give(0, weapon);
        table.aim(0, 1);
        table.press(0, Buttons::THROW, 60);
        table.wait(0.5);
        table.frame(1).markers.iter().map(|it| it.radius).collect::<Vec<_>>()
    };
    assert_eq!((reaches("bomb"), reaches("grenade")), (vec![Fixed::ratio(13, 2)], vec![]));
}
