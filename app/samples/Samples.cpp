#include "app/samples/Samples.h"

#include "app/samples/CellSample.h"
#include "app/samples/NucleiSample.h"
#include "app/samples/SensorSample.h"
#include "app/samples/StarSample.h"

#include <QDir>

#include <array>

namespace pixtally {

QString SampleFile::writeInto(const QString& folder) const {
    QDir().mkpath(folder);
    QString path = QDir::cleanPath(folder + u'/' + fileName());
    write(path);
    return path;
}

std::span<const SampleFile> allSamples() {
    static constexpr std::array all{
        SampleFile{"cells", "png", writeCellSample}, SampleFile{"nuclei", "tif", writeNucleiSample},
        SampleFile{"sensor", "fits", writeSensorSample}, SampleFile{"stars", "fits", writeStarSample}};
    return all;
}

QStringList sampleNames() {
    QStringList names;
    for (const SampleFile& sample : allSamples())
        names.append(sample.name);
    return names;
}

const SampleFile* findSample(const QString& name) {
    const qsizetype index = sampleNames().indexOf(name);
    return index >= 0 ? &allSamples()[index] : nullptr;
}

const SampleFile* sampleOfOption(const QString& word) {
    if (word == u"--sample")
        return &allSamples().front();
    return word.startsWith(u"--sample=") ? findSample(word.section(u'=', 1)) : nullptr;
}

} // namespace pixtally
