//! Which cells differ between two worlds.

use super::{Model, World};
use crate::ecosystem::Ecosystem;
use crate::error::{Error, Result};
use crate::geometry::{Pos, Size};
use crate::life::{Board, Life, Plane, SetOperation};
use crate::words::msg;

impl World {
    /// Returns a Life world whose live cells are those that differ from `other`: in their state, or
    /// in an ecosystem in their life or species. A cell that only one world has counts as dead in
    /// the other, or in an ecosystem as different.
    pub(crate) fn differences(&self, other: &Self) -> Result<Life> {
        match (&self.model, &other.model) {
            (Model::Life(one), Model::Life(other)) => life_differences(one, other),
            (Model::Ecosystem(one), Model::Ecosystem(other)) => {
                ecosystem_differences(one, other).map(Life::bounded)
            }
            (Model::Life(_) | Model::Ecosystem(_), _) => {
                Err(Error::Invalid(msg!("project-mixed-models")))
            }
        }
    }
}

/// A state differs where any of its layers does.
fn life_differences(one: &Life, other: &Life) -> Result<Life> {
    if let Some(area) = one.area().filter(|&area| Some(area) == other.area()) {
        let layers = [one.boards_of(area)?, other.boards_of(area)?];
        let empty = Board::new(area.size())?;
        let mut differing = empty.clone();
        for layer in 0..layers[0].len().max(layers[1].len()) {
            let [own, others] =
                layers.each_ref().map(|all| all.get(layer).unwrap_or(&empty).words());
            for (word, (own, other)) in differing.words_mut().iter_mut().zip(own.iter().zip(others))
            {
                *word |= own ^ other;
            }
        }
        return Ok(Life::bounded(differing));
    }
    let patterns = [one.to_pattern(Pos::default())?, other.to_pattern(Pos::default())?];
    let mut differing = Plane::default();
    for layer in 0..patterns[0].layers().len().max(patterns[1].layers().len()) {
        let [own, other] = patterns.each_ref().map(|pattern| pattern.layer(layer));
        for (more, less) in [(&own, &other), (&other, &own)] {
            differing =
                differing.combine(SetOperation::Union, &more.combine(SetOperation::Without, less));
        }
    }
    Ok(Life::open(differing))
}

fn ecosystem_differences(one: &Ecosystem, other: &Ecosystem) -> Result<Board> {
    let Size { width, height } = one.size();
    // The same name may have another id in each board.
    let own_ids = Vec::from_iter(other.table().list().iter().map(|it| one.table().find(&it.name)));
    if one.size() != other.size() {
        let both =
            Size { width: width.max(other.size().width), height: height.max(other.size().height) };
        return Board::from_fn(both, |at| {
            let own = one.get(at).map(|cell| (Some(cell.species), cell.life));
            own != other.get(at).map(|cell| (own_ids[usize::from(cell.species)], cell.life))
        });
    }
    let mut words = Vec::new();
    for ((species, lives), (other_species, other_lives)) in one.rows().zip(other.rows()) {
        words.extend((0..lives.len()).step_by(64).map(|first| {
            (first..lives.len().min(first + 64)).fold(0, |word, x| {
                let is_other_species = Some(species[x]) != own_ids[usize::from(other_species[x])];
                word | (u64::from(is_other_species | (lives[x] != other_lives[x])) << (x - first))
            })
        }));
    }
    Ok(Board::from_words(width as usize, words))
}

#[cfg(test)]
mod tests {
    use crate::geometry::{Rect, pos, size};
    use crate::test_support::world;

    #[test]
    fn cells_differ_in_state_life_or_species() {
        let wide = |last| format!("1 70\n{}{last}", "a 1 ".repeat(69));
        let brain = |cells| format!("x = 3, y = 1, rule = /2/3\n{cells}!");
        for (one, other, expected) in [
            ("2 2\n10\n11".into(), "2 2\n00\n11".into(), vec![pos(0, 0)]),
            ("1 3\na 1 b 2 a 3".into(), "1 3\nb 1 b 2 a 4".into(), vec![pos(0, 0), pos(2, 0)]),
            ("1 2\na 1 b 2".into(), "2 1\na 1\nb 2".into(), vec![pos(1, 0), pos(0, 1)]),
            (wide("a 1"), wide("a 2"), vec![pos(69, 0)]),
            (brain("ABA"), brain("AAA"), vec![pos(1, 0)]),
        ] {
            let [one, other] = [one, other].map(|text: String| world(&text));
            let differing = one.differences(&other).unwrap();
            let corner = one.content_bounds().top_left();
            let cells =
                Rect::at_origin(size(80, 4)).cells().filter(|&at| differing.get(at + corner));
            assert_eq!(Vec::from_iter(cells), expected);
            assert_eq!(differing.population(), expected.len() as u128);
        }
    }
}
