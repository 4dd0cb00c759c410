#include "core/io/decode/arrays/LentArray.h"

#include <mutex>

namespace pixtally {
namespace {

std::mutex offerMutex;
const LentArrays* arraysOnOffer = nullptr;

} // namespace

LentArrays::~LentArrays() {
    if (const std::lock_guard lock(offerMutex); arraysOnOffer == this)
        arraysOnOffer = nullptr;
    for (const auto& [name, loan] : m_loans) {
        const std::lock_guard lock(loan->reading);
        loan->isOver = true;
    }
}

void LentArrays::add(const QString& name, const LentArray& array) {
    (m_loans[name] = std::make_shared<Loan>())->array = array;
}

void LentArrays::offer(const LentArrays* arrays) {
    const std::lock_guard lock(offerMutex);
    arraysOnOffer = arrays;
}

std::shared_ptr<Loan> LentArrays::find(const QString& name) {
    const std::lock_guard lock(offerMutex);
    if (arraysOnOffer == nullptr)
        return nullptr;
    const auto found = arraysOnOffer->m_loans.find(name);
    return found != arraysOnOffer->m_loans.end() ? found->second : nullptr;
}

} // namespace pixtally
