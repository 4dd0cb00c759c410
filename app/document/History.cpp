#include "app/document/History.h"

namespace pixtally {

GestureId newGesture() {
    static GestureId last = 0;
    return ++last;
}

void History::push(std::deque<Step>& steps, Step step, const RegionList& next) {
    step.bytes = step.state.bytesNotSharedWith(next);
    m_bytes += step.bytes;
    steps.push_back(std::move(step));
}

History::Step History::pop(std::deque<Step>& steps) {
    Step step = std::move(steps.back());
    steps.pop_back();
    m_bytes -= step.bytes;
    return step;
}

void History::record(const QString& label, GestureId gesture, const RegionList& before, const RegionList& after,
                     SettingSwap swap) {
    while (canRedo())
        pop(m_redo);
    push(m_undo, {label, gesture, isOpen(gesture) ? pop(m_undo).state : before, std::move(swap)}, after);
    // The newest step stays whatever its size.
    while (m_bytes > m_budget && m_undo.size() > 1) {
        m_bytes -= m_undo.front().bytes;
        m_undo.pop_front();
    }
}

RegionList History::travel(std::deque<Step>& from, std::deque<Step>& to, RegionList present) {
    if (from.empty())
        return present;
    Step step = pop(from);
    push(to, {step.label, 0, std::move(present), step.swap}, step.state);
    return std::move(step.state);
}

RegionList History::undo(RegionList present) {
    return travel(m_undo, m_redo, std::move(present));
}

RegionList History::redo(RegionList present) {
    return travel(m_redo, m_undo, std::move(present));
}

RegionList History::abandon(GestureId gesture, RegionList present) {
    return isOpen(gesture) ? pop(m_undo).state : std::move(present);
}

void History::clear() {
    *this = History(m_budget);
}

} // namespace pixtally
