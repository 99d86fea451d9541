//! The common part of boards whose points are the bits of an integer.

/// Declares a point type that wraps a bit index. The type supplies `SQUARES`: the square of each
/// index, or `Square::NOWHERE`, in an array whose length is a power of two.
macro_rules! point_type {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        ///
        /// `Display` and `FromStr` use its name, such as `d2`.
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub struct $name(u8);

        impl $name {
            /// The point on this square, if the board has one there.
            pub fn new(square: $crate::values::Square) -> Option<Self> {
                let index = Self::SQUARES.iter().position(|&known| known == square)?;
                Some(Self(index as u8))
            }

            /// Where the point is.
            #[inline(always)]
            pub const fn square(self) -> $crate::values::Square {
                Self::SQUARES[self.index()]
            }

            #[inline(always)]
            pub(super) const fn at(index: u32) -> Self {
                Self(index as u8)
            }

            /// The remainder changes nothing, and saves table look-ups their bounds check.
            #[inline(always)]
            pub(super) const fn index(self) -> usize {
                self.0 as usize % Self::SQUARES.len()
            }

            /// The board's squares in reading order.
            pub(super) fn reading_order() -> alloc::vec::Vec<$crate::values::Square> {
                let squares = Self::SQUARES.into_iter().filter_map($crate::values::Square::present);
                let mut squares: alloc::vec::Vec<_> = squares.collect();
                $crate::bits::sort_by_key(&mut squares, |at| at.reading_order());
                squares
            }

            /// The point on a square that is known to be on the board.
            pub(super) fn on(square: $crate::values::Square) -> Self {
                Self::new(square).expect("the square is on the board")
            }

            pub(super) fn read(
                field: $crate::text::Field<'_>,
            ) -> Result<Self, $crate::error::ParseError> {
                let square = field.square()?;
                Self::new(square).ok_or_else(|| field.fault($crate::language::Fault::NoPoint(square)))
            }
        }

        impl From<$name> for $crate::values::Square {
            fn from(point: $name) -> Self {
                point.square()
            }
        }

        impl core::str::FromStr for $name {
            type Err = $crate::error::ParseError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                Self::read($crate::text::Field::new($crate::values::Subject::Square, text))
            }
        }

        #[cfg(feature = "serde")]
        $crate::text::serial::serde_by!(
            $name,
            $crate::text::serial::to_text,
            $crate::text::serial::from_text
        );

        impl core::fmt::Display for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Display::fmt(&self.square(), f)
            }
        }

        impl core::fmt::Debug for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Display::fmt(self, f)
            }
        }
    };
}
pub(crate) use point_type;
