#include "app/objects/GatePanel.h"

#include "app/chart/ColumnData.h"
#include "app/table/TableModel.h"
#include "app/text/NumberText.h"
#include "app/widgets/NarrowChoice.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

#include <cmath>

namespace pixtally {
namespace {

// Without the noise that arithmetic leaves in the last digits, so that a kept gate reads well.
double tidied(double value, double step) {
    return QString::number(std::round(value / step) * step, 'g', 14).toDouble();
}

// An end at the axis's own is open, which also takes in what lies beyond it, here or in other images.
ValueRange gateOnAxis(ValueRange values, ValueRange axis, double step) {
    return {values.low <= axis.low ? -HUGE_VAL : tidied(values.low, step),
            values.high >= axis.high ? HUGE_VAL : tidied(values.high, step)};
}

} // namespace

GatePanel::GatePanel(ViewOptions& view, ObjectFinder& finder, ObjectMarker& marker, const Actions& actions,
                     QWidget* parent)
    : QWidget(parent), m_view(view), m_finder(finder), m_marker(marker),
      m_x(makeColumnChoice("gateX", tr("The column across the chart"), &ObjectView::x)),
      m_y(makeColumnChoice("gateY", tr("The column up the chart"), &ObjectView::y)),
      m_color(
          makeColumnChoice("objectColor", tr("The column that colours the objects in the image"), &ObjectView::color)),
      m_density(actions.makeButton("gateDensity", Qt::ToolButtonTextOnly)), m_histogram(new HistogramView),
      m_scatter(new XyView), m_summary(new TextLine(16)), m_colorKey(new TextLine(12)) {
    m_histogram->setAccessibleName(tr("Histogram of the objects"));
    m_scatter->setAccessibleName(tr("Two columns of the objects"));
    m_scatter->useRectangles();
    m_summary->setObjectName("objectGateSummary");
    setFocusProxy(m_x);

    auto* axes = new QHBoxLayout;
    axes->addWidget(new QLabel(QStringLiteral("x")));
    axes->addWidget(m_x, 1);
    axes->addWidget(new QLabel(QStringLiteral("y")));
    axes->addWidget(m_y, 1);
    axes->addWidget(m_density);
    axes->addWidget(actions.makeButton("gateTrim", Qt::ToolButtonTextOnly));
    auto* gate = new QHBoxLayout;
    gate->addWidget(m_summary, 1);
    for (const char* id : {"keepGate", "keepAllObjects"})
        gate->addWidget(actions.makeButton(id, Qt::ToolButtonTextOnly));
    for (const char* id : {"gateToRegions", "clearGate"})
        gate->addWidget(actions.makeButton(id));
    auto* colors = new QHBoxLayout;
    colors->addWidget(new QLabel(tr("Colour by")));
    colors->addWidget(m_color, 1);
    colors->addWidget(m_colorKey, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->setSpacing(5);
    column->addLayout(axes);
    column->addWidget(m_histogram, 1);
    column->addWidget(m_scatter, 1);
    column->addLayout(gate);
    column->addLayout(colors);
    m_scatter->hide();

    connect(&finder.measurer(), &Measurer::updated, this, &GatePanel::showChart);
    connect(&finder.measurer(), &Measurer::staleChanged, this, &GatePanel::showChart);
    connect(&view, &ViewOptions::changed, this, &GatePanel::showChart);
    connect(&marker, &ObjectMarker::changed, this, &GatePanel::showGate);
    connect(m_histogram, &HistogramView::binsPicked, this, &GatePanel::gateBins);
    connect(m_histogram, &HistogramView::pickCleared, this, [this] { m_marker.setGate({}); });
    connect(m_scatter, &XyView::gateDrawn, this, &GatePanel::gateRectangle);
}

QComboBox* GatePanel::makeColumnChoice(const char* name, const QString& tip, QString ObjectView::*member) {
    QComboBox* box = makeNarrowChoice(name, tip, 6);
    connect(box, &QComboBox::activated, this, [this, box, member] {
        if (member != &ObjectView::color)
            m_marker.setGate({});
        m_view.change([&](ViewValues& values) { values.objects.*member = box->currentData().toString(); });
    });
    return box;
}

void GatePanel::offerColumns() {
    const ObjectResultPtr objects = m_finder.objects();
    const ObjectView& chosen = m_view.values().objects;
    const auto offer = [&](QComboBox* box, const QString& name, const QString& none) {
        box->clear();
        if (!none.isEmpty())
            box->addItem(none, QString());
        for (const int index : objects ? objects->table.viewedColumns() : std::vector<int>()) {
            if (const ColumnSpec& spec = objects->table.columns[index].spec();
                spec.viewOrder != 0 && !spec.holdsTexts())
                box->addItem(titleIn(objects->table, spec), spec.name);
        }
        box->setCurrentIndex(std::max(box->findData(name), 0));
    };
    offer(m_x, chosen.x, {});
    offer(m_y, chosen.y, tr("Count"));
    offer(m_color, chosen.color, tr("Nothing"));
}

void GatePanel::showEvent(QShowEvent*) {
    showChart();
}

void GatePanel::showChart() {
    if (!isVisible())
        return;
    const ObjectResultPtr objects = m_finder.objects();
    const ObjectView& chosen = m_view.values().objects;
    if (!objects || m_charted.lock() != objects || m_chartedView != chosen) {
        m_charted = objects;
        m_chartedView = chosen;
        offerColumns();
        const auto columnOf = [&](const QComboBox* box) {
            return ChartedColumn{*objects->table.find(box->currentData().toString()), box->currentText()};
        };
        const bool hasTwo = m_y->currentIndex() > 0;
        m_histogram->setVisible(!hasTwo);
        m_scatter->setVisible(hasTwo);
        m_density->setVisible(hasTwo);
        if (hasTwo)
            m_scatter->plot().setData(
                columnsAgainstEachOther(columnOf(m_x), columnOf(m_y), chosen.isTrimmed, chosen.asDensity));
        else
            m_histogram->plot().setHistogram(
                objects ? columnHistogram(columnOf(m_x), chosen.isTrimmed) : HistogramData(), {});
    }
    const QString state = m_finder.measurer().isStale()            ? m_finder.measurer().stateText()
                          : objects && objects->plane->count() > 0 ? QString()
                                                                   : tr("There are no objects.");
    m_histogram->plot().setNotice(state);
    m_scatter->plot().setNotice(state);
    showGate();
}

void GatePanel::gateBins(int first, int last) {
    const Bins& bins = m_histogram->plot().histogram().bins;
    m_marker.setGate({{m_x->currentData().toString(),
                       gateOnAxis({bins.edge(first), bins.edge(last + 1)}, bins.range, bins.edge(1) - bins.edge(0))}});
}

void GatePanel::gateRectangle(const QPolygonF& corners) {
    const QRectF box = corners.boundingRect();
    const auto limitOf = [](const QComboBox* column, ValueRange values, const XyData::Axis& axis) {
        const ValueRange whole = axis.scale.range;
        return ObjectMarker::Limit{column->currentData().toString(),
                                   gateOnAxis(values, whole, roundStep((whole.high - whole.low) / 1000))};
    };
    const XyData& shown = m_scatter->plot().data();
    m_marker.setGate(corners.isEmpty() ? ObjectMarker::Gate()
                                       : ObjectMarker::Gate{limitOf(m_x, {box.left(), box.right()}, shown.x),
                                                            limitOf(m_y, {box.top(), box.bottom()}, shown.y)});
    showGate();
}

void GatePanel::showGate() {
    const ObjectMarker::Gate& gate = m_marker.gate();
    const auto onAxis = [](ValueRange values, const XyData::Axis& axis) {
        return ValueRange{std::max(values.low, axis.scale.range.low), std::min(values.high, axis.scale.range.high)};
    };
    QPolygonF outline;
    if (gate.size() == 2) {
        const ValueRange x = onAxis(gate[0].values, m_scatter->plot().data().x);
        const ValueRange y = onAxis(gate[1].values, m_scatter->plot().data().y);
        outline = QRectF(QPointF(x.low, y.low), QPointF(x.high, y.high));
    }
    m_scatter->plot().setGate(outline);
    m_histogram->plot().setSelection(gate.size() == 1 ? std::optional(gate[0].values) : std::nullopt);

    const std::shared_ptr<const ObjectMarks>& marks = m_marker.marks();
    const auto lit = static_cast<double>(marks ? marks->litCount : 0);
    const auto all = static_cast<double>(marks ? marks->plane->count() : 0);
    m_summary->setEnabled(!gate.empty());
    m_summary->setText(
        gate.empty() || all == 0
            ? tr("Drag on the chart")
            : tr("%1 of %2, %3 %").arg(numberText(lit), numberText(all), numberText(100 * lit / all, 3)));
    const std::optional<ValueRange>& ends = m_marker.colorRange();
    m_colorKey->setText(marks && ends ? tr("blue %1 … red %2").arg(numberText(ends->low, 4), numberText(ends->high, 4))
                                      : QString());
}

} // namespace pixtally
