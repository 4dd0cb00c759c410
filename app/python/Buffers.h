#pragma once

#include "app/python/Pybind.h"
#include "core/io/decode/arrays/LentArray.h"

// Arrays come and go by the buffer protocol, which is the same for every version of NumPy.
namespace pixtally::python {

// Keeps Python's arrays in place while they are lent. It is made and destroyed with the GIL held.
class BorrowedArrays {
public:
    // Each is a Loan of _arrays.py.
    explicit BorrowedArrays(const py::list& loans);

    const LentArrays& lent() const { return m_lent; }

private:
    LentArray::Memory memoryOf(const py::handle& array);

    std::vector<py::buffer_info> m_buffers;
    LentArrays m_lent; // Last, so that its readers are gone before the buffers are.
};

// A frame's samples as channels, rows and columns without padding.
class PlainFrame {
public:
    PlainFrame(const Frame& frame, const Progress& progress);

    py::buffer_info buffer() const;

private:
    Size m_size;
    SampleType m_type;
    std::size_t m_channels;
    std::unique_ptr<std::byte[]> m_samples;
};

} // namespace pixtally::python
