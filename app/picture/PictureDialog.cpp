#include "app/picture/PictureDialog.h"

#include "app/illustration/Illustration.h"
#include "app/picture/PictureExport.h"
#include "app/text/ErrorText.h"
#include "app/text/SettingsText.h"
#include "app/widgets/CheckedField.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace pixtally {
namespace {

QString lengthText(const std::optional<Length>& length) {
    return length ? pixelSizeText({length->value, length->value, length->unit}) : QString();
}

} // namespace

PictureDialog::PictureDialog(Workspace& work, QWidget* parent)
    : QDialog(parent), m_work(work), m_form(new QFormLayout(this)), m_part(new QComboBox), m_sizing(new QComboBox),
      m_percent(new QDoubleSpinBox), m_width(new QDoubleSpinBox), m_size(new QLabel),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel)) {
    setWindowTitle(tr("Export picture"));
    m_part->setObjectName("picturePart");
    m_part->addItems({tr("The whole image"), tr("What is in view")});
    m_part->setCurrentIndex(work.scene.visible().size() != work.document.size() && !work.scene.visible().isEmpty());
    connect(m_part, &QComboBox::currentIndexChanged, this, &PictureDialog::showSize);
    m_form->addRow(tr("Part"), m_part);
    addSizeRows();
    addOverlayRows();
    addButtons();
    connect(&work.view, &ViewOptions::changed, this, &PictureDialog::showSize);
    showSize();
}

bool PictureDialog::isOfView() const {
    return m_part->currentIndex() == 1;
}

void PictureDialog::changeStyle(const std::function<void(IllustrationStyle&)>& change) {
    m_work.view.change([&](ViewValues& view) { change(view.illustration); });
}

void PictureDialog::addSizeRows() {
    const IllustrationStyle& style = m_work.view.values().illustration;
    m_sizing->setObjectName("pictureSizing");
    m_sizing->setAccessibleName(tr("Size"));
    m_sizing->addItems({tr("Automatic"), tr("By scale"), tr("By width")});
    m_sizing->setCurrentIndex(style.size ? ByWidth : style.scale ? ByScale : Automatic);
    m_percent->setObjectName("pictureScale");
    m_percent->setAccessibleName(tr("By scale"));
    m_percent->setRange(0.01, 25600);
    m_percent->setSingleStep(25);
    m_percent->setSuffix(QStringLiteral(" %"));
    m_percent->setValue(100 * style.scale.value_or(1));
    m_width->setObjectName("pictureWidth");
    m_width->setAccessibleName(tr("By width"));
    m_width->setDecimals(1);
    m_width->setRange(1, 5000);
    m_width->setSuffix(QStringLiteral(" mm"));
    m_width->setValue(style.size ? style.size->width() : 85);
    auto* row = new QHBoxLayout;
    row->addWidget(m_sizing, 1);
    for (QDoubleSpinBox* field : {m_percent, m_width}) {
        row->addWidget(field);
        connect(field, &QDoubleSpinBox::valueChanged, this, &PictureDialog::applySize);
    }
    connect(m_sizing, &QComboBox::currentIndexChanged, this, &PictureDialog::applySize);
    m_form->addRow(tr("Size"), row);

    auto* dpi = new QSpinBox;
    dpi->setObjectName("pictureDpi");
    dpi->setRange(Page::lowestDpi, Page::highestDpi);
    dpi->setSingleStep(50);
    dpi->setSuffix(QStringLiteral(" dpi"));
    dpi->setValue(style.dpi);
    connect(dpi, &QSpinBox::valueChanged, this,
            [this](int value) { changeStyle([&](IllustrationStyle& own) { own.dpi = value; }); });
    m_form->addRow(tr("Resolution"), dpi);
    m_size->setObjectName("pictureSize");
    m_size->setWordWrap(true);
    m_size->setMinimumWidth(40 * fontMetrics().averageCharWidth());
    m_form->addRow(QString(), m_size);
}

