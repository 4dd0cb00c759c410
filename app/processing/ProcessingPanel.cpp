#include "app/processing/ProcessingPanel.h"

#include "app/processing/FilterPresets.h"
#include "app/processing/WeightsDialog.h"
#include "app/text/ErrorText.h"
#include "app/text/NumberText.h"
#include "app/text/SettingsText.h"

#include <QToolButton>

namespace pixtally {
namespace {

// The one in use. A new threshold among formulas looks at the first chart's channel.
std::string channelForThreshold(const Document& document) {
    const Settings& settings = document.effectiveSettings();
    if (!settings.threshold && settings.processing.definesChannels() && !settings.processing.bayer && document.image())
        return document.measured().front().name;
    return settings.threshold.value_or(Threshold()).channel;
}

} // namespace

ProcessingPanel::ProcessingPanel(Document& document, const Actions& actions, QWidget* parent)
    : FormPanel(parent), m_document(document) {
    addThresholdRows();
    addFilterRows(actions);
    addSampleRows();
    addFigureRows();
    setFocusProxy(m_filter);
    connect(&document, &Document::settingsChanged, this, &ProcessingPanel::refresh);
    connect(&document, &Document::imageChanged, this, &ProcessingPanel::refresh);
    refresh();
}

void ProcessingPanel::addFilterRows(const Actions& actions) {
    QStringList titles;
    for (const FilterPresets::Preset& preset : FilterPresets::all())
        titles.append(preset.title);
    titles.append(tr("Weights…"));
    m_filter = addChoice(tr("Filter"), tr("Measure the image through a convolution"), titles, [this](int index) {
        if (index + 1 == m_filter->count())
            editWeights();
        else
            setFilter(FilterPresets::filterAt(index));
    });
    const auto apply = [this](std::optional<double> value) { return setFilterParameter(value); };
    form().addRow(tr("Sigma"), m_sigma = new NumberField(tr("The Gaussian's sigma, in pixels"), 5, apply));
    form().addRow(tr("Size"),
                  m_boxSize = new NumberField(tr("The side of the box: an odd number of pixels"), 5, apply));
    m_border = addChoice(tr("Border"), tr("What the filter does at the image's edge"),
                         {tr("Reflect"), tr("Nearest"), tr("Valid only")}, [this](int index) {
                             m_document.changeSettings(
                                 [&](Settings& settings) { settings.processing.border = static_cast<Border>(index); });
                         });
    m_filterButtons = new QWidget;
    auto* buttons = new QHBoxLayout(m_filterButtons);
    buttons->setContentsMargins({});
    buttons->addWidget(actions.makeButton("showFiltered", Qt::ToolButtonTextOnly));
    buttons->addStretch();
    buttons->addWidget(actions.makeButton("editWeights"));
    buttons->addWidget(actions.makeButton("exportFiltered"));
    form().addRow(m_filterButtons);
}

void ProcessingPanel::addSampleRows() {
    m_calibration =
        addChoice(tr("Calibration"), tr("Whether the file's calibration function or scale is applied to its values"),
                  {tr("Not chosen"), tr("Applied"), tr("Not applied")}, [this](int index) {
                      m_document.changeSettings([&](Settings& settings) {
                          settings.calibrated = index == 0 ? std::nullopt : std::optional(index == 1);
                      });
                  });
    m_bayer = addChoice(tr("Bayer"), tr("Split a raw one-channel mosaic into R, G1, G2 and B"),
                        {tr("Off"), "RGGB", "BGGR", "GRBG", "GBRG", tr("From the file")}, [this](int index) {
                            m_document.changeSettings([&](Settings& settings) {
                                settings.processing.bayer =
                                    index == 0 ? std::nullopt : std::optional(static_cast<BayerPattern>(index - 1));
                            });
                        });
    m_nodataSource = addChoice(tr("Nodata"), tr("A value that is left out of every figure"),
                               {tr("From the file"), tr("None"), tr("This value")}, [this](int index) {
                                   m_document.changeSettings([&](Settings& settings) {
                                       settings.processing.nodata.source = static_cast<Nodata::Source>(index);
                                   });
                               });
    m_nodata = new NumberField(tr("The value to leave out"), 5, [this](std::optional<double> value) {
        m_document.changeSettings([&](Settings& settings) { settings.processing.nodata.value = value.value_or(0); });
        return QString();
    });
    form().addRow(tr("Value"), m_nodata);
}

void ProcessingPanel::addThresholdRows() {
    m_threshold = new RangeFields(tr("Measure only pixels from this value; empty for all"),
                                  tr("Measure only pixels up to this value; empty for all"), RangeFields::Ends::Open);
    m_threshold->setObjectName("threshold");
    connect(m_threshold, &RangeFields::edited, this, [this](std::optional<ValueRange> range) {
        m_document.changeSettings([&](Settings& settings) {
            const std::string channel = channelForThreshold(m_document);
            settings.threshold = range ? std::optional(Threshold{*range, channel}) : std::nullopt;
        });
    });
    form().addRow(tr("Threshold"), m_threshold);
    m_thresholdMethod = addChoice(
        tr("Method"), tr("How the threshold is found on each frame"), thresholdMethodTitles(), [this](int index) {
            const std::optional<Threshold> old = m_document.effectiveSettings().threshold;
            const auto method = static_cast<Threshold::Method>(index);
            if (method == old.value_or(Threshold()).method)
                return;
            m_document.changeSettings([&](Settings& settings) {
                settings.threshold =
                    index > 0 ? std::optional(Threshold{.channel = channelForThreshold(m_document), .method = method})
                              : std::nullopt;
            });
        });
    m_thresholdMethod->setObjectName("thresholdMethod");
    m_thresholdChannel =
        addChoice(tr("Of channel"), tr("The channel whose values the threshold looks at"), {}, [this](int index) {
            m_document.changeSettings([&](Settings& settings) {
                if (settings.threshold)
                    settings.threshold->channel = m_thresholdChannel->itemText(index).toStdString();
            });
        });
}

void ProcessingPanel::addFigureRows() {
    m_saturation =
        new NumberField(tr("Samples from this value up count as saturated; empty for the top of the bit depth"), 5,
                        [this](std::optional<double> value) {
                            m_document.changeSettings([&](Settings& settings) { settings.saturation = value; });
                            return QString();
                        });
    form().addRow(tr("Saturation"), m_saturation);
    m_percentiles = new CheckedField(tr("Percentiles"), std::bind_front(&ProcessingPanel::applyPercentiles, this));
    m_percentiles->setObjectName("percentiles");

    m_percentiles->setToolTip(
        tr("More columns for the table: numbers from 0 to 100 with spaces between, as in 1 25 75 99"));
    m_percentiles->setPlaceholderText(tr("None"));

    form().addRow(m_percentiles->accessibleName(), m_percentiles);
}

void ProcessingPanel::setFilter(const std::optional<Filter>& filter) {
    m_document.changeSettings([&](Settings& settings) { settings.processing.filter = filter; });
}

QString ProcessingPanel::setFilterParameter(std::optional<double> value) {
    const std::optional<Filter>& filter = m_document.settings().processing.filter;
    if (!value || !filter)
        return {};
    try {
        const std::string number = QString::number(*value, 'g', QLocale::FloatingPointShortest).toStdString();
        setFilter(Filter::parse(filter->text.substr(0, filter->text.find(':') + 1) + number));
        return {};
    } catch (const Error& error) {
        return errorText(error);
    }
}

void ProcessingPanel::focusThreshold() {
    ensureWidgetVisible(m_threshold);
    m_threshold->setFocus(Qt::ShortcutFocusReason);
}

void ProcessingPanel::editWeights() {
    WeightsDialog dialog(m_document.settings().processing.filter, this);
    connect(&dialog, &WeightsDialog::applied, this, &ProcessingPanel::setFilter);
    dialog.exec();
    refreshFilter();
}

QString ProcessingPanel::applyPercentiles(QString text) {
    text.replace(u';', u' ').replace(QLatin1String(", "), QLatin1String(" "));
    if (QLocale().decimalPoint() != u',')
        text.replace(u',', u' ');
    std::vector<double> percentiles;

    for (const QString& word : text.split(u' ', Qt::SkipEmptyParts)) {
        const double value = typedNumber(word).value_or(-1);
        if (value < 0 || value > 100)
            return m_percentiles->toolTip();
        if (std::ranges::count(percentiles, value) == 0)
            percentiles.push_back(value);
    }
    m_document.changeSettings([&](Settings& settings) { settings.percentiles = percentiles; });
    return {};
}

void ProcessingPanel::refreshFilter() {
    const Processing& processing = m_document.settings().processing;
    const QString text = processing.filter ? QString::fromStdString(processing.filter->text) : QString();
    m_filter->setCurrentIndex(FilterPresets::indexOf(processing.filter));
    form().setRowVisible(m_sigma, text.startsWith(u"gaussian:"));
    form().setRowVisible(m_boxSize, text.startsWith(u"box:"));
    for (NumberField* field : {m_sigma, m_boxSize})
        field->setValue(text.section(u':', 1).toDouble());
    m_border->setCurrentIndex(static_cast<int>(processing.border));
    form().setRowVisible(m_border, processing.filter.has_value());
    form().setRowVisible(m_filterButtons, processing.filter.has_value());
}

void ProcessingPanel::refresh() {
    refreshFilter();
    const Settings& settings = m_document.effectiveSettings();
    const Processing& processing = settings.processing;
    m_bayer->setCurrentIndex(processing.bayer ? static_cast<int>(*processing.bayer) + 1 : 0);
    m_calibration->setCurrentIndex(!settings.calibrated ? 0 : *settings.calibrated ? 1 : 2);
    m_nodataSource->setCurrentIndex(static_cast<int>(processing.nodata.source));
    m_nodata->setValue(processing.nodata.value);
    form().setRowVisible(m_nodata, processing.nodata.source == Nodata::Source::Value);
    const Threshold::Method method = settings.threshold.value_or(Threshold()).method;
    m_thresholdMethod->setCurrentIndex(static_cast<int>(method));
    m_threshold->setRange(settings.threshold && method == Threshold::Method::Typed
                              ? std::optional(settings.threshold->range)
                              : std::nullopt);
    m_saturation->setValue(settings.saturation);
    QStringList percentiles;
    for (const double percentile : settings.percentiles)
        percentiles.append(editableText(percentile));
    m_percentiles->setTextInForce(percentiles.join(u' '));

    m_thresholdChannel->clear();
    if (m_document.image()) {
        const Frame& frame = *m_document.image()->measured;
        form().setRowVisible(m_bayer, frame.channels.size() == 1 || processing.definesChannels());
        m_saturation->setAutomaticValue(measuredChannels(frame, settings).front().saturation);
        if (settings.threshold && !processing.bayer) {
            for (const ChannelInfo& channel : availableChannels(frame, processing))
                m_thresholdChannel->addItem(QString::fromStdString(channel.name));
            m_thresholdChannel->setCurrentText(QString::fromStdString(findThresholdChannel(frame, settings).name));
        }
    }
    form().setRowVisible(m_thresholdChannel, m_thresholdChannel->count() > 1);
}

} // namespace pixtally
