#include "app/image/SensorControls.h"

#include "app/text/NumberText.h"
#include "core/io/settings/Spelling.h"

#include <QBoxLayout>

namespace pixtally {
namespace {

bool hasOneBlackLevel(const Sensor& sensor) {
    return std::ranges::count(sensor.black, sensor.black.front()) == 4;
}

// Like any other formula, this is saved, copied into commands, and can be edited.
Definition lessBlackLevel(const Sensor& sensor) {
    QString level = hasOneBlackLevel(sensor) ? "@" : "if(y % 2 == 0, if(x % 2 == 0, @, @), if(x % 2 == 0, @, @))";
    for (const double black : sensor.black) {
        if (const qsizetype at = level.indexOf(u'@'); at >= 0)
            level.replace(at, 1, QString::number(black, 'f', 0));
    }
    return Definition::parse("signal = c0 - " + level.toStdString(), FormulaUse::Channel);
}

bool subtractsBlack(const Settings& settings, const Sensor& sensor) {
    return std::ranges::count(settings.processing.definitions, lessBlackLevel(sensor)) > 0;
}

double whiteOfMeasured(const Settings& settings, const Sensor& sensor) {
    return sensor.white - (subtractsBlack(settings, sensor) ? std::ranges::max(sensor.black) : 0);
}

void setPattern(Settings& settings, const Frame&, bool isOn) {
    settings.processing.bayer = isOn ? std::optional(BayerPattern::File) : std::nullopt;
}

void setWhite(Settings& settings, const Frame& frame, bool isOn) {
    settings.saturation =
        isOn ? std::optional(whiteOfMeasured(settings, frame.sensor.value_or(Sensor()))) : std::nullopt;
}

void setBlack(Settings& settings, const Frame& frame, bool isOn) {
    const Sensor sensor = frame.sensor.value_or(Sensor());
    const bool usesWhite = settings.saturation == whiteOfMeasured(settings, sensor);
    const Definition definition = lessBlackLevel(sensor);
    std::vector<Definition>& definitions = settings.processing.definitions;
    std::erase_if(definitions, [&](const Definition& other) { return other.name == definition.name; });
    if (isOn)
        definitions.insert(definitions.begin(), definition);
    if (usesWhite)
        setWhite(settings, frame, true);
}

void setMargins(Settings& settings, const Frame&, bool isOn) {
    settings.margins = isOn;
}

} // namespace

SensorControls::SensorControls(Document& document, QWidget* parent) : QWidget(parent), m_document(document) {
    (new QVBoxLayout(this))->setContentsMargins({});
    m_pattern = addBox("sensorPattern", tr("Split a raw one-channel mosaic into R, G1, G2 and B"), setPattern);
    m_black =
        addBox("sensorBlack", tr("Define the channel \"signal\": the stored value less the black level"), setBlack);
    m_white = addBox("sensorWhite",
                     tr("Count samples as saturated from the white level up, less a subtracted black level"), setWhite);
    m_margins = addBox("sensorMargins", tr("Also measure the masked pixels around the visible area"), setMargins);
    m_margins->setText(tr("Measure the margins"));
    connect(&document, &Document::imageChanged, this, &SensorControls::refresh);
    connect(&document, &Document::settingsChanged, this, &SensorControls::refresh);
    refresh();
}

QCheckBox* SensorControls::addBox(const char* name, const QString& tip, Change change) {
    auto* box = new QCheckBox;
    box->setObjectName(name);
    box->setToolTip(tip);
    layout()->addWidget(box);
    connect(box, &QCheckBox::clicked, this, [this, change](bool isOn) {
        m_document.changeSettings([&](Settings& settings) { change(settings, *m_document.image()->frame, isOn); });
    });
    return box;
}

void SensorControls::refresh() {
    const Frame* frame = m_document.image() ? m_document.image()->frame.get() : nullptr;
    const Sensor sensor = frame ? frame->sensor.value_or(Sensor()) : Sensor();
    const Settings& settings = m_document.settings();
    const auto [darkest, lightest] = std::ranges::minmax(sensor.black);
    const BayerPattern pattern = frame ? frame->bayer.value_or(BayerPattern::File) : BayerPattern::File;
    m_pattern->setText(tr("Split as %1").arg(bayerSpelling[pattern]));
    m_pattern->setChecked(settings.processing.bayer == BayerPattern::File || settings.processing.bayer == pattern);
    m_pattern->setVisible(pattern != BayerPattern::File);
    m_black->setText(
        tr("Subtract black, %1")
            .arg(darkest == lightest ? numberText(darkest) : numberText(darkest) + u'–' + numberText(lightest)));
    m_black->setChecked(subtractsBlack(settings, sensor));
    m_black->setVisible(lightest > 0 && frame && frame->channels.size() == 1);
    m_white->setText(tr("Saturate at white, %1").arg(numberText(sensor.white)));
    m_white->setChecked(settings.saturation == whiteOfMeasured(settings, sensor));
    m_white->setVisible(sensor.white > 0);
    m_margins->setChecked(settings.margins);
    m_margins->setVisible(frame && frame->sensor && sensor.visible != wholeRect(frame->size()));
}

} // namespace pixtally
