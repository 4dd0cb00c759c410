#include "app/channels/ChannelList.h"

#include "app/chart/Colors.h"
#include "app/text/ChannelText.h"
#include "app/widgets/Icons.h"
#include "core/stats/FormulaScope.h"

#include <QAction>
#include <QHeaderView>
#include <QTextDocument>

namespace pixtally {

ChannelList::ChannelList(Workspace& work, QWidget* parent) : QTreeWidget(parent), m_work(work) {
    setAccessibleName(tr("Channel list"));
    setHeaderLabels({tr("Channel"), tr("Show"), tr("Measure")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(6 * fontMetrics().height());
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(20);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    connect(this, &QTreeWidget::itemChanged, this,
            [this](QTreeWidgetItem*, int column) { setSwitches(column, namesSwitchedOn(column)); });
    connect(this, &QTreeWidget::currentItemChanged, this, [this] {
        if (const std::optional<ChannelInfo> channel = currentChannel())
            emit m_work.scene.channelChosen(channel->name);
    });
    connect(&work.scene, &Scene::pictureChanged, this, &ChannelList::refresh);
    addRowCommands();
    refresh();
}

void ChannelList::addRowCommands() {
    const auto add = [this](const char* id, const QString& text, const QString& tip, Column column, bool isForAll) {
        QAction* action = addAction(text, this, [=, this] {
            std::vector<std::string> names;
            for (const ChannelInfo& channel : m_channels) {
                if (isForAll ? !channel.isMixed() : channel == currentChannel())
                    names.push_back(channel.name);
            }
            setSwitches(column, names);
        });
        action->setObjectName(id);
        action->setToolTip(tip);
        return action;
    };
    QAction* showAlone = add("showAlone", tr("&Show only this channel"), tr("Hide all other channels"), Shown, false);
    add("measureAlone", tr("&Measure only this channel"), tr("Stop measuring all other channels"), Measured, false);
    add("measureAll", tr("Measure &all channels"), tr("Measure the stored channels and the formulas"), Measured, true);
    connect(&m_work.scene, &Scene::pictureChanged, showAlone,
            [showAlone, &scene = m_work.scene] { showAlone->setEnabled(!scene.showsMosaic()); });
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

std::optional<ChannelInfo> ChannelList::currentChannel() const {
    const int row = currentIndex().row();
    return row >= 0 && row < std::ssize(m_channels) ? std::optional(m_channels[row]) : std::nullopt;
}

std::optional<std::string> ChannelList::currentName() const {
    return currentIndex().isValid() ? std::optional(m_names[currentIndex().row()]) : std::nullopt;
}

void ChannelList::rebuild(const std::vector<std::string>& names) {
    // A row that is new is the one that the user is working on.
    const auto added =
        std::ranges::find_if(names, [&](const std::string& name) { return std::ranges::count(m_names, name) == 0; });
    const std::string current = added != names.end() ? *added : currentName().value_or(names.front());
    m_names = names;
    clear();
    for (std::size_t row = 0; row < names.size(); ++row)
        addTopLevelItem(new QTreeWidgetItem);
    setCurrentItem(
        topLevelItem(static_cast<int>((std::ranges::find(names, current) - names.begin()) % std::ssize(names))));
}

void ChannelList::refresh() {
    const Document& document = m_work.document;
    if (!document.image())
        return;
    const QSignalBlocker blocker(this);
    const Frame& frame = *document.image()->measured;
    const Settings& settings = document.effectiveSettings();
    const Processing& chosen = document.settings().processing;
    m_channels = availableChannels(frame, settings.processing);
    std::vector<std::string> names(m_channels.size());
    std::ranges::transform(m_channels, names.begin(), &ChannelInfo::name);
    const FormulaScope scope(chosen, frame);
    for (const Definition& definition : scope.definitions()) {
        if (std::ranges::count(names, definition.name) == 0)
            names.push_back(definition.name);
    }
    if (chosen.exclude)
        names.emplace_back();
    if (names != m_names)
        rebuild(names);

    const ChannelLooks& looks = m_work.view.values().looks;
    const std::array lists{shownChannels(frame, settings, looks), measuredChannels(frame, settings)};
    for (int row = 0; row < std::ssize(names); ++row) {
        QTreeWidgetItem& item = *topLevelItem(row);
        const Definition* definition = scope.findDefinition(names[row]);
        const QString text = names[row].empty() ? tr("Excluding %1").arg(QString::fromStdString(chosen.exclude->text()))
                                                : QString::fromStdString(names[row]);
        const bool isChannel = row < std::ssize(m_channels);
        item.setText(Name, isChannel ? channelTitle(m_channels[row], m_channels.size() == 1) : text);
        item.setToolTip(
            Name, Qt::convertFromPlainText(definition != nullptr ? QString::fromStdString(definition->text()) : text,
                                           Qt::WhiteSpaceNormal));
        item.setIcon(Name, isChannel ? swatchIcon(channelColor(inItsColor(m_channels[row], looks))) : QIcon());
        for (const int column : {Shown, Measured}) {
            const bool isOn = isChannel && std::ranges::count(lists[column - Shown], m_channels[row]) > 0;
            item.setData(column, Qt::CheckStateRole,
                         isChannel ? QVariant(isOn ? Qt::Checked : Qt::Unchecked) : QVariant());
        }
    }
    setColumnHidden(Shown, m_work.scene.showsMosaic());
}

std::vector<std::string> ChannelList::namesSwitchedOn(int column) const {
    std::vector<std::string> names;
    for (int row = 0; row < std::ssize(m_channels); ++row) {
        if (topLevelItem(row)->checkState(column) == Qt::Checked)
            names.push_back(m_names[row]);
    }
    return names;
}

void ChannelList::setSwitches(int column, const std::vector<std::string>& names) {
    const std::vector<std::string> shown = column == Shown ? names : namesSwitchedOn(Shown);
    // The last one stays on. What is shown no longer follows what is measured.
    if (!names.empty() && !m_work.scene.showsMosaic()) {
        m_work.view.change([&](ViewValues& view) {
            for (const ChannelInfo& channel : m_channels)
                view.looks[channel.name].shown = std::ranges::count(shown, channel.name) > 0;
        });
    }
    if (!names.empty() && column == Measured)
        m_work.document.setMeasuredChannels(names);
    refresh();
}

} // namespace pixtally
