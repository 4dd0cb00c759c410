#include "app/stack/FrameBar.h"

#include "app/text/CoordinateText.h"

#include <QGridLayout>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>
#include <QTextDocument>
#include <QToolButton>

namespace pixtally {

FrameBar::FrameBar(Document& document, ImageLoader& loader, const Actions& actions, QWidget* parent)
    : QWidget(parent), m_document(document), m_loader(loader), m_grid(new QGridLayout(this)) {
    setObjectName("frameBar");
    m_grid->setContentsMargins(8, 4, 8, 4);
    m_grid->setVerticalSpacing(2);
    m_grid->setColumnStretch(1, 1);
    m_grid->addWidget(actions.makeButton("pool", Qt::ToolButtonTextOnly), 0, 4);
    m_grid->addWidget(actions.makeButton("plotFrames", Qt::ToolButtonTextOnly), 0, 5);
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
            qDeleteAll(QWidgetList{old.label, old.slider, old.number, old.meaning});
        for (const StackAxis& axis : axes)
            addAxis(axis);
    }
    if (!axes.empty())
        showMeanings(*m_document.image());
    setVisible(!axes.empty());
    showWantedFrame();
}

void FrameBar::addAxis(const StackAxis& axis) {
    const QString name = axis.kind == StackAxis::Kind::Slice  ? tr("Slice")
                         : axis.kind == StackAxis::Kind::Time ? tr("Time")
                                                              : tr("Frame");
    const Axis added{axis, new QLabel(name), new QSlider(Qt::Horizontal), new QSpinBox, new TextLine(15)};
    added.slider->setRange(0, axis.length - 1);
    added.number->setRange(0, axis.length - 1);
    added.number->setSuffix(QStringLiteral("  (0–%1)").arg(axis.length - 1));
    added.number->setKeyboardTracking(false);
    const std::size_t index = m_axes.size();
    int column = 0;
    for (QWidget* widget : QWidgetList{added.label, added.slider, added.number}) {
        widget->setAccessibleName(name);
        widget->setToolTip(tr("%1, counted from 0. There are %2.").arg(name).arg(axis.length));
        m_grid->addWidget(widget, static_cast<int>(index), column++);
    }
    added.meaning->setObjectName("axisMeaning");
    m_grid->addWidget(added.meaning, static_cast<int>(index), column);
    connect(added.slider, &QSlider::valueChanged, this, [this, index](int position) { moveAxis(index, position); });
    connect(added.number, &QSpinBox::valueChanged, this, [this, index](int position) { moveAxis(index, position); });
    added.meaning->hide();
    m_axes.push_back(added);
}

void FrameBar::showMeanings(const OpenImage& image) {
    const FrameCoordinates& coordinates = image.coordinates;
    std::vector<QStringList> texts(m_axes.size());
    texts.back().append(QString::fromStdString(image.partName));
    texts[axisFor(coordinates.positionAxis, image.axes)].append(positionText(coordinates));
    texts[axisFor(coordinates.timeAxis, image.axes)].append(timeText(coordinates));
    for (std::size_t axis = 0; axis < m_axes.size(); ++axis) {
        texts[axis].removeAll(QString());
        TextLine* line = m_axes[axis].meaning;
        line->setText(texts[axis].join(u"  "));
        if (axis == axisFor(coordinates.positionAxis, image.axes) && !coordinates.positionName.empty())
            texts[axis].append(QString::fromStdString(coordinates.positionName));
        line->setToolTip(texts[axis].isEmpty() ? QString() : Qt::convertFromPlainText(texts[axis].join(u'\n')));
        // Its room stays for a frame that has nothing to say, or the slider would move under the pointer.
        line->setVisible(!line->text().isEmpty() || (!line->isHidden() && m_shownPath == image.path));
    }
    m_shownPath = image.path;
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
