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
    if (axes.size() != 1 || axes.front().kind != StackAxis::Kind::Frame) // Else the file does not say which it is.
        facts.z = facts.t = 0;
    int stride = 1;
    for (const StackAxis& axis : axes) {
        if (axis.kind != StackAxis::Kind::Frame)
            (axis.kind == StackAxis::Kind::Slice ? facts.z : facts.t) = frame / stride % axis.length;
        stride *= axis.length;
    }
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
    if (image != other.image)
        image.clear();
    metadata.removeIf([&](const auto& entry) { return other.metadata.value(entry.key()) != entry.value(); });
}

} // namespace pixtally
