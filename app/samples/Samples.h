#pragma once

#include <QStringList>

#include <span>

namespace pixtally {

// A made-up image, which is always the same. The results in docs/recipes.md follow from what it holds.
struct SampleFile {
    const char* name;
    const char* ending;
    void (*write)(const QString& path);

    QString fileName() const { return QStringLiteral("sample-%1.%2").arg(name, ending); }
    // Returns the file's path. Makes the folder if need be; throws ErrorCode::CannotWrite. Any thread may call it.
    QString writeInto(const QString& folder) const;
};

std::span<const SampleFile> allSamples();
QStringList sampleNames();
// Null if there is none.
const SampleFile* findSample(const QString& name);
// The one that --sample or --sample=NAME asks for; null for any other word.
const SampleFile* sampleOfOption(const QString& word);

} // namespace pixtally
