//! Reads and writes through a caller's pointers. All of the interface's raw memory access is here.
//!
//! Rust cannot make these types without `unsafe`, so the functions that take them are safe to call. A foreign caller
//! promises what the header asks: that each pointer is null, or leads to as many values as its count says, for the
//! length of the call.

use std::{
    ffi::{CStr, c_char},
    ptr,
};

use crate::{
    layout::{Described, Kind},
    status::{Failure, Result, Status},
};

/// No array is longer. A count past it is refused before anything is read.
pub const MAX_COUNT: usize = 1 << 30;

/// A struct that can grow. Its first word holds a mark of its type, and the size that its program was built with.
///
/// # Safety
///
/// It must start with that word, and any bits must be a value of it.
pub unsafe trait Record: Copy + Default {
    /// Its name, less the prefix.
    const NAME: &str;
}

/// The first word of a record of some size.
pub const fn header<T: Record>(size: usize) -> u32 {
    header_of(T::NAME, size)
}

/// As [`header`], by the record's name.
pub const fn header_of(name: &str, size: usize) -> u32 {
    let (mut mark, mut index) = (0x2d_u32, 0);
    while index < name.len() {
        (mark, index) =
            (mark.wrapping_mul(31).wrapping_add(name.as_bytes()[index] as u32), index + 1);
    }
    // The set bits keep it from looking like zeros, a small number or a usual float.
    (mark << 12) | 0x9000_0000 | size as u32
}

#[cold]
fn bad(message: String) -> Failure {
    Failure::new(Status::BadArgument, message)
}

#[inline(never)]
fn check_pointer(address: usize, align: usize, count: usize, name: &str) -> Result {
    match () {
        () if count > MAX_COUNT => Err(Failure::new(
            Status::TooLarge,
            format!("{name} has a count of {count}, past {MAX_COUNT}"),
        )),
        () if address == 0 => Err(bad(format!("{name} is null"))),
        () if !address.is_multiple_of(align) => Err(bad(format!("{name} is not aligned"))),
        () => Ok(()),
    }
}

/// The size that a header gives, if it is like that of a whole record.
#[inline(never)]
fn size_by(found: u32, whole: u32, type_name: &str, name: &str) -> Result<usize> {
    let (size, most) = ((found & 0xfff) as usize, (whole & 0xfff) as usize);
    if found >> 12 != whole >> 12 || size < 4 || !size.is_multiple_of(4) {
        Err(bad(format!("{name} was not made by the default function of light2d_{type_name}")))
    } else if size > most {
        Err(bad(format!(
            "light2d_{type_name} is larger than this library knows: the header is of a later version"
        )))
    } else {
        Ok(size)
    }
}

/// The stride of an array of records, by the header of the first.
fn stride_of<T: Record>(first: *const T, count: usize, name: &str) -> Result<usize> {
    // An earlier form may have needed less alignment, so records are only ever copied as bytes.
    check_pointer(first.addr(), 4, count, name)?;
    // SAFETY: It leads to a record, which starts with its header.
    size_by(unsafe { first.cast::<u32>().read() }, header::<T>(size_of::<T>()), T::NAME, name)
}

/// A pointer to values that are only read.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct In<T>(*const T);

/// A pointer to values that are written.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct Out<T>(*mut T);

/// A pointer and a count, as a field of a struct.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Range<T>(pub(crate) In<T>, pub(crate) usize);

/// A pointer to UTF-8 that ends in a zero, or null.
pub type Text = In<c_char>;

impl<T> In<T> {
    /// No value.
    pub const NULL: Self = Self(ptr::null());

    /// Wraps a pointer.
    ///
    /// # Safety
    ///
    /// As for a foreign caller, wherever it is passed and with whatever count.
    pub unsafe fn new(pointer: *const T) -> Self {
        Self(pointer)
    }

    /// Whether it is null.
    pub fn is_null(&self) -> bool {
        self.0.is_null()
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        ptr::eq(self.0, other.0)
    }
}

impl<T: Described> In<T> {
    /// Values that cannot grow.
    pub fn slice(&self, count: usize, name: &str) -> Result<&[T]> {
        if count == 0 {
            return Ok(&[]);
        }
        check_pointer(self.0.addr(), align_of::<T>(), count, name)?;
        // SAFETY: It leads to so many, and any bits are a value of each type that is `Described`.
        Ok(unsafe { std::slice::from_raw_parts(self.0, count) })
    }
}

impl<T: Record> In<T> {
    /// One record. Fields that its program did not know have their defaults.
    #[inline(never)]
    pub fn get(&self, name: &str) -> Result<T> {
        let mut whole = T::default();
        self.read_into(0, stride_of(self.0, 1, name)?, &mut whole);
        Ok(whole)
    }

