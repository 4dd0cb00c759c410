#pragma once

#include <QComboBox>
#include <QFormLayout>
#include <QScrollArea>

namespace pixtally {

// Labelled rows in a narrow dock, which scroll where the screen is small.
class FormPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit FormPanel(QWidget* parent = nullptr);

    QSize sizeHint() const override { return {230, 300}; }

protected:
    QFormLayout& form() const { return *m_form; }
    // chosen gets the index, and only when the user picks one.
    QComboBox* addChoice(const QString& label, const QString& tip, const QStringList& items,
                         const std::function<void(int)>& chosen);

private:
    QFormLayout* m_form;
};

} // namespace pixtally
