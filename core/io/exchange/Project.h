#pragma once

#include "core/io/decode/ImageFile.h"
#include "core/mask/Region.h"
#include "core/stats/Settings.h"

#include <QJsonObject>
#include <QMap>

namespace pixtally {

inline constexpr int newestProjectVersion = 2;

// What a .pixtally file holds. Paths are absolute here and relative to the project in the file.
struct Project {
    QString imagePath; // Empty for an image that has no file.
    Size imageSize;
    InputChoices input;
    int frame = 0;
    std::vector<Region> regions;
    std::optional<RegionId> background;
    bool reportArea = false;
    Settings settings;
    QJsonObject view;  // The window's own choices, which change no number.
    bool pool = false; // All frames are measured as one.
    QString savedAs;   // In a recovery file: the project that it stands for, if that has a name.
    // The images that were added or given a group, with that group. The one above is the open one.
    QMap<QString, QString> groups;
    // In a recovery file that has a second one beside it: the images whose own regions are here and not there.
    std::optional<QStringList> covered;
    // Of the file that was read. The newest is always written, so that nothing is ever converted twice.
    int version = newestProjectVersion;
};

// Makes a project of version 1 mean the same pixels of the file as it did then, and says so if that takes a change.
std::optional<Notice> convertFromVersion1(Project& project, ImageFile& file);

// In natural order: the open one, those of groups, and those that regions were drawn on.
QStringList imagesOf(const Project& project);
// For an image that is now found under another path.
void moveImage(Project& project, const QString& from, const QString& to);

// Each with its file. In a project's settings, those of its own image name none.
std::vector<DroppedObject> droppedObjectsOf(const Project& project);

Project readProject(const QString& path);

// Atomic: a failure or a crash leaves an earlier file whole. Any thread may call it.
void writeProject(const QString& path, const Project& project);

// Reads a file's bytes, whose paths are relative to the folder. Masks that need more than memoryLimit bytes, by default
// the available memory, are refused before any is made.
Project parseProject(QByteArray bytes, const QString& folder, std::optional<double> memoryLimit = {});

// The four bytes that end a project file and cover all before them.
QByteArray projectChecksum(QByteArrayView contents);

// Throws ErrorCode::ProjectImageSize unless the image still has the size that the project was saved with.
void checkProjectImage(Size saved, Size found);

} // namespace pixtally
