#pragma once

#include "app/display/ViewOptions.h"
#include "app/tasks/Tasks.h"
#include "app/tools/Tool.h"

namespace pixtally {

// Selects the connected pixels whose values are within the tolerance of the clicked one, in the first measured
// channel, or in luma while all colours are measured.
class WandTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(pixtally::WandTool)

public:
    // automaticTolerance is asked where the user has typed none.
    WandTool(Document& document, const ViewOptions& view, Tasks& tasks, std::function<double()> automaticTolerance)
        : m_document(document), m_view(view), m_tasks(tasks), m_automaticTolerance(std::move(automaticTolerance)) {}

    void press(const ToolEvent& event) override;
    void doubleClick(const ToolEvent&) override {}

private:
    Document& m_document;
    const ViewOptions& m_view;
    Tasks& m_tasks;
    std::function<double()> m_automaticTolerance;
};

} // namespace pixtally
