//! Describes each type of the interface, so that other languages' declarations can be generated.

/// A type that a struct's field can have.
pub trait Described {
    /// What it is.
    const KIND: Kind;
}

/// What a value is.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// A number, by its name in Rust.
    Number(&'static str),
    /// A byte that is true unless it is 0.
    Flag,
    /// A pointer to UTF-8 that ends in a zero.
    Text,
    /// A value that may be left to the library, by a first number of [`AUTO`](crate::records::AUTO).
    Auto(&'static Kind),
    /// A number that stands for one of some words.
    Enum(&'static Words),
    /// The id of an object, by the name of its kind.
    Handle(&'static str),
    /// A struct in place.
    Struct(&'static Layout),
    /// A pointer to one value, or null.
    Pointer(&'static Kind),
    /// A pointer to an array, followed by its length.
    Range(&'static Kind),
    /// A pointer that only C has a use for, by its type there.
    Opaque(&'static str),
}

/// An enum.
#[derive(Debug)]
pub struct Words {
    /// Its name, less the prefix.
    pub name: &'static str,
    /// Its comment.
    pub doc: &'static str,
    /// The name and the comment of each value, from 0 on.
    pub words: &'static [(&'static str, &'static str)],
}

/// What a struct has before its fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Nothing, and its fields are numbers of one type. In JavaScript it is an array.
    Tuple,
    /// Nothing.
    Plain,
    /// A flag that turns it on.
    Optional,
    /// A [header](crate::pointers::Record), so that it can grow.
    Record,
}

/// A struct.
#[derive(Debug)]
pub struct Layout {
    /// Its name, less the prefix.
    pub name: &'static str,
    /// Its comment.
    pub doc: &'static str,
    /// What comes before its fields.
    pub form: Form,
    /// Its size in bytes on this machine.
    pub size: usize,
    /// Its fields, in order.
    pub fields: &'static [Field],
    /// Its default, on the heap for good.
    pub default: fn() -> *const u8,
}

/// A field of a struct.
#[derive(Debug)]
pub struct Field {
    /// Its name.
    pub name: &'static str,
    /// Its comment.
    pub doc: &'static str,
    /// Its type.
    pub kind: Kind,
    /// Where it starts on this machine.
    pub offset: usize,
}

/// The layout of a struct.
pub const fn layout_of<T: Described>() -> &'static Layout {
    match T::KIND {
        Kind::Struct(layout) => layout,
        _ => panic!("it is no struct"),
    }
}
