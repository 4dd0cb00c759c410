#pragma once

#include "app/workspace/Workspace.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;

namespace pixtally {

// Chooses the part and the style of a picture. The style goes straight into the view's options.
class PictureDialog : public QDialog {
    Q_OBJECT

public:
    // What exec() returns, unless the user cancels.
    enum Answer : std::uint8_t { Export = Accepted, Copy };

    PictureDialog(Workspace& work, QWidget* parent);

    bool isOfView() const;

private:
    enum Sizing : std::uint8_t { Automatic, ByScale, ByWidth };

    void addSizeRows();
    void addOverlayRows();
    void addButtons();
    void changeStyle(const std::function<void(IllustrationStyle&)>& change);
    void applySize();
    QString applyBarLength(const QString& text);
    void showSize();

    Workspace& m_work;
    QFormLayout* m_form;
    QComboBox* m_part;
    QComboBox* m_sizing;
    QDoubleSpinBox* m_percent;
    QDoubleSpinBox* m_width;
    QLabel* m_size;
    QDialogButtonBox* m_buttons;
};

} // namespace pixtally
