/// Eight hexadecimal digits that stand for some content in saved progress.
pub fn fingerprint(content: &str) -> String {
    // FNV-1a: the standard library's hash may change between releases.
    let hash = content.bytes().fold(0x811c_9dc5_u32, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    });
    format!("{hash:08x}")
}
