#include "app/stack/FrameBar.h"

#include <QGridLayout>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

namespace pixtally {

FrameBar::FrameBar(Document& document, ImageLoader& loader, const Actions& actions, QWidget* parent)
    : QWidget(parent), m_document(document), m_loader(loader), m_grid(new QGridLayout(this)) {
    setObjectName("frameBar");
    m_grid->setContentsMargins(8, 4, 8, 4);
    m_grid->setVerticalSpacing(2);
    m_grid->setColumnStretch(1, 1);
    m_grid->addWidget(actions.makeButton("pool", Qt::ToolButtonTextOnly), 0, 3);
    m_grid->addWidget(actions.makeButton("showProfile", Qt::ToolButtonTextOnly), 0, 4);
    connect(&document, &Document::imageChanged, this, &FrameBar::refresh);
    connect(&loader, &ImageLoader::wantedFrameChanged, this, &FrameBar::showWantedFrame);
    refresh();
}

void FrameBar::refresh() {
    const std::vector<StackAxis> axes = m_document.image() ? m_document.image()->axes : std::vector<StackAxis>();
    const auto isSame = [](const StackAxis& one, const Axis& other) {
        return one.kind == other.axis.kind && one.length == other.axis.length;
    };
    if (!std::equal(axes.begin(), axes.end(), m_axes.begin(), m_axes.end(), isSame)) {
        for (const Axis& old : std::exchange(m_axes, {}))
            qDeleteAll(QWidgetList{old.label, old.slider, old.number});
        for (const StackAxis& axis : axes)
            addAxis(axis);
    }
    setVisible(!axes.empty());
    showWantedFrame();
}

void FrameBar::addAxis(const StackAxis& axis) {
    const QString name = axis.kind == StackAxis::Kind::Slice  ? tr("Slice")
                         : axis.kind == StackAxis::Kind::Time ? tr("Time")
                                                              : tr("Frame");
    const Axis added{axis, new QLabel(name), new QSlider(Qt::Horizontal), new QSpinBox};
    added.slider->setRange(0, axis.length - 1);
    added.number->setRange(0, axis.length - 1);
    added.number->setSuffix(QStringLiteral(" / %1").arg(axis.length - 1));
    added.number->setKeyboardTracking(false);
    const std::size_t index = m_axes.size();
    int column = 0;
    for (QWidget* widget : QWidgetList{added.label, added.slider, added.number}) {
        widget->setAccessibleName(name);
        widget->setToolTip(tr("%1, counted from 0").arg(name));
        m_grid->addWidget(widget, static_cast<int>(index), column++);
    }
    connect(added.slider, &QSlider::valueChanged, this, [this, index](int position) { moveAxis(index, position); });
    connect(added.number, &QSpinBox::valueChanged, this, [this, index](int position) { moveAxis(index, position); });
    m_axes.push_back(added);
}

void FrameBar::showWantedFrame() {
    int rest = m_loader.wantedFrame();
    for (const Axis& each : m_axes) {
        const QSignalBlocker sliderBlocker(each.slider);
        const QSignalBlocker numberBlocker(each.number);
        each.slider->setValue(rest % each.axis.length);
        each.number->setValue(rest % each.axis.length);
        rest /= each.axis.length;
    }
}

void FrameBar::moveAxis(std::size_t axis, int position) {
    int frame = 0;
    for (std::size_t i = m_axes.size(); i-- > 0;)
        frame = frame * m_axes[i].axis.length + (i == axis ? position : m_axes[i].slider->value());
    m_loader.showFrame(frame);
}

} // namespace pixtally
