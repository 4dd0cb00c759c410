#include "app/shell/ChartPageFields.h"

#include "app/workspace/Preferences.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace pixtally {

ChartPageFields::ChartPageFields()
    : m_dpi(new QSpinBox), m_title(makeTitleField("chartTitle", tr("Title"))),
      m_xTitle(makeTitleField("chartXTitle", tr("Name of the horizontal axis"))),
      m_yTitle(makeTitleField("chartYTitle", tr("Name of the vertical axis"))) {
    m_title->setToolTip(tr("Empty names the file and the processing. A space leaves the title out."));
    auto* axes = new QHBoxLayout;
    for (const auto& [name, field] : {std::pair("x", m_xTitle), std::pair("y", m_yTitle)}) {
        axes->addWidget(new QLabel(name));
        axes->addWidget(field);
    }
    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 8, 0, 0);
    form->addRow(new QLabel(tr("For a chart, as PNG, SVG or PDF:")));
    form->addRow(tr("Size"), makeSizeRow());
    form->addRow(tr("Title"), m_title);
    form->addRow(tr("Axis names"), axes);
}

QLineEdit* ChartPageFields::makeTitleField(const char* id, const QString& name) {
    auto* field = new QLineEdit;
    field->setObjectName(id);
    field->setAccessibleName(name);
    field->setToolTip(name);
    field->setPlaceholderText(tr("Automatic"));
    return field;
}

QLayout* ChartPageFields::makeSizeRow() {
    m_dpi->setObjectName("chartDpi");
    m_dpi->setAccessibleName(tr("Resolution"));
    m_dpi->setRange(Page::lowestDpi, Page::highestDpi);
    m_dpi->setSingleStep(50);
    m_dpi->setSuffix(QStringLiteral(" dpi"));
    m_dpi->setKeyboardTracking(false);
    m_dpi->setValue(preferences::chartDpi.get());
    for (const bool isWidth : {true, false}) {
        const Side side = m_sides[isWidth ? 0 : 1] = {new QSpinBox, new QDoubleSpinBox};
        side.pixels->setRange(shortestChartSide, 10000);
        side.pixels->setSingleStep(100);
        side.pixels->setValue(isWidth ? preferences::chartSize.get().width() : preferences::chartSize.get().height());
        side.millimetres->setObjectName(isWidth ? "chartWidthMm" : "chartHeightMm");
        side.millimetres->setDecimals(1);
        side.millimetres->setRange(0.1, 9000);
        for (QAbstractSpinBox* field : std::array<QAbstractSpinBox*, 2>{side.pixels, side.millimetres}) {
            field->setAccessibleName(isWidth ? tr("Chart width") : tr("Chart height"));
            field->setKeyboardTracking(false);
        }
        showMillimetres(side);
        connect(side.pixels, &QSpinBox::valueChanged, this, [this, side] { showMillimetres(side); });
        connect(side.millimetres, &QDoubleSpinBox::valueChanged, this, [this, side] { followMillimetres(side); });
        connect(m_dpi, &QSpinBox::valueChanged, this, [this, side] { followMillimetres(side); });
    }
    auto* row = new QHBoxLayout;
    for (QWidget* widget :
         QWidgetList{m_sides[0].pixels, new QLabel("×"), m_sides[1].pixels, new QLabel(tr("pixels") + " ="),
                     m_sides[0].millimetres, new QLabel("×"), m_sides[1].millimetres, new QLabel(tr("mm at")), m_dpi})
        row->addWidget(widget);
    row->addStretch();
    return row;
}

void ChartPageFields::showMillimetres(const Side& side) const {
    const QSignalBlocker blocker(side.millimetres);
    side.millimetres->setValue(millimetresOf(side.pixels->value(), m_dpi->value()));
}

void ChartPageFields::followMillimetres(const Side& side) const {
    const int wanted = qRound(pixelsIn(side.millimetres->value(), m_dpi->value()));
    const QSignalBlocker blocker(side.pixels);
    side.pixels->setValue(wanted);
    if (side.pixels->value() != wanted)
        showMillimetres(side);
}

ChartPage ChartPageFields::page() const {
    return {{m_sides[0].pixels->value(), m_sides[1].pixels->value()},
            m_dpi->value(),
            m_title->text().isEmpty() ? std::nullopt : std::optional(m_title->text().trimmed()),
            m_xTitle->text(),
            m_yTitle->text()};
}

void ChartPageFields::remember() const {
    preferences::chartSize.set(page().size);
    preferences::chartDpi.set(page().dpi);
}

} // namespace pixtally
