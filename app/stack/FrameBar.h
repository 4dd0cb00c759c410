#pragma once

#include "app/shell/Actions.h"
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
    };

    void refresh();
    void addAxis(const StackAxis& axis);
    void showWantedFrame();
    void moveAxis(std::size_t axis, int position);

    Document& m_document;
    ImageLoader& m_loader;
    QGridLayout* m_grid;
    std::vector<Axis> m_axes;
};

} // namespace pixtally
