#pragma once

#include "app/batch/FileBatch.h"
#include "app/batch/ImageCommands.h"
#include "app/files/Opener.h"
#include "app/shell/Shell.h"

namespace pixtally {

// The Files panel and its commands.
class BatchFeature {
    Q_DECLARE_TR_FUNCTIONS(pixtally::BatchFeature)

public:
    BatchFeature(Shell& shell, FileBatch& batch, Opener& opener);

private:
    static void addMeasuringCommands(Shell& shell, FileBatch& batch);
    static void addTableCommands(Shell& shell, FileBatch& batch);

    ImageCommands m_images;
};

} // namespace pixtally
