//! Bytes in the file's encoding as bytes in UTF-8.

use alloc::format;
use alloc::vec::Vec;

use crate::error::Error;
use crate::language::Quoted;

/// UTF-8, unless a byte-order mark or the caller names another encoding.
#[cfg(feature = "encodings")]
pub(in crate::records) struct Decoder(encoding_rs::Decoder);

#[cfg(feature = "encodings")]
impl Decoder {
    pub fn new(name: Option<&str>) -> Result<Self, Error> {
        let name = name.unwrap_or("utf-8");
        // Python spells some labels with one more dash, as in `latin-1` and `utf-16-le`.
        let label = name.replace('_', "-");
        let label = label.strip_suffix("-sig").unwrap_or(&label);
        let joined = label.rsplit_once('-').map(|(start, end)| format!("{start}{end}"));
        let mut labels = [label].into_iter().chain(joined.as_deref());
        let encoding =
            labels.find_map(|it| encoding_rs::Encoding::for_label_no_replacement(it.as_bytes()));
        let unknown = || {
            let known = "utf-8, utf-16le, windows-1250 or iso-8859-2";
            Error::InvalidArgument(format!(
                "encoding must be a name such as {known}, not {}",
                Quoted(name)
            ))
        };
        Ok(Self(encoding.ok_or_else(unknown)?.new_decoder()))
    }

    pub fn name(&self) -> &'static str {
        self.0.encoding().name()
    }

    /// Appends the text. What cannot be decoded becomes a byte that UTF-8 never has.
    pub fn decode(&mut self, mut bytes: &[u8], is_last: bool, text: &mut Vec<u8>) {
        let mut buffer = [0; 4096];
        loop {
            let (result, read, written) =
                self.0.decode_to_utf8_without_replacement(bytes, &mut buffer, is_last);
            text.extend(&buffer[..written]);
            bytes = &bytes[read..];
            match result {
                encoding_rs::DecoderResult::InputEmpty => return,
                encoding_rs::DecoderResult::OutputFull => {}
                encoding_rs::DecoderResult::Malformed(..) => text.push(0xFF),
            }
        }
    }
}

/// UTF-8 only.
#[cfg(not(feature = "encodings"))]
pub(in crate::records) struct Decoder;

#[cfg(not(feature = "encodings"))]
impl Decoder {
    pub fn new(name: Option<&str>) -> Result<Self, Error> {
        let Some(name) = name.filter(|name| !name.eq_ignore_ascii_case("utf-8")) else {
            return Ok(Self);
        };
        let name = Quoted(name);
        Err(Error::InvalidArgument(format!("reading {name} needs the `encodings` feature")))
    }

    pub fn name(&self) -> &'static str {
        "UTF-8"
    }

    pub fn decode(&mut self, bytes: &[u8], _is_last: bool, text: &mut Vec<u8>) {
        text.extend(bytes);
    }
}
