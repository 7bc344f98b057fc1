//! `/forget`

use crate::chat::Exchange;
use crate::render::t;

pub fn run(exchange: &mut Exchange) {
    let person = exchange.event.person;
    if person.is_anonymous() {
        return exchange.refuse(t!(exchange.language(), "forget-anonymous"));
    }
    exchange.change(move |db| db.forget(person));
    exchange.outcome.erases = true;
    exchange.say(t!(exchange.language(), "forgotten"));
}
