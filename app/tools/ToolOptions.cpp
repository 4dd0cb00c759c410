#include "app/tools/ToolOptions.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>

namespace pixtally {
namespace {

constexpr double stepsPerDoubling = 8;

int sliderPositionOf(int size) {
    return qRound(stepsPerDoubling * std::log2(size));
}

} // namespace

ToolOptions::ToolOptions(ViewOptions& view, ToolBox& tools, const Scene& scene, QWidget* parent)
    : QWidget(parent), m_view(view), m_tools(tools), m_label(new QLabel), m_slider(new QSlider(Qt::Horizontal)),
      m_size(new NumberField(tr("Brush diameter in pixels"), 4,
                             [this](std::optional<double> size) {
                                 setBrushSize(size.value_or(ViewValues().brushSize));
                                 return QString();
                             })),
      m_tolerance(new NumberField(tr("How far a value may be from the clicked one; empty for automatic"), 8,
                                  [this](std::optional<double> tolerance) {
                                      if (tolerance.value_or(0) < 0)
                                          return tr("A tolerance cannot be negative.");
                                      m_view.change([&](ViewValues& values) { values.wandTolerance = tolerance; });
                                      return QString();
                                  })) {
    m_size->setObjectName("brushSize");
    m_tolerance->setObjectName("wandTolerance");
    m_slider->setRange(0, sliderPositionOf(ViewValues::largestBrush));
    m_slider->setAccessibleName(m_size->accessibleName());
    m_slider->setToolTip(m_size->accessibleName());
    m_slider->setFocusPolicy(Qt::TabFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 0, 8, 0);
    row->addWidget(m_label);
    row->addWidget(m_slider, 1);
    row->addWidget(m_size);
    row->addWidget(m_tolerance, 1);
    setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 32);

    connect(m_slider, &QSlider::valueChanged, this,
            [this](int position) { setBrushSize(std::exp2(position / stepsPerDoubling)); });
    connect(&view, &ViewOptions::changed, this, &ToolOptions::refresh);
    connect(&tools, &ToolBox::changed, this, &ToolOptions::refresh);
    connect(&scene, &Scene::pictureChanged, this, &ToolOptions::refresh);
    refresh();
}

void ToolOptions::setBrushSize(double size) {
    m_view.change(
        [&](ViewValues& values) { values.brushSize = qRound(std::clamp<double>(size, 1, ViewValues::largestBrush)); });
}

void ToolOptions::refresh() {
    const bool isWand = m_tools.kind() == ToolKind::Wand;
    setEnabled(isWand || m_tools.kind() == ToolKind::Brush || m_tools.kind() == ToolKind::Eraser);
    m_label->setText(isWand ? tr("Tolerance ±") : tr("Size"));
    m_slider->setVisible(!isWand);
    m_size->setVisible(!isWand);
    m_tolerance->setVisible(isWand);
    m_size->setValue(m_view.values().brushSize);
    m_tolerance->setValue(m_view.values().wandTolerance);
    m_tolerance->setAutomaticValue(m_tools.automaticTolerance());
    // Among small sizes several positions mean the same, and the slider must be able to pass them.
    if (qRound(std::exp2(m_slider->value() / stepsPerDoubling)) != m_view.values().brushSize) {
        const QSignalBlocker blocker(m_slider);
        m_slider->setValue(sliderPositionOf(m_view.values().brushSize));
    }
}

} // namespace pixtally
