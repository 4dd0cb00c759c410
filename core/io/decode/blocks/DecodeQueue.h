#pragma once

#include "core/image/TileSource.h"

#include <functional>

namespace pixtally {

// Steps that run on the decoding threads, one thread for each core. Those threads finish one order before they begin
// the next. Destroying an order gives up the steps that have not begun, and does not wait for the others.
class DecodeOrder {
public:
    // step owns whatever it uses.
    DecodeOrder(std::size_t stepCount, std::function<void(std::size_t)> step, Urgency urgency);
    DecodeOrder(const DecodeOrder&) = delete;
    DecodeOrder& operator=(const DecodeOrder&) = delete;
    ~DecodeOrder();

    // True once all steps are through. Throws what one of them threw.
    bool waitFor(std::chrono::milliseconds patience);

private:
    struct Steps;
    class Queue;

    std::shared_ptr<Steps> m_steps;
};

} // namespace pixtally
