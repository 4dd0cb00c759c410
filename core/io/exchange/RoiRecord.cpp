#include "core/io/exchange/RoiRecord.h"

#include "core/image/Error.h"
#include "core/io/exchange/Curves.h"
#include "core/io/exchange/RoiFields.h"
#include "core/io/exchange/Spline.h"

#include <QtEndian>

#include <cmath>

namespace pixtally {
namespace {

void requireOfRoi(bool condition, const char* complaint) {
    if (!condition)
        throw Error(ErrorCode::RoiDamaged, {}, complaint);
}

class RoiParser {
public:
    RoiParser(QByteArrayView bytes, std::int64_t& pointBudget) : m_bytes(bytes), m_pointBudget(pointBudget) {
        requireOfRoi(bytes.startsWith(roiSignature), "no ImageJ signature");
        requireBytes(0, field::points);
    }

    QString name() const;
    StackPosition position() const;
    std::uint32_t color() const;
    std::optional<Shape> shape();
    std::optional<RoiLine> line() const;

private:
    void requireBytes(qint64 offset, qint64 count) const {
        requireOfRoi(offset + count <= m_bytes.size(), "cut short");
    }
    template <typename Number>
    Number read(qint64 offset) const {
        requireBytes(offset, sizeof(Number));
        return qFromBigEndian<Number>(m_bytes.data() + offset);
    }
    // 16 bits stand for -5000..60535.
    int whole(qint64 offset) const {
        return read<qint16>(offset) < -5000 ? read<quint16>(offset) : read<qint16>(offset);
    }
    double real(qint64 offset) const {
        const auto value = std::bit_cast<float>(read<quint32>(offset));
        requireOfRoi(std::abs(value) <= 0x1p31F, "a coordinate is out of range");
        return value;
    }
    bool hasOption(unsigned option, int sinceVersion) const {
        return read<quint16>(field::version) >= sinceVersion && (read<quint16>(field::options) & option) != 0;
    }
    void spend(std::size_t points) {
        m_pointBudget -= static_cast<std::int64_t>(points);
        requireOfRoi(m_pointBudget >= 0, "too many points");
    }

    Box box() const;
    Ring outline(OutlineKind kind) const;
    PolygonShape polygonOf(Ring ring);
    PolygonShape composite();

