#include "app/objects/StepsPanel.h"

#include "app/text/SettingsText.h"
#include "core/io/decode/FileNames.h"
#include "core/io/settings/OptionText.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>

#include <cmath>

namespace pixtally {

StepsPanel::StepsPanel(Document& document, ObjectFinder& finder, const Actions& actions, QWidget* parent)
    : FormPanel(parent), m_document(document), m_finder(finder) {
    addSourceRows(actions);
    addStepRows();
    setFocusProxy(m_source);
    connect(&document, &Document::settingsChanged, this, &StepsPanel::refresh);
    connect(&document, &Document::imageChanged, this, &StepsPanel::refresh);
    refresh();
}

void StepsPanel::changeSteps(const std::function<void(ObjectSettings&)>& change) {
    m_document.changeSettings([&](Settings& settings) { change(settings.objects); });
}

void StepsPanel::changeThreshold(const std::function<void(Threshold&)>& change) {
    m_finder.changeSearch([&](ObjectSearch& search) {
        if (search.threshold)
            change(*search.threshold);
    });
    refresh();
}

void StepsPanel::addSourceRows(const Actions& actions) {
    m_source = addChoice(tr("From"), tr("What the objects are made from"),
                         {tr("A threshold"), tr("A label image…"), tr("The regions")}, [this, &actions](int index) {
                             actions[std::array{"findObjects", "importLabels", "regionsAsObjects"}[index]]->trigger();
                             refresh();
                         });
    m_labels = new CheckedField(tr("Label image"), [this](const QString& path) {
        if (!path.trimmed().isEmpty())
            changeSteps([&](ObjectSettings& steps) { steps.labels = absolutePathOf(path.trimmed()).toStdString(); });
        return path.trimmed().isEmpty() ? m_labels->toolTip() : QString();
    });
    m_labels->setToolTip(tr("The label image's path. {stem} stands for the name of each image, without its ending"));
    form().addRow(tr("File"), m_labels);
    m_method = addChoice(
        tr("Method"), tr("How the threshold is found on each frame"), thresholdMethodTitles(), [this](int index) {
            const auto& measured = m_finder.measurer().measured();
            const double level = measured ? measured->measurement.result.thresholdLevel.value_or(0) : 0;
            changeThreshold([&](Threshold& threshold) {
                const auto method = static_cast<Threshold::Method>(index);
                if (method != threshold.method && method == Threshold::Method::Typed)
                    threshold.range = threshold.method == Threshold::Method::OtsuDark ? ValueRange{-HUGE_VAL, level}
                                                                                      : ValueRange{level, HUGE_VAL};
                threshold = {method == Threshold::Method::Typed ? threshold.range : ValueRange(), threshold.channel,
                             method};
            });
        });
    m_method->setObjectName("objectMethod");
    m_range = new RangeFields(tr("The lowest value of an object's pixels"),
                              tr("The highest value of an object's pixels"), RangeFields::Ends::Open);
    m_range->setObjectName("objectThreshold");
    connect(m_range, &RangeFields::edited, this, [this](std::optional<ValueRange> range) {
        changeThreshold([&](Threshold& threshold) {
            threshold = {range.value_or(ValueRange()), threshold.channel,
                         range ? Threshold::Method::Typed : Threshold::Method::Otsu};
        });
    });
    form().addRow(tr("Values"), m_range);
    m_channel =
        addChoice(tr("Of channel"), tr("The channel whose values the threshold looks at"), {}, [this](int index) {
            changeThreshold(
                [&](Threshold& threshold) { threshold.channel = m_channel->itemText(index).toStdString(); });
        });
}

NumberField* StepsPanel::addOptionField(const char* option, const QString& label, const QString& tip) {
    auto* field = new NumberField(tip, 5, [this, &setting = *findSettingOption(option)](std::optional<double> value) {
        bool suits = false;
        m_document.changeSettings(
            [&](Settings& settings) { suits = setting.apply({value ? spellNumbers({*value}) : "none"}, settings); });
        return suits ? QString() : tr("This needs %1.").arg(QCoreApplication::translate("Usage", setting.needs));
    });
    field->setObjectName(option);
    form().addRow(label, field);
    return field;
}

void StepsPanel::addStepRows() {
    const auto addSwitch = [this](const char* name, const QString& text, const QString& tip,
                                  void (*set)(ObjectSettings&, bool)) {
        auto* box = new QCheckBox(text);
        box->setObjectName(name);
        box->setToolTip(tip);
        connect(box, &QCheckBox::clicked, this,
                [this, set](bool isOn) { changeSteps([&](ObjectSettings& steps) { set(steps, isOn); }); });
        form().addRow(box);
        return box;
    };
    m_connectivity = addChoice(tr("Touching"), tr("Which neighbours of a pixel belong to the same object"),
                               {tr("By corners too"), tr("By sides only")}, [this](int index) {
                                   changeSteps([&](ObjectSettings& steps) { steps.connectivity = index == 0 ? 8 : 4; });
                               });
    m_fillsHoles = addSwitch("fillHoles", tr("Fill holes"), tr("Add the pixels that an object encloses"),
                             [](ObjectSettings& steps, bool isOn) { steps.fillsHoles = isOn; });
    m_splits =
        addSwitch("splitObjects", tr("Split touching objects"), tr("Part objects where they narrow"),
                  [](ObjectSettings& steps, bool isOn) { steps.split = isOn ? std::optional(1.0) : std::nullopt; });
    m_depth =
        addOptionField("split", tr("Depth"), tr("How much narrower a neck has to be, in pixels; more splits fewer"));
    m_grow = addOptionField("grow", tr("Grow by"), tr("Free pixels within this distance join the nearest object"));
    m_ring =
        new RangeFields(tr("The distance from an object at which its local background begins"),
                        tr("The distance from an object at which its local background ends"), RangeFields::Ends::Open);
    m_ring->setObjectName("ring");
    connect(m_ring, &RangeFields::edited, this, [this](std::optional<ValueRange> ring) {
        if (ring) {
            const double inner = std::clamp(ring->low, 0.0, maxObjectReach - 1.0);
            ring = {inner, std::min<double>(std::isfinite(ring->high) && ring->high > inner ? ring->high : inner + 4,
                                            maxObjectReach)};
        }
        changeSteps([&](ObjectSettings& steps) { steps.ring = ring; });
        refresh();
    });
    form().addRow(tr("Ring"), m_ring);
}

void StepsPanel::refresh() {
    const Settings settings = forObjects(m_document.effectiveSettings());
    const ObjectSettings& steps = settings.objects;
    const std::optional<Threshold> threshold = m_finder.isOn() ? settings.threshold : std::nullopt;
    m_source->setCurrentIndex(!m_finder.isOn() ? -1 : steps.labels ? 1 : threshold ? 0 : 2);
    m_labels->setTextInForce(QString::fromStdString(steps.labels.value_or("")));
    m_channel->clear();
    if (threshold) {
        m_method->setCurrentIndex(static_cast<int>(threshold->method));
        m_range->setRange(threshold->method == Threshold::Method::Typed ? std::optional(threshold->range)
                                                                        : std::nullopt);
        const Frame& frame = *m_document.image()->measured;
        for (const ChannelInfo& channel :
             settings.processing.bayer ? std::vector<ChannelInfo>() : availableChannels(frame, settings.processing))
            m_channel->addItem(QString::fromStdString(channel.name));
        try {
            m_channel->setCurrentText(QString::fromStdString(findThresholdChannel(frame, settings).name));
        } catch (const Error&) {
            m_channel->setCurrentIndex(-1); // The table says what is wrong.
        }
    }
    form().setRowVisible(m_labels, steps.labels.has_value());
    form().setRowVisible(m_method, threshold.has_value());
    form().setRowVisible(m_range, threshold.has_value());
    form().setRowVisible(m_channel,
                         m_channel->count() > 1 || (m_channel->count() == 1 && m_channel->currentIndex() < 0));
    form().setRowVisible(m_connectivity, threshold || steps.split);
    form().setRowVisible(m_depth, steps.split.has_value());
    m_connectivity->setCurrentIndex(steps.connectivity == 8 ? 0 : 1);
    m_fillsHoles->setChecked(steps.fillsHoles);
    m_splits->setChecked(steps.split.has_value());
    m_depth->setValue(steps.split);
    m_grow->setValue(steps.grow);
    m_ring->setRange(steps.ring);
}

} // namespace pixtally
