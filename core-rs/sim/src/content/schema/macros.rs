//! The macros that declare the content's records and choices.

/// Declares records. A field's doc comment is its help, and its bounds follow its type. A field can
/// be left out if it is an `Option` or has a default. `..name: Type` takes in another record's.
///
/// ```text
/// fields! {
///     pub struct Burst {
///         /// The time between shots.
///         pub every: Ticks [0.02..=60 Seconds],
///         /// The damage of each.
///         pub damage: Vec<u16> [0..=8 Entries, 1..=1000 Health] = Vec::new(),
///     }
/// }
/// ```
macro_rules! fields {
    ($(
        $(#[$attribute:meta])*
        $visibility:vis struct $record:ident {
            $(
                $(#[doc = $help:literal])+
                $shown:vis $field:ident: $type:ty $([$($bounds:tt)*])? $(= $default:expr)?,
            )*
            $(..$inner:ident: $inner_type:ty,)?
        }
    )*) => {$(
        $(#[$attribute])*
        $visibility struct $record {
            $($(#[doc = $help])+ $shown $field: $type,)*
            $(pub(crate) $inner: $inner_type,)?
        }

        const _: () = {
            use $crate::content::schema::{Field, Mistake, Node, Record};

            impl Record for $record {
                const KEYS: &[&str] = &[$(stringify!($field)),*];
                const BORROWED_KEYS: &[&str] = [$(<$inner_type>::KEYS,)? &[]][0];

                fn fields() -> Vec<Field> {
                    let own = [$(
                        Field::word(
                            stringify!($field),
                            &[$($help),+],
                            $crate::content::schema::bounds!($($($bounds)*)?),
                        )
                        .holding::<$type>()
                        $(.or::<$type>($default))?
                    ),*];
                    own.into_iter()$(.chain(<$inner_type>::fields()))?.collect()
                }

                fn read_fields(_node: Node) -> Result<Self, Mistake> {
                    Ok(Self {
                        $($field: $crate::content::schema::fields!(
                            @read _node, $field, [$($($bounds)*)?] $(, $default)?
                        ),)*
                        $($inner: <$inner_type>::read_fields(_node)?,)?
                    })
                }
            }
        };
    )*};
    (@read $node:ident, $field:ident, [$($bounds:tt)*]) => {
        $node.field(stringify!($field), $crate::content::schema::bounds!($($bounds)*))?
    };
    (@read $node:ident, $field:ident, [$($bounds:tt)*], $default:expr) => {
        $node
            .optional(stringify!($field), $crate::content::schema::bounds!($($bounds)*))?
            .unwrap_or($default)
    };
}

/// Declares enums. A file writes a variant as its name in snake case, and one that holds a value as
/// the one key of a table. Help and bounds are as in [`fields`].
macro_rules! choices {
    ($(
        $(#[$attribute:meta])*
        $visibility:vis enum $choice:ident {
            $($(#[doc = $help:literal])+ $variant:ident $(($type:ty))? $([$($bounds:tt)*])?,)*
        }
    )*) => {$(
        $(#[$attribute])*
        $visibility enum $choice {
            $($(#[doc = $help])+ $variant $(($type))?,)*
        }

        const _: () = {
            use $crate::content::schema::{Field, Mistake, Node, Shape, Value};

            impl Value for $choice {
                fn shape() -> Shape {
                    let options = vec![$(
                        Field::word(
                            stringify!($variant),
                            &[$($help),+],
                            $crate::content::schema::bounds!($($($bounds)*)?),
                        )
                        $(.holding::<$type>())?
                    ),*];
                    Shape::Choice { options }
                }

                fn read(node: Node) -> Result<Self, Mistake> {
                    const VARIANTS: &[&str] = &[$(stringify!($variant)),*];
                    enum Place { $($variant),* }
                    let (place, word) = node.variant(VARIANTS)?;
                    Ok(match [$(Place::$variant),*][place] {
                        $(Place::$variant => $crate::content::schema::choices!(
                            @read node, word, $variant, [$($($bounds)*)?] $(, $type)?
                        ),)*
                    })
                }
            }
        };
    )*};
    (@read $node:ident, $word:ident, $variant:ident, [$($bounds:tt)*]) => {
        $node.bare(&$word).map(|()| Self::$variant)?
    };
    (@read $node:ident, $word:ident, $variant:ident, [$($bounds:tt)*], $type:ty) => {
        Self::$variant($node.field(&$word, $crate::content::schema::bounds!($($bounds)*))?)
    };
}

/// Bounds, written as `0..=60 Tiles`. One that is not a literal goes in brackets.
macro_rules! bounds {
    ($($least:literal ..= $most:tt $unit:ident),*) => {
        &[$($crate::content::schema::Bounds {
            least: $least as f64,
            most: $most as f64,
            unit: $crate::content::schema::Unit::$unit,
        }),*]
    };
}

pub(crate) use {bounds, choices, fields};
