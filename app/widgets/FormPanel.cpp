#include "app/widgets/FormPanel.h"

#include <QWheelEvent>

namespace pixtally {

FormPanel::FormPanel(QWidget* parent) : QScrollArea(parent), m_form(new QFormLayout(new QWidget)) {
    m_form->setContentsMargins(6, 6, 6, 6);
    m_form->setSpacing(5);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    setWidget(m_form->parentWidget());
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

namespace {

// The wheel is for scrolling the panel, and must not change a setting on the way.
class SteadyChoice : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

QComboBox* FormPanel::addChoice(const QString& label, const QString& tip, const QStringList& items,
                                const std::function<void(int)>& chosen) {
    auto* choice = new SteadyChoice;
    choice->addItems(items);
    choice->setAccessibleName(label);
    choice->setToolTip(tip);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMinimumContentsLength(5);
    connect(choice, &QComboBox::activated, this, chosen);
    m_form->addRow(label, choice);
    return choice;
}

} // namespace pixtally
