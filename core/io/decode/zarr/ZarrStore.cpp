#include "core/io/decode/zarr/ZarrStore.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/FileNames.h"
#include "core/io/decode/LooseJson.h"
#include "core/io/decode/Signatures.h"

#include <QFileInfo>
#include <QJsonDocument>

#include <chrono>

namespace pixtally {
namespace {

constexpr const char* metadataNames[] = {"zarr.json", ".zarray", ".zgroup"};
constexpr std::uint64_t mostMetadataBytes = 64 << 20;

} // namespace

QString zarrMetadataFile(const QString& folder) {
    for (const char* name : metadataNames) {
        if (QString path = folder + u'/' + name; isRegularFile(path))
            return path;
    }
    return {};
}

bool isZarrFolder(const QString& path) {
    return isFolder(path) && !zarrMetadataFile(path).isEmpty();
}

QString storeHolding(const QString& path) {
    const QFileInfo parts(path);
    const bool isMetadata =
        parts.fileName() == u".zattrs" || std::ranges::find(metadataNames, parts.fileName()) != std::end(metadataNames);
    return isMetadata && isZarrFolder(parts.path()) ? parts.path() : path;
}

QJsonValue ZarrNode::ome(const char* name) const {
    const QJsonValue nested = attributes["ome"][name];
    return nested.isUndefined() ? attributes[name] : nested;
}

ZarrStore::ZarrStore(const QString& folder)
    : m_folder(pathWithoutLinks(folder)),
      m_openedNs(std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count()) {}

void ZarrStore::checkUnchanged(const QString& path) const {
    if (const FileStamp stamp = FileStamp::of(path); !stamp.exists() || stamp.touchedNs > m_openedNs)
        throw Error(ErrorCode::FileChanged).inFile(path.toStdString());
}

QJsonObject ZarrStore::readJson(const QString& path) const try {
    SourceFile file(path);
    if (file.size() > mostMetadataBytes)
        throw unsupported(zarrFormat, "more than 64 MiB of metadata");
    QJsonParseError failure;
    const QJsonDocument document = QJsonDocument::fromJson(withoutBareNonNumbers(file.bytes(0, file.size())), &failure);
    checkUnchanged(path);
    if (!document.isObject())
        throw damaged(zarrFormat, document.isNull() ? failure.errorString().toStdString() : "no JSON object");
    return document.object();
} catch (const Error& error) {
    throw error.inFile(path.toStdString());
}

std::optional<ZarrNode> ZarrStore::node(const QString& key) const {
    ZarrNode node{.key = key, .file = zarrMetadataFile(pathOf(key))};
    if (node.file.isEmpty())
        return {};
    node.stamp = FileStamp::of(node.file);
    node.metadata = readJson(node.file);
    node.version = node.metadata.value("zarr_format").toInt();
    if (node.version == 3) {
        node.isArray = node.metadata.value("node_type") == "array";
        node.attributes = node.metadata.value("attributes").toObject();
    } else if (node.version == 2) {
        node.isArray = node.file.endsWith(u".zarray");
        if (const QString attributes = pathOf(key) + "/.zattrs"; fileExists(attributes))
            node.attributes = readJson(attributes);
    } else {
        throw unsupported(zarrFormat, "zarr_format " + std::to_string(node.version)).inFile(node.file.toStdString());
    }
    return node;
}

QStringList ZarrStore::keysIn(const ZarrNode& group) const {
    QStringList keys;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(nativePath(pathOf(group.key)), failure), end; entry != end;
         entry.increment(failure)) {
        if (std::error_code brokenLink; entry->is_directory(brokenLink))
            keys.append(keyBelow(group, fileNameFromBytes(entry->path().filename().c_str())));
    }
    if (failure)
        throw Error(ErrorCode::CannotRead, {}, failure.message()).inFile(pathOf(group.key).toStdString());
    sortNaturally(keys);
    return keys;
}

std::unique_ptr<SourceFile> ZarrStore::chunkFile(const ZarrNode& array, const QString& name) const {
    const QString folder = pathOf(array.key);
    QString path = folder + u'/' + name;
    // A link that leads nowhere stands for data that was not fetched, not for a chunk that was never written.
    std::error_code failure;
    if (std::filesystem::symlink_status(nativePath(path), failure).type() != std::filesystem::file_type::not_found) {
        try {
            return std::make_unique<SourceFile>(path);
        } catch (const Error& error) {
            const bool isEmpty = error.code() == ErrorCode::FileEmpty;
            throw(isEmpty ? damaged(zarrFormat, "an empty chunk") : Error(ErrorCode::CannotRead, {}, error.detail()))
                .inFile(path.toStdString());
        }
    }
    // Removing a file touches the nearest folder that remains.
    while (!isFolder(path) && path != folder)
        path.truncate(path.lastIndexOf(u'/'));
    checkUnchanged(path);
    if (FileStamp::of(array.file) != array.stamp)
        throw Error(ErrorCode::FileChanged).inFile(array.file.toStdString());
    return nullptr;
}

QString keyBelow(const ZarrNode& group, const QString& path) {
    const QString below = pathBelow(path);
    if (below.isEmpty()) {
        throw damaged(zarrFormat, "the path \"" + path.toStdString() + "\" does not lead below its group")
            .inFile(group.file.toStdString());
    }
    return (group.key.isEmpty() ? QString() : group.key + u'/') + below;
}

} // namespace pixtally
