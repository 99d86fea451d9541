//! The items of a table, and their bytes.

/// The bytes of a block, unpacked. The last may be shorter.
pub(super) const BLOCK: usize = 1 << 15;

/// What a table is an array of.
pub(super) trait Cell: Copy + Default + Send + Sync {
    const PER_BLOCK: usize = BLOCK / size_of::<Self>();

    fn write(cells: &[Self], bytes: &mut [u8]);
    fn read(bytes: &[u8], cells: &mut [Self]);
}
