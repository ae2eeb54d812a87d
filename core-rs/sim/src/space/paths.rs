//! Walking distances and routes over an arena's fixed geometry, for bots and creatures.

use super::fields::{Fields, STRAIGHT};
use crate::{
    arena::{Arena, Cell, Gates, Grid, Routes},
    content::Content,
    math::{Fixed, Vec2, chance::Roll},
};
use std::sync::{Mutex, MutexGuard};

pub struct Paths {
    routes: Routes,
    fields: Mutex<Fields>,
}

impl Paths {
    pub fn new(arena: &Arena, gates: Gates) -> Self {
        Self::over(Routes::new(arena, gates))
    }

    /// The routes that there would be with every rock and tree gone, if the arena has any.
    pub fn cleared(arena: &Arena, content: &Content) -> Option<Self> {
        let mut barriers =
            arena.sites.iter().filter(|site| content.is_barrier(site.prop)).peekable();
        barriers.peek()?;
        let mut routes = Routes::new(arena, Gates::Shut);
        barriers.for_each(|site| routes.set_free(&arena.grid, site.cell, (1, 1), true));
        Some(Self::over(routes))
    }

    fn over(routes: Routes) -> Self {
        Self { fields: Mutex::new(Fields::new(routes.tiles())), routes }
    }

    /// How far it is to walk from one point's tile to another's, if there is a way.
    pub fn distance(&self, grid: &Grid, from: Vec2, to: Vec2) -> Option<Fixed> {
        let (from, to) = (grid.index(grid.cell(from))?, grid.index(grid.cell(to))?);
        let cost = self.fields().to(&self.routes, 0, to).cost(from)?;
        Some(Fixed::ratio(cost.into(), STRAIGHT.into()))
    }

    /// Shows `visit` each tile of a shortest route, for as long as it answers yes. Equal steps are
    /// chosen by nearness to the goal, then to the left or the right by `tie`.
    pub fn follow(
        &self,
        grid: &Grid,
        from: Vec2,
        to: Vec2,
        tie: Roll,
        mut visit: impl FnMut(Cell) -> bool,
    ) {
        let Some((mut here, goal)) = grid.index(grid.cell(from)).zip(grid.index(grid.cell(to)))
        else {
            return;
        };
        let mut fields = self.fields();
        let mut field = fields.to(&self.routes, 0, goal);
        if field.cost(here).is_none() {
            return;
        }
        loop {
            let cell = self.routes.cell(here);
            let way = to - cell.middle();
            let rank = |(x, y)| {
                let left = (cell.offset(x, y).middle() - to).squared();
                (left, (way.x * y - way.y * x) * tie.sign())
            };
            match field.downhill(here, rank) {
                Some((x, y)) if visit(cell.offset(x, y)) => {
                    here = self.routes.landing(self.routes.beside(here, (x, y)));
                }
                _ => break,
            }
        }
    }

    pub(super) fn routes(&self) -> &Routes {
        &self.routes
    }

    fn fields(&self) -> MutexGuard<'_, Fields> {
        self.fields.lock().expect("a path search does not panic")
    }
}
