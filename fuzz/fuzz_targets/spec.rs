#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| _ = mipsjit_fuzz::targets::spec(input));
