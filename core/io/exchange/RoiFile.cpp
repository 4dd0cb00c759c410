#include "core/io/exchange/RoiFile.h"

#include "core/image/DistinctNames.h"
#include "core/io/decode/FileNames.h"
#include "core/io/exchange/Ds9File.h"
#include "core/io/exchange/Ds9Syntax.h"
#include "core/io/exchange/GeoJsonFile.h"
#include "core/io/exchange/MaskFiles.h"
#include "core/io/exchange/WholeFile.h"

#include <QFileInfo>
#include <QTextStream>

#include <zip.h>

namespace pixtally {
namespace {

constexpr char zipSignature[] = "PK";

[[noreturn]] void refuse(const char* cause) {
    throw Error(ErrorCode::RoiDamaged, {}, cause);
}

class ZipArchive {
public:
    explicit ZipArchive(const QByteArray& bytes) : m_zip(nullptr, zip_discard) {
        zip_error_t error;
        zip_error_init(&error);
        const std::unique_ptr<zip_error_t, void (*)(zip_error_t*)> errorGuard(&error, zip_error_fini);
        zip_source_t* source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, &error);
        if (source != nullptr)
            m_zip.reset(zip_open_from_source(source, ZIP_RDONLY, &error));
        if (!m_zip) {
            zip_source_free(source);
            refuse(zip_error_strerror(&error));
        }
    }

    zip_int64_t entryCount() const { return zip_get_num_entries(m_zip.get(), 0); }
    bool isOurs() const { return qstrcmp(zip_get_archive_comment(m_zip.get(), nullptr, 0), ownMaskMark) == 0; }
    QString name(zip_int64_t entry) const { return QString::fromUtf8(zip_get_name(m_zip.get(), entry, 0)); }

    // The stated size is not trusted; reading to the end makes libzip compare the checksum.
    QByteArray contents(zip_int64_t entry) {
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(m_zip.get(), entry, 0),
                                                                     zip_fclose);
        if (!file)
            refuse(zip_strerror(m_zip.get()));
        QByteArray bytes;
        std::array<char, 16384> piece;
        while (const zip_int64_t count = zip_fread(file.get(), piece.data(), piece.size())) {
            if (count < 0)
                refuse(zip_file_strerror(file.get()));
            m_unpackedBytes += count;
            if (m_unpackedBytes > maxRegionFileBytes)
                refuse("too large when unpacked");
            bytes.append(piece.data(), count);
        }
        return bytes;
    }

private:
    std::unique_ptr<zip_t, void (*)(zip_t*)> m_zip;
    std::int64_t m_unpackedBytes = 0;
};

// Archives made on macOS hold a "._" twin of every file.
bool isRoiEntry(const QString& name) {
    return name.endsWith(u".roi", Qt::CaseInsensitive) && !name.section(u'/', -1).startsWith(u"._");
}

// The start decides, so that a gigapixel image picked by mistake costs nothing.
RoiSet readAnyRois(const QString& path) {
    QFile file;
    openForReading(file, path);
    const QByteArray head = file.peek(4096);
    if (head.isEmpty() || head.startsWith(roiSignature) || head.startsWith(zipSignature))
        return parseRois(readWholeFile(path, {roiSignature, zipSignature}, ErrorCode::RoiDamaged), path);
    const QString start = QTextStream(head).readAll().trimmed();
    const bool isJson = start.startsWith(u'{') || start.startsWith(u'[');
    if (!isJson && !startsLikeDs9(start) && !path.endsWith(u".reg", Qt::CaseInsensitive))
        throw Error(ErrorCode::NotARegionFile);
    if (file.size() > maxRegionFileBytes)
        throw Error(ErrorCode::RegionFileTooLarge, {std::to_string(maxRegionFileBytes >> 20)});
    const QString text = QTextStream(&file).readAll();
    if (file.error() != QFile::NoError)
        throw Error(ErrorCode::CannotRead, {}, file.errorString().toStdString());
    return isJson ? parseGeoJson(text.toUtf8(), path) : parseDs9(text, path);
}

} // namespace

RoiSet parseRois(const QByteArray& bytes, const QString& fileName) {
    RoiSet set;
    DistinctNames names;
    std::int64_t pointBudget = maxRoiPoints;
    std::optional<Orientation> orientation = Orientation::Normal;
    const auto add = [&](const QByteArray& contents, const QString& entryName) {
        RoiRecord record = parseRoiRecord(contents, pointBudget);
        const QString name = record.name.isEmpty() ? QFileInfo(entryName).completeBaseName() : record.name;
        if (record.line && !set.line) {
            set.line = record.line;
            set.lineName = name;
            set.lineOrigin.orientation = orientation;
        }
        if (!record.shape) {
            set.skipped.append(name);
            return;
        }
        set.regions.push_back({.name = names.take(name.toStdString()),
                               .geometry = std::move(*record.shape),
                               .color = record.color,
                               .origin = {fileName.toStdString(), orientation, record.position}});
    };

    if (bytes.startsWith(zipSignature)) {
        ZipArchive archive(bytes);
        if (archive.isOurs())
            orientation.reset();
        for (zip_int64_t entry = 0; entry < archive.entryCount(); ++entry) {
            const QString name = archive.name(entry);
            try {
                if (isRoiEntry(name))
                    add(archive.contents(entry), name);
            } catch (const Error& error) {
                throw Error(error.code(), {}, name.toStdString() + ": " + error.detail());
            }
        }
    } else {
        add(bytes, fileName);
    }
    if (set.regions.empty() && set.skipped.empty())
        refuse("the archive holds no .roi file");
    if (set.regions.empty() && !set.line)
        throw Error(ErrorCode::RoiWithoutArea);
    return set;
}

RoiSet readRois(const QString& path) try {
    RoiSet set = readAnyRois(path);
    if (set.regions.empty() && !set.line && (set.skipped.isEmpty() || !set.unread.isEmpty()))
        throw Error(ErrorCode::NoAreaInFile);
    if (set.regions.empty() && !set.line)
        throw Error(ErrorCode::RoiWithoutArea);
    return set;
} catch (const Error& error) {
    throw error.inFile(path.toStdString());
}

} // namespace pixtally
