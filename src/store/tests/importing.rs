//! What a backup does to the device that takes it.

use super::*;

#[test]
fn an_empty_device_takes_every_record_and_so_the_options_too() {
    for (file, games, bowls) in [(BACKUP_1, 5, 1), (READER_BACKUP_1, 1, 0)] {
        let mut store = empty_store();
        let (added, left_out) = import_all(&mut store, file);
        assert_eq!(
            (games_in(&added), added.counts.of(Bowl::KIND)),
            (games, bowls)
        );
        assert!(added.options);
        assert_eq!(left_out, LeftOut::default());
        let kept = backup::read(&backup::export(&mut store)).unwrap();
        for record in backup::read(file).unwrap() {
            // An old bowl's guests and prices are checked in `parties.rs`.
            let record = record
                .read_as::<Bowl>()
                .map_or(record.clone(), |bowl| bowl.to_record(&record.id));
            assert!(kept.contains(&record), "{record:?}");
        }
    }
}

#[test]
fn an_option_that_was_chosen_on_an_empty_device_stays() {
    let mut store = store_with(&file_of(&["1|setting|language|is=ko"]));
    let (added, left_out) = import_all(&mut store, BACKUP_1);
    assert!(added.options && left_out.options);
    assert_eq!(settings::LANGUAGE.get(&mut store).unwrap(), "ko");
    assert!(settings::AUTO_ROLL.is_on(&mut store));
}

#[test]
fn a_device_in_use_keeps_its_options_and_its_open_bowl_whether_they_were_set_or_not() {
    let mut store = store_with(&file_of(&["1|bowl|working|name=Tonight"]));
    let (added, left_out) = import_all(&mut store, BACKUP_2);
    assert!(!added.options && left_out.options);
    assert_eq!(store.list(&[SettingText::KIND]), []);
}

#[test]
fn a_backup_never_names_this_device() {
    let mut store = empty_store();
    import_all(&mut store, &file_of(&["1|setting|device|is=theirs"]));
    assert_eq!(store.lines(), [""; 0]);
}

#[test]
fn the_preview_counts_what_is_in_the_backup_and_writes_nothing() {
    let mut store = empty_store();
    let added = plan(BACKUP_1, Scope::Everything, &mut store).added;
    let others = added.counts.of_category(Category::Other);
    assert_eq!(
        (games_in(&added), added.counts.of(Bowl::KIND), others),
        (5, 1, 2)
    );
    assert_eq!(DiceTotals::among(&added.totals).all.played(), 12 + 1 + 9);
    assert_eq!(throw_tally(&added.totals).played(), 7 + 9 + 8);
    assert!(added.options);
    assert_eq!(store.lines(), [""; 0]);
}

#[test]
fn just_the_bowls_brings_nothing_else() {
    let mut store = empty_store();
    let plan = plan(BACKUP_1, Scope::NothingPersonal, &mut store);
    plan.apply(&mut store).unwrap();
    assert_eq!(bowl_names(&mut store), ["Talon <b>booli</b> 100%"]);
    assert_eq!(store.lines().len(), 1);
}

#[test]
fn different_puzzle_answers_are_left_out_and_counted() {
    let answers = |marks| file_of(&[&format!("1|puzzles|player|date=20270101|marks={marks}")]);
    let mut store = store_with(&answers("1"));
    assert_eq!(
        import_all(&mut store, &answers("0,0")).1.differing_records,
        1
    );
    assert_eq!(backup::export(&mut store), answers("1"));
    assert_eq!(import_all(&mut store, &answers("1")).1.differing_records, 0);
}

#[test]
fn a_bowl_that_is_here_under_any_id_is_not_added_and_a_different_one_always_is() {
    let mut store = store_with(&file_of(&["1|bowl|working|name=A", "1|bowl|b|name=B"]));
    let file = file_of(&[
        "1|bowl|working|name=B",
        "1|bowl|x|name=A",
        "1|bowl|b|name=B|glass=t:90",
    ]);
    assert_eq!(games_and_bowls(&mut store, &file), (0, 1));
    assert_eq!(games_and_bowls(&mut store, &file), (0, 0));
    assert_eq!(bowl_names(&mut store), ["A", "B", "B"]);
}

#[test]
fn a_record_that_a_later_release_holds_is_not_replaced_or_counted() {
    let mut store = store_with(&file_of(&["9|bowl|a|future"]));
    assert_eq!(games_and_bowls(&mut store, &file_of(&["1|bowl|a"])), (0, 0));
}

