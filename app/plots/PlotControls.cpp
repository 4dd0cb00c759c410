#include "app/plots/PlotControls.h"

#include "app/plots/PlotChoices.h"
#include "app/plots/PlotPresets.h"
#include "app/table/TableModel.h"
#include "app/widgets/NarrowChoice.h"
#include "core/io/settings/PlotOptions.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace pixtally {
namespace {

// Only what differs is changed, as this follows every move of the pointer.
void offerItems(QComboBox* box, const std::vector<std::pair<QString, QString>>& items, const QString& chosen) {
    bool areSame = box->count() == std::ssize(items);
    for (int index = 0; areSame && index < box->count(); ++index)
        areSame = items[index] == std::pair(box->itemText(index), box->itemData(index).toString());
    if (!areSame) {
        box->clear();
        for (const auto& [text, value] : items)
            box->addItem(text, value);
    }
    box->setCurrentIndex(box->findData(chosen));
}

std::optional<std::string> unlessEmpty(const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(text);
}

// In the list of sources, the kinds of profile come first.
constexpr int kindsOfProfile = 4;

} // namespace

PlotControls::PlotControls(Workspace& work, Plotter& plotter, const Actions& actions, QWidget* parent)
    : QWidget(parent), m_work(work), m_plotter(plotter), m_actions(actions),
      m_source(makeChoice("plotSource", tr("What is plotted"), {})),
      m_place(new CheckedField(tr("The line's ends as x, y, x, y, or the centre as x, y"),
                               std::bind_front(&PlotControls::setPlace, this))),
      m_lineFields(new QWidget),
      m_width(new NumberField(tr("The line's width in pixels"), 3, std::bind_front(&PlotControls::setWidth, this))),
      m_y(makeChoice("plotY", tr("The column up the plot"),
                     [](PlotSettings& plot, const std::string& name) { plot.columns->y = name; })),
      m_x(makeChoice("plotX", tr("The column across the plot"),
                     [](PlotSettings& plot, const std::string& name) {
                         plot.columns->x = name;
                         plot.fitRange.reset();
                     })),
      m_channel(makeChoice("plotChannel", tr("The channel to plot"),
                           [](PlotSettings& plot, const std::string& name) { plot.channel = unlessEmpty(name); })),
      m_series(makeChoice("plotSeries", tr("What tells the series apart"),
                          [](PlotSettings& plot, const std::string& name) { plot.series = name; })),
      m_band(makeChoice("plotBand", tr("The column that is drawn as an error band"),
                        [](PlotSettings& plot, const std::string& name) { plot.band = unlessEmpty(name); })),
      m_fit(makeChoice("plotFit", tr("The curve that is fitted by least squares"),
                       [](PlotSettings& plot, const std::string& name) {
                           plot.fit = fitModelSpelling.find(QString::fromStdString(name));
                       })),
      m_baseline(new NumberField(tr("Divide each series by the mean of so many first points"), 3,
                                 std::bind_front(&PlotControls::setBaseline, this))),
      m_fitRange(new RangeFields(tr("The lowest x of the fitted points"), tr("The highest x of the fitted points"),
                                 RangeFields::Ends::Open)) {
    m_place->setObjectName("profilePlace");
    m_width->setObjectName("lineWidth");
    m_baseline->setObjectName("plotBaseline");
    m_fitRange->setObjectName("fitRange");
    auto* presets = new QToolButton;
    presets->setText(tr("Presets"));
    presets->setToolTip(tr("The usual graphs"));
    presets->setMenu(actions.menu("plotPresetMenu"));
    presets->setPopupMode(QToolButton::InstantPopup);
    presets->setAutoRaise(true);
    const auto textButton = [&](const char* id) { return actions.makeButton(id, Qt::ToolButtonTextOnly); };

    auto* column = new QVBoxLayout(this);
    const auto addRow = [](QBoxLayout* row, const QWidgetList& widgets) {
        row->setContentsMargins({});
        row->setSpacing(4);
        for (QWidget* widget : widgets)
            row->addWidget(widget, widget->inherits("QComboBox") || widget->objectName() == u"profilePlace" ? 1 : 0);
        return row;
    };
    addRow(column, {});
    addRow(new QHBoxLayout(m_lineFields), {new QLabel(tr("Width")), m_width, textButton("setScale")});
    column->addLayout(
        addRow(new QHBoxLayout, {m_source, m_series, presets, actions.makeButton("pinCurves"),
                                 actions.makeButtonWhileEnabled("unpinCurves"), textButton("exportPlot")}));
    column->addLayout(addRow(new QHBoxLayout, {m_place, m_lineFields}));
    column->addLayout(addRow(new QHBoxLayout, {new QLabel("y"), m_y, textButton("plotLogY"), new QLabel("x"), m_x,
                                               textButton("plotLogX"), m_channel}));
    column->addLayout(addRow(new QHBoxLayout, {m_band, new QLabel("F0"), m_baseline, m_fit, m_fitRange}));
    setFocusProxy(m_source);

    connect(m_source, &QComboBox::activated, this, &PlotControls::chooseSource);
    connect(m_fitRange, &RangeFields::edited, this, [this](std::optional<ValueRange> range) {
        changePlot([&](PlotSettings& plot) { plot.fitRange = range; });
    });
    connect(&plotter, &Plotter::changed, this, &PlotControls::refresh);
    connect(&plotter, &Plotter::updated, this, &PlotControls::refresh);
}

