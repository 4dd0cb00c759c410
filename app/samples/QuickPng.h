#pragma once

#include <QImage>

namespace pixtally {

// Lightly compressed, as someone waits for it. Atomic.
void writeQuickPng(const QString& path, const QImage& image);

} // namespace pixtally
