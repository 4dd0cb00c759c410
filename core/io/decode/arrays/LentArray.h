#pragma once

#include "core/io/decode/arrays/StridedPlanes.h"

#include <shared_mutex>

namespace pixtally {

// An array in memory that belongs to someone else, such as NumPy.
struct LentArray {
    // From the slowest to the fastest in the numbering of frames.
    enum Axis : std::uint8_t { Frames, Times, Slices, Channels, Rows, Columns };
    using PerAxis = std::array<std::int64_t, 6>;

    struct Memory {
        const std::byte* first = nullptr;
        PerAxis strides{}; // In bytes. They may be negative or 0.
    };

    PerAxis shape{};
    // Only this box of the array is in memory, with all its channels. The other samples read as 0.
    PerAxis origin{};
    PerAxis extent{};
    Memory samples;
    // A byte for each sample, which is not 0 where that is masked. A masked float reads as NaN. For integers the first
    // channel's bytes are the frame's validity mask.
    std::optional<Memory> masked;
    SampleType storedType = SampleType::UInt8; // Unless the packing is one of the 64-bit ones.
    Packing packing = Packing::None;
    bool isBoolean = false;
    bool isBigEndian = false;
    SampleType type = SampleType::UInt8; // That of the planes: the stored one, or one that holds every unmasked value.
    bool isRgb = false;
};

// A lent array, as the planes that read it share it. They may outlive the loan.
struct Loan {
    LentArray array;
    std::shared_mutex reading; // Shared by all who read the memory.
    bool isOver = false;
};

// Arrays that stand in for files: while they are on offer, ImageFile opens them by their names.
class LentArrays {
public:
    LentArrays() = default;
    LentArrays(const LentArrays&) = delete;
    LentArrays& operator=(const LentArrays&) = delete;
    // Waits for the threads that are reading. From then on the memory is never touched, and a plane that is asked for
    // tiles throws.
    ~LentArrays();

    // Before they are on offer.
    void add(const QString& name, const LentArray& array);
    // For the whole process, in place of those that were on offer. Null withdraws them.
    static void offer(const LentArrays* arrays);
    // Null unless an array of that name is on offer.
    static std::shared_ptr<Loan> find(const QString& name);

private:
    std::map<QString, std::shared_ptr<Loan>> m_loans;
};

} // namespace pixtally
