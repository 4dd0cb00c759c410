#pragma once

#include "app/display/ViewOptions.h"
#include "app/document/Document.h"
#include "core/io/exchange/Project.h"

namespace pixtally {

// The document has an image.
Project projectOf(const Document& document, const ViewOptions& view);

RegionList regionsOf(const Project& project);

} // namespace pixtally