#[test]
fn a_storage_full_of_korean_makes_a_backup_that_opens() {
    let rows = format!("|liquid={}", "술".repeat(120)).repeat(500);
    let file = file_of_many(81, |number| format!("1|bowl|a{number}{rows}"));
    // Chromium stores 5,242,880 characters.
    assert!((5_180_000..5_242_880).contains(&file.chars().count()));
    assert_eq!(
        games_and_bowls(&mut empty_store(), &backup::export(&mut store_with(&file))),
        (0, 81)
    );
}

#[test]
fn the_seals_are_always_those_of_the_game_on_the_table() {
    // The game, its throws, and a digit for each nonce.
    let device = |id: &str, last: &str, opened: &str, next: &str| {
        let seal = |which, digit: &str| {
            format!(
                "1|seal|random-{which}|by=random|hand=rock|nonce={}",
                digit.repeat(32)
            )
        };
        file_of(&[
            &format!(
                "1|rps|{id}|tally=0,{},0|last={last}|ended=0",
                last.len() / 2
            ),
            &format!("1|setting|current-rps|is={id}"),
            &seal("opened", opened),
            &seal("next", next),
        ])
    };
    let moved_on = file_of(&[
        "1|rps|a|tally=0,2,0|last=RRPP|ended=1",
        "1|setting|current-rps|is=b",
        &format!(
            "1|seal|random-opened|by=random|hand=rock|nonce={}",
            "9".repeat(32)
        ),
    ]);
    let ours = device("a", "RR", "1", "2");
    let never_opened = file_of(&[
        "1|rps|a|tally=0,1,0|last=RR|ended=0",
        "1|setting|current-rps|is=a",
    ]);
    let not_on_table = file_of(&["1|rps|a|tally=0,1,0|last=SS|ended=0"]);
    for (ours, theirs, seals) in [
        (&file_of(&[]), device("a", "RR", "1", "2"), Some(['1', '2'])),
        (&ours, device("a", "RRRR", "2", "3"), Some(['2', '3'])),
        (&ours, device("a", "PP", "7", "8"), Some(['1', '2'])),
        (&ours, device("b", "RR", "7", "8"), Some(['1', '2'])),
        (&ours, moved_on, None),
        (&never_opened, device("b", "RR", "7", "8"), None),
        (&not_on_table, device("a", "RR", "7", "8"), None),
    ] {
        let mut store = store_with(ours);
        import(&mut store, &theirs).unwrap();
        let digits = ["random-opened", "random-next"]
            .map(|id| store.load::<Seal>(id)?.nonce_in_hex().chars().next());
        assert_eq!(
            digits,
            seals.map_or([None; 2], |both| both.map(Some)),
            "{theirs}"
        );
    }
}

#[test]
fn a_file_is_read_as_windows_saves_it() {
    let resaved = format!("\u{feff}\r\n{}  ", BACKUP_1.replace('\n', " \r\n\r\n"));
    assert_eq!(backup::read(&resaved).unwrap().len(), 14);
    assert_eq!(backup::read(&resaved), backup::read(BACKUP_1));
}

#[test]
fn a_backup_is_found_in_a_mail_or_a_chat() {
    for text in [
        format!("Subject: Parlour backup\n\n{BACKUP_1}\nSent from my phone"),
        format!("Here it is:\n[26.12. 19:02] Me: {BACKUP_1}[19:03] You: thanks"),
        format!("You wrote:\n> {}", BACKUP_1.replace('\n', "\n> ")),
    ] {
        assert_eq!(games_and_bowls(&mut empty_store(), &text), (5, 1), "{text}");
    }
}

