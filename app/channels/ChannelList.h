#pragma once

#include "app/workspace/Workspace.h"

#include <QTreeWidget>

namespace pixtally {

// A row for each channel, with its colour and its switches for shown and measured. Formulas that do not apply to this
// frame follow, and last the exclusion.
class ChannelList : public QTreeWidget {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Shown, Measured };

    explicit ChannelList(Workspace& work, QWidget* parent = nullptr);

    // Nothing for any other row.
    std::optional<ChannelInfo> currentChannel() const;
    // Of the current row's channel or formula; empty for the exclusion, and nothing without a row.
    std::optional<std::string> currentName() const;

    QSize sizeHint() const override { return {200, 110}; }

private:
    void refresh();
    void rebuild(const std::vector<std::string>& names);
    void addRowCommands();
    void setSwitches(int column, const std::vector<std::string>& names);
    std::vector<std::string> namesSwitchedOn(int column) const;

    Workspace& m_work;
    std::vector<ChannelInfo> m_channels;
    std::vector<std::string> m_names; // Of all rows.
};

} // namespace pixtally
