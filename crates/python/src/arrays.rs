//! Memory that NumPy takes over as arrays, with no copy.

use bytemuck::Pod;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

pub type Array<'py> = Bound<'py, PyByteArray>;

/// `length` zeros, once `fill` has written to them, and what it returned.
pub fn filled<'py, T: Pod, R>(
    py: Python<'py>,
    length: usize,
    fill: impl FnOnce(&mut [T]) -> PyResult<R>,
) -> PyResult<(Array<'py>, R)> {
    let mut result = None;
    let array = PyByteArray::new_with(py, length * size_of::<T>(), |bytes| {
        // Python's allocator aligns to eight bytes at least.
        result = Some(fill(bytemuck::cast_slice_mut(bytes))?);
        Ok(())
    })?;
    Ok((array, result.expect("the array was filled")))
}

/// The sizes of a game's arrays.
#[derive(Clone, Copy)]
pub struct Shape {
    pub observation: usize,
    pub actions: usize,
}

/// Where observations and masks go: a row of each, or as many rows as a batch has matches.
pub struct Rows<'a> {
    pub observations: &'a mut [f32],
    pub masks: &'a mut [i8],
}

impl Shape {
    /// The observations and the masks of `rows` rows, and what `fill` returned.
    pub fn arrays<'py, R>(
        self,
        py: Python<'py>,
        rows: usize,
        fill: impl FnOnce(Rows<'_>) -> PyResult<R>,
    ) -> PyResult<(Array<'py>, Array<'py>, R)> {
        let (observations, (masks, result)) =
            filled(py, rows * self.observation, |observations| {
                filled(py, rows * self.actions, |masks| fill(Rows { observations, masks }))
            })?;
        Ok((observations, masks, result))
    }

    pub fn each_row(self, rows: Rows<'_>) -> impl Iterator<Item = Rows<'_>> {
        let masks = rows.masks.chunks_exact_mut(self.actions);
        let pairs = rows.observations.chunks_exact_mut(self.observation).zip(masks);
        pairs.map(|(observations, masks)| Rows { observations, masks })
    }
}
