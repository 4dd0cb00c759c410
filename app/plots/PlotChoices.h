#pragma once

#include "app/document/Document.h"
#include "core/io/report/Table.h"

namespace pixtally {

// What the window plots where the settings leave that open, or name something that this image or table lacks.

// The runs through a stack that it has: along each of its axes, and through all frames.
std::vector<PlotSource> frameSourcesOf(const OpenImage& image);
bool isOfFrames(PlotSource source);
bool isOfFiles(PlotSource source);
// The document has an image.
PlotSource plotSourceOf(const Document& document, bool hasBatch);
// The added columns that say where its frames are.
std::vector<std::string> axisColumnsOf(const OpenImage& image);
// With columns that the table has.
PlotSettings plotSettingsOf(const Document& document, PlotSource source, const Table& columns);

} // namespace pixtally
