#pragma once

#include "core/io/decode/SourceFile.h"

#include <QJsonObject>

#include <optional>

namespace pixtally {

inline constexpr const char* zarrFormat = "Zarr";

// The file that makes a folder a Zarr array or group. Empty if there is none.
QString zarrMetadataFile(const QString& folder);

// An array or a group.
struct ZarrNode {
    QString key;  // Its path within the store; empty for the root.
    QString file; // That of its metadata.
    FileStamp stamp;
    int version = 2;
    bool isArray = false;
    QJsonObject metadata;
    QJsonObject attributes;

    // What OME-Zarr says under this name, wherever its version keeps that.
    QJsonValue ome(const char* name) const;
};

// A folder of Zarr data, as it was when it was opened. Any thread may use it. Errors name the file at fault.
class ZarrStore {
public:
    explicit ZarrStore(const QString& folder);

    const QString& folder() const { return m_folder; }
    std::optional<ZarrNode> node(const QString& key) const;
    // The keys of its subfolders, in natural order.
    QStringList keysIn(const ZarrNode& group) const;
    // Null if the array never had such a file. Throws ErrorCode::FileChanged if it may have had one.
    std::unique_ptr<SourceFile> chunkFile(const ZarrNode& array, const QString& name) const;
    // Throws ErrorCode::FileChanged if the file was written after the store was opened. Call it after reading.
    void checkUnchanged(const QString& path) const;

private:
    QString pathOf(const QString& key) const { return key.isEmpty() ? m_folder : m_folder + u'/' + key; }
    QJsonObject readJson(const QString& path) const;

    QString m_folder;
    std::int64_t m_openedNs;
};

// The key of a path that the group's metadata gives. Throws unless it stays below the group.
QString keyBelow(const ZarrNode& group, const QString& path);

} // namespace pixtally
