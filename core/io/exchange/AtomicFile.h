#pragma once

#include <QByteArray>
#include <QString>

namespace pixtally {

// A failure, thrown as ErrorCode::CannotWrite, leaves an earlier file whole.
void writeFileAtomically(const QString& path, const QByteArray& contents);

} // namespace pixtally
