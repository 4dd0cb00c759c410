#pragma once

#include "app/files/Autosave.h"
#include "app/files/Opener.h"
#include "app/widgets/Banner.h"

namespace pixtally {

// Offers the unsaved work of windows that crashed, one after another. Closing the offer keeps the work for next time.
class RecoveryOffer : public Banner {
    Q_OBJECT

public:
    RecoveryOffer(Autosave& autosave, Opener& opener, Tasks& tasks, QWidget* parent = nullptr);

private:
    void offerNext();

    Autosave& m_autosave;
    Opener& m_opener;
    Tasks& m_tasks;
};

} // namespace pixtally
