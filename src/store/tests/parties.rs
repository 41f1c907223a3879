//! Parties and the cupboard in backups and links, and the old bowls that they are made from.

use super::*;
use crate::punch::records::party::{self, SharedParty};
use crate::punch::records::{cupboard, old_lists};
use crate::punch::rules::cupboard::Cupboard;
use crate::punch::rules::party::{Citrus, Party, PartyField};

const BACKUP_4: &str = include_str!("../../../tests/data/formats/backup-4.txt");
const LINKS_4: &str = include_str!("../../../tests/data/formats/links-4.txt");
const OLD_PARTY: &str = include_str!("../../../tests/data/formats/backup-2-party.txt");

fn migrated(file: &str) -> Store {
    let mut store = store_with(file);
    old_lists::move_out_of_stored_bowls(&mut store);
    store
}

fn only_party(store: &mut Store) -> Party {
    let mut parties = party::all(store);
    assert_eq!(parties.len(), 1);
    parties.remove(0).1
}

/// The guests, those without alcohol, and the millilitres for each.
fn guests(party: &Party) -> (u32, u32, f64) {
    let guests = party.guests().unwrap().unwrap();
    (
        guests.all,
        guests.without_alcohol,
        guests.millilitres_each.round(),
    )
}

/// Each item's name, how much is left, its package's size and its price.
fn items(store: &mut Store) -> Vec<(String, f64, Option<f64>, Option<f64>)> {
    let items = cupboard::load(store).items.into_iter();
    items
        .map(|item| {
            let size = item.package_size().ok().map(f64::round);
            (
                item.row.name.clone(),
                item.amount_left().unwrap().round(),
                size,
                item.price(),
            )
        })
        .collect()
}

#[test]
fn a_backup_with_a_party_and_a_cupboard_opens_whole() {
    let mut store = empty_store();
    import_all(&mut store, BACKUP_4);
    let party = only_party(&mut store);
    assert_eq!(
        (guests(&party), party.citrus),
        ((10, 2, 600.0), Some(Citrus::Sliced))
    );
    assert_eq!(party.value(PartyField::Budget), Ok(Some(50.0)));
    assert_eq!(
        items(&mut store)[0],
        ("rum".into(), 350.0, Some(700.0), Some(18.0))
    );
    assert_eq!(sorted(&backup::export(&mut store)), sorted(BACKUP_4));
    assert!(import_all(&mut store, BACKUP_4).0.is_nothing());
}

#[test]
fn a_party_s_link_has_its_bowls_but_not_its_ticks_its_budget_or_its_ids() {
    let mut store = store_with(BACKUP_4);
    let bowls = bowls::all(&mut store);
    let shared = SharedParty::new(&only_party(&mut store), &bowls);
    let codes = [bowls[0].1.to_record(""), shared.to_record("")].map(|it| link::encode(&it));
    assert_eq!(codes, *LINKS_4.lines().collect::<Vec<_>>());

    let opened: SharedParty = link::decode(&codes[1]).unwrap().read_as().unwrap();
    assert_eq!((opened.party, opened.bowls), (shared.party, shared.bowls));
}

#[test]
fn no_link_can_carry_a_cupboard_or_name_a_bowl_that_it_does_not_carry() {
    let refusal = |body| link::decode(&link::encode_body(body)).unwrap_err();
    assert_eq!(refusal("1|cupboard||liquid=gin"), Unreadable::Newer);
    assert_eq!(
        refusal("1|party-link||party=1%7cparty%7c%7cbowl=working"),
        Unreadable::Damaged
    );
    assert_eq!(
        refusal("1|party-link||party=9%7cparty%7c"),
        Unreadable::Newer
    );
}

#[test]
fn a_friend_s_bowls_come_without_their_party_and_their_cupboard() {
    let mut store = empty_store();
    let plan = plan(BACKUP_4, Scope::NothingPersonal, &mut store);
    plan.apply(&mut store).unwrap();
    assert_eq!(store.lines().len(), 2);
}

#[test]
fn an_imported_party_finds_its_bowls_under_the_ids_that_they_have_here() {
    let mut store = store_with(&file_of(&["4|bowl|a|name=Mine", "4|bowl|c|name=Shared"]));
    let file = file_of(&[
        "4|bowl|a|name=Theirs",
        "4|bowl|b|name=Shared",
        "1|party|p|bowl=a|instead=b",
    ]);
    import_all(&mut store, &file);
    let party = only_party(&mut store);
    let ids = party.bowl_ids().into_iter();
    let names: Vec<_> = ids.map(|id| store.load::<Bowl>(id).unwrap().name).collect();
    assert_eq!(names, ["Theirs", "Shared"]);
    assert!(import_all(&mut store, &file).0.is_nothing());
}

#[test]
fn an_import_adds_to_the_cupboard_and_refills_nothing() {
    let mut store = store_with(&file_of(&[
        "1|cupboard|host|liquid=rum|n=t:0|abv=a:40|package=a:700|price=t:20",
    ]));
    let (added, _) = import_all(&mut store, BACKUP_4);
    assert_eq!(added.counts.of(Cupboard::KIND), 2);
    let now = items(&mut store);
    assert_eq!(
        (&now[0], now.len()),
        (&("rum".into(), 0.0, Some(700.0), Some(20.0)), 3)
    );
}

