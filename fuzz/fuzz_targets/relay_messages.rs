#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| drop(parlor::relay::ClientMessage::parse(text)));
