//! What every faction has: its own start, its own things to make, and content that is checked.

use super::field::*;
use crate::content::Item;

fn duel(first: &str, second: &str) -> Table {
    let mut setup = two_people("bookends", 1);
    setup.players[0].faction = Some(faction(first));
    setup.players[1].faction = Some(faction(second));
    Table::of(setup)
}

#[test]
fn each_army_starts_with_its_own_factions_headquarters_and_workers_at_work() {
    let mut field = duel("windups", "magnets");
    let count = |army, name| field.all(army, name).len();
    assert_eq!([count(0, "toy-chest"), count(0, "forager")], [1, 8]);
    assert_eq!([count(1, "power-house"), count(1, "crane")], [1, 8]);
    field.wait(25.0);
    assert!(field.world.armies.iter().all(|army| army.gathered >= 128));
}

#[test]
fn an_army_is_offered_and_sold_only_what_is_its_factions() {
    let mut field = duel("windups", "guard").rich();
    let offers = field.frame(0).offers;
    let kinds: Vec<_> = offers.iter().filter_map(|it| Some(KindId::at(it.kind? as u8))).collect();
    assert!(kinds.contains(&kind("nipper")) && (kinds.len(), offers.len()) == (16, 20));
    let (worker, site) = (field.all(0, "forager")[0], field.world.armies[0].start + corner(5, 0));
    for verb in [train("sapper"), research("weapons-1"), Verb::Build(kind("tent"), site)] {
        field.tell(&[worker], verb);
        assert_eq!((&*field.refusal(), field.purse().1), ("That cannot be made", 5000));
    }
}

#[test]
fn each_faction_can_build_train_and_research_all_eight_eight_and_four_of_its_own() {
    let content = shipped();
    for (id, entry) in content.factions.iter() {
        let drawing = format!("{} ...............u.............................", open(45, 12));
        let mut field = Table::field(&drawing).with_faction(name_of(id)).rich();
        let workers = field.crowd(0, name_of(entry.worker), 2, at(20, 9));
        for (place, building) in (0..).zip(content.buildings_of(id)) {
            let is_a_pump = content[building].building.as_ref().unwrap().pump;
            let site = if is_a_pump { at(15, 12) } else { corner(3 + 5 * place, 4) };
            field.dummy(0, name_of(entry.worker), site + corner(0, -3 - i32::from(is_a_pump)));
            let built = field.build(&workers, name_of(building), site);
            assert_eq!(field.refusal(), "", "{}", name_of(building));
            field.until(|field| field.is_built(built));
        }
        for unit in content.units_of(id) {
            field.tell(&workers, Verb::Train(unit));
        }
        field.until(|field| content.units_of(id).all(|it| !field.all(0, name_of(it)).is_empty()));
        let mut research: Vec<_> = content.research_of(id).collect();
        research.sort_by_key(|&it| content[it].after.is_some());
        for &it in &research {
            field.tell(&workers, Verb::Research(it));
            field.until(|field| field.world.armies[0].has_researched(it));
        }
        let counts =
            [content.buildings_of(id).count(), content.units_of(id).count(), research.len()];
        assert_eq!(counts, [8, 8, 4]);
        let owners = |item| content.factions.ids().filter(|&it| content.sells(it, item)).count();
        assert!(research.iter().all(|&it| owners(Item::Research(it)) == 1));
    }
}

#[test]
fn only_the_guards_workers_repair() {
    for (worker, repairs) in [("sapper", true), ("forager", false), ("crane", false)] {
        let mut field = Table::field(&open(12, 6));
        let (tent, worker) = (field.add(0, "tent", corner(3, 3)), field.add(0, worker, at(6, 3)));
        field.get_mut(tent).health = 100;
        field.tell(&[worker], Verb::Repair(tent));
        field.wait(3.0);
        assert_eq!(field.get(tent).health > 100, repairs);
    }
}

#[test]
fn what_a_faction_names_must_suit_it() {
    let (kinds, weapons) = ("factions/windups/kinds.toml", "factions/windups/weapons.toml");
    let (factions, research) = ("factions.toml", "factions/magnets/research.toml");
    let cases = [
        (factions, "\"forager\"", "\"nipper\"", factions, "windups needs a kind that is a worker"),
        (factions, "\"toy-chest\"", "\"power-house\"", factions, "windups needs a depot of size 4"),
        (kinds, "  \"toy-chest\",\n", "", factions, "windups needs a worker that builds its head"),
        (
            kinds,
            "needs = [\"egg-box\"]",
            "needs = [\"barracks\"]",
            factions,
            "windups needs all that",
        ),
        (
            kinds,
            "needs = [\"egg-box\"]",
            "needs = [\"kite-roost\"]",
            factions,
            "windups needs all that",
        ),
        (
            research,
            "after = \"rivets-1\"",
            "after = \"teeth-1\"",
            factions,
            "magnets needs all that",
        ),
        (kinds, "count = 2", "count = 3", kinds, "nipper needs a supply that its count divides"),
        (
            kinds,
            "only_one = true",
            "only_one = true, count = 2",
            kinds,
            "matron needs a count of 1",
        ),
        (
            kinds,
            "[clanger.attack]\nkind = \"cut\"",
            "[clanger.attack]\nkind = \"bite\"",
            kinds,
            "clanger needs a cut",
        ),
        (kinds, "[nipper]", "[nipper]\nhides = true", kinds, "nipper needs no moves, a cut and"),
        (
            kinds,
            "[nipper]",
            "[mouse]",
            "kinds.toml",
            "mouse: another file has an entry of this name",
        ),
        (
            weapons,
            "[\"small-doll\",",
            "[\"nipper\",",
            weapons,
            "acid needs to let out only units whose",
        ),
    ];
    for (path, from, to, blamed, cause) in cases {
        let problems = Content::read(&Files::built_in().replacing(path, from, to)).err().unwrap();
        let is_blamed = problems[0].starts_with(&format!("game-data/{blamed}, line "));
        assert!(is_blamed && problems[0].contains(cause), "{problems:?}: {cause}");
    }
}
