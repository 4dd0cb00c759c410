#include "core/io/exchange/RoiWriting.h"

#include "core/image/DistinctNames.h"
#include "core/image/Error.h"
#include "core/io/exchange/MaskFiles.h"
#include "core/io/exchange/RoiFields.h"
#include "core/io/exchange/RoiFile.h"

#include <QRegularExpression>
#include <QtEndian>

#include <zip.h>

#include <cmath>

namespace pixtally {
namespace {

// What 16 bits hold, as ImageJ reads them.
bool fitsWholeFields(const Box& box) {
    return std::min(box.x, box.y) >= -5000 && std::max(box.x + box.width, box.y + box.height) <= 60000 &&
           std::max(box.width, box.height) <= 32767;
}

class RoiRecordWriter {
public:
    RoiRecordWriter(RoiKind kind, const Box& bounds) {
        put<quint16>(field::version, 228);
        put<quint8>(field::kind, static_cast<quint8>(kind));
        putWhole(field::left, std::floor(bounds.x));
        putWhole(field::top, std::floor(bounds.y));
        putWhole(field::right, std::ceil(bounds.x + bounds.width));
        putWhole(field::bottom, std::ceil(bounds.y + bounds.height));
    }

    template <typename Number>
    void put(qint64 offset, Number value) {
        if (const qint64 missing = offset + qint64{sizeof value} - m_bytes.size(); missing > 0)
            m_bytes.append(missing, '\0');
        qToBigEndian(value, m_bytes.data() + offset);
    }
    void putWhole(qint64 offset, double value) { put<quint16>(offset, std::lround(std::clamp(value, -1e9, 1e9))); }
    void putReal(qint64 offset, double value) {
        put(offset, std::bit_cast<quint32>(static_cast<float>(std::clamp(value, -1e30, 1e30))));
    }
    qint64 end() const { return m_bytes.size(); }
    const QByteArray& bytes() const { return m_bytes; }

