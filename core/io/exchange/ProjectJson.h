#pragma once

#include "core/io/exchange/MaskStream.h"
#include "core/io/exchange/Project.h"

class QDir;

namespace pixtally {

// Everything but the pixels of painted regions. Paths are relative to the folder.
QJsonObject projectToJson(const Project& project, const QDir& folder);

// A project whose painted regions still have masks of no size, and the outlines of those, in order.
struct OutlinedProject {
    Project project;
    std::vector<MaskOutline> outlines;
};

OutlinedProject projectFromJson(const QJsonObject& object, const QDir& folder);

} // namespace pixtally
