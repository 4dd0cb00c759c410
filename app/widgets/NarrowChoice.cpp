#include "app/widgets/NarrowChoice.h"

#include <QComboBox>

namespace pixtally {

QComboBox* makeNarrowChoice(const char* name, const QString& tip, int letters) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setToolTip(tip);
    box->setAccessibleName(tip);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(letters);
    box->setMaxVisibleItems(24);
    return box;
}

} // namespace pixtally