void PictureDialog::addOverlayRows() {
    const IllustrationStyle& style = m_work.view.values().illustration;
    auto* title = new QLineEdit(style.title);
    title->setObjectName("pictureTitle");
    title->setPlaceholderText(tr("None"));
    connect(title, &QLineEdit::textChanged, this,
            [this](const QString& text) { changeStyle([&](IllustrationStyle& own) { own.title = text.trimmed(); }); });
    m_form->addRow(tr("Title"), title);

    const auto addBox = [&](const char* id, const QString& text, bool IllustrationStyle::*flag, bool applies) {
        auto* box = new QCheckBox(text);
        box->setObjectName(id);
        box->setChecked(style.*flag && applies);
        box->setEnabled(applies);
        connect(box, &QCheckBox::toggled, this,
                [this, flag](bool isOn) { changeStyle([&](IllustrationStyle& own) { own.*flag = isOn; }); });
        m_form->addRow(QString(), box);
        return box;
    };
    const Document& document = m_work.document;
    const bool hasRegions = document.regions().count() > 0;
    const bool hasSize = document.effectiveSettings().pixelSize.of(*document.image()->frame).has_value();
    addBox("pictureOutlines", tr("Outlines of the regions"), &IllustrationStyle::outlines, hasRegions);
    addBox("pictureNames", tr("Names of the regions"), &IllustrationStyle::names, hasRegions);
    addBox("pictureColorBar", tr("Colour bar"), &IllustrationStyle::colorBar, true);
    const QCheckBox* bar = addBox("pictureScaleBar", hasSize ? tr("Scale bar") : tr("Scale bar (needs a pixel size)"),
                                  &IllustrationStyle::scaleBar, hasSize);
    auto* length = new CheckedField(tr("Bar length"), std::bind_front(&PictureDialog::applyBarLength, this));
    length->setObjectName("pictureBarLength");
    length->setPlaceholderText(tr("Automatic"));
    length->setTextInForce(lengthText(style.barLength));
    length->setEnabled(bar->isChecked());
    connect(bar, &QCheckBox::toggled, length, &QWidget::setEnabled);
    connect(&m_work.view, &ViewOptions::changed, length, [length, &view = m_work.view] {
        length->setTextInForce(lengthText(view.values().illustration.barLength));
    });
    m_form->addRow(length->accessibleName(), length);
}

void PictureDialog::addButtons() {
    m_form->addRow(m_buttons); // A button can only become the default once it is in the dialog.
    const auto add = [this](const char* id, const QString& text, Answer answer) {
        QPushButton* button = m_buttons->addButton(text, QDialogButtonBox::ActionRole);
        button->setObjectName(id);
        button->setDefault(answer == Export);
        connect(button, &QPushButton::clicked, this, [this, button, answer] {
            button->setFocus(); // A length that is still being typed then takes effect.
            auto* length = findChild<CheckedField*>();
            if (length->isEnabled() && !length->refusal().isEmpty())
                length->setFocus();
            else
                done(answer);
        });
    };
    add("pictureExport", tr("&Export…"), Export);
    add("pictureCopy", tr("C&opy"), Copy);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void PictureDialog::applySize() {
    changeStyle([this](IllustrationStyle& style) {
        style.scale = m_sizing->currentIndex() == ByScale ? std::optional(m_percent->value() / 100) : std::nullopt;
        style.size = m_sizing->currentIndex() == ByWidth ? std::optional(QSizeF(m_width->value(), 0)) : std::nullopt;
    });
}

QString PictureDialog::applyBarLength(const QString& text) {
    const std::optional<PixelSize> typed = typedPixelSize(text);
    if (!text.trimmed().isEmpty() && (!typed || typed->width != typed->height))
        return tr("Type a length with its unit, such as 20 um.");
    changeStyle([&](IllustrationStyle& style) {
        style.barLength = typed ? std::optional(Length{typed->width, typed->unit}) : std::nullopt;
    });
    return {};
}

void PictureDialog::showSize() {
    m_percent->setVisible(m_sizing->currentIndex() == ByScale);
    m_width->setVisible(m_sizing->currentIndex() == ByWidth);
    const PictureExport picture = PictureExport::of(m_work, isOfView());
    bool canBeDrawn = true;
    try {
        const QSize size = pictureSizeOf(picture.area, m_work.document.image()->frame->orientation, picture.style);
        const auto onPaper = [&](int side) {
            return QLocale().toString(millimetresOf(side, picture.style.dpi), 'f', 1);
        };
        m_size->setText(tr("%1 × %2 pixels, %3 × %4 mm")
                            .arg(size.width())
                            .arg(size.height())
                            .arg(onPaper(size.width()), onPaper(size.height())) +
                        (picture.style.colorBar || !picture.style.title.isEmpty()
                             ? tr(", and more height for title and colour bars")
                             : QString()));
    } catch (const Error& error) {
        m_size->setText(errorText(error));
        canBeDrawn = false;
    }
    for (QAbstractButton* button : m_buttons->buttons())
        button->setEnabled(canBeDrawn || m_buttons->buttonRole(button) == QDialogButtonBox::RejectRole);
}

} // namespace pixtally
