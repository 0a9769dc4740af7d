//! How many of an ecosystem's cells have each life.

use super::Ecosystem;

const MAX_BARS: u32 = 34;

/// Bars of equal width. They cover the lives of the whole run, so that turns can be compared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Histogram {
    /// The first life of the first bar.
    pub least: u32,
    /// How many lives one bar stands for.
    pub width: u32,
    pub counts: Vec<u32>,
}

impl Histogram {
    pub fn of(board: &Ecosystem) -> Self {
        let [least, greatest] = board.life_scale();
        let width = (greatest - least) / MAX_BARS + 1;
        let mut counts = vec![0; ((greatest - least) / width + 1) as usize];
        for life in board.lives() {
            counts[((life - least) / width) as usize] += 1;
        }
        Self { least, width, counts }
    }

    /// The least and the greatest life of the bar at `index`.
    pub fn lives_of(&self, index: usize) -> [u32; 2] {
        let first = self.least + index as u32 * self.width;
        [first, first + self.width - 1]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::world;

    #[test]
    fn every_cell_is_in_the_bar_of_its_life() {
        let histogram = |text| Histogram::of(world(text).ecosystem().unwrap());
        assert_eq!(histogram("1 4\na 7 b 9 a 7 b 7").counts, [3, 0, 1]);
        let widest = histogram("1 3\na 0 b 2147483647 a 5");
        let last = widest.counts.len() - 1;
        assert_eq!([widest.counts[0], widest.counts[last]], [2, 1]);
        assert!(widest.lives_of(last)[1] >= 2_147_483_647 && last < MAX_BARS as usize);
    }
}
