#pragma once

#include <QString>

class QComboBox;

namespace pixtally {

// A list to choose from that has no label, and may become as narrow as so many letters, however long its entries are.
QComboBox* makeNarrowChoice(const char* name, const QString& tip, int letters);

} // namespace pixtally
