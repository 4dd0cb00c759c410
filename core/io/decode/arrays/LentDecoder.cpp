#include "core/io/decode/Formats.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/arrays/LentPlane.h"
#include "core/io/decode/arrays/StridedStack.h"

namespace pixtally {
namespace {

constexpr const char* lentFormat = "NumPy";

class LentDecoder : public Decoder {
public:
    explicit LentDecoder(std::shared_ptr<Loan> loan) : m_loan(std::move(loan)) {
        const LentArray::PerAxis& shape = m_loan->array.shape;
        checkedSize(shape[LentArray::Columns], shape[LentArray::Rows], lentFormat);
        checkedChannelCount(shape[LentArray::Channels], lentFormat);
        m_axes = stackAxesOf({{StackAxis::Kind::Slice, shape[LentArray::Slices]},
                              {StackAxis::Kind::Time, shape[LentArray::Times]},
                              {StackAxis::Kind::Frame, shape[LentArray::Frames]}},
                             lentFormat);
    }

    const char* formatName() const override { return lentFormat; }
    std::vector<StackAxis> axes() const override { return m_axes; }

    Frame readFrame(int index, const Progress&) override {
        using enum LentArray::Axis;
        const LentArray& array = m_loan->array;
        LentArray::PerAxis place{};
        std::int64_t rest = index;
        for (const int axis : {Slices, Times, Frames})
            place[axis] = std::exchange(rest, rest / array.shape[axis]) % array.shape[axis];
        const PlanePtr validity =
            array.masked && isInteger(array.type) ? lentPlane(m_loan, place, LentPart::Validity) : nullptr;
        std::vector<PlanePtr> planes;
        for (; place[Channels] < array.shape[Channels]; ++place[Channels])
            planes.push_back(lentPlane(m_loan, place, LentPart::Samples));
        Frame frame = makeFrame(planes, array.isRgb ? ColorModel::Rgb : ColorModel::Gray,
                                array.isRgb && planes.size() == 4 ? std::optional(3) : std::nullopt);
        frame.validity = validity;
        return frame;
    }

private:
    std::shared_ptr<Loan> m_loan;
    std::vector<StackAxis> m_axes;
};

} // namespace

std::unique_ptr<Decoder> openLentArray(const QString& name) {
    std::shared_ptr<Loan> loan = LentArrays::find(name);
    return loan ? std::make_unique<LentDecoder>(std::move(loan)) : nullptr;
}

} // namespace pixtally