#[test]
fn an_old_list_becomes_a_party_and_its_ticks_become_things_at_home() {
    let mut store = migrated(OLD_PARTY);
    let party = only_party(&mut store);
    assert_eq!(
        (&*party.name, party.bowls.len(), party.guests()),
        ("Ours", 2, Ok(None))
    );
    assert_eq!(items(&mut store), [("zorblax".into(), 1000.0, None, None)]);
    let flavour = bowls::all(&mut store)[0].1.rows[0].flavour().unwrap();
    assert_eq!((flavour.sugar, flavour.acid), (12.0, 0.5));

    // What has moved is gone from the bowls, so a deleted party does not come back.
    store.remove(Party::KIND, "1a0f000a000000000ac");
    old_lists::move_out_of_stored_bowls(&mut store);
    assert_eq!(party::all(&mut store), []);
}

#[test]
fn importing_an_old_backup_gives_what_opening_its_storage_gives() {
    for file in [BACKUP_1, OLD_PARTY] {
        let (mut imported, mut opened) = (empty_store(), migrated(file));
        import_all(&mut imported, file);
        assert_eq!(party::all(&mut imported), party::all(&mut opened));
        assert_eq!(items(&mut imported), items(&mut opened));
        assert_eq!(party::all(&mut opened).len(), 1);
        assert!(import_all(&mut opened, file).0.is_nothing());
    }
}

#[test]
fn an_old_twin_is_worked_out_again_unless_it_was_edited() {
    for (own, alternative) in [("", None), ("|own=1", Some("b"))] {
        let mut store = migrated(&file_of(&[
            "2|bowl|a|party=p|glass=t:200|guests=t:7|each=t:2|liquid=rum|n=t:2.8|abv=t:10",
            &format!(
                "2|bowl|b|party=p|twin=a{own}|guests=t:2|each=t:2|liquid=cola|n=t:0.8|abv=p:0|price=t:3"
            ),
        ]));
        let party = only_party(&mut store);
        assert_eq!((guests(&party), party.bowls.len()), ((9, 2, 400.0), 1));
        assert_eq!(party.bowls[0].alternative.as_deref(), alternative);
        assert_eq!(
            (bowls::count(&mut store), items(&mut store)[0].3),
            (2, Some(3.0))
        );
    }
}

#[test]
fn two_old_bowls_for_the_same_nine_guests_keep_their_sizes() {
    let party = only_party(&mut migrated(&file_of(&[
        "2|bowl|a|party=p|guests=t:9|each=t:3|liquid=rum|n=t:4.05|abv=t:10",
        "2|bowl|b|party=p|guests=t:9|each=t:1|liquid=gin|n=t:1.35|abv=t:10",
    ])));
    let shares: Vec<_> = party.bowls.iter().map(|it| &*it.share.text).collect();
    assert_eq!((guests(&party), shares), ((9, 0, 600.0), vec!["75", "25"]));
}

#[test]
fn a_pasted_yield_makes_no_party() {
    let mut store = migrated(&file_of(&[
        "2|bowl|a|glass=t:100|guests=t:10|each=t:1|liquid=rum|n=t:1|abv=t:10",
    ]));
    assert_eq!(party::all(&mut store), []);
}

#[test]
fn old_prices_keep_what_they_were_for() {
    let expect = |name: &str, size, price| (name.to_owned(), 0.0, size, Some(price));
    let first = "1|bowl|a|liquid=vodka|in=bottle|n=t:2|size=a:500|abv=t:40|bottle=a:700|price=t:10\
        |liquid=zorblax|n=t:3|abv=p:0|price=t:4|liquid=lime juice|n=t:0.3|abv=p:0|bottle=a:200|price=t:3\
        |ice=|in=kg|n=t:2|price=t:5|garnish=lemons|in=piece|n=t:3|price=t:2";
    let expected = [
        expect("vodka", Some(500.0), 10.0),
        expect("zorblax", Some(3000.0), 4.0),
        expect("lime juice", Some(200.0), 3.0),
        expect("", Some(2000.0), 5.0),
        expect("lemons", Some(3.0), 2.0),
    ];
    assert_eq!(items(&mut migrated(&file_of(&[first]))), expected);

    let older = "2|bowl|a|liquid=gin|n=t:1|abv=a:40|bottle=a:700|price=t:15";
    let newer = "2|bowl|b|liquid=gin|n=t:1|abv=a:40|bottle=t1000.0:1|price=t:20 €\
        |liquid=sitruunamehua|n=t:0.2|abv=p:0|bottle=a:1000|price=t:0,5|sugar=sugar|in=g|n=t:200|price=t:1.5";
    let expected = [
        expect("gin", Some(1000.0), 20.0),
        expect("sitruuna", None, 0.5),
        expect("sugar", None, 1.5),
        expect("gin", Some(700.0), 15.0),
    ];
    assert_eq!(items(&mut migrated(&file_of(&[older, newer]))), expected);
}

#[test]
fn an_old_bowl_stays_as_it_is_while_there_is_no_room_for_its_party() {
    let disk = Disk::holding(OLD_PARTY);
    disk.leave_room(Some(0));
    old_lists::move_out_of_stored_bowls(&mut disk.store());
    assert_eq!(
        sorted(&backup::export(&mut disk.store())),
        sorted(OLD_PARTY)
    );
}
