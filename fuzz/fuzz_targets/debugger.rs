#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    mipsjit_fuzz::targets::debugger(input);
});
