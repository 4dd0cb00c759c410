// A project file is a line with its version, a line of JSON, the stream of painted masks, and a CRC-32 of all that.

#include "core/io/decode/FileNames.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/Version1.h"
#include "core/io/exchange/AtomicFile.h"
#include "core/io/exchange/ProjectJson.h"
#include "core/io/exchange/WholeFile.h"
#include "core/mask/Resample.h"

#include <QDir>
#include <QJsonDocument>
#include <QtEndian>

#include <zlib.h>

#include <cmath>

namespace pixtally {
namespace {

constexpr QByteArrayView signature = "Pixtally project ";
constexpr qsizetype checksumBytes = 4;

class Checksum {
public:
    void add(QByteArrayView bytes) {
        m_value = crc32_z(m_value, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    }
    QByteArray bytes() const {
        QByteArray bytes(checksumBytes, 0);
        qToLittleEndian(static_cast<quint32>(m_value), bytes.data());
        return bytes;
    }

private:
    uLong m_value = 0;
};

void requireOfProject(bool condition, const char* complaint) {
    if (!condition)
        throw Error(ErrorCode::ProjectDamaged, {}, complaint);
}

QByteArrayView takeLine(QByteArrayView& rest) {
    const qsizetype length = rest.indexOf('\n');
    requireOfProject(length >= 0, "cut short");
    return std::exchange(rest, rest.sliced(length + 1)).first(length);
}

// Comes before the checksum, as a later version may have another.
int checkedVersion(QByteArrayView line) {
    requireOfProject(line.startsWith(signature), "no signature");
    const qlonglong version = line.sliced(signature.size()).toLongLong();
    requireOfProject(version >= 1, "no version");
    if (version > newestProjectVersion)
        throw Error(ErrorCode::ProjectTooNew, {std::to_string(version), std::to_string(newestProjectVersion)});
    return static_cast<int>(version);
}

void checkMasksFit(const std::vector<MaskOutline>& outlines, std::optional<double> memoryLimit) {
    double bytes = 0;
    for (const MaskOutline& outline : outlines)
        bytes += outline.memoryBytes();
    if (!memoryLimit) {
        requireMemory(bytes);
    } else if (bytes > *memoryLimit) {
        throw Error(ErrorCode::NotEnoughMemory,
                    {std::to_string(std::llround(bytes / 1e6)), std::to_string(std::llround(*memoryLimit / 1e6))});
    }
}

// Paths start from the file itself, not from a link to it.
QDir folderOf(const QString& path) {
    return QFileInfo(absolutePathOf(linkTargetOf(path))).dir();
}

} // namespace

QByteArray projectChecksum(QByteArrayView contents) {
    Checksum checksum;
    checksum.add(contents);
    return checksum.bytes();
}

Project parseProject(QByteArray bytes, const QString& folder, std::optional<double> memoryLimit) {
    // The file begins like text, so a transfer may give it Windows' line ends. The checksum tells if this undoes that.
    if (bytes.left(bytes.indexOf('\n')).endsWith('\r'))
        bytes.replace("\r\n", "\n");
    QByteArrayView rest = bytes;
    const int version = checkedVersion(takeLine(rest));
    requireOfProject(rest.size() >= checksumBytes, "cut short");
    requireOfProject(bytes.endsWith(projectChecksum(QByteArrayView(bytes).chopped(checksumBytes))),
                     "wrong checksum: it is cut short, or was changed by another program, such as a text editor");
    rest.chop(checksumBytes);

    const QJsonDocument json = QJsonDocument::fromJson(takeLine(rest).toByteArray());
    requireOfProject(json.isObject(), "bad JSON");
    OutlinedProject outlined = projectFromJson(json.object(), QDir(folder));
    outlined.project.version = version;
    checkMasksFit(outlined.outlines, memoryLimit);

    MaskStreamReader masks(rest);
    auto outline = outlined.outlines.begin();
    for (Region& region : outlined.project.regions) {
        if (auto* mask = std::get_if<Mask>(&region.geometry))
            *mask = masks.read(*outline++);
    }
    masks.finish();
    return std::move(outlined.project);
}

Project readProject(const QString& path) try {
    return parseProject(readWholeFile(path, {signature.toByteArray()}, ErrorCode::ProjectDamaged),
                        folderOf(path).absolutePath());
} catch (const Error& error) {
    throw error.inFile(path.toStdString());
}

std::optional<Notice> convertFromVersion1(Project& project, ImageFile& file) {
    std::optional<Notice> notice = convertFromVersion1(file, project.frame, project.settings, project.pool);
    if (project.settings.level > 0) {
        const Size onLevel = std::exchange(project.imageSize, file.describe().size);
        for (Region& region : project.regions) {
            if (const auto* shape = std::get_if<Shape>(&region.geometry))
                region.geometry = resampled(*shape, onLevel, project.imageSize);
        }
    }
    return notice;
}

QStringList imagesOf(const Project& project) {
    QStringList images = project.groups.keys() << project.imagePath;
    for (const Region& region : project.regions)
        images.append(QString::fromStdString(region.scope.image));
    images.removeDuplicates();
    images.removeAll(QString());
    sortNaturally(images);
    return images;
}

void moveImage(Project& project, const QString& from, const QString& to) {
    for (Region& region : project.regions) {
        if (region.scope.image == from.toStdString())
            region.scope.image = to.toStdString();
    }
    if (project.groups.contains(from))
        project.groups.insert(to, project.groups.take(from));
    if (project.imagePath == from)
        project.imagePath = to;
}

std::vector<DroppedObject> droppedObjectsOf(const Project& project) {
    std::vector<DroppedObject> all = project.settings.objects.dropped;
    for (DroppedObject& dropped : all) {
        if (dropped.file.empty())
            dropped.file = project.imagePath.toStdString();
    }
    return all;
}

void checkProjectImage(Size saved, Size found) {
    if (saved != found) {
        throw Error(ErrorCode::ProjectImageSize, {std::to_string(saved.width), std::to_string(saved.height),
                                                  std::to_string(found.width), std::to_string(found.height)});
    }
}

void writeProject(const QString& path, const Project& project) try {
    const QJsonObject json = projectToJson(project, folderOf(path));
    // A good file must never be replaced by one that would be refused.
    try {
        projectFromJson(json, QDir());
    } catch (const Error& error) {
        throw Error(ErrorCode::CannotWrite, {}, error.detail());
    }

    AtomicFile file(path);
    Checksum checksum;
    const auto write = [&](QByteArrayView bytes) {
        checksum.add(bytes);
        file.write(bytes);
    };
    write(signature.toByteArray() + QByteArray::number(newestProjectVersion) + '\n');
    write(QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n');
    MaskStreamWriter masks(write);
    for (const Region& region : project.regions) {
        if (const auto* mask = std::get_if<Mask>(&region.geometry))
            masks.add(*mask);
    }
    masks.finish();
    file.write(checksum.bytes());
    file.commit();
} catch (const Error& error) {
    throw error.inFile(path.toStdString());
}

} // namespace pixtally
