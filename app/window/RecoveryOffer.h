#pragma once

#include "app/widgets/Banner.h"
#include "app/window/Workspace.h"

namespace pixtally {

// Offers the unsaved work of windows that crashed, one after another. Closing the offer keeps the work for next time.
class RecoveryOffer : public Banner {
    Q_OBJECT

public:
    explicit RecoveryOffer(Workspace& work, QWidget* parent = nullptr);

private:
    void offerNext();

    Workspace& m_work;
};

} // namespace pixtally
