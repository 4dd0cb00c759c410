#include "app/files/DumpDialog.h"

#include "app/text/ErrorText.h"
#include "core/io/decode/arrays/DumpPreview.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPointer>
#include <QPushButton>
#include <QSpinBox>

#include <cmath>

namespace pixtally {
namespace {

constexpr int dumpPreviewSide = 360;

// In the frame's proportions, and stretched between the 1st and the 99th percentile.
QImage pictureOfDump(const Plane& rows, Size frame, int rowsInFile) {
    const QSize size =
        QSize(frame.width, rowsInFile).scaled(dumpPreviewSide, dumpPreviewSide, Qt::KeepAspectRatio).expandedTo({1, 1});
    std::vector<double> values;
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x)
            values.push_back(rows.value(x * frame.width / size.width(), y * rows.size().height / size.height()));
    }
    std::vector<double> sorted = values;
    std::erase_if(sorted, [](double value) { return !std::isfinite(value); });
    std::ranges::sort(sorted);
    const double low = sorted.empty() ? 0 : sorted[sorted.size() / 100];
    const double high = sorted.empty() ? 0 : sorted[sorted.size() * 99 / 100];
    QImage picture(size, QImage::Format_Grayscale8);
    auto value = values.begin();
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x, ++value) {
            const double share = (*value - low) / (high - low);
            picture.scanLine(y)[x] = static_cast<uchar>(share > 0 ? 255 * std::min(share, 1.0) : 0);
        }
    }
    return picture;
}

DumpLayout guessedDumpLayout(std::uint64_t bytes, const QString& name) {
    for (const char* type : {"u16le", "u8"}) {
        if (const std::vector<Size> sizes = suggestDumpSizes(bytes, type, name); !sizes.empty())
            return {sizes.front(), type};
    }
    return {{512, 512}};
}

} // namespace

DumpDialog::DumpDialog(const QString& path, const std::optional<DumpLayout>& start, Tasks& tasks, QWidget* parent)
    : QDialog(parent), m_path(path), m_fileBytes(FileStamp::of(path).size), m_tasks(tasks), m_type(new QComboBox),
      m_width(new QSpinBox), m_height(new QSpinBox), m_offset(new QDoubleSpinBox), m_sizes(new QListWidget),
      m_preview(new QLabel), m_fit(new QLabel) {
    setWindowTitle(tr("Open %1 as raw data").arg(QFileInfo(path).fileName()));
    m_type->addItems(dumpTypeNames());
    m_type->setToolTip(tr("u is unsigned, s signed and f floating point; le is little-endian and be big-endian"));
    m_width->setRange(1, maxImageSide);
    m_height->setRange(1, maxImageSide);
    m_offset->setDecimals(0);
    m_offset->setMaximum(static_cast<double>(m_fileBytes));
    arrange();
    showLayout(start.value_or(guessedDumpLayout(m_fileBytes, QFileInfo(path).fileName())));

    for (const auto update : {&DumpDialog::suggestSizes, &DumpDialog::showFit}) {
        connect(m_type, &QComboBox::currentIndexChanged, this, update);
        connect(m_offset, &QDoubleSpinBox::valueChanged, this, update);
    }
    connect(m_width, &QSpinBox::valueChanged, this, &DumpDialog::showFit);
    connect(m_height, &QSpinBox::valueChanged, this, &DumpDialog::showFit);
    connect(m_sizes, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            showLayout({m_suggested[row], chosen().type, chosen().offset});
    });
    suggestSizes();
    showFit();
}

DumpDialog::~DumpDialog() {
    cancel(m_reading);
}

void DumpDialog::arrange() {
    auto* form = new QFormLayout;
    const auto add = [form](const QString& label, QWidget* field, const char* name) {
        field->setAccessibleName(label);
        field->setObjectName(name);
        form->addRow(label, field);
    };
    add(tr("Type"), m_type, "dumpType");
    add(tr("Width"), m_width, "dumpWidth");
    add(tr("Height"), m_height, "dumpHeight");
    add(tr("Bytes to skip"), m_offset, "dumpOffset");
    add(tr("Sizes that fit"), m_sizes, "dumpSizes");
    m_sizes->setMaximumWidth(160);
    m_preview->setObjectName("dumpPreview");
    m_preview->setFixedSize(dumpPreviewSide + 2, dumpPreviewSide + 2);
    m_preview->setFrameShape(QFrame::StyledPanel);
    m_preview->setAlignment(Qt::AlignCenter);
    for (QLabel* label : {m_preview, m_fit}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    m_open = buttons->button(QDialogButtonBox::Open);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* grid = new QGridLayout(this);
    grid->addLayout(form, 0, 0);
    grid->addWidget(m_preview, 0, 1);
    grid->addWidget(m_fit, 1, 0, 1, 2);
    grid->addWidget(buttons, 2, 0, 1, 2);
}

DumpLayout DumpDialog::chosen() const {
    return {
        {m_width->value(), m_height->value()}, m_type->currentText(), static_cast<std::uint64_t>(m_offset->value())};
}

void DumpDialog::showLayout(const DumpLayout& layout) {
    m_type->setCurrentText(layout.type);
    m_offset->setValue(static_cast<double>(layout.offset));
    m_width->setValue(layout.size.width);
    m_height->setValue(layout.size.height);
}

std::uint64_t DumpDialog::bytesAfterOffset() const {
    return m_fileBytes - chosen().offset;
}

void DumpDialog::suggestSizes() {
    const QSignalBlocker quiet(m_sizes);
    m_suggested = suggestDumpSizes(bytesAfterOffset(), chosen().type, QFileInfo(m_path).fileName());
    m_sizes->clear();
    for (const Size size : m_suggested)
        m_sizes->addItem(QStringLiteral("%1 × %2").arg(size.width).arg(size.height));
}

void DumpDialog::showFit() {
    const std::uint64_t frames = bytesAfterOffset() / chosen().frameBytes();
    const std::uint64_t rest = bytesAfterOffset() % chosen().frameBytes();
    const QLocale locale;
    m_open->setEnabled(frames > 0 && rest == 0);
    if (frames == 0)
        m_fit->setText(tr("The file is too short for one frame. Bytes missing: %1")
                           .arg(locale.toString(chosen().frameBytes() - rest)));
    else if (rest > 0)
        m_fit->setText(tr("Bytes left over: %1. If they are a header, skip them.").arg(locale.toString(rest)));
    else
        m_fit->setText(tr("The file fits exactly. Frames: %1").arg(locale.toString(frames)));
    const QSignalBlocker quiet(m_sizes);
    const auto found = std::ranges::find(m_suggested, chosen().size);
    m_sizes->setCurrentRow(found != m_suggested.end() ? static_cast<int>(found - m_suggested.begin()) : -1);
    startPreview();
}

void DumpDialog::startPreview() {
    cancel(m_reading);
    m_reading = makeTask();
    m_reading->failed = [label = QPointer(m_preview)](const Error& error) {
        if (label)
            label->setText(errorText(error));
    };
    m_tasks.run(m_reading,
                [this, path = m_path, layout = chosen(), bytes = bytesAfterOffset()](const Progress& progress) {
                    const PlanePtr rows = readDumpPreview(path, layout, dumpPreviewSide, progress);
                    const std::uint64_t height = layout.size.height;
                    const auto rowsInFile = static_cast<int>(std::min(height, bytes / (layout.frameBytes() / height)));
                    return [this, picture = pictureOfDump(*rows, layout.size, rowsInFile)] {
                        m_preview->setPixmap(QPixmap::fromImage(picture));
                    };
                });
}

} // namespace pixtally
