use super::table::*;
use crate::{frame::MarkerKind, *};

fn mission(id: &str, change: impl FnOnce(&mut Setup)) -> Table {
    let mut setup = Setup {
        map: id.into(),
        players: vec![person("P0", None)],
        bots: Vec::new(),
        ..bot_match("mission", 1, 1)
    };
    change(&mut setup);
    Table::of(setup)
}

fn from_stage(stage: u16) -> impl FnOnce(&mut Setup) {
    move |setup| setup.options.coop.from = Some(Checkpoint { stage, ..Checkpoint::default() })
}

fn stage(table: &Table) -> u16 {
    let modes::ModeState::Mission(progress) = &table.world.mode else { unreachable!() };
    progress.squad.stage
}

#[test]
fn each_step_of_the_tutorial_waits_for_what_its_hint_says() {
    let mut table = mission("tutorial", |_| ());
    type Deed = fn(&mut Table);
    let steps: [(&str, Deed); 7] = [
        ("{move}", |table| table.put(0, at(9, 4))),
        ("{fire}", |table| {
            while let Some(toy) = table.world.creatures().first() {
                let yaw = Angle::of(toy.at - table.body(0).at);
                table.input(0).set_aim(yaw, Angle::ZERO);
                table.press(0, Buttons::FIRE, 1);
                table.wait(0.5);
            }
        }),
        ("{reload}", |table| table.press(0, Buttons::RELOAD, 1)),
        ("{move}", |table| table.put(0, at(24, 4))),
        ("{throw}", |table| table.press(0, Buttons::THROW, 40)),
        ("{move}", |table| table.put(0, at(36, 4))),
        ("{move}", |table| table.put(0, at(44, 4))),
    ];
    for (number, (control, follow)) in (0..).zip(steps) {
        table.wait(3.0);
        assert_eq!(stage(&table), number);
        assert!(table.frame(0).quest[0].hint.contains(control));
        follow(&mut table);
        assert!(table.until(|table| stage(table) > number) < 5.1);
    }
    assert_eq!(table.world.outcome(), won_by(0));
}

#[test]
fn the_tutorial_cannot_be_failed() {
    let mut table = mission("tutorial", from_stage(6));
    table.until(|table| table.row(0).deaths == 3);
    assert!(!table.is_over() && table.frame(0).status.untimed);
}

#[test]
fn every_stage_can_be_resumed_where_the_last_ended_with_its_gates_open() {
    for (id, crate::content::Mission { stages, .. }) in shipped().missions.iter() {
        for (done, last) in (1..stages.len() as u16).zip(stages) {
            let table = mission(name_of(id), from_stage(done));
            let gates = table.game.stages[..done.into()].iter().flat_map(|rule| &rule.at);
            assert_eq!(stage(&table), done);
            assert!(table.body(0).at.is_near(last.when, Fixed::whole(2)), "{} {done}", name_of(id));
            assert!(gates.into_iter().all(|&gate| table.world.fixtures[gate].on));
        }
    }
}

#[test]
fn the_wagon_rolls_only_with_a_soldier_near_and_no_toy() {
    let mut table = mission("escort", |_| ());
    let rolls = |table: &mut Table| {
        let wagon = |table: &Table| {
            table.frame(0).markers.iter().find(|it| it.kind == MarkerKind::Wagon).unwrap().x
        };
        let before = wagon(table);
        table.wait(0.3);
        wagon(table) > before
    };
    table.put(0, at(0, 12));
    assert!(!rolls(&mut table));
    table.put(0, at(4, 5));
    assert!(rolls(&mut table));
    table.loose("robot", at(7, 5));
    assert!(!rolls(&mut table));
}

#[test]
fn a_mission_is_lost_at_the_clock() {
    let mut table = mission("raid", |setup| setup.seconds = Some(2));
    table.until(Table::is_over);
    assert_eq!(table.world.outcome(), drawn_by(EndedBy::Clock));
}

#[test]
fn a_checkpoint_past_the_last_stage_is_refused() {
    let mut setup = mission("raid", |_| ()).game.setup().clone();
    from_stage(4)(&mut setup);
    let refusal = Game::new(setup).err().unwrap().to_string();
    assert_eq!(refusal, "a checkpoint's stage must be from 0 to 3, not 4");
}
