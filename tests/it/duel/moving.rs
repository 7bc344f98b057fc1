//! A club whose group goes on under another address.

use nardy::Game;
use pipbot::internals::store::{Address, ChatId, Competitor, NewResult, PersonId, ResultSource};

use super::{ANNA, BORIS, Club, GROUP, VERA};
use crate::table::{Table, has};

#[test]
fn a_merged_club_keeps_the_results_and_the_players_of_both_chats() {
    let table = Table::group();
    let (old, new) = (ChatId(GROUP), ChatId(-200));
    let competitor = |person: i64| Competitor { person: PersonId(person), name: person.to_string(), points: 0 };
    for (chat, winner, loser) in [(old, ANNA, BORIS), (old, BORIS, ANNA), (new, ANNA, VERA)] {
        let result = NewResult {
            chat,
            game: Game::Short,
            length: 1,
            winner: competitor(winner),
            loser: competitor(loser),
            source: ResultSource::Board,
            at: table.now,
        };
        table.store.write(|db| db.record_result(&result)).unwrap();
    }
    for _ in 0..2 {
        table.store.write(|db| db.merge_chat(old, new)).unwrap();
        let club = table.store.read(|db| db.club_results(new)).unwrap();
        let results: Vec<_> = club
            .results
            .iter()
            .map(|result| (result.number, result.players.map(|id| club.player(id).unwrap().person.0)))
            .collect();
        assert_eq!(results, [(1, [ANNA, BORIS]), (2, [BORIS, ANNA]), (3, [ANNA, VERA])]);
        assert_eq!(club.players.len(), 3);
    }
}

#[test]
fn a_challenge_from_before_the_move_edits_no_message_in_the_new_group() {
    let mut club = Club::of(&[ANNA]);
    club.say(GROUP, ANNA, "/duel");
    club.press_first(GROUP, BORIS);
    let address = Address { id: "-200".to_owned(), is_group: true };
    club.table.store.write(|db| db.move_chat(ChatId(GROUP), "table", &address)).unwrap();
    has(club.say(BORIS, BORIS, "/start"), "Соперник: Player11");
    assert_eq!(club.read(GROUP), "");
}
