#pragma once

#include "app/shell/Actions.h"
#include "app/widgets/TextLine.h"
#include "app/workspace/ImageLoader.h"

#include <QWidget>

class QGridLayout;
class QSlider;
class QSpinBox;

namespace pixtally {

// A slider for each axis of a stack. Hidden for a single frame.
class FrameBar : public QWidget {
    Q_OBJECT

public:
    FrameBar(Document& document, ImageLoader& loader, const Actions& actions, QWidget* parent = nullptr);

private:
    struct Axis {
        StackAxis axis;
        QWidget* label;
        QSlider* slider;
        QSpinBox* number;
        TextLine* meaning; // The name, position and time of the frame on show, where they belong to this axis.
    };

    void refresh();
    void addAxis(const StackAxis& axis);
    void showMeanings(const OpenImage& image);
    void showWantedFrame();
    void moveAxis(std::size_t axis, int position);

    Document& m_document;
    ImageLoader& m_loader;
    QGridLayout* m_grid;
    std::vector<Axis> m_axes;
    QString m_shownPath;
};

} // namespace pixtally
