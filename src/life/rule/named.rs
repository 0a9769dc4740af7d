//! Well-known rules.

use std::sync::LazyLock;

use super::Rule;
use crate::words::{Message, msg};

pub struct Named {
    /// In English. The first is the usual one.
    pub names: &'static [&'static str],
    pub rule: Rule,
    /// One line.
    pub about: Message,
    /// The side of a soup that shows it off. Explosive rules need a small one.
    pub soup: u64,
}

const WITHOUT_DEATH: &str = "Life without death";

#[rustfmt::skip]
pub static NAMED: LazyLock<Vec<Named>> = LazyLock::new(|| {
    let all: [(&[&str], &str, u64, Message); _] = [
        (&["Conway's Life", "Life", "Conway"], "B3/S23", 24, msg!("named-life")),
        (&["HighLife"], "B36/S23", 24, msg!("named-highlife")),
        (&["Day & Night", "Day and Night"], "B3678/S34678", 24, msg!("named-day-and-night")),
        (&["Seeds"], "B2/S", 2, msg!("named-seeds")),
        (&["Maze"], "B3/S12345", 7, msg!("named-maze")),
        (&[WITHOUT_DEATH], "B3/S012345678", 6, msg!("named-without-death")),
        (&["2x2"], "B36/S125", 24, msg!("named-two-by-two")),
        (&["Diamoeba"], "B35678/S5678", 24, msg!("named-diamoeba")),
        (&["Replicator"], "B1357/S1357", 3, msg!("named-replicator")),
        (&["34 Life"], "B34/S34", 10, msg!("named-three-four")),
        (&["Amoeba"], "B357/S1358", 16, msg!("named-amoeba")),
        (&["Anneal"], "B4678/S35678", 32, msg!("named-anneal")),
        (&["AntiLife"], "B0123478/S01234678", 32, msg!("named-antilife")),
        (&["Coral"], "B3/S45678", 22, msg!("named-coral")),
        (&["DryLife"], "B37/S23", 24, msg!("named-drylife")),
        (&["Gnarl"], "B1/S1", 2, msg!("named-gnarl")),
        (&["LongLife"], "B345/S5", 12, msg!("named-longlife")),
        (&["Mazectric"], "B3/S1234", 7, msg!("named-mazectric")),
        (&["Morley", "Move"], "B368/S245", 24, msg!("named-morley")),
        (&["Pedestrian Life"], "B38/S23", 24, msg!("named-pedestrian")),
        (&["Serviettes", "Persian Rug"], "B234/S", 2, msg!("named-serviettes")),
        (&["Walled Cities"], "B45678/S2345", 20, msg!("named-walled-cities")),
        (&["tlife"], "B3/S2-i34q", 24, msg!("named-tlife")),
        (&["Just Friends"], "B2-a/S12", 20, msg!("named-just-friends")),
        (&["LeapLife"], "B2n3/S23-q", 24, msg!("named-leaplife")),
        (&["Snowflakes"], "B2ci3ai4c8/S2ae3eijkq4iz5ar6i7e", 24, msg!("named-snowflakes")),
        (&["Hexagonal Life"], "B2/S34H", 24, msg!("named-hexagonal")),
        (&["Hexagonal snowflake"], "B1/S0123456H", 1, msg!("named-hexagonal-snowflake")),
        (&["Hexagonal replicator"], "B135/S135H", 3, msg!("named-hexagonal-replicator")),
        (&["Ulam-Warburton"], "B1/S01234V", 1, msg!("named-ulam")),
        (&["Fredkin's parity"], "B13/S13V", 3, msg!("named-parity")),
        (&["Rule 30"], "W30", 1, msg!("named-thirty")),
        (&["Rule 110"], "W110", 1, msg!("named-hundred-and-ten")),
    ];
    let named = |(names, spelled, soup, about)| Named { names, rule: Rule::spelled(spelled).expect("these are tested"), about, soup };
    all.into_iter().map(named).collect()
});

impl Named {
    /// Those that the side panel lists.
    pub fn presets() -> &'static [Self] {
        &NAMED[..9]
    }

    /// In any letter case, and with any spaces and apostrophes.
    pub(super) fn called(typed: &str) -> Option<&'static Self> {
        fn letters(name: &str) -> impl Iterator<Item = char> {
            name.chars().filter(|c| !c.is_whitespace() && !"'’".contains(*c)).map(|c| c.to_ascii_lowercase())
        }
        // Most files spell their rule out, and need not wait for the list.
        let could_be_a_name = !typed.contains(['/', ',']);
        could_be_a_name
            .then(|| NAMED.iter().find(|named| named.names.iter().any(|name| letters(name).eq(letters(typed)))))?
    }

    pub fn title(&self) -> Message {
        match self.names[0] {
            _ if self.rule == Rule::CONWAY => msg!("life-rule-conway"),
            WITHOUT_DEATH => msg!("life-rule-without-death"),
            name => Message::verbatim(name),
        }
    }
}
