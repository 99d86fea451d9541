//! Declaring a game's options, each once. Their titles and descriptions are in the languages' files.

use core::marker::PhantomData;

use crate::values::{OptionValue, OptionValues};

/// How a field of type `T` stands in a spec: `value`, `read` and, unless each option has its own,
/// `VALUES`. They are inherent items, since a trait's could not run at compile time.
pub(crate) struct Form<T>(PhantomData<T>);

macro_rules! numbers {
    ($($number:ty)+) => {$(
        impl Form<$number> {
            pub const fn value(number: $number) -> OptionValue {
                OptionValue::Number(number as u16)
            }

            pub fn read(value: OptionValue) -> $number {
                let OptionValue::Number(number) = value else { unreachable!("it was checked") };
                number as $number
            }
        }
    )+};
}

numbers!(u8 u16);

impl Form<bool> {
    pub const VALUES: OptionValues = OptionValues::Flag;

    pub const fn value(flag: bool) -> OptionValue {
        OptionValue::Flag(flag)
    }

    pub fn read(value: OptionValue) -> bool {
        value == OptionValue::Flag(true)
    }
}

/// Declares the enum of an option that takes one of a few words.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($(#[$member_doc:meta])* $member:ident = $word:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name { $($(#[$member_doc])* $member,)+ }

        impl $crate::traits::Form<$name> {
            const VALUES: $crate::values::OptionValues =
                $crate::values::OptionValues::Words(&[$($word),+]);

            const fn value(choice: $name) -> $crate::values::OptionValue {
                $crate::values::OptionValue::Word([$($word),+][choice as usize])
            }

            fn read(value: $crate::values::OptionValue) -> $name {
                let mut all = [$($name::$member),+].into_iter();
                all.find(|&choice| Self::value(choice) == value).expect("it was checked")
            }
        }
    };
}
pub(crate) use choice;

/// Declares a game's `Options`: the fields, their defaults, the catalogue's row and the spec.
///
/// A field is written `name: Type = default, values;`, and needs its values only if it is a number.
/// An `implied` option has no field. It comes first, and is read and written by two methods.
macro_rules! options {
    (
        game $game:literal;
        $(preset $preset:literal = $spec:literal;)*
        $(implied $implied:ident: $implied_type:ty, $implied_values:expr, $get:ident, $set:ident;)?
        $(#[$doc:meta])*
        pub struct Options {
            $($(#[$field_doc:meta])* $field:ident: $type:ty = $default:expr $(, $values:expr)?;)*
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub struct Options { $($(#[$field_doc])* pub $field: $type,)* }

        impl Options {
            const DEFAULT: Self = Self { $($field: $default,)* };
        }

        impl Default for Options {
            fn default() -> Self {
                Self::DEFAULT
            }
        }

        impl $crate::traits::Configure for Options {
            const INFOS: &'static [$crate::values::GameInfo; $crate::language::LANGUAGES] =
                &$crate::language::describe_game(
                    $game,
                    &const { $crate::language::describe_options($game, [
                        $((
                            stringify!($implied),
                            $implied_values,
                            $crate::traits::Form::<$implied_type>::value(Self::DEFAULT.$get()),
                        ),)?
                        $((
                            stringify!($field),
                            $crate::traits::options!(@values $type $(, $values)?),
                            $crate::traits::Form::<$type>::value(Self::DEFAULT.$field),
                        ),)*
                    ]) },
                    &const { $crate::language::name_presets($game, [$(($preset, $spec)),*]) },
                );

            const ACCESS: &'static [$crate::traits::Access<Self>] = &[
                $($crate::traits::Access {
                    get: |all| $crate::traits::Form::<$implied_type>::value(all.$get()),
                    set: |all, value| all.$set($crate::traits::Form::<$implied_type>::read(value)),
                },)?
                $($crate::traits::Access {
                    get: |all| $crate::traits::Form::<$type>::value(all.$field),
                    set: |all, value| all.$field = $crate::traits::Form::<$type>::read(value),
                },)*
            ];
        }
    };
    (@values $type:ty) => { $crate::traits::Form::<$type>::VALUES };
    (@values $type:ty, $values:expr) => { $values };
}
pub(crate) use options;
