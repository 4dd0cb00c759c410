#pragma once

#include <QIcon>

namespace pixtally {

// Drawn at any size in the theme's text colour. Null if resources/icons.svg has no element of this name.
QIcon themedIcon(const QString& name);

QIcon applicationIcon();

QIcon swatchIcon(const QColor& color);

} // namespace pixtally
