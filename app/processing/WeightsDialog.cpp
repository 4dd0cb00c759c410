#include "app/processing/WeightsDialog.h"

#include "app/text/ErrorText.h"
#include "app/text/NumberText.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QShortcut>
#include <QSpinBox>
#include <QTableWidget>

namespace pixtally {

WeightsDialog::WeightsDialog(const std::optional<Filter>& start, QWidget* parent)
    : QDialog(parent), m_width(new QSpinBox), m_height(new QSpinBox), m_grid(new QTableWidget),
      m_message(new QLabel(tr("Weights apply as written: they are neither flipped nor normalised."))) {
    setWindowTitle(tr("Filter weights"));
    const bool fits = start && std::max(start->width, start->height) <= maxWeightGridSide;
    m_grid->setAccessibleName(windowTitle());
    m_grid->setTabKeyNavigation(false); // Tab still moves on while a weight is being typed.
    m_grid->horizontalHeader()->setDefaultSectionSize(56);
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);

    auto* sides = new QHBoxLayout;
    for (QSpinBox* side : {m_width, m_height}) {
        side->setAccessibleName(side == m_width ? tr("Columns") : tr("Rows"));
        side->setRange(1, maxWeightGridSide);
        side->setSingleStep(2);
        side->setKeyboardTracking(false);
        connect(side, &QSpinBox::valueChanged, this, &WeightsDialog::resizeGrid);
        sides->addWidget(new QLabel(side->accessibleName()));
        sides->addWidget(side);
    }
    sides->addStretch();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Apply | QDialogButtonBox::Close);
    auto* column = new QVBoxLayout(this);
    column->addLayout(sides);
    column->addWidget(m_grid, 1);
    column->addWidget(m_message);
    column->addWidget(buttons);
    resize(460, 360);
    m_grid->setFocus();
    showWeights(fits ? *start : Filter::parse("0,0,0;0,1,0;0,0,0"));

    connect(new QShortcut(QKeySequence::Paste, this), &QShortcut::activated, this, &WeightsDialog::paste);
    connect(buttons->button(QDialogButtonBox::Apply), &QPushButton::clicked, this, &WeightsDialog::apply);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        if (apply())
            accept();
    });
}

void WeightsDialog::showWeights(const Filter& filter) {
    m_grid->setColumnCount(filter.width);
    m_grid->setRowCount(filter.height);
    {
        const QSignalBlocker width(m_width);
        const QSignalBlocker height(m_height);
        m_width->setValue(filter.width);
        m_height->setValue(filter.height);
    }
    for (int i = 0; i < filter.width * filter.height; ++i)
        m_grid->setItem(i / filter.width, i % filter.width, new QTableWidgetItem(editableText(filter.weights[i])));
}

// Rows of numbers, as ImageJ, spreadsheets and CSV files give them. A single line may also be a filter as it is typed.
void WeightsDialog::paste() {
    const QStringList lines = QGuiApplication::clipboard()->text().trimmed().split(u'\n');
    static const QRegularExpression gap(QStringLiteral(R"(\s*,\s*|\s+)"));
    QStringList rows;
    for (QString line : lines) {
        if (lines.size() > 1)
            line.replace(u';', u' ');
        if (!line.trimmed().isEmpty())
            rows.append(line.replace(u", "_qs, u" "_qs)
                            .replace(QLocale().decimalPoint(), u"."_qs)
                            .trimmed()
                            .replace(gap, u","_qs));
    }
    try {
        const Filter filter = Filter::parse(rows.join(u';').toStdString());
        if (std::max(filter.width, filter.height) <= maxWeightGridSide) // The name of a preset can give more.
            showWeights(filter);
    } catch (const Error& error) {
        m_message->setText(errorText(error));
    }
}

void WeightsDialog::resizeGrid() {
    if (m_width->value() % 2 == 0 || m_height->value() % 2 == 0) {
        m_message->setText(tr("Both sides must be odd, so that the grid has a centre."));
        m_width->setValue(m_width->value() | 1);
        m_height->setValue(m_height->value() | 1);
    }
    QAbstractItemModel& model = *m_grid->model();
    while (model.columnCount() < m_width->value() && model.insertColumn(0))
        model.insertColumn(model.columnCount());
    while (model.columnCount() > m_width->value() && model.removeColumn(0))
        model.removeColumn(model.columnCount() - 1);
    while (model.rowCount() < m_height->value() && model.insertRow(0))
        model.insertRow(model.rowCount());
    while (model.rowCount() > m_height->value() && model.removeRow(0))
        model.removeRow(model.rowCount() - 1);
    for (int i = 0; i < model.rowCount() * model.columnCount(); ++i) {
        if (const QModelIndex cell = model.index(i / model.columnCount(), i % model.columnCount());
            !cell.data().isValid())
            model.setData(cell, editableText(0));
    }
}

bool WeightsDialog::apply() {
    QStringList rows;
    for (int row = 0; row < m_grid->rowCount(); ++row) {
        QStringList weights;
        for (int column = 0; column < m_grid->columnCount(); ++column) {
            const QString text = m_grid->model()->index(row, column).data().toString();
            const std::optional<double> weight = typedNumber(text);
            if (!weight) {
                m_message->setText(
                    tr("\"%3\" in row %1, column %2 is not a number.").arg(row + 1).arg(column + 1).arg(text));
                m_grid->setCurrentCell(row, column);
                return false;
            }
            weights.append(QString::number(*weight, 'g', QLocale::FloatingPointShortest));
        }
        rows.append(weights.join(u','));
    }
    try {
        emit applied(Filter::parse(rows.join(u';').toStdString()));
        return true;
    } catch (const Error& error) {
        m_message->setText(errorText(error));
        return false;
    }
}

} // namespace pixtally
