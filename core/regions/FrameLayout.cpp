#include "core/regions/FrameLayout.h"

namespace pixtally {
namespace {

// A place on each of a file's axes, counted from 1, with 0 for any.
using Places = std::vector<int>;

int axisOfKind(const FrameLayout& layout, StackAxis::Kind kind) {
    const auto found = std::ranges::find(layout.axes, kind, &StackAxis::kind);
    return found == layout.axes.end() ? -1 : static_cast<int>(found - layout.axes.begin());
}

Places placesOfFrame(const FrameLayout& layout, int frame) {
    Places places;
    for (const StackAxis& axis : layout.axes) {
        places.push_back(frame % axis.length + 1);
        frame /= axis.length;
    }
    return places;
}

// On a hyperstack ImageJ takes a plain position for the slice, or else for the time. One beyond that axis can only
// count the images of the whole stack.
std::optional<Places> placesOfImage(const FrameLayout& layout, int image) {
    int axis = axisOfKind(layout, StackAxis::Kind::Slice);
    if (axis < 0)
        axis = layout.axes.size() == 1 ? 0 : axisOfKind(layout, StackAxis::Kind::Time);
    if (axis >= 0 && image <= layout.axes[axis].length) {
        Places places(layout.axes.size());
        places[axis] = image;
        return places;
    }
    const int frame = (image - 1) / layout.imagesPerFrame;
    return frame < layout.frameCount() ? std::optional(placesOfFrame(layout, frame)) : std::nullopt;
}

// Nothing where the file has no such frame.
std::optional<Places> placesOf(const FrameLayout& layout, const StackPosition& position) {
    if (position.image > 0)
        return placesOfImage(layout, position.image);
    int sliceAxis = axisOfKind(layout, StackAxis::Kind::Slice);
    int timeAxis = axisOfKind(layout, StackAxis::Kind::Time);
    // Programs disagree on what a single axis is, so it stands for the one along which the ROI has a place.
    if (layout.axes.size() == 1) {
        const bool isOfTime =
            position.time > 1 || (position.slice <= 1 && timeAxis == 0) || (position.slice == 0 && sliceAxis < 0);
        sliceAxis = isOfTime ? -1 : 0;
        timeAxis = isOfTime ? 0 : -1;
    }
    Places places(layout.axes.size());
    for (const auto& [axis, place] : {std::pair(sliceAxis, position.slice), std::pair(timeAxis, position.time)}) {
        if (place > (axis >= 0 ? layout.axes[axis].length : 1))
            return {};
        if (axis >= 0)
            places[axis] = place;
    }
    return places;
}

} // namespace

FrameLayout FrameLayout::of(const Frame& frame, int index, std::vector<StackAxis> axes) {
    const int images = frame.colorModel == ColorModel::Rgb ? 1 : static_cast<int>(frame.channels.size());
    return {frame.fullSize.value_or(frame.size()), frame.orientation, index, std::move(axes), images, frame.size()};
}

void FrameLayout::readCoordinates(ImageFile& file) {
    sky = file.skyOf(index);
    header = std::make_shared<const Metadata>(file.metadataOf(index));
}

int FrameLayout::frameCount() const {
    int count = 1;
    for (const StackAxis& axis : axes)
        count *= axis.length;
    return count;
}

bool FrameLayout::holds(const StackPosition& position) const {
    if (position == StackPosition())
        return true;
    const std::optional<Places> wanted = placesOf(*this, position);
    const auto matches = [](int place, int own) { return place == 0 || place == own; };
    return wanted && std::ranges::equal(*wanted, placesOfFrame(*this, index), matches);
}

bool FrameLayout::fileHolds(const StackPosition& position) const {
    return placesOf(*this, position).has_value();
}

} // namespace pixtally
