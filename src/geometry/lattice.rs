//! How cells lie on a page: as squares, or as hexagons in rows that slant to the left.
//!
//! Lengths on the page are in widths of a cell. Cell coordinates map to the page linearly, so a
//! rectangle of hexagons is drawn as a parallelogram.

use super::{Pos, Size, Transform, pos};

/// The distance between two rows of hexagons, √3 / 2.
const ROW_PITCH: f64 = 0.866_025_403_784_438_6;

/// The shape in which cells are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lattice {
    #[default]
    Square,
    Hexagonal,
}

impl Lattice {
    /// Converts a point from cell coordinates to page coordinates.
    pub fn page_from_cells(self, [x, y]: [f64; 2]) -> [f64; 2] {
        match self {
            Self::Square => [x, y],
            Self::Hexagonal => [x - y / 2.0, y * ROW_PITCH],
        }
    }

    /// Converts a point from page coordinates to cell coordinates.
    pub fn cells_from_page(self, [x, y]: [f64; 2]) -> [f64; 2] {
        match self {
            Self::Square => [x, y],
            Self::Hexagonal => [x + y / ROW_PITCH / 2.0, y / ROW_PITCH],
        }
    }

    /// The cell that is drawn at a point, which is given in cell coordinates.
    pub fn cell_at(self, [x, y]: [f64; 2]) -> Pos {
        match self {
            Self::Square => pos(x.floor() as i64, y.floor() as i64),
            Self::Hexagonal => {
                let upper_row = (y - 0.5).floor();
                let (upper, upper_distance) = nearest_hexagon_in_row(upper_row, [x, y]);
                let (lower, lower_distance) = nearest_hexagon_in_row(upper_row + 1.0, [x, y]);
                if upper_distance <= lower_distance { upper } else { lower }
            }
        }
    }

    /// The cells of a straight line, both ends included. Each cell touches the previous one.
    pub fn line(self, from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
        // Hexagons do not touch along the rising diagonal, but they do along its mirror image.
        let whole = to - from;
        let is_mirrored = self == Self::Hexagonal && (whole.x < 0) != (whole.y < 0);
        let mirror = move |step| {
            if is_mirrored { Transform::FlipLeftRight.apply_to_hexagon(step) } else { step }
        };
        Pos::default().line_to(mirror(whole)).map(move |step| from + mirror(step))
    }

    /// The width and height on the page of the box around a rectangle of `cells`.
    pub fn page_size(self, cells: Size) -> [f64; 2] {
        let width = cells.width as f64;
        let height = cells.height as f64;
        match self {
            Self::Square => [width, height],
            Self::Hexagonal => {
                [width + (height - 1.0).max(0.0) / 2.0, (height + 1.0 / 3.0) * ROW_PITCH]
            }
        }
    }

    /// Where the middle of the cell `at` lies in the box around a rectangle of `cells`. `at` counts
    /// from the rectangle's top left cell.
    pub fn middle_of(self, at: Pos, cells: Size) -> [f64; 2] {
        let from_middle = |place: i64, length: u64| place as f64 + 0.5 - length as f64 / 2.0;
        let [x, y] =
            self.page_from_cells([from_middle(at.x, cells.width), from_middle(at.y, cells.height)]);
        let [width, height] = self.page_size(cells);
        [x + width / 2.0, y + height / 2.0]
    }
}

impl Transform {
    /// Where the transform takes a hexagon, turning or mirroring about the hexagon at the origin. A
    /// turn is a sixth of the circle.
    pub fn apply_to_hexagon(self, Pos { x, y }: Pos) -> Pos {
        match self {
            Self::Clockwise => pos(x.saturating_sub(y), x),
            Self::Anticlockwise => pos(y, y.saturating_sub(x)),
            Self::FlipLeftRight => pos(y.saturating_sub(x), y),
            Self::FlipTopBottom => pos(x.saturating_sub(y), y.saturating_neg()),
        }
    }
}

/// The hexagon of `row` whose middle is nearest to a point in cell coordinates, and the square of
/// that distance on the page.
fn nearest_hexagon_in_row(row: f64, [x, y]: [f64; 2]) -> (Pos, f64) {
    let down = y - row - 0.5;
    let column = (x - down / 2.0).floor();
    let [across, down] = Lattice::Hexagonal.page_from_cells([x - column - 0.5, down]);
    (pos(column as i64, row as i64), across * across + down * down)
}

/// The corners of the hexagon with this middle and width, clockwise from the top.
pub fn hexagon_corners([x, y]: [f32; 2], width: f32) -> [[f32; 2]; 6] {
    let quarter_height = width / ROW_PITCH as f32 / 4.0;
    [(0.0, -2.0), (1.0, -1.0), (1.0, 1.0), (0.0, 2.0), (-1.0, 1.0), (-1.0, -1.0)]
        .map(|(across, down)| [x + across * (width / 2.0), y + down * quarter_height])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Rect, size};
    use crate::life::Neighbourhood;

    #[test]
    fn lines_of_hexagons_have_no_gaps() {
        for end in Rect::new(pos(-9, -9), size(19, 19)).cells() {
            let line: Vec<Pos> = Lattice::Hexagonal.line(pos(1, 2), end).collect();
            assert_eq!((line[0], line[line.len() - 1]), (pos(1, 2), end));
            assert!(line.windows(2).all(|pair| {
                Neighbourhood::Hexagonal.steps().any(|step| pair[0] + step == pair[1])
            }));
        }
    }

    #[test]
    fn a_hexagon_touches_exactly_the_neighbours_of_its_rule_and_holds_its_own_points() {
        let lattice = Lattice::Hexagonal;
        let touches = |step: &Pos| {
            let [x, y] = lattice.page_from_cells([step.x as f64, step.y as f64]);
            (x * x + y * y - 1.0).abs() < 1e-9
        };
        assert!(Rect::AROUND_ORIGIN.cells().filter(touches).eq(Neighbourhood::Hexagonal.steps()));
        for at in Rect::new(pos(-2, -2), size(4, 4)).cells() {
            let middle = lattice
                .page_from_cells([at.x as f64 + 0.5, at.y as f64 + 0.5])
                .map(|part| part as f32);
            let cell_at =
                |corner: [f32; 2]| lattice.cell_at(lattice.cells_from_page(corner.map(f64::from)));
            assert_eq!(hexagon_corners(middle, 0.98).map(cell_at), [at; 6]);
            assert!(!hexagon_corners(middle, 1.02).map(cell_at).contains(&at));
        }
    }
}
