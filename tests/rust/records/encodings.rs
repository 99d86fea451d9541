//! Input is UTF-8, or what its byte-order mark says, or what the caller names.

use deskovky::{Language, ReadOptions, Record, read_records, read_records_with};

use super::{load, refusal};

const TEXT: &str = "[White \"Příliš žluťoučký kůň\"]\r\n\r\n1. a7 b6 2. d7 d6 3. g7×d6\r\n";
const WINDOWS: &[u8] =
    b"[White \"P\xf8\xedli\x9a \x9elu\x9dou\xe8k\xfd k\xf9\xf2\"]\n1. a7 b6 2. d7 d6 3. g7\xd7d6";

fn utf16(mark: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("{mark}{TEXT}").encode_utf16().flat_map(bytes).collect()
}

fn named(encoding: Option<&str>) -> ReadOptions<'_> {
    ReadOptions { spec: None, encoding }
}

#[test]
fn a_mark_or_the_caller_names_the_encoding() {
    for (bytes, encoding) in [
        (utf16("\u{feff}", u16::to_le_bytes), None),
        (utf16("\u{feff}", u16::to_be_bytes), None),
        (utf16("", u16::to_le_bytes), Some("utf-16-le")),
        (utf16("", u16::to_be_bytes), Some("UTF-16BE")),
        (WINDOWS.to_vec(), Some("windows-1250")),
        (format!("\u{feff}{TEXT}").into(), Some("cp1250")),
        (TEXT.into(), Some("utf_8_sig")),
    ] {
        let streamed = read_records_with(&bytes[..], &named(encoding)).unwrap().next().unwrap();
        for record in [Record::parse_with(&bytes, &named(encoding)).unwrap(), streamed.unwrap()] {
            assert_eq!(record.tag("white"), Some("Příliš žluťoučký kůň"));
            assert_eq!(record.game().history().len(), 6);
        }
    }
    let western = Record::parse_with(b"[White \"Mu\xf1oz\"] d2", &named(Some("latin-1")));
    assert_eq!(western.unwrap().tag("White"), Some("Muñoz"));
    assert_eq!(load("[White \"\u{fffd}\"] d2").tag("White"), Some("\u{fffd}"));
    assert!(Record::parse_with("d2", &named(Some("klingon"))).is_err());
}

#[test]
fn anything_else_is_refused_with_its_line_and_the_option() {
    for (bytes, line, column) in [
        (WINDOWS.to_vec(), 1, 10),
        (utf16("", u16::to_le_bytes), 1, 2),
        (["[White \"Žlutý\"]\n\n1. d2 {caf".as_bytes(), b"\xe9} *"].concat(), 3, 11),
        (b"d2 *\n\xc5".to_vec(), 2, 1),
    ] {
        let error = refusal(bytes, None);
        assert_eq!((error.line(), error.column()), (line, column), "{error}");
        for &language in Language::ALL {
            let message = deskovky::Error::from(error.clone()).translated(language);
            assert!(["UTF-8", "encoding=", "--encoding"].iter().all(|it| message.contains(it)));
        }
    }
}

#[test]
fn a_stray_byte_spoils_only_its_own_game() {
    let file = b"[Round \"1\"] d2\n\n[Round \"\xe9\"] d2\n\n[Round \"3\"] d2";
    let loaded: Vec<_> = read_records(&file[..], None).unwrap().map(|it| it.is_ok()).collect();
    assert_eq!(loaded, [true, false, true]);
}
