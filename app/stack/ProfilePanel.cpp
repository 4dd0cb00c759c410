#include "app/stack/ProfilePanel.h"

#include "app/text/NoticeText.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QToolButton>

namespace pixtally {

ProfilePanel::ProfilePanel(Workspace& work, SeriesRun& run, const Actions& actions, QWidget* parent)
    : QWidget(parent), m_work(work), m_run(run), m_figure(new QComboBox), m_channel(new QComboBox),
      m_highest(new QPushButton), m_innerPeak(new QPushButton), m_chart(new ProfileView) {
    m_figure->setObjectName("profileFigure");
    m_figure->setToolTip(tr("The figure to plot"));
    m_channel->setToolTip(tr("The channel to plot"));
    m_highest->setObjectName("profileHighest");
    m_highest->setToolTip(tr("Go to the frame where the first line is highest"));
    m_innerPeak->setToolTip(tr("Go to the first line's highest peak between the ends of the stack"));
    auto* controls = new QHBoxLayout;
    for (QComboBox* choice : {m_figure, m_channel}) {
        choice->setAccessibleName(choice->toolTip());
        choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        choice->setMaxVisibleItems(24);
        connect(choice, &QComboBox::activated, this, &ProfilePanel::showProfile);
        controls->addWidget(choice);
    }
    for (QPushButton* button : {m_highest, m_innerPeak}) {
        button->setText(tr("Frame"));
        connect(button, &QPushButton::clicked, this,
                [this, button] { m_work.loader.showFrame(button->property("frame").toInt()); });
        controls->addWidget(button);
        button->hide();
    }
    controls->addStretch();
    controls->addWidget(actions.makeButton("exportProfile", Qt::ToolButtonTextOnly));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->addLayout(controls);
    column->addWidget(m_chart, 1);
    setFocusProxy(m_figure);

    m_restTimer.setSingleShot(true);
    m_restTimer.setInterval(300);
    connect(&m_restTimer, &QTimer::timeout, this, &ProfilePanel::bringUpToDate);
    connect(&work.document, &Document::regionsChanged, this, &ProfilePanel::invalidate);
    connect(&work.document, &Document::settingsChanged, this, &ProfilePanel::invalidate);
    connect(&work.document, &Document::aboutToBeReplaced, this, &ProfilePanel::invalidate);
    connect(&work.document, &Document::imageChanged, this, &ProfilePanel::onImageChanged);
    connect(&run, &SeriesRun::restarted, this, &ProfilePanel::showProfile);
    connect(&run, &SeriesRun::grew, this, &ProfilePanel::showProfile);
    connect(&run, &SeriesRun::ended, this, &ProfilePanel::showProfile);
    connect(m_chart, &ProfileView::framePicked, &work.loader, &ImageLoader::showFrame);
    onImageChanged();
}

void ProfilePanel::onImageChanged() {
    const OpenImagePtr& image = m_work.document.image();
    if (!image)
        return;
    m_chart->plot().setCurrentFrame(image->frameIndex);
}

void ProfilePanel::invalidate() {
    m_outdated = true;
    if (!isVisible())
        return;
    m_run.abandon();
    m_chart->plot().setNotice(tr("Measuring…"));
    m_restTimer.start();
}

void ProfilePanel::showEvent(QShowEvent*) {
    bringUpToDate();
}

void ProfilePanel::hideEvent(QHideEvent*) {
    m_restTimer.stop();
    m_run.abandon();
}

void ProfilePanel::bringUpToDate() {
    const bool wasStopped = !m_run.isRunning() && !m_run.series().isComplete;
    if (!m_work.document.image() || !(std::exchange(m_outdated, false) || wasStopped))
        return;
    const Snapshot snapshot = snapshotOf(m_work.document);
    offerChoices(snapshot);
    BatchJob job = snapshot.seriesJob();
    job.frame.reset();
    job.pool = false;
    m_run.start(tr("Measuring the stack"),
                {.job = std::move(job), .figures = snapshot.figures(), .ofImage = snapshot.image});
    const auto misfit = std::ranges::find(snapshot.regionNotices, "region-misfit", &Notice::cause);
    m_leftOut = misfit != snapshot.regionNotices.end() ? noticeText(*misfit) : QString();
}

void ProfilePanel::offerChoices(const Snapshot& snapshot) {
    const Settings& settings = snapshot.request.settings;
    // The spread of a Laplacian is what finds the sharpest slice; its mean is near zero.
    const bool findsEdges = settings.processing.filter && settings.processing.filter->text == "laplacian";
    const QString usual = findsEdges ? QStringLiteral("stddev") : QStringLiteral("mean");
    const QString figure =
        m_figure->currentData().toString() == m_usualFigure ? usual : m_figure->currentData().toString();
    m_usualFigure = usual;
    m_figure->clear();
    std::vector<Figure> figures = figuresFor(snapshot.figures());
    std::erase_if(figures, [](const Figure& each) { return each.holdsTexts(); });
    std::ranges::stable_sort(figures, {}, &Figure::viewOrder);
    for (const Figure& each : figures)
        m_figure->addItem(each.title, each.name);
    m_figure->setCurrentIndex(m_figure->findData(m_figure->findData(figure) >= 0 ? figure : usual));

    const QString channel = m_channel->currentText();
    m_channel->clear();
    for (const ChannelInfo& each : measuredChannels(*snapshot.image->measured, settings))
        m_channel->addItem(QString::fromStdString(each.name));
    m_channel->setCurrentText(channel);
    m_channel->setVisible(m_channel->count() > 1);
}

ProfileChoice ProfilePanel::choice() const {
    return {m_figure->currentData().toString(), m_channel->currentIndex(), m_work.document.image()->frameCount,
            m_work.document.selection()};
}

void ProfilePanel::showProfile() {
    if (m_outdated)
        return;
    const Series& series = m_run.series();
    ProfileData profile = profileOf(series, choice());
    const std::vector<double> values = profile.lines.empty() ? std::vector<double>() : profile.lines[0].values;
    const auto offer = [](QPushButton* button, const QString& text, std::optional<int> frame) {
        button->setVisible(frame.has_value());
        button->setText(text.arg(frame.value_or(0)));
        button->setProperty("frame", frame.value_or(0));
    };
    // The first and last frames often hold artefacts that outdo the true focus.
    const std::optional<int> highest = highestFrame(values, false);
    const bool isAtAnEnd = highest == 0 || highest == profile.frameCount - 1;
    offer(m_highest, tr("Highest: frame %1"), highest);
    offer(m_innerPeak, tr("Peak: frame %1"), isAtAnEnd ? highestFrame(values, true) : std::nullopt);
    m_chart->plot().setProfile(std::move(profile));
    m_chart->plot().setNotice(series.problems.value(0, m_leftOut));
}

} // namespace pixtally