#[test]
fn a_backup_is_read_from_a_field_that_has_dropped_its_line_breaks() {
    for file in [BACKUP_1, BACKUP_2, READER_BACKUP_1, &file_of(&[])] {
        let mail = format!("Re: Parlour backup\nHere | look:\n{file}Sent from my phone");
        for (text, line_break) in [(file, ""), (file, " "), (file, " > "), (&mail, " ")] {
            let restored = backup::restore_line_breaks(&text.replace('\n', line_break)).unwrap();
            assert_eq!(
                backup::read(&restored),
                Ok(backup::read(file).unwrap()),
                "{text}"
            );
        }
    }
    let cut = backup::restore_line_breaks(&BACKUP_1[..300].replace('\n', " ")).unwrap();
    assert_eq!(backup::read(&cut), Err(Refusal::CutShort));
    let link = format!("Not a Parlour backup: {LINKS_1}");
    assert_eq!(backup::restore_line_breaks(&link), None);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let twice = "1|setting|language|is=fi";
    for (file, cause) in [
        ("{}".to_owned(), Refusal::NotABackup),
        (BACKUP_1[..300].to_owned(), Refusal::CutShort),
        (BACKUP_1.replace("End: ", "End: 1"), Refusal::CutShort),
        (
            BACKUP_1.replace("seed=67", "seed=68"),
            Refusal::DamagedLine(3),
        ),
        (BACKUP_1.replace("\n1|rps", "\n3|rps"), Refusal::Newer),
        (BACKUP_1.repeat(2), Refusal::DamagedLine(18)),
        (file_of(&["1|poker|a"]), Refusal::Newer),
        (file_of(&[twice, twice]), Refusal::DamagedLine(3)),
        (" ".repeat(20_000_001), Refusal::TooLarge),
    ] {
        let mut store = store_with(&file_of(&[]));
        assert_eq!(import(&mut store, &file), Err(cause));
        assert!(store.lines().is_empty());
    }
}

#[test]
fn merging_keeps_the_game_that_went_further_or_both() {
    for (theirs, changed, games) in [("114h", 0, 1), ("114h44h", 1, 1), ("114h4h", 1, 2)] {
        let mut store = store_with(&dice("114h44"));
        assert_eq!(games_and_bowls(&mut store, &dice(theirs)), (changed, 0));
        assert_eq!(games_and_bowls(&mut store, &dice(theirs)), (0, 0));
        assert_eq!(store.list(&[SoloGame::KIND]).len(), games);
    }
}

#[test]
fn a_game_of_throws_that_went_two_ways_is_kept_twice() {
    let game = |fields: &str| file_of(&[&format!("1|rps|{UNFINISHED}|{fields}|ended=0")]);
    let mut store = store_with(&game("tally=2,0,0|last=RSRS"));
    import(&mut store, &game("tally=2,1,0|last=RSRSPP")).unwrap();
    assert_eq!(store.list(&[Match::KIND]).len(), 1);
    import(&mut store, &game("tally=3,1,0|last=RSRSPRRR")).unwrap();
    assert_eq!(store.list(&[Match::KIND]).len(), 2);
}

#[test]
fn a_game_on_the_same_dice_is_filed_after_the_one_that_is_here() {
    let game = |ms: u64, random: &str, moves: &str| {
        format!("1|dice|{ms:011x}{random}-0badd1ce|seed=67|to=45|moves={moves}")
    };
    let ours = game(5000, "ffffffff", "114h44");
    // One was begun earlier, one later, and one is the same game, gone another way.
    for theirs in [
        game(4000, "00000001", "114h4h"),
        game(6000, "00000001", "114h4h"),
        game(5000, "ffffffff", "114h4h"),
    ] {
        let (mut here, mut there) = (
            store_with(&file_of(&[&ours])),
            store_with(&file_of(&[&theirs])),
        );
        assert_eq!(games_and_bowls(&mut here, &file_of(&[&theirs])), (1, 0));
        assert_eq!(games_and_bowls(&mut here, &file_of(&[&theirs])), (0, 0));
        let lines = here.lines();
        assert!(
            lines[0].starts_with(&ours) && lines[1].contains("moves=114h4h|"),
            "{lines:?}"
        );
        // The other device knows its own game again, under whatever id.
        assert_eq!(
            games_and_bowls(&mut there, &backup::export(&mut here)),
            (1, 0)
        );
    }
}

#[test]
fn totals_add_up_across_devices_and_never_twice() {
    let one_win = &Totals::default().with("dice", &[1, 0, 0]);
    let mut phone = store_with(BACKUP_1);
    totals::add(&mut phone, "phone", one_win);
    let mut laptop = store_with(&backup::export(&mut phone));
    totals::add(&mut laptop, "laptop", one_win);
    totals::add(&mut phone, "unused", one_win);
    for _ in 0..2 {
        import(&mut phone, &backup::export(&mut laptop)).unwrap();
        assert_eq!(
            DiceTotals::among(&totals::of_all_devices(&mut phone))
                .all
                .won,
            15
        );
    }
}
