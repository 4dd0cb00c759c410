#pragma once

#include "app/document/RegionList.h"

#include <deque>
#include <functional>

namespace pixtally {

// Edits that share a gesture, such as the dabs of one stroke, are one step. 0 is no gesture.
using GestureId = std::uint64_t;

GestureId newGesture();

// Exchanges one setting with the value that it holds, so that calls undo and redo by turns. Copies share that value.
using SettingSwap = std::function<void(Settings&)>;

// Undo and redo, as snapshots that share whatever did not change. Drops its oldest steps past a byte budget.
class History {
public:
    explicit History(std::size_t byteBudget = std::size_t{96} << 20) : m_budget(byteBudget) {}

    void record(const QString& label, GestureId gesture, const RegionList& before, const RegionList& after,
                SettingSwap swap = {});
    // Each takes the present state and returns the one that replaces it.
    RegionList undo(RegionList present);
    RegionList redo(RegionList present);
    // Undoes an unfinished gesture without leaving it to redo.
    RegionList abandon(GestureId gesture, RegionList present);
    void clear();

    // True while the gesture is the newest step, so that more edits would join it.
    bool isOpen(GestureId gesture) const { return gesture != 0 && canUndo() && m_undo.back().gesture == gesture; }
    bool canUndo() const { return !m_undo.empty(); }
    bool canRedo() const { return !m_redo.empty(); }
    QString undoLabel() const { return canUndo() ? m_undo.back().label : QString(); }
    QString redoLabel() const { return canRedo() ? m_redo.back().label : QString(); }
    // Of the step that would be undone or redone, which has to exist. Empty for one that changed no setting.
    SettingSwap undoSwap() const { return m_undo.back().swap; }
    SettingSwap redoSwap() const { return m_redo.back().swap; }
    std::size_t bytes() const { return m_bytes; }

private:
    struct Step {
        QString label;
        GestureId gesture;
        RegionList state;
        SettingSwap swap;
        std::size_t bytes = 0;
    };

    void push(std::deque<Step>& steps, Step step, const RegionList& next);
    Step pop(std::deque<Step>& steps);
    RegionList travel(std::deque<Step>& from, std::deque<Step>& to, RegionList present);

    std::size_t m_budget;
    std::size_t m_bytes = 0;
    std::deque<Step> m_undo;
    std::deque<Step> m_redo;
};

} // namespace pixtally
