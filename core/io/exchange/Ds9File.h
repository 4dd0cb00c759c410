#pragma once

#include "core/io/exchange/OutlineWriting.h"
#include "core/io/exchange/RoiFile.h"

// The region files of SAOImage DS9.
namespace pixtally {

RoiSet parseDs9(QStringView text, const QString& fileName = {});

// In image coordinates.
QByteArray ds9Of(const RegionOutlines& outlines, OutlineLosses& losses);

} // namespace pixtally
