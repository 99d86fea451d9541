//! The items of a table, and their bytes.

/// The bytes of a block, unpacked. The last may be shorter.
pub(super) const BLOCK: usize = 1 << 15;

/// What a table is an array of.
pub(super) trait Cell: Copy + Default + Send + Sync {
    const PER_BLOCK: usize = BLOCK / size_of::<Self>();

    fn write(cells: &[Self], bytes: &mut [u8]);
    fn read(bytes: &[u8], cells: &mut [Self]);
}

impl Cell for u32 {
    fn write(cells: &[Self], bytes: &mut [u8]) {
        bytes.as_chunks_mut().0.iter_mut().zip(cells).for_each(|(to, it)| *to = it.to_le_bytes());
    }

    fn read(bytes: &[u8], cells: &mut [Self]) {
        cells
            .iter_mut()
            .zip(bytes.as_chunks().0)
            .for_each(|(to, it)| *to = Self::from_le_bytes(*it));
    }
}
