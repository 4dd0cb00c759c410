#include "core/io/report/FrameFacts.h"

#include "core/stats/AddedColumns.h"

namespace pixtally {
namespace {

// The key in its own case goes first.
QString valueIn(const Metadata& metadata, const QString& key) {
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const auto& [name, value] : metadata) {
            if (key.compare(QString::fromStdString(name), sensitivity) == 0)
                return QString::fromStdString(value).trimmed();
        }
    }
    return {};
}

} // namespace

FrameFacts FrameFacts::of(ImageFile& file, int frame, const std::vector<std::string>& added) {
    FrameFacts facts;
    if (added.empty())
        return facts;
    const std::vector<StackAxis> axes = file.axes();
    if (axes.size() != 1 || axes.front().kind != StackAxis::Kind::Frame) { // Else the file does not say which it is.
        facts.z = placeAlong(StackAxis::Kind::Slice, axes, frame).value_or(0);
        facts.t = placeAlong(StackAxis::Kind::Time, axes, frame).value_or(0);
    }
    if (std::ranges::any_of(added, [](const std::string& name) { return name == "time" || name == "position"; }))
        facts.coordinates = file.coordinatesOf(frame);
    const std::vector<FramePart> parts = file.parts();
    facts.image = QString::fromStdString(parts[partWith(parts, frame).first].name);
    std::optional<Metadata> metadata;
    for (const std::string& column : added) {
        if (!column.starts_with(metadataPrefix))
            continue;
        if (!metadata)
            metadata = file.metadataOf(frame);
        const QString key = QString::fromStdString(column.substr(metadataPrefix.size()));
        facts.metadata.insert(key, valueIn(*metadata, key));
    }
    return facts;
}

void FrameFacts::keepCommon(const FrameFacts& other) {
    if (z != other.z)
        z.reset();
    if (t != other.t)
        t.reset();
    if (coordinates.time != other.coordinates.time)
        coordinates.time.reset();
    if (coordinates.position != other.coordinates.position ||
        coordinates.positionUnit != other.coordinates.positionUnit)
        coordinates.dropPosition();
    if (coordinates.stage != other.coordinates.stage)
        coordinates.stage.reset();
    if (image != other.image)
        image.clear();
    metadata.removeIf([&](const auto& entry) { return other.metadata.value(entry.key()) != entry.value(); });
}

void FrameFacts::keepAcross(unsigned projected, const std::vector<StackAxis>& axes) {
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        if ((projected >> axis & 1U) == 0)
            continue;
        if (axes[axis].kind != StackAxis::Kind::Frame)
            (axes[axis].kind == StackAxis::Kind::Slice ? z : t).reset();
        if (axis == axisFor(coordinates.timeAxis, axes))
            coordinates.time.reset();
        if (axis == axisFor(coordinates.positionAxis, axes))
            coordinates.dropPosition();
    }
}

} // namespace pixtally
