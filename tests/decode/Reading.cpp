#include "tests/decode/Reading.h"

#include <QFile>
#include <QLocale>

#include <cmath>

namespace pixtally {

QString summarize(const Frame& frame, const std::vector<StackAxis>& axes) {
    const auto number = [](double value) { return QString::number(value, 'g', QLocale::FloatingPointShortest); };
    QStringList names;
    for (const Channel& channel : frame.channels)
        names += QString::fromStdString(channel.name);
    QStringList lengths;
    for (const StackAxis& axis : axes)
        lengths += QString("FZT")[static_cast<int>(axis.kind)] + QString::number(axis.length);

    QString text = QString("%1x%2 %3:%4 %5")
                       .arg(frame.size().width)
                       .arg(frame.size().height)
                       .arg(QString::fromStdString(std::string(sampleTypeName(frame.type()))))
                       .arg(frame.bitDepth())
                       .arg(names.join(','));
    if (frame.colorModel != ColorModel::Gray)
        text += frame.colorModel == ColorModel::Rgb ? " rgb" : " cmyk";
    if (frame.alphaChannel)
        text += " alpha=" + number(*frame.alphaChannel);
    if (!axes.empty())
        text += " axes=" + lengths.join(',');
    if (frame.nodata)
        text += " nodata=" + number(*frame.nodata);
    if (frame.pixelSize) {
        text += " pixel=" + number(frame.pixelSize->width) + 'x' + number(frame.pixelSize->height) +
                QString::fromStdString(frame.pixelSize->unit);
    }
    if (frame.pixelCount)
        text += " pixels=" + QString::number(*frame.pixelCount);
    if (frame.orientation != Orientation::Normal)
        text += " turn=" + number(static_cast<int>(frame.orientation));
    return frame.minIsWhite ? text + " minIsWhite" : text;
}

Samples samplesOf(const Frame& frame) {
    Samples samples;
    const Size size = frame.size();
    for (const Channel& channel : frame.channels) {
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x)
                samples.push_back(channel.plane->value(x, y));
        }
    }
    return samples;
}

Reading readWhole(const QString& path, InputFormat format) {
    Reading reading;
    try {
        ImageFile file(path, format);
        for (int index = 0; index < file.frameCount(); ++index) {
            const FramePtr frame = file.readFrame(index);
            if (index == 0)
                reading.summary = file.formatName() + ' ' + summarize(*frame, file.axes());
            const Samples samples = samplesOf(*frame);
            reading.samples.insert(reading.samples.end(), samples.begin(), samples.end());
        }
    } catch (const Error& error) {
        reading.summary = QString("error %1 %2").arg(static_cast<int>(error.code())).arg(error.what());
        reading.error = error;
    }
    return reading;
}

QString firstDifference(const Samples& actual, const Samples& expected, double tolerance) {
    if (actual.size() != expected.size())
        return QString("%1 samples instead of %2").arg(actual.size()).arg(expected.size());
    for (std::size_t i = 0; i < actual.size(); ++i) {
        const bool agree = actual[i] == expected[i] || std::abs(actual[i] - expected[i]) <= tolerance ||
                           (std::isnan(actual[i]) && std::isnan(expected[i]));
        if (!agree)
            return QString("sample %1 is %2 instead of %3").arg(i).arg(actual[i]).arg(expected[i]);
    }
    return {};
}

QString ScratchFolder::write(const QByteArray& bytes, const QString& name) const {
    QFile file(filePath(name));
    // Some file systems flush a file to the disk when it is truncated and written again.
    file.remove();
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    return file.fileName();
}

} // namespace pixtally
