#pragma once

#include "core/io/decode/ImageFile.h"
#include "tests/decode/fixtures/Fixture.h"

#include <QTemporaryDir>

namespace pixtally {

// All that a frame says about itself, such as "2x1 uint8:8 R,G,B rgb turn=6". Defaults are left out.
QString summarize(const Frame& frame, const std::vector<StackAxis>& axes = {});

Samples samplesOf(const Frame& frame);

// A whole file, or why it was refused.
struct Reading {
    QString summary; // The format, and then the first frame.
    Samples samples;
    std::optional<Error> error;

    // -1 without an error, for QCOMPARE.
    int code() const { return error ? static_cast<int>(error->code()) : -1; }
};

Reading readWhole(const QString& path, InputFormat format = InputFormat::Automatic);

// Empty if they agree; NaN agrees with NaN.
QString firstDifference(const Samples& actual, const Samples& expected, double tolerance = 0);

class ScratchFolder : public QTemporaryDir {
public:
    // Returns the path. The usual name has no ending, as content decides.
    QString write(const QByteArray& bytes, const QString& name = "input") const;
};

} // namespace pixtally
