//! Bytes in a file's encoding as bytes in UTF-8.

use alloc::format;
use alloc::vec::Vec;

#[cfg(feature = "encodings")]
use encoding_rs::{DecoderResult, Encoding};

use crate::error::Error;
use crate::language::Quoted;

/// UTF-8, unless a byte-order mark or the caller names another encoding.
#[cfg(feature = "encodings")]
pub(super) struct Decoder(encoding_rs::Decoder);

#[cfg(feature = "encodings")]
impl Decoder {
    pub fn new(name: &str) -> Result<Self, Error> {
        // Python spells some names with one more dash, as in `latin-1` and `utf-16-le`.
        let label = name.trim_end_matches("sig").replace('_', "-");
        let joined = label.rsplit_once('-').map(|(start, end)| format!("{start}{end}"));
        let mut labels = [label].into_iter().chain(joined);
        let found = labels.find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()));
        found.map(|encoding| Self(encoding.new_decoder())).ok_or_else(|| {
            let (known, name) = ("utf-8, utf-16le, windows-1250 or iso-8859-2", Quoted(name));
            Error::InvalidArgument(format!("encoding must be a name such as {known}, not {name}"))
        })
    }

    pub fn name(&self) -> &'static str {
        self.0.encoding().name()
    }

    /// `None` is the end. What cannot be decoded becomes a byte that UTF-8 never has.
    pub fn decode(&mut self, chunk: Option<&[u8]>) -> Vec<u8> {
        let (mut bytes, mut buffer, mut text) = (chunk.unwrap_or_default(), [0; 4096], Vec::new());
        loop {
            let (result, read, written) =
                self.0.decode_to_utf8_without_replacement(bytes, &mut buffer, chunk.is_none());
            text.extend(&buffer[..written]);
            bytes = &bytes[read..];
            match result {
                DecoderResult::InputEmpty => return text,
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(..) => text.push(0xFF),
            }
        }
    }
}

/// UTF-8 only.
#[cfg(not(feature = "encodings"))]
pub(super) struct Decoder;

#[cfg(not(feature = "encodings"))]
impl Decoder {
    pub fn new(name: &str) -> Result<Self, Error> {
        let missing = || format!("reading {} needs the `encodings` feature", Quoted(name));
        name.eq_ignore_ascii_case("utf-8")
            .then_some(Self)
            .ok_or_else(|| Error::InvalidArgument(missing()))
    }

    pub fn name(&self) -> &'static str {
        "UTF-8"
    }

    pub fn decode(&mut self, chunk: Option<&[u8]>) -> Vec<u8> {
        chunk.unwrap_or_default().into()
    }
}
