#pragma once

#include "app/samples/Samples.h"

#include <QImage>

namespace pixtally {

// Images that come from no file get one in the user's data folder, so that stacks, projects, recovery and commands
// need no special case for them. Any thread may call these.

QString storeSampleImage(const SampleFile& sample);
// Also removes the pasted images of more than 90 days ago.
QString storePastedImage(const QImage& image);
bool isScratchImage(const QString& path);

} // namespace pixtally