QComboBox* PlotControls::makeChoice(const char* name, const QString& tip, const Choose& choose) {
    QComboBox* box = makeNarrowChoice(name, tip, 3);
    if (choose) {
        connect(box, &QComboBox::activated, this, [this, box, choose] {
            changePlot([&](PlotSettings& plot) { choose(plot, box->currentData().toString().toStdString()); });
        });
    }
    return box;
}

void PlotControls::changePlot(const std::function<void(PlotSettings&)>& change) {
    PlotSettings plot = m_plotter.settings();
    change(plot);
    m_work.document.changeSettings([&](Settings& settings) { settings.plot = plot; });
}

void PlotControls::chooseSource(int index) {
    const int value = m_source->itemData(index).toInt();
    if (value >= kindsOfProfile) {
        PlotPresets(m_work).plot(static_cast<PlotSource>(value - kindsOfProfile));
        return;
    }
    PlotPresets(m_work).plotAlong(static_cast<Along::Kind>(value));
    if (static_cast<Along::Kind>(value) >= Along::Kind::Radius)
        m_actions["line"]->trigger();
}

QString PlotControls::setPlace(const QString& text) {
    Along along = m_work.document.settings().profile.value_or(Along{Along::Kind::Line});
    const bool isLine = along.kind == Along::Kind::Line;
    const std::optional<Along> typed = alongForm().parse((isLine ? "line:" : "radius:") + QString(text).remove(u' '));
    if (!typed)
        return tr("Type %1 numbers with decimal points, and commas between them.").arg(isLine ? 4 : 2);
    along = isLine ? Along{along.kind, along.centre, typed->from, typed->to, along.width}
                   : Along{along.kind, typed->centre, along.from, along.to, along.width};
    m_work.document.changeSettings([&](Settings& settings) { settings.profile = along; });
    return {};
}

QString PlotControls::setWidth(std::optional<double> width) {
    if (width.value_or(1) < 1 || width.value_or(1) > maxImageSide || width.value_or(1) != std::floor(width.value_or(1)))
        return tr("Type a whole number from 1 up.");
    m_work.document.changeSettings([&](Settings& settings) {
        settings.profile.emplace(settings.profile.value_or(Along{Along::Kind::Line})).width =
            static_cast<int>(width.value_or(1));
    });
    return {};
}

QString PlotControls::setBaseline(std::optional<double> count) {
    if (count && (*count < 1 || *count > INT_MAX || *count != std::floor(*count)))
        return tr("Type a whole number from 1 up.");
    changePlot(
        [&](PlotSettings& plot) { plot.baseline = count ? std::optional(static_cast<int>(*count)) : std::nullopt; });
    return {};
}