    // Adds the second header and the name.
    QByteArray finished(const QString& name, std::uint32_t color = 0, const StackPosition& position = {}) {
        const qint64 header = end();
        put<quint32>(field::strokeColor, color != 0 ? color | 0xff000000U : 0);
        put<qint32>(field::position, position.image);
        put<quint32>(field::secondHeader, header);
        m_bytes.append(field::points, '\0');
        put<qint32>(header + field::slice, position.slice);
        put<qint32>(header + field::time, position.time);
        put<quint32>(header + field::nameOffset, end());
        put<quint32>(header + field::nameLength, name.size());
        for (const QChar character : name)
            put<quint16>(end(), character.unicode());
        return m_bytes;
    }

private:
    QByteArray m_bytes = QByteArray(roiSignature).leftJustified(field::points, '\0');
};

RoiRecordWriter compositeRecord(const PolygonShape& polygon) {
    RoiRecordWriter record(RoiKind::Rect, boundsOf(polygon));
    for (const Ring& ring : polygon.rings) {
        for (const Point& point : ring) {
            const RoiSegment segment = &point == ring.data() ? RoiSegment::Move : RoiSegment::Line;
            for (const double value : {static_cast<double>(segment), point.x, point.y})
                record.putReal(record.end(), value);
        }
        record.putReal(record.end(), static_cast<double>(RoiSegment::Close));
    }
    record.put<quint32>(field::pathLength, (record.end() - field::points) / 4);
    return record;
}

bool fitsPolygonRecord(const PolygonShape& polygon) {
    return polygon.rings.size() == 1 && polygon.rings.front().size() >= 3 && polygon.rings.front().size() <= 0xffff;
}

RoiRecordWriter polygonRecord(const PolygonShape& polygon, RoiKind kind) {
    const Ring& ring = polygon.rings.front();
    const Box bounds = boundsOf(polygon);
    RoiRecordWriter record(kind, bounds);
    record.put<quint16>(field::pointCount, ring.size());
    for (const auto& [axis, start] : {std::pair(&Point::x, bounds.x), std::pair(&Point::y, bounds.y)}) {
        for (const Point& point : ring)
            record.putWhole(record.end(), point.*axis - std::floor(start));
    }
    const auto isWhole = [](Point point) { return point == Point{std::floor(point.x), std::floor(point.y)}; };
    if (fitsWholeFields(bounds) && std::ranges::all_of(ring, isWhole))
        return record;
    record.put<quint16>(field::options, subPixelOption);
    for (const auto axis : {&Point::x, &Point::y}) {
        for (const Point& point : ring)
            record.putReal(record.end(), point.*axis);
    }
    return record;
}

bool recordHolds(const RoiRecordWriter& record, const Mask& pixels) try {
    std::int64_t budget = maxRoiPoints;
    const std::optional<Shape> shape = parseRoiRecord(record.bytes(), budget).shape;
    return shape && holdsJust(*shape, pixels);
} catch (const Error&) {
    return false; // It lies further out than a record may say.
}

// ImageJ fills a composite by a rule of its own, so only the outlines of pixels are safe in one.
RoiRecordWriter recordOf(const OutlinedRegion& each, OutlineLosses& losses) {
    if (each.shape && !std::holds_alternative<PolygonShape>(*each.shape) && formOf(*each.shape) == Form()) {
        const bool isOval = std::holds_alternative<EllipseShape>(*each.shape);
        RoiRecordWriter record(isOval ? RoiKind::Oval : RoiKind::Rect, boxOf(*each.shape));
        if (fitsWholeFields(boxOf(*each.shape)) && recordHolds(record, each.pixels))
            return record;
    }
    const auto suits = [&](const PolygonShape& trial) {
        return fitsPolygonRecord(trial) && recordHolds(polygonRecord(trial, RoiKind::Polygon), each.pixels);
    };
    if (const std::optional<PolygonShape> polygon = polygonFor(each, suits))
        return polygonRecord(*polygon, RoiKind::Polygon);
    const PolygonShape traced = joined(tracedInstead(each, losses));
    return fitsPolygonRecord(traced) ? polygonRecord(traced, RoiKind::Traced) : compositeRecord(traced);
}

RoiRecordWriter lineRecord(const RoiLine& line) {
    const Ring ends{{line.from.x - 0.5, line.from.y - 0.5}, {line.to.x - 0.5, line.to.y - 0.5}};
    RoiRecordWriter record(RoiKind::Line, boundsOf(PolygonShape{{ends}}));
    qint64 offset = field::lineEnds;
    for (const double value : {ends[0].x, ends[0].y, ends[1].x, ends[1].y})
        record.putReal(std::exchange(offset, offset + 4), value);
    record.putWhole(field::strokeWidth, line.width > 1 ? line.width : 0);
    return record;
}

using ZipEntries = std::vector<std::pair<QString, QByteArray>>;

QByteArray zipped(const ZipEntries& entries) {
    const auto require = [](bool succeeded) {
        if (!succeeded)
            throw std::bad_alloc(); // Nothing else can fail in memory.
    };
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    require(memory != nullptr);
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive(zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr),
                                                     zip_discard);
    require(archive != nullptr);
    zip_source_keep(memory.get());
    static const QRegularExpression unsafe(QStringLiteral(R"([\x00-\x1f/\\:*?"<>|]|^\.)"));
    DistinctNames names;
    for (const auto& [name, bytes] : entries) {
        const std::string file = names.take(name.left(100).replace(unsafe, QStringLiteral("_")).toStdString()) + ".roi";
        zip_source_t* source = zip_source_buffer(archive.get(), bytes.constData(), bytes.size(), 0);
        const bool isAdded =
            source != nullptr && zip_file_add(archive.get(), file.c_str(), source, ZIP_FL_ENC_UTF_8) >= 0;
        if (!isAdded)
            zip_source_free(source);
        require(isAdded);
    }
    require(zip_set_archive_comment(archive.get(), ownMaskMark, sizeof ownMaskMark - 1) == 0);
    require(zip_close(archive.get()) == 0);
    std::ignore = archive.release();

    zip_stat_t status;
    require(zip_source_stat(memory.get(), &status) == 0 && zip_source_open(memory.get()) == 0);
    QByteArray bytes(static_cast<qsizetype>(status.size), Qt::Uninitialized);
    require(zip_source_read(memory.get(), bytes.data(), status.size) == bytes.size());
    return bytes;
}

} // namespace

QByteArray roiSetOf(const RegionOutlines& outlines, OutlineLosses& losses) {
    ZipEntries entries;
    qint64 bytes = 0;
    for (const OutlinedRegion& each : outlines.regions) {
        const Region& region = *each.region;
        const QString name = QString::fromStdString(region.name);
        entries.emplace_back(name, recordOf(each, losses).finished(name, region.color, region.origin.position));
        bytes += entries.back().second.size();
        requireReadableSize(4 * bytes); // A point takes four bytes or more, so this bounds the points too.
        if (!region.origin.className.empty())
            losses.classes.append(name);
    }
    if (outlines.line)
        entries.emplace_back("line", lineRecord(*outlines.line).finished(QStringLiteral("line")));
    return zipped(entries);
}

} // namespace pixtally
