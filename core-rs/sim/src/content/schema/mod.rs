//! Each field of the content is declared once, with its type, bounds, unit and help. [`fields`]
//! and [`choices`] make of that the Rust type, its checked reading, and its [`Shape`].

mod bounds;
mod macros;
mod node;
mod shape;
mod values;

pub use bounds::{Bounds, Unit};
pub(crate) use macros::{bounds, choices, fields};
pub use node::{Mistake, Node, snake_case};
pub use shape::{Field, Shape};
pub use values::Keyed;

/// Something that a file of content can hold.
pub trait Value: Sized {
    /// What a key that is left out reads as. None if it cannot be left out.
    const ABSENT: Option<Self> = None;

    /// How it is written.
    fn shape() -> Shape;

    /// Reads it, and refuses any number in it that is out of bounds.
    fn read(node: Node) -> Result<Self, Mistake>;
}

/// A value that is written as named fields. It can lend them to another, as if they were its own.
pub trait Record: Sized {
    /// The names of its own fields.
    const KEYS: &[&str];
    /// The names of those that it borrows.
    const BORROWED_KEYS: &[&str];

    /// Its fields, own and borrowed.
    fn fields() -> Vec<Field>;

    /// Reads its fields, and passes over any other key.
    fn read_fields(node: Node) -> Result<Self, Mistake>;
}

impl<R: Record> Value for R {
    fn shape() -> Shape {
        Shape::Record { fields: R::fields() }
    }

    fn read(node: Node) -> Result<Self, Mistake> {
        node.allow_only(&[R::KEYS, R::BORROWED_KEYS])?;
        R::read_fields(node)
    }
}