    /// Passes each record of an array on. A failure is given the record's place.
    #[inline]
    pub fn each(&self, count: usize, name: &str, mut take: impl FnMut(&T) -> Result) -> Result {
        if count == 0 {
            return Ok(());
        }
        let (stride, mut whole) = (stride_of(self.0, count, name)?, T::default());
        for index in 0..count {
            let found = self.read_into(index * stride, stride, &mut whole);
            let outcome = if found == header::<T>(stride) {
                take(&whole)
            } else {
                Err(bad(format!("it was not made by the default function of light2d_{}", T::NAME)))
            };
            outcome.map_err(|failure| failure.within(&format_args!("{name}[{index}]")))?;
        }
        Ok(())
    }

    /// What each record of an array becomes.
    pub fn map<U>(
        &self,
        count: usize,
        name: &str,
        mut make: impl FnMut(&T) -> Result<U>,
    ) -> Result<Vec<U>> {
        let mut made = Vec::new();
        self.each(count, name, |record| make(record).map(|it| made.push(it)))?;
        Ok(made)
    }

    /// Returns the header.
    #[inline]
    fn read_into(&self, offset: usize, size: usize, whole: &mut T) -> u32 {
        let target = ptr::from_mut(whole);
        // SAFETY: The array reaches so far, `size` is at most that of a `T`, and any bits are one.
        unsafe {
            target.cast::<u8>().copy_from_nonoverlapping(self.0.cast::<u8>().add(offset), size);
            target.cast::<u32>().read()
        }
    }
}

impl Text {
    /// The text, unless it is null.
    pub fn text(&self, name: &str) -> Result<Option<&str>> {
        // SAFETY: It ends in a zero.
        let text = (!self.is_null()).then(|| unsafe { CStr::from_ptr(self.0) }.to_str());
        text.transpose().map_err(|_| bad(format!("{name} is not UTF-8")))
    }
}

impl<T> Range<T> {
    /// No values.
    pub const EMPTY: Self = Self(In::NULL, 0);
}

impl<T: Described> Range<T> {
    /// As [`In::slice`].
    pub fn slice(&self, name: &str) -> Result<&[T]> {
        self.0.slice(self.1, name)
    }
}

impl<T> Out<T> {
    /// Wraps a pointer.
    ///
    /// # Safety
    ///
    /// As for [`In::new`].
    pub unsafe fn new(pointer: *mut T) -> Self {
        Self(pointer)
    }

    /// Whether it is null.
    pub fn is_null(&self) -> bool {
        self.0.is_null()
    }

    /// Fails unless it can be written, so that a call can refuse before it does anything.
    pub fn check(&self, count: usize, name: &str) -> Result {
        if count == 0 { Ok(()) } else { check_pointer(self.0.addr(), align_of::<T>(), count, name) }
    }

    /// Writes one value that cannot grow.
    pub fn set(&self, value: T, name: &str) -> Result {
        self.fill(1, name, [value])
    }

    /// Writes as many of some such values as there is room for.
    pub fn fill(&self, room: usize, name: &str, values: impl IntoIterator<Item = T>) -> Result {
        self.check(room, name)?;
        for (index, value) in (0..room).zip(values) {
            // SAFETY: There is room for so many.
            unsafe { self.0.add(index).write(value) };
        }
        Ok(())
    }
}

impl<T: Copy> Out<T> {
    /// As [`fill`](Self::fill), where the room must be just what the values need.
    pub fn fill_exactly(&self, room: usize, name: &str, values: &[T]) -> Result {
        if room != values.len() {
            return Err(bad(format!(
                "{name} has room for {room}, but must have it for {}",
                values.len()
            )));
        }
        self.fill(room, name, values.iter().copied())
    }
}

impl<T: Record> Out<T> {
    /// Gives its default to a record of the size that a program was built with.
    pub fn init(&self, size: usize) -> Result {
        check_pointer(self.0.addr(), 4, 1, "the struct")?;
        let found = header::<T>(size.min(0xffc));
        self.write(
            0,
            size_by(found, header::<T>(size_of::<T>()), T::NAME, "the struct")?,
            &T::default(),
        );
        Ok(())
    }

    /// Overwrites as much of each of some records as its program knows. The first must have its header.
    pub fn overwrite(&self, records: &[T], name: &str) -> Result {
        if !records.is_empty() {
            let stride = stride_of(self.0, records.len(), name)?;
            records
                .iter()
                .enumerate()
                .for_each(|(index, it)| self.write(index * stride, stride, it));
        }
        Ok(())
    }

    fn write(&self, offset: usize, size: usize, whole: &T) {
        // SAFETY: The array reaches so far, and `size` is from that of a header to that of a `T`.
        unsafe {
            let target = self.0.cast::<u8>().add(offset);
            target.copy_from_nonoverlapping(ptr::from_ref(whole).cast(), size);
            target.cast::<u32>().write(header::<T>(size));
        }
    }
}

impl Described for Text {
    const KIND: Kind = Kind::Text;
}

impl<T: Record + Described> Described for In<T> {
    const KIND: Kind = Kind::Pointer(&T::KIND);
}

impl<T: Described> Described for Range<T> {
    const KIND: Kind = Kind::Range(&T::KIND);
}
