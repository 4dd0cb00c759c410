#pragma once

#include "app/channels/ChannelList.h"
#include "app/shell/Actions.h"
#include "app/widgets/FormPanel.h"
#include "app/widgets/RangeFields.h"

class QCheckBox;
class QLabel;

namespace pixtally {

// The channels, how the current one looks, and how all are displayed.
class ChannelPanel : public FormPanel {
    Q_OBJECT

public:
    explicit ChannelPanel(Workspace& work, QWidget* parent = nullptr);

    ChannelList& list() const { return *m_list; }
    // For those that add, edit and remove channels, which need the list.
    void addButtons(const Actions& actions);

    // By ColorMap.
    static QStringList colorMapTitles();

private:
    static QList<std::pair<QString, QRgb>> namedColors();
    void addDisplayRows();
    void chooseColor(int index);
    std::string contrastName() const;
    void refresh();

    Workspace& m_work;
    ChannelList* m_list;
    QLabel* m_zoomNote;
    RangeFields* m_contrast;
    QComboBox* m_color = nullptr;
    QComboBox* m_stretch = nullptr;
    QComboBox* m_rule = nullptr;
    QCheckBox* m_follows = nullptr;
};

} // namespace pixtally
