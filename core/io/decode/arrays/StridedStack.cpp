#include "core/io/decode/arrays/StridedStack.h"

#include "core/io/decode/Metadata.h"

namespace pixtally {
namespace {

class StridedDecoder : public Decoder {
public:
    StridedDecoder(SourceFile& file, StridedStack stack, Residence residence)
        : m_file(file), m_stack(std::move(stack)), m_image(m_stack.image), m_residence(residence) {}

    const char* formatName() const override { return m_image.format; }
    std::vector<StackAxis> axes() const override { return m_image.axes; }
    std::vector<FramePart> parts() const override { return {{m_image.name, frameCountOf(m_image.axes)}}; }
    FrameCoordinates coordinatesOf(int frame) override {
        return m_stack.coordinatesOf ? m_stack.coordinatesOf(frame) : FrameCoordinates();
    }
    Metadata metadataOf(int frame) override {
        return withInherited(m_stack.ownMetadataOf ? m_stack.ownMetadataOf(frame) : Metadata(), m_image.metadata);
    }

    Frame readFrame(int index, const Progress& progress) override {
        Frame frame = m_image.frameOf(readStrided(m_file, m_image, m_stack.stridesOf(index), m_residence, progress));
        for (std::size_t i = 0; i < m_stack.formerChannelNames.size(); ++i)
            frame.channels[i].formerNames = m_stack.formerChannelNames[i];
        return frame;
    }

    Description describe() override {
        // Only the samples tell whether 64-bit integers fit.
        const bool needsPixels = m_image.type == SampleType::Int32 && m_stack.stridesOf(0).packing != Packing::None;
        Description description = needsPixels ? Decoder::describe() : m_image.description();
        description.metadata = metadataOf(0);
        return description;
    }

private:
    SourceFile& m_file;
    StridedStack m_stack;
    const StatedImage& m_image;
    Residence m_residence;
};

} // namespace

std::vector<StackAxis> stackAxesOf(const StridedAxes& axes, const char* format) {
    std::vector<std::int64_t> lengths;
    std::ranges::transform(axes, std::back_inserter(lengths), &StridedAxis::length);
    checkFrameCount(lengths, format);
    std::vector<StackAxis> stack;
    for (const StridedAxis& axis : axes) {
        if (axis.length > 1)
            stack.push_back({axis.kind, static_cast<int>(axis.length)});
    }
    return stack;
}

std::uint64_t distanceOfFrame(const StridedAxes& axes, int frame) {
    std::uint64_t distance = 0;
    std::int64_t rest = frame;
    for (const StridedAxis& axis : axes) {
        distance += rest % axis.length * axis.stride;
        rest /= axis.length;
    }
    return distance;
}

void StridedStack::layOut(const Strides& first, const StridedAxes& axes, std::uint64_t end) {
    image.axes = stackAxesOf(axes, image.format);
    double last = static_cast<double>(first.start) + first.extent(image);
    for (const StridedAxis& axis : axes)
        last += static_cast<double>(axis.length - 1) * static_cast<double>(axis.stride);
    // The second test is for frames that would share their bytes.
    const double samples = static_cast<double>(image.size.area()) * image.channelCount() * frameCountOf(image.axes);
    if (last > static_cast<double>(end) || samples > 2 * static_cast<double>(end - first.start))
        throw damaged(image.format, "the samples are not all in the file");
    stridesOf = [first, axes](int frame) {
        Strides strides = first;
        strides.start += distanceOfFrame(axes, frame);
        return strides;
    };
}

std::unique_ptr<Decoder> openStridedStack(SourceFile& file, StridedStack stack, const ReadOptions& options) {
    return std::make_unique<StridedDecoder>(
        file, std::move(stack), options.prefersOnDemand ? Residence::OnDemand : Residence::InMemoryIfItFits);
}

} // namespace pixtally
