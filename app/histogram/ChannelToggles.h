#pragma once

#include "app/display/ViewOptions.h"
#include "app/document/Document.h"

#include <QToolBar>

namespace pixtally {

// A toggle for each channel that can be measured. The same actions fill a menu.
class ChannelToggles : public QToolBar {
    Q_OBJECT

public:
    ChannelToggles(Document& document, const ViewOptions& view, QMenu* menu, QWidget* parent = nullptr);

private:
    void refresh();
    void apply();

    Document& m_document;
    const ViewOptions& m_view;
    QMenu* m_menu;
    std::vector<ChannelInfo> m_channels;
};

} // namespace pixtally
