//! The `with_*` methods of the scene types.

/// Writes a chainable setter for each `method(field: Type);`. The argument is converted with
/// `into`, or by the expression after `=>`.
macro_rules! setters {
    ($($method:ident($field:ident: $type:ty) $(=> $value:expr)?;)*) => {$(
        #[doc = concat!("Sets [`", stringify!($field), "`](Self::", stringify!($field), ").")]
        #[must_use]
        pub fn $method(mut self, $field: $type) -> Self {
            self.$field = setters!(@value $field $($value)?);
            self
        }
    )*};
    (@value $field:ident) => { $field.into() };
    (@value $field:ident $value:expr) => { $value };
}
