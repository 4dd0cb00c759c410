#include "core/io/exchange/RoiFile.h"

#include "core/io/exchange/DistinctNames.h"
#include "core/io/exchange/RoiRecord.h"
#include "core/io/exchange/WholeFile.h"

#include <QFileInfo>

#include <zip.h>

namespace pixtally {
namespace {

constexpr char zipSignature[] = "PK";

// Far beyond any real set, and small enough that a hostile one does no harm.
constexpr std::int64_t maxPoints = std::int64_t{16} << 20;
constexpr std::int64_t maxUnpackedBytes = std::int64_t{256} << 20;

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
            if (m_unpackedBytes > maxUnpackedBytes)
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

} // namespace

RoiSet parseRois(const QByteArray& bytes, const QString& fileName) {
    RoiSet set;
    DistinctNames names;
    std::int64_t pointBudget = maxPoints;
    const auto add = [&](const QByteArray& contents, const QString& entryName) {
        RoiRecord record = parseRoiRecord(contents, pointBudget);
        const QString name = record.name.isEmpty() ? QFileInfo(entryName).completeBaseName() : record.name;
        if (!record.shape) {
            set.skipped.append(name);
            return;
        }
        set.regions.push_back({.name = names.take(name.toStdString()),
                               .geometry = std::move(*record.shape),
                               .origin = {fileName.toStdString(), Orientation::Normal, record.position}});
    };

    if (bytes.startsWith(zipSignature)) {
        ZipArchive archive(bytes);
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
    if (set.regions.empty())
        throw Error(ErrorCode::RoiWithoutArea);
    return set;
}

RoiSet readRois(const QString& path) try {
    return parseRois(readWholeFile(path, {roiSignature, zipSignature}, ErrorCode::RoiDamaged), path);
} catch (const Error& error) {
    throw error.inFile(path.toStdString());
}

} // namespace pixtally
