#include "app/pair/PairPanel.h"

#include "app/chart/PairData.h"
#include "app/histogram/PickBar.h"
#include "app/processing/ProcessingNote.h"
#include "app/text/ChannelText.h"
#include "app/widgets/NarrowChoice.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace pixtally {
namespace {

// The cells whose centres are inside the outline.
std::vector<bool> cellsWithin(const QPolygonF& outline, const Density& density) {
    const auto placeOf = [](const Bins& bins, double value) {
        return Scale{bins.range}.positionOf(value) * bins.count;
    };
    PolygonShape shape{{{}}};
    for (const QPointF& corner : outline)
        shape.rings.front().push_back({placeOf(density.x, corner.x()), placeOf(density.y, corner.y())});
    const Mask inside = rasterise(shape, {density.x.count, density.y.count});
    std::vector<bool> cells(inside.size().area());
    for (int cell = 0; cell < std::ssize(cells); ++cell)
        cells[cell] = inside.contains(cell / density.y.count, cell % density.y.count);
    return cells;
}

} // namespace

PairPanel::PairPanel(Workspace& work, Measurer& measurer, Highlighter& highlighter, const Actions& actions,
                     QWidget* parent)
    : QWidget(parent), m_work(work), m_measurer(measurer), m_highlighter(highlighter), m_chart(new XyView),
      m_summary(new TextLine(20)) {
    m_chart->setAccessibleName(tr("Joint histogram"));
    m_summary->setObjectName("gateSummary");
    auto* choices = new QHBoxLayout;
    choices->addLayout(makeSideControls(0), 1);
    choices->addLayout(makeSideControls(1), 1);
    choices->addWidget(actions.makeButton("pairOtsu", Qt::ToolButtonTextOnly));
    auto* gate = new QHBoxLayout;
    gate->addWidget(m_summary, 1);
    for (const char* id : {"pickToRegion", "clearPick"})
        gate->addWidget(actions.makeButton(id));
    gate->addWidget(actions.makeButton("exportJoint", Qt::ToolButtonTextOnly));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->setSpacing(5);
    column->addLayout(choices);
    column->addWidget(new ProcessingNote(work, actions, this));
    column->addWidget(m_chart, 1);
    column->addLayout(gate);
    setFocusProxy(m_channels[0]);

    connect(&work.document, &Document::imageChanged, this, &PairPanel::showChoices);
    connect(&work.document, &Document::settingsChanged, this, &PairPanel::showChoices);
    connect(&work.document, &Document::selectionChanged, this, &PairPanel::showPair);
    connect(&measurer, &Measurer::updated, this, &PairPanel::showPair);
    connect(&measurer, &Measurer::staleChanged, this, &PairPanel::showPair);
    connect(&highlighter, &Highlighter::changed, this, &PairPanel::showGate);
    connect(m_chart, &XyView::gateDrawn, this, &PairPanel::setGate);
    connect(m_chart, &XyView::painted, &measurer, &Measurer::chartPainted);
    showChoices();
    showPair();
    showGate();
}

QLayout* PairPanel::makeSideControls(std::size_t side) {
    QComboBox* box = m_channels[side] = side == 0
                                            ? makeNarrowChoice("pairChannelA", tr("Channel A, across the chart"), 3)
                                            : makeNarrowChoice("pairChannelB", tr("Channel B, up the chart"), 3);
    connect(box, &QComboBox::activated, this, [this, side](int index) { chooseChannel(side, index); });
    m_thresholds[side] =
        new NumberField(tr("The threshold for Manders' coefficients: values above it count as present"), 5,
                        [this, side](std::optional<double> level) {
                            chooseThreshold(side, level.value_or(0));
                            return QString();
                        });
    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel(side == 0 ? QStringLiteral("A") : QStringLiteral("B")));
    row->addWidget(box, 1);
    row->addWidget(new QLabel(QStringLiteral(">")));
    row->addWidget(m_thresholds[side]);
    return row;
}

