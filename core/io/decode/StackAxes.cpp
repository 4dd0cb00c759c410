#include "core/io/decode/StackAxes.h"

#include "core/image/Error.h"

#include <QStringList>

#include <algorithm>

namespace pixtally {
namespace {

// In the order of StackAxis::Kind.
QStringList allAxisNames() {
    return {"frames", "z", "t"};
}

std::string namesOfAxes(const std::vector<StackAxis>& axes) {
    QStringList names;
    for (const StackAxis& axis : axes)
        names.append(axisName(axis.kind));
    names.removeDuplicates();
    return (QStringList{"x", "y"} + names).join(u", ").toStdString();
}

} // namespace

QString axisName(StackAxis::Kind kind) {
    return allAxisNames().at(static_cast<int>(kind));
}

std::optional<int> placeAlong(StackAxis::Kind kind, const std::vector<StackAxis>& axes, int frame) {
    std::optional<int> place;
    int stride = 1;
    for (const StackAxis& axis : axes) {
        if (axis.kind == kind) {
            place = place.value_or(0) + frame % axis.length * stride;
            stride *= axis.length;
        }
        frame /= axis.length;
    }
    return place;
}

std::size_t axisFor(StackAxis::Kind kind, const std::vector<StackAxis>& axes) {
    const auto found = std::ranges::find(axes, kind, &StackAxis::kind);
    return found != axes.end() ? found - axes.begin() : 0;
}

FixedAxes fixedBeside(StackAxis::Kind along, const std::vector<StackAxis>& axes, int frame) {
    FixedAxes fixed;
    for (const StackAxis& axis : axes) {
        if (axis.kind != along)
            fixed[axis.kind] = placeAlong(axis.kind, axes, frame).value_or(0);
    }
    return fixed;
}

int firstFrameAt(const FixedAxes& fixed, const std::vector<StackAxis>& axes) {
    int frame = 0;
    for (const auto& [kind, place] : fixed) {
        const std::string name = axisName(kind).toStdString();
        const std::optional<int> last = placeAlong(kind, axes, frameCountOf(axes) - 1);
        if (!last)
            throw Error(ErrorCode::NoSuchAxis, {name, namesOfAxes(axes)});
        if (place < 0 || place > *last)
            throw Error(ErrorCode::NoSuchPlace, {name, std::to_string(place), std::to_string(*last)});
        int rest = place;
        int stride = 1;
        for (const StackAxis& axis : axes) {
            if (axis.kind == kind) {
                frame += rest % axis.length * stride;
                rest /= axis.length;
            }
            stride *= axis.length;
        }
    }
    return frame;
}

QString spellFixedAxes(const FixedAxes& fixed) {
    QStringList parts;
    for (const auto& [kind, place] : fixed)
        parts.append(axisName(kind) + u'=' + QString::number(place));
    return parts.join(u',');
}

std::optional<FixedAxes> parseFixedAxes(const QString& text) {
    FixedAxes fixed;
    for (const QString& part : text.split(u',')) {
        const qsizetype kind = allAxisNames().indexOf(part.section(u'=', 0, 0).trimmed().toLower());
        bool isNumber = false;
        const int place = part.section(u'=', 1).toInt(&isNumber);
        if (kind < 0 || !isNumber || place < 0 || !fixed.emplace(static_cast<StackAxis::Kind>(kind), place).second)
            return {};
    }
    return fixed;
}

} // namespace pixtally
