#include "app/window/StatusBar.h"

#include "app/text/ChannelText.h"
#include "app/text/CoordinateText.h"
#include "app/text/NumberText.h"

#include <QLabel>
#include <QTextDocument>

namespace pixtally {

StatusBar::StatusBar(Program& work, QWidget* parent)
    : QStatusBar(parent), m_work(work), m_pixel(new TextLine(30)), m_warnings(new QLabel),
      m_activity(new ActivityView(work.tasks, this)), m_zoom(new TextLine(8, Qt::AlignRight)), m_device(new QLabel) {
    setSizeGripEnabled(false);
    setContentsMargins(6, 0, 6, 0);
    m_pixel->setObjectName("pixelReadout");
    m_device->setObjectName("deviceName");
    m_device->setTextFormat(Qt::PlainText);
    m_device->setIndent(8);
    m_device->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    addWidget(m_pixel, 1);
    for (QWidget* widget : QWidgetList{m_warnings, m_activity, m_zoom, m_device})
        addPermanentWidget(widget);

    connect(&work.tools, &ToolBox::changed, this, [this] { showPixel(std::nullopt); });
    connect(&work.devices, &DeviceChoice::changed, this, &StatusBar::showDevice);
    connect(&work.measurer, &Measurer::updated, this, &StatusBar::showDevice);
    connect(&work.warnings, &Warnings::changed, this, &StatusBar::showWarnings);
    connect(&work.messages, &Messages::succeeded, this, [this](const QString& text) { showMessage(text, 4000); });
    showDevice();
    showWarnings();
}

QString StatusBar::toolHint() const {
    switch (m_work.tools.kind()) {
    case ToolKind::Select:
        return tr("Click a region to select it, and drag to move it. Shift selects several.");
    case ToolKind::Brush:
        return tr("Drag to paint the current region. Alt erases, [ and ] change the size, N starts a new region.");
    case ToolKind::Eraser:
        return tr("Drag to erase from the current region. [ and ] change the size.");
    case ToolKind::Annulus:
        return tr("Drag from the centre outwards. Handles then change the two radii.");
    case ToolKind::Polygon:
        return tr("Click the corners, and finish with a double click or Enter. Shift adds, Alt subtracts.");
    case ToolKind::Wand:
        return tr("Click to select similar connected pixels. Shift adds, Alt subtracts.");
    case ToolKind::Line:
        return tr("Drag a line, or one of its ends or its middle. Shift keeps it level, upright or diagonal.");
    case ToolKind::Pan:
        return tr("Drag to pan. With any tool, hold Space or drag with the middle button.");
    case ToolKind::Rectangle:
    case ToolKind::Ellipse:
    case ToolKind::Lasso:
        break;
    }
    return tr("Drag to draw a new region. Shift adds to the current one, Alt subtracts.");
}

void StatusBar::showPixel(std::optional<QPoint> pixel) {
    if (!pixel) {
        m_pixel->setText(m_work.document.image() ? toolHint() : QString());
        return;
    }
    QStringList parts{QStringLiteral("x %1  y %2").arg(pixel->x()).arg(pixel->y())};
    const std::vector<Scene::Reading> readings = m_work.scene.shownAt(pixel->x(), pixel->y());
    for (const Scene::Reading& reading : readings)
        parts.append(channelTitle(reading.channel, readings.size() == 1) + QStringLiteral(" = ") +
                     (numberText(reading.value, 7) + u' ' + QString::fromStdString(reading.channel.unit)).trimmed());
    if (const auto& sky = m_work.document.image()->sky)
        parts.append(skyText(*sky, QPointF(*pixel) + QPointF(0.5, 0.5)));
    m_pixel->setText(parts.join(u"      "));
}

void StatusBar::showZoom(double zoom) {
    m_zoom->setText(m_work.document.image()
                        ? tr("%1 %").arg(numberText(zoom >= 0.1 ? std::round(100 * zoom) : 100 * zoom, 2))
                        : QString());
}

void StatusBar::showDevice() {
    const std::optional<DeviceInfo>& device = m_work.devices.active();
    m_device->setVisible(device.has_value());
    if (!device)
        return;
    const QString name = QString::fromStdString(device->name);
    m_device->setText(device->isCpu ? tr("CPU") : name);
    QStringList lines{
        tr("Measured on %1").arg(name),
        tr("Driver: %1 %2").arg(QString::fromStdString(device->platform), QString::fromStdString(device->driver))};
    if (m_work.measurer.measured())
        lines.append(tr("The kernels took %1 ms for the last change")
                         .arg(QLocale().toString(m_work.measurer.kernelMs(), 'f', 2)));
    m_device->setToolTip(Qt::convertFromPlainText(lines.join(u'\n')));
}

void StatusBar::showWarnings() {
    const auto& found = m_work.warnings.found();
    m_warnings->setVisible(found != nullptr);
    if (!found)
        return;
    const auto entry = [](const PixelMarks& marks, const QString& text, std::int64_t count) {
        return QStringLiteral("<span style='color:%1'>■</span> %2")
            .arg(QColor(marks.style.color).name(), text.arg(numberText(static_cast<double>(count))));
    };
    const QString counts = entry(found->saturated, tr("%1 saturated"), found->saturatedCount) +
                           QStringLiteral(" &nbsp; ") + entry(found->excluded, tr("%1 excluded"), found->excludedCount);
    if (found->searched.isEmpty())
        m_warnings->setText(tr("Zoom in to see saturated pixels"));
    else
        m_warnings->setText(
            found->searched.size() == found->saturated.levels[0].size() ? counts : tr("In view: %1").arg(counts));
}

} // namespace pixtally
