#pragma once

#include "core/image/Error.h"

#include <QByteArray>
#include <QList>
#include <QString>

namespace pixtally {

// The bytes of a file that starts with one of the signatures. Any other file is refused with the code foreign before
// it is read, so that a gigapixel image picked by mistake costs nothing. The errors name the file.
QByteArray readWholeFile(const QString& path, const QList<QByteArray>& signatures, ErrorCode foreign);

} // namespace pixtally
