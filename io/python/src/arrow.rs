//! The chunks of an Arrow column as NumPy arrays over its own memory. polars lends them in no other way.
//!
//! The structures are those of Arrow's [C stream interface](https://arrow.apache.org/docs/format/CStreamInterface.html).
#![expect(unsafe_code)]

use std::ffi::{c_int, c_void};
use std::mem::zeroed;

use numpy::ndarray::ArrayView1;
use numpy::{PyArray1, PyArrayMethods};
use pyo3::{prelude::*, types::PyCapsule};

#[repr(C)]
struct Stream {
    get_schema: *const c_void,
    get_next: Option<unsafe extern "C" fn(*mut Stream, *mut Chunk) -> c_int>,
    get_last_error: *const c_void,
    release: *const c_void,
    private_data: *const c_void,
}

/// Arrow calls it an array.
#[repr(C)]
struct Chunk {
    length: i64,
    null_count: i64,
    offset: i64,
    n_buffers: i64,
    n_children: i64,
    buffers: *const *const u8,
    children: *const c_void,
    dictionary: *const c_void,
    release: Option<unsafe extern "C" fn(*mut Chunk)>,
    private_data: *const c_void,
}

// SAFETY: a chunk never changes, and any thread may release it.
unsafe impl Send for Chunk {}

impl Drop for Chunk {
    fn drop(&mut self) {
        // SAFETY: we own it, and this is its one release.
        self.release.inspect(|release| unsafe { release(self) });
    }
}

type Bytes<'py> = Bound<'py, PyArray1<u8>>;

/// For each chunk that holds rows, how many are to be skipped, the bytes of its values, and its bitmap
/// of those that are not null. The column's type must be a number of `width` bytes.
#[pyfunction]
pub fn arrow_chunks<'py>(
    stream: &Bound<'py, PyCapsule>,
    width: usize,
) -> PyResult<Vec<(usize, Bytes<'py>, Option<Bytes<'py>>)>> {
    let (py, mut chunks) = (stream.py(), Vec::new());
    let stream = stream.pointer_checked(Some(c"arrow_array_stream"))?;
    let stream = stream.cast::<Stream>().as_ptr();
    // SAFETY: the capsule's name says what it holds, and it releases that itself.
    while let Some(chunk) = unsafe { next(stream) }? {
        if chunk.length == 0 {
            continue;
        }
        assert_eq!(chunk.n_buffers, 2, "a column of numbers");
        let (skipped, has_nulls) = (chunk.offset as usize, chunk.null_count != 0);
        let end = skipped + chunk.length as usize;
        // SAFETY: it has these two buffers.
        let [bitmap, values] = unsafe { *chunk.buffers.cast::<[*const u8; 2]>() };
        let owner = PyCapsule::new_with_value(py, chunk, c"winsor.chunk")?;
        let lend = |start: *const u8, length: usize| {
            // SAFETY: the buffer is this long, and lives as long as the array holds its owner.
            let bytes = unsafe {
                let view = ArrayView1::from_shape_ptr(length, start);
                PyArray1::borrow_from_array(&view, owner.clone().into_any())
            };
            bytes.readwrite().make_nonwriteable();
            bytes
        };
        let bitmap = (has_nulls && !bitmap.is_null()).then(|| lend(bitmap, end.div_ceil(8)));
        chunks.push((skipped, lend(values, end * width), bitmap));
    }
    Ok(chunks)
}

/// # Safety
///
/// `stream` has not been released.
unsafe fn next(stream: *mut Stream) -> PyResult<Option<Chunk>> {
    // SAFETY: zeros are a chunk that is released, which is also how the stream says that it has ended.
    unsafe {
        let (mut chunk, get_next) = (zeroed::<Chunk>(), (*stream).get_next);
        match get_next.expect("a stream has it")(stream, &mut chunk) {
            0 => Ok(chunk.release.is_some().then_some(chunk)),
            code => Err(std::io::Error::from_raw_os_error(code).into()),
        }
    }
}
