#pragma once

#include "app/tools/ToolBox.h"
#include "app/widgets/NumberField.h"
#include "app/workspace/Scene.h"

class QLabel;
class QSlider;

namespace pixtally {

// The brush's size, or the wand's tolerance while that is in hand.
class ToolOptions : public QWidget {
    Q_OBJECT

public:
    ToolOptions(ViewOptions& view, ToolBox& tools, const Scene& scene, QWidget* parent = nullptr);

private:
    void setBrushSize(double size);
    void refresh();

    ViewOptions& m_view;
    ToolBox& m_tools;
    QLabel* m_label;
    QSlider* m_slider;
    NumberField* m_size;
    NumberField* m_tolerance;
};

} // namespace pixtally
