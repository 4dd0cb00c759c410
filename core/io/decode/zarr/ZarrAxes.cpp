#include "core/io/decode/zarr/ZarrAxes.h"

#include "core/io/decode/Decoder.h"

namespace pixtally {
namespace {

constexpr std::int64_t mostChannels = 65535;
constexpr double mostFrames = 1e9;

std::optional<std::size_t> dimensionNamed(const QStringList& names, const QStringList& spellings) {
    const auto found =
        std::ranges::find_if(names, [&](const QString& name) { return spellings.contains(name, Qt::CaseInsensitive); });
    return found == names.end() ? std::nullopt : std::optional<std::size_t>(found - names.begin());
}

void findPicture(ZarrAxes& axes, const ZarrIndex& shape, const QStringList& names) {
    const std::size_t last = shape.size() - 1;
    const std::optional<std::size_t> x = dimensionNamed(names, {"x"});
    const std::optional<std::size_t> y = dimensionNamed(names, {"y"});
    const bool looksLikeColor = last >= 2 && (shape[last] == 3 || shape[last] == 4) &&
                                std::min(shape[last - 1], shape[last - 2]) > shape[last] && x != last && y != last &&
                                dimensionNamed(names, {"z", "t", "time"}) != last;
    if (last >= 2)
        axes.channel = dimensionNamed(names, {"c", "channel", "channels", "band", "bands"});
    axes.isColor = looksLikeColor && axes.channel.value_or(last) == last;
    if (axes.isColor)
        axes.channel = last;
    const auto before = [&](std::size_t d) { return axes.channel == d - 1 ? d - 2 : d - 1; };
    axes.x = x && y ? *x : before(shape.size());
    axes.y = x && y ? *y : before(axes.x);
}

} // namespace

ZarrIndex ZarrAxes::positionOf(int frame) const {
    ZarrIndex position(frames.size() + (channel ? 3 : 2));
    for (std::size_t i = 0; i < frames.size(); frame /= stack[i++].length)
        position[frames[i]] = frame % stack[i].length;
    return position;
}

ZarrAxes zarrAxes(const ZarrIndex& shape, const QStringList& names) {
    if (!names.isEmpty() && names.size() != std::ssize(shape))
        throw damaged(zarrFormat,
                      std::to_string(names.size()) + " axes for " + std::to_string(shape.size()) + " dimensions");
    ZarrAxes axes;
    findPicture(axes, shape, names);
    if (axes.channel && shape[*axes.channel] > mostChannels)
        throw unsupported(zarrFormat, "more than 65535 channels");
    double frames = 1;
    for (std::size_t d = shape.size(); d-- > 0;) {
        if (d == axes.x || d == axes.y || d == axes.channel)
            continue;
        if ((frames *= static_cast<double>(shape[d])) > mostFrames)
            throw unsupported(zarrFormat, "more than 10^9 frames");
        axes.frames.push_back(d);
        axes.stack.push_back({dimensionNamed(names, {"z"}) == d           ? StackAxis::Kind::Slice
                              : dimensionNamed(names, {"t", "time"}) == d ? StackAxis::Kind::Time
                                                                          : StackAxis::Kind::Frame,
                              static_cast<int>(shape[d])});
    }
    return axes;
}

} // namespace pixtally
