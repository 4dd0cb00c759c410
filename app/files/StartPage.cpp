#include "app/files/StartPage.h"

#include "app/widgets/Icons.h"
#include "app/workspace/Preferences.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace pixtally {
namespace {

QLabel* centredLabel(const QString& text, QPalette::ColorRole role = QPalette::WindowText) {
    auto* label = new QLabel(text);
    label->setAlignment(Qt::AlignCenter);
    label->setForegroundRole(role);
    return label;
}

QPushButton* startButton(QAction* action, int height) {
    auto* button = new QPushButton(action->icon(), u' ' + action->iconText());
    button->setToolTip(action->toolTip());
    button->setMinimumSize(170, height);
    button->setAutoDefault(true); // Enter presses the one that has the focus.
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

StartPage::StartPage(const Actions& actions, QWidget* parent) : QWidget(parent) {
    QLabel* logo = centredLabel({});
    logo->setPixmap(applicationIcon().pixmap(QSize(88, 88), devicePixelRatioF()));
    QLabel* title = centredLabel(QStringLiteral("Pixtally"));
    QFont large = font();
    large.setPointSizeF(2.4 * large.pointSizeF());
    title->setFont(large);

    QPushButton* open = startButton(actions["open"], 38);
    setFocusProxy(open);
    auto* samples = new QHBoxLayout;
    samples->addStretch();
    for (const char* id : {"openNuclei", "openSensor", "openStars"})
        samples->addWidget(startButton(actions[id], 32));
    samples->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addStretch(2);
    column->addWidget(logo);
    column->addWidget(title);
    column->addWidget(centredLabel(tr("Paint a region and watch its exact statistics, live.")));
    column->addSpacing(12);
    column->addWidget(open, 0, Qt::AlignHCenter);
    column->addWidget(centredLabel(tr("You can also drop an image or a project here, or paste an image."),
                                   QPalette::PlaceholderText));
    column->addSpacing(12);
    column->addWidget(centredLabel(tr("Or try a sample")));
    column->addLayout(samples);

    if (const QStringList recent = preferences::recentFiles.get().mid(0, 6); !recent.isEmpty()) {
        auto* list = new QListWidget;
        list->setAccessibleName(tr("Recent files"));
        list->setTextElideMode(Qt::ElideMiddle);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list->setSpacing(3);
        for (const QString& path : recent)
            list->addItem(QFileInfo(path).fileName() + QStringLiteral("   –   ") +
                          QDir::toNativeSeparators(QFileInfo(path).path()));
        list->setFixedSize(520, (list->sizeHintForRow(0) + 6) * list->count() + 6);
        const auto choose = [this, recent](const QModelIndex& index) { emit recentChosen(recent[index.row()]); };
        connect(list, &QListWidget::activated, this, choose);
        connect(list, &QListWidget::clicked, this, choose);
        column->addSpacing(12);
        column->addWidget(centredLabel(list->accessibleName()));
        column->addWidget(list, 0, Qt::AlignHCenter);
    }
    column->addStretch(3);
}

} // namespace pixtally
