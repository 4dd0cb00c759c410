#include "app/cli/SamplesCommand.h"

#include "app/cli/Usage.h"
#include "app/samples/Samples.h"

namespace pixtally::cli {

ExitStatus writeSamples(const QStringList& folders) {
    if (folders.size() != 1 || folders.first().isEmpty()) {
        throw UsageError(
            QCoreApplication::translate("Cli", "\"pixtally samples\" needs one folder. A dot stands for this one."));
    }
    for (const SampleFile& sample : allSamples())
        printResult(sample.writeInto(folders.first()).toUtf8() + '\n');
    return Done;
}

} // namespace pixtally::cli
