//! Content belongs to the match: each plays by its own, and refuses the ids of any other.

use super::table::*;
use crate::{content::PerkId, *};
use std::sync::Arc;

/// Soldiers start with a new gun, whose name moves the id of every other weapon along.
fn with_an_air_gun() -> Arc<Content> {
    let gun = r#"[air-gun]
        name = "Air gun"
        slot = 2
        damage = 60
        range = 20
        best_at = 6
        interval = 0.3
        action.gun = { speed = 50, pellets = 1, spread = 0 }"#;
    let perk = "[zeal]\nname = 'Zeal'\ntimes = { speed = 1.1, taken = 1.1 }";
    let files = Files::built_in()
        .appending("weapons.toml", gun)
        .appending("perks.toml", perk)
        .replacing("rulesets.toml", "\"pistol\"", "\"air-gun\"")
        .replacing("modes/deathmatch.toml", "seconds = 600", "seconds = 100");
    Content::read(&files).unwrap()
}

fn deathmatch(content: &Arc<Content>) -> Table {
    let mut setup = bot_match("deathmatch", 0, 3);
    setup.options.no_kits = true;
    Table::playing(Game::with_content(setup, content.clone()).unwrap())
}

fn zeal(content: &Content) -> Loadout {
    Loadout { perks: Perks::of(content.perks.named("zeal")), ..Loadout::default() }
}

#[test]
fn two_matches_with_different_content_take_turns_and_each_plays_as_it_would_alone() {
    let contents = [Content::built_in(), with_an_air_gun()];
    let mut tables = contents.each_ref().map(deathmatch);
    assert_eq!(tables.each_ref().map(|table| table.holds(0)), ["pistol", "air-gun"]);
    assert_eq!(tables.each_ref().map(|table| table.game.clock), [600, 100].map(Ticks::seconds));
    for _ in 0..20 * TICK_RATE {
        tables.iter_mut().for_each(Table::tick);
    }
    for (table, gun) in tables.iter().zip(["pistol", "air-gun"]) {
        let content = table.game.content();
        let kills = table.events.iter().filter(|event| event.is_fall());
        assert!(kills.filter_map(|kill| kill.with).any(|it| content.supply_name(it) == gun));
        let mut alone = deathmatch(content);
        alone.wait(20.0);
        assert_eq!(alone.world.checksum(), table.world.checksum());
    }
    assert_ne!(tables[0].world.checksum(), tables[1].world.checksum());
}

#[test]
fn a_setup_with_an_id_of_other_content_is_refused() {
    let other = with_an_air_gun();
    let changes: [&dyn Fn(&mut Setup); 6] = [
        &|setup| setup.bots[0].faction = Some(Id::at(99)),
        &|setup| setup.players[0].loadout = zeal(&other),
        &|setup| setup.players[0].loadout.figure = Some(Id::at(99)),
        &|setup| setup.bots[0].perks = Some(zeal(&other).perks),
        &|setup| setup.options.coop.twist = Some(Id::at(99)),
        &|setup| {
            setup.options.coop.from =
                Some(Checkpoint { weapons: vec![Id::at(99)], ..Checkpoint::default() });
        },
    ];
    for change in changes {
        let (players, bots) = (vec![person("a", None)], bots(1, "easy"));
        let mut setup = Setup { players, bots, ..bot_match("survival", 1, 1) };
        assert!(Game::new(setup.clone()).is_ok());
        change(&mut setup);
        assert!(matches!(Game::new(setup), Err(SetupError::ForeignId)));
    }
}

#[test]
fn a_loadout_and_a_snapshot_with_an_id_of_other_content_are_refused() {
    let other = with_an_air_gun();
    let mut table = Table::new("0...1");
    let mut theirs =
        Table::playing(Game::with_content(table.game.setup().clone(), other.clone()).unwrap());
    for table in [&mut table, &mut theirs] {
        table.command(0, Command::Loadout(zeal(&other)));
    }
    assert_eq!(table.world.seat(0).loadout, table.game.setup().players[0].loadout);
    assert_eq!(theirs.world.seat(0).loadout, zeal(&other));
    assert!(theirs.game.restore(&theirs.world.to_bytes()).is_ok());
    assert!(table.game.restore(&table.world.to_bytes()).is_ok());
    table.world.seat_mut(0).loadout = zeal(&other);
    assert!(table.game.restore(&table.world.to_bytes()).is_err());
}

#[test]
fn an_id_is_one_byte_in_binary_and_has_a_name_only_in_its_own_content() {
    let other = with_an_air_gun();
    let id = other.perks.named("zeal").unwrap();
    let read = || toml::Value::from("zeal").try_into::<PerkId>().map_err(|it| it.to_string());
    assert_eq!(postcard::to_allocvec(&id).unwrap(), [25]);
    assert_eq!(other.with_names(|| toml::Value::try_from(id)), Ok("zeal".into()));
    assert_eq!(other.with_names(read), Ok(id));
    assert!(shipped().with_names(read).unwrap_err().contains("there is no perk \"zeal\""));
    assert!(read().unwrap_err().contains("only inside Content::with_names"));
}