    QByteArrayView m_bytes;
    std::int64_t& m_pointBudget;
};

QString RoiParser::name() const {
    const qint64 header = read<quint32>(field::secondHeader);
    if (header == 0 || read<quint16>(field::version) < 218)
        return {};
    const qint64 offset = read<quint32>(header + field::nameOffset);
    const qint64 length = offset == 0 ? 0 : read<quint32>(header + field::nameLength);
    requireBytes(offset, 2 * length);
    QString name(length, Qt::Uninitialized);
    qFromBigEndian<quint16>(m_bytes.data() + offset, length, name.data());
    return name;
}

// A place in a hyperstack replaces the plain one. Its channel is dropped, as a region holds for all channels.
StackPosition RoiParser::position() const {
    const auto place = [&](qint64 offset) { return std::max(read<qint32>(offset), 0); };
    const qint64 header = read<quint32>(field::secondHeader);
    if (header > 0 && header + field::nameOffset <= m_bytes.size()) {
        const StackPosition inHyperstack{.slice = place(header + field::slice), .time = place(header + field::time)};
        if (inHyperstack != StackPosition() || place(header + field::channel) > 0)
            return inHyperstack;
    }
    return {.image = place(field::position)};
}

std::uint32_t RoiParser::color() const {
    const quint32 color = read<quint16>(field::version) >= 218 ? read<quint32>(field::strokeColor) : 0;
    return color != 0 ? std::max(color & 0xffffffU, 1U) : 0;
}

std::optional<RoiLine> RoiParser::line() const {
    if (static_cast<RoiKind>(read<quint8>(field::kind)) != RoiKind::Line)
        return {};
    const auto end = [&](qint64 offset) { return Point{real(offset) + 0.5, real(offset + 4) + 0.5}; };
    const RoiLine line{end(field::lineEnds), end(field::lineEnds + 8), std::max(whole(field::strokeWidth), 1)};
    const double reach =
        std::max({std::abs(line.from.x), std::abs(line.from.y), std::abs(line.to.x), std::abs(line.to.y)});
    return line.from != line.to && reach <= maxImageSide ? std::optional(line) : std::nullopt;
}

Box RoiParser::box() const {
    Box box;
    if (hasOption(subPixelOption, 223)) {
        // ImageJ draws such a rectangle or oval where it is, but measures it on whole pixels.
        box = {std::trunc(real(field::exactBox)), std::trunc(real(field::exactBox + 4)),
               std::ceil(real(field::exactBox + 8)), std::ceil(real(field::exactBox + 12))};
    } else {
        box.x = whole(field::left);
        box.y = whole(field::top);
        box.width = whole(field::right) - box.x;
        box.height = whole(field::bottom) - box.y;
    }
    requireOfRoi(box.width >= 0 && box.height >= 0, "a negative size");
    return {box.x, box.y, std::max(box.width, 1.0), std::max(box.height, 1.0)};
}

// All x, then all y, as whole offsets from the corner; with sub-pixel resolution the same again as absolute floats.
// Ellipses and rotated rectangles store their outlines so too.
Ring RoiParser::outline(OutlineKind kind) const {
    const qint64 shortCount = read<quint16>(field::pointCount);
    const qint64 count = shortCount != 0 ? shortCount : read<quint32>(field::longPointCount);
    requireOfRoi(count > 0, "no points");
    const bool exact = hasOption(subPixelOption, 222);
    requireBytes(field::points, count * (exact ? 12 : 4));
    const auto offsetAt = [&](qint64 index) -> double { return std::max(whole(field::points + 2 * index), 0); };
    const auto exactAt = [&](qint64 index) { return real(field::points + 4 * count + 4 * index); };
    Ring ring;
    for (qint64 i = 0; i < count; ++i) {
        ring.push_back(exact ? Point{exactAt(i), exactAt(count + i)}
                             : Point{whole(field::left) + offsetAt(i), whole(field::top) + offsetAt(count + i)});
    }
    return hasOption(splineOption, 218) && count > 2 ? closedSpline(ring, kind) : ring;
}

PolygonShape RoiParser::polygonOf(Ring ring) {
    spend(ring.size());
    PolygonShape polygon;
    polygon.rings.push_back(std::move(ring));
    return polygon;
}

// A series of floats: the kind of a segment, then its points.
PolygonShape RoiParser::composite() {
    const qint64 end = field::points + 4 * qint64{read<quint32>(field::pathLength)};
    requireBytes(0, end);
    qint64 offset = field::points;
    const auto next = [&] {
        requireOfRoi(offset < end, "a segment is cut short");
        return real(std::exchange(offset, offset + 4));
    };
    PolygonShape polygon;
    bool closed = false;
    while (offset < end) {
        const double code = next();
        requireOfRoi(code >= 0 && code <= static_cast<int>(RoiSegment::Close) && code == std::trunc(code),
                     "unknown segment");
        const auto segment = static_cast<RoiSegment>(static_cast<int>(code));
        requireOfRoi(segment == RoiSegment::Move || !polygon.rings.empty(), "a path without a start");
        if (segment == RoiSegment::Close) {
            closed = true;
            continue;
        }
        std::vector<Point> points(std::max(static_cast<int>(segment), 1));
        for (Point& point : points)
            point = {next(), next()};
        if (segment == RoiSegment::Move)
            polygon.rings.emplace_back();
        else if (closed) // A path that goes on after closing does so from where it began.
            polygon.rings.push_back({polygon.rings.back().front()});
        closed = false;
        Ring& ring = polygon.rings.back();
        const std::size_t before = ring.size();
        if (points.size() == 1)
            ring.push_back(points.front());
        else
            appendBezier(ring, points);
        spend(ring.size() - before);
    }
    return polygon;
}

std::optional<Shape> RoiParser::shape() {
    switch (static_cast<RoiKind>(read<quint8>(field::kind))) {
    case RoiKind::Rect:
        if (read<quint32>(field::pathLength) != 0)
            return composite();
        if (whole(field::cornerDiameter) > 0)
            return polygonOf(roundedRectangle(box(), whole(field::cornerDiameter)));
        return RectangleShape{box()};
    case RoiKind::Oval:
        return EllipseShape{box()};
    case RoiKind::Polygon:
        return polygonOf(outline(OutlineKind::Polygon));
    case RoiKind::Freehand:
        return polygonOf(outline(OutlineKind::Freehand));
    case RoiKind::Traced:
        return polygonOf(outline(OutlineKind::Traced));
    case RoiKind::Line:
    case RoiKind::FreeLine:
    case RoiKind::Polyline:
    case RoiKind::Angle:
    case RoiKind::Points:
        return std::nullopt;
    case RoiKind::None:
        break;
    }
    throw Error(ErrorCode::RoiDamaged, {}, "unknown kind of selection");
}

} // namespace

RoiRecord parseRoiRecord(QByteArrayView bytes, std::int64_t& pointBudget) {
    RoiParser parser(bytes, pointBudget);
    RoiRecord record;
    record.name = parser.name();
    record.position = parser.position();
    record.color = parser.color();
    record.shape = parser.shape();
    record.line = parser.line();
    return record;
}

} // namespace pixtally
