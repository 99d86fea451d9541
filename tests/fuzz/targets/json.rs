//! Whatever serde accepts as a record, the library's own reader accepts as the same one.
#![no_main]

use deskovky::Record;
use deskovky_fuzz::{check_error, check_record};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let read = Record::parse(text, None);
    read.as_ref().map_or_else(check_error, check_record);
    // Serde also takes a struct as a list of its fields, which is not a record's form.
    if let Ok(record) = serde_json::from_str::<Record>(text)
        && text.starts_with('{')
    {
        assert_eq!(read.unwrap().to_json(), record.to_json());
    }
});