void PairPanel::chooseChannel(std::size_t side, int index) {
    const std::vector<std::string> before = pairChannelsOf(m_work.document);
    std::vector<std::string> names = before;
    names[side] = m_channels[side]->itemText(index).toStdString();
    if (names[0] == names[1]) // They change places.
        names[1 - side] = before[side];
    m_work.document.changeSettings([&](Settings& settings) { settings.pair.channels = names; });
}

void PairPanel::chooseThreshold(std::size_t side, double level) {
    const PairResult* shown = shownPair();
    const auto found = [&](std::size_t each) { return shown != nullptr ? shown->thresholds[each].value_or(0) : 0; };
    m_work.document.changeSettings([&](Settings& settings) {
        settings.pair.thresholds = settings.pair.thresholds.value_or(std::array{found(0), found(1)});
        (*settings.pair.thresholds)[side] = level;
    });
}

void PairPanel::showChoices() {
    const Document& document = m_work.document;
    if (!document.image())
        return;
    QStringList names;
    const std::vector<ChannelInfo> channels =
        availableChannels(*document.image()->measured, document.effectiveSettings().processing);
    for (const ChannelInfo& channel : channels)
        names.append(channelTitle(channel, channels.size() == 1));
    const std::vector<std::string> chosen = pairChannelsOf(document);
    const auto& thresholds = document.settings().pair.thresholds;
    for (std::size_t side = 0; side < 2; ++side) {
        m_channels[side]->clear();
        m_channels[side]->addItems(names);
        m_channels[side]->setEnabled(chosen.size() == 2);
        m_channels[side]->setCurrentText(QString::fromStdString(chosen[std::min(side, chosen.size() - 1)]));
        m_thresholds[side]->setValue(thresholds ? std::optional((*thresholds)[side]) : std::nullopt);
    }
}

int PairPanel::shownRegion() const {
    const std::vector<RegionId>& ids = m_measurer.measured()->measurement.regionIds;
    const auto current = std::ranges::find(ids, m_work.document.regions().currentId());
    return current != ids.end() ? static_cast<int>(current - ids.begin()) : 0;
}

const PairResult* PairPanel::shownPair() const {
    const auto& measured = m_measurer.measured();
    return measured && !measured->measurement.result.pairs.empty()
               ? measured->measurement.result.pairs[shownRegion()].get()
               : nullptr;
}

void PairPanel::showPair() {
    const PairResult* pair = shownPair();
    m_chart->plot().setData(pair != nullptr ? pairData(m_measurer.measured()->measurement, shownRegion()) : XyData());
    for (std::size_t side = 0; side < 2; ++side)
        m_thresholds[side]->setAutomaticValue(pair != nullptr ? pair->thresholds[side] : std::nullopt);
    QString notice = m_measurer.stateText();
    if (m_work.document.image() && pairChannelsOf(m_work.document).size() < 2)
        notice =
            tr("A pair needs two channels. Add one in the Channels panel, such as the next frame or another image.");
    else if (notice.isEmpty() && pair != nullptr && pair->sums.count == 0)
        notice = tr("There are no pixels to measure.");
    m_chart->plot().setNotice(notice);
}

void PairPanel::setGate(const QPolygonF& outline) {
    const std::optional<Density>& density = m_chart->plot().data().density;
    if (outline.isEmpty() || !density) {
        m_highlighter.clear();
        showGate();
        return;
    }
    m_highlighter.setGate({pairChannelsOf(m_work.document), {density->x, density->y}, cellsWithin(outline, *density)});
    m_chart->plot().setGate(outline);
}

void PairPanel::showGate() {
    if (!m_highlighter.hasGate())
        m_chart->plot().setGate({});
    showPickSummary(*m_summary, m_highlighter, m_highlighter.hasGate(), tr("Draw on the plot to light up pixels"));
}

} // namespace pixtally
