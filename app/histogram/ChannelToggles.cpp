#include "app/histogram/ChannelToggles.h"

#include "app/chart/Colors.h"
#include "app/text/ChannelText.h"
#include "app/widgets/Icons.h"

#include <QLayout>
#include <QMenu>
#include <QTextDocument>

namespace pixtally {

ChannelToggles::ChannelToggles(Document& document, const ViewOptions& view, QMenu* menu, QWidget* parent)
    : QToolBar(parent), m_document(document), m_view(view), m_menu(menu) {
    setAccessibleName(tr("Channels"));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize({11, 11});
    layout()->setContentsMargins({});
    layout()->setSpacing(3);
    connect(&document, &Document::imageChanged, this, &ChannelToggles::refresh);
    connect(&document, &Document::settingsChanged, this, &ChannelToggles::refresh);
    connect(&view, &ViewOptions::changed, this, &ChannelToggles::refresh);
    refresh();
}

void ChannelToggles::refresh() {
    m_menu->setEnabled(m_document.image() != nullptr);
    if (!m_document.image())
        return;
    const Frame& frame = *m_document.image()->measured;
    const Settings& settings = m_document.effectiveSettings();
    if (std::vector<ChannelInfo> channels = availableChannels(frame, settings.processing); channels != m_channels) {
        m_channels = std::move(channels);
        qDeleteAll(actions());
        for (const ChannelInfo& channel : m_channels) {
            const QString name = channelTitle(channel, m_channels.size() == 1);
            const QString escaped = QString(name).replace(u'&', QStringLiteral("&&"));
            QAction* toggle = addAction(escaped, this, &ChannelToggles::apply);
            toggle->setIconText(escaped);
            toggle->setCheckable(true);
            toggle->setIconVisibleInMenu(false);
            toggle->setToolTip(Qt::convertFromPlainText(tr("Measure the channel %1").arg(name)));
            widgetForAction(toggle)->setFocusPolicy(Qt::TabFocus);
            m_menu->addAction(toggle);
        }
    }
    const std::vector<ChannelInfo> measured = measuredChannels(frame, settings);
    for (int i = 0; i < std::ssize(m_channels); ++i) {
        actions()[i]->setChecked(std::ranges::count(measured, m_channels[i]) > 0);
        actions()[i]->setIcon(swatchIcon(channelColor(inItsColor(m_channels[i], m_view.values().looks))));
    }
}

void ChannelToggles::apply() {
    std::vector<std::string> names;
    for (int i = 0; i < std::ssize(m_channels); ++i) {
        if (actions()[i]->isChecked())
            names.push_back(m_channels[i].name);
    }
    if (!names.empty()) // The last one stays on.
        m_document.setMeasuredChannels(names);
    refresh();
}

} // namespace pixtally