void PlotControls::refresh() {
    if (!isVisible() || !m_work.document.image())
        return;
    const PlotSettings plot = m_plotter.settings();
    showSource();
    showColumns(plot);
    offerItems(
        m_fit,
        {{tr("No fit"), {}}, {tr("Line"), "line"}, {tr("Gaussian"), "gaussian"}, {tr("Exponential"), "exponential"}},
        plot.fit ? fitModelSpelling[*plot.fit] : QString());
    m_baseline->setValue(plot.baseline);
    m_fitRange->setRange(plot.fitRange);
    m_fitRange->setVisible(plot.fit.has_value());
}

void PlotControls::showSource() {
    const auto of = [](auto value, int first) { return QString::number(first + static_cast<int>(value)); };
    std::vector<Item> items{{tr("Along a line"), of(Along::Kind::Line, 0)},
                            {tr("Along x, a point for each column"), of(Along::Kind::X, 0)},
                            {tr("Along y, a point for each row"), of(Along::Kind::Y, 0)},
                            {tr("By radius"), of(Along::Kind::Radius, 0)}};
    const QStringList titles{{},
                             tr("All frames"),
                             tr("The slices at this time"),
                             tr("The times of this slice"),
                             tr("The regions"),
                             tr("The objects"),
                             tr("The measured files"),
                             tr("The objects of those files")};
    for (const PlotSource source : m_plotter.sources())
        items.emplace_back(titles[static_cast<int>(source)], of(source, kindsOfProfile));
    const bool isProfile = m_plotter.source() == PlotSource::Profile;
    const Along along = m_work.document.settings().profile.value_or(Along{Along::Kind::Line});
    offerItems(m_source, items, isProfile ? of(along.kind, 0) : of(m_plotter.source(), kindsOfProfile));
    m_place->setVisible(isProfile && along.kind >= Along::Kind::Radius);
    m_lineFields->setVisible(isProfile && along.kind == Along::Kind::Line);
    m_place->setTextInForce(
        m_plotter.hasTable() ? alongForm().spell(along).section(u':', 1).split(u',').mid(0, 4).join(u", ") : QString());
    m_width->setValue(along.width);
}

void PlotControls::showColumns(const PlotSettings& plot) {
    const std::shared_ptr<const Table> table = m_plotter.columns();
    std::vector<Item> across;
    std::vector<Item> up;
    std::vector<Item> bands{{tr("No band"), {}}};
    for (const int index : table->viewedColumns()) {
        const ColumnSpec& spec = table->columns[index].spec();
        if (spec.name != u"channel")
            across.emplace_back(titleIn(*table, spec), spec.name);
        if (spec.viewOrder != 0 && spec.type != ColumnType::Text) {
            up.push_back(across.back());
            bands.emplace_back(QStringLiteral("± ") + spec.title, spec.name);
        }
    }
    offerItems(m_x, across, QString::fromStdString(plot.columns->x));
    offerItems(m_y, up, QString::fromStdString(plot.columns->y));
    offerItems(m_band, bands, QString::fromStdString(plot.band.value_or("")));
    std::vector<Item> channels{{tr("All channels"), {}}};
    for (const ChannelInfo& channel : m_work.document.measured())
        channels.emplace_back(QString::fromStdString(channel.name), QString::fromStdString(channel.name));
    offerItems(m_channel, channels, QString::fromStdString(plot.channel.value_or("")));
    std::vector<Item> series{{tr("By region"), "region"}, {tr("By file"), "file"}, {tr("As one"), "none"}};
    if (table->find("group") != nullptr)
        series.insert(series.begin(), {tr("By group"), "group"});
    offerItems(m_series, series, QString::fromStdString(plot.series.value_or("region")));
    m_series->setVisible(isOfFiles(*plot.source));
    m_channel->setVisible(channels.size() > 2 && table->find("channel") != nullptr);
}

} // namespace pixtally
