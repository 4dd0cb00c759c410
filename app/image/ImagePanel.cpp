#include "app/image/ImagePanel.h"

#include "app/text/ChannelText.h"
#include "app/text/CoordinateText.h"
#include "app/text/NumberText.h"
#include "app/text/SettingsText.h"

#include <QTextDocument>

namespace pixtally {

ImagePanel::ImagePanel(Document& document, QWidget* parent)
    : FormPanel(parent), m_document(document), m_format(addFact(tr("Format"))), m_size(addFact(tr("Size"))),
      m_type(addFact(tr("Type"))), m_bitDepth(addFact(tr("Bit depth"))), m_channels(addFact(tr("Channels"))),
      m_frames(addFact(tr("Frames"))), m_pixelSize(addPixelSizeField()), m_nodata(addFact(tr("Nodata"))),
      m_stage(addFact(tr("Stage"))), m_header(new HeaderView) {
    m_image = addChoice(tr("Image"), tr("Which of the file's images is open"), {}, [this](int index) {
        m_document.changeSettings([&](Settings& settings) {
            settings.image = index > 0 ? std::optional(m_document.image()->imageNames[index - 1]) : std::nullopt;
        });
    });
    m_level = addChoice(
        tr("Level"), tr("The stored resolution that is measured. A coarser one is quicker, and gives other figures."),
        {}, [this](int index) { m_document.changeSettings([&](Settings& settings) { settings.level = index; }); });
    m_image->setObjectName("imageChoice");
    m_level->setObjectName("levelChoice");
    form().addRow(m_sensor = new SensorControls(document));
    form().addRow(m_header);
    form().setRowWrapPolicy(QFormLayout::WrapLongRows);
    setFocusProxy(m_pixelSize);
    connect(&document, &Document::imageChanged, this, &ImagePanel::showFacts);
    connect(&document, &Document::settingsChanged, this, &ImagePanel::showPixelSize);
    connect(&document, &Document::imageChanged, this, &ImagePanel::showChoices);
    connect(&document, &Document::settingsChanged, this, &ImagePanel::showChoices);
    showFacts();
    showChoices();
}

TextLine* ImagePanel::addFact(const QString& label) {
    auto* line = new TextLine(8);
    form().addRow(label, line);
    return line;
}

CheckedField* ImagePanel::addPixelSizeField() {
    auto* field = new CheckedField(tr("Pixel size"), std::bind_front(&ImagePanel::setPixelSize, this));
    field->setObjectName("pixelSize");
    form().addRow(field->accessibleName(), field);
    return field;
}

QString ImagePanel::setPixelSize(const QString& text) {
    PixelSizeChoice choice;
    if (const std::optional<PixelSize> size = typedPixelSize(text))
        choice = {PixelSizeChoice::Source::Value, *size};
    else if (QStringList{tr("none"), "none"}.contains(text.trimmed(), Qt::CaseInsensitive))
        choice.source = PixelSizeChoice::Source::None;
    else if (!text.trimmed().isEmpty())
        return m_pixelSize->toolTip();
    m_document.changeSettings([&](Settings& settings) { settings.pixelSize = choice; });
    return {};
}

void ImagePanel::showPixelSize() {
    if (!m_document.image())
        return;
    const Frame& frame = *m_document.image()->frame;
    using enum PixelSizeChoice::Source;
    const PixelSizeChoice& choice = m_document.settings().pixelSize;
    m_pixelSize->setTextInForce(choice.source == Value  ? pixelSizeText(choice.value)
                                : choice.source == None ? tr("none")
                                                        : QString());
    m_pixelSize->setPlaceholderText(frame.pixelSize ? pixelSizeText(*frame.pixelSize, 4) : tr("Unknown"));
    // A size that does not fit beside its label gets a line of its own.
    const QString shown = m_pixelSize->text().isEmpty() ? m_pixelSize->placeholderText() : m_pixelSize->text();
    constexpr int fieldMargins = 14;
    constexpr int widestField = 210;
    m_pixelSize->setMinimumWidth(
        std::min(m_pixelSize->fontMetrics().horizontalAdvance(shown) + fieldMargins, widestField));
    m_pixelSize->setToolTip(tr("Type a size such as %1 or %2, or \"none\". Empty uses the file's.")
                                .arg(pixelSizeText({0.65, 0.65, "um"}), pixelSizeText({0.1, 0.2, "mm"})));
}

void ImagePanel::showChoices() {
    const auto offer = [this](QComboBox* box, const QStringList& items, int chosen) {
        box->clear();
        box->addItems(items);
        box->setCurrentIndex(chosen);
        form().setRowVisible(box, items.size() > 1);
    };
    const OpenImagePtr& image = m_document.image();
    const Settings& settings = m_document.effectiveSettings();
    QStringList images{tr("All, as frames")};
    QStringList levels{tr("0 (full resolution)")};
    for (const std::string& name : image ? image->imageNames : std::vector<std::string>())
        images.append(QString::fromStdString(name));
    for (int level = 1; image && level < image->levelCount; ++level) {
        const Size size = image->measured->size();
        levels.append(level == image->readOptions.level
                          ? QStringLiteral("%1 (%2 × %3)").arg(level).arg(size.width).arg(size.height)
                          : QString::number(level));
    }
    offer(m_image, images,
          image && settings.image ? static_cast<int>(*findImage(image->imageNames, *settings.image)) + 1 : 0);
    offer(m_level, levels, settings.level);
}

void ImagePanel::showFacts() {
    if (!m_document.image())
        return;
    const OpenImage& image = *m_document.image();
    const Frame& frame = *image.frame;
    const auto show = [this](TextLine* line, const QString& text) {
        line->setText(text);
        line->setToolTip(Qt::convertFromPlainText(text));
        form().setRowVisible(line, !text.isEmpty());
    };
    QStringList names;
    for (const ChannelInfo& channel : storedChannels(frame)) {
        if (!channel.isMixed())
            names.append(withUnit(channelTitle(channel, frame.channels.size() == 1), channel.unit));
    }
    show(m_format, image.formatName);
    show(m_size, QStringLiteral("%1 × %2").arg(frame.size().width).arg(frame.size().height));
    show(m_type, QString::fromStdString(std::string(sampleTypeName(frame.type()))));
    show(m_bitDepth, QString::number(frame.bitDepth()));
    show(m_channels, names.join(u", "));
    show(m_frames, image.frameCount > 1 ? numberText(image.frameCount) : QString());
    showPixelSize();
    show(m_nodata, frame.nodata ? numberText(*frame.nodata) : QString());
    show(m_stage, stageText(image.coordinates));
    form().setRowVisible(m_sensor, frame.sensor || frame.bayer);
    m_header->setHeader(image.header);
    form().setRowVisible(m_header, image.header && !image.header->empty());
}

} // namespace pixtally
