#include "core/io/decode/dicom/DicomCoordinates.h"

#include "core/io/decode/dicom/DicomAttributes.h"

#include <QDate>
#include <QRegularExpression>

#include <dcmtk/dcmdata/dcdatset.h>
#include <dcmtk/dcmdata/dcdeftag.h>
#include <dcmtk/dcmdata/dcsequen.h>

#include <cmath>

namespace pixtally {
namespace {

// NaN for each that is no number. DCMTK would search the text from its start for every one of them.
std::vector<double> decimalsIn(DcmItem& item, const DcmTagKey& tag, double divisor = 1) {
    const char* text = nullptr;
    std::vector<double> values;
    if (item.findAndGetString(tag, text).bad() || !text)
        return values;
    for (const QByteArray& part : QByteArray(text).split('\\')) {
        bool isNumber = false;
        const double value = part.trimmed().toDouble(&isNumber);
        values.push_back(isNumber ? value / divisor : NAN);
    }
    return values;
}

// Along the normal of the picture's plane.
double depthOf(DcmDataset& data, DcmItem* ofFrame) {
    const std::vector<double> at =
        decimalsIn(dicomGroup(data, ofFrame, DCM_PlanePositionSequence), DCM_ImagePositionPatient);
    const std::vector<double> sides =
        decimalsIn(dicomGroup(data, ofFrame, DCM_PlaneOrientationSequence), DCM_ImageOrientationPatient);
    if (at.size() != 3 || sides.size() != 6)
        return NAN;
    double depth = 0;
    double square = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        const double normal = sides[(i + 1) % 3] * sides[3 + (i + 2) % 3] - sides[(i + 2) % 3] * sides[3 + (i + 1) % 3];
        depth += normal * at[i];
        square += normal * normal;
    }
    return std::abs(square - 1) < 0.01 ? depth : NAN;
}

// Since the start of 2000, which a double still holds exactly.
double microsecondsOf(DcmItem& item, const DcmTagKey& tag) {
    static const QRegularExpression form(R"(^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d(?:\.\d{1,6})?))");
    OFString text;
    item.findAndGetOFString(tag, text);
    const QRegularExpressionMatch match = form.match(QString::fromLatin1(text.c_str()));
    const auto part = [&](int index) { return match.captured(index).toInt(); };
    const QDate day(part(1), part(2), part(3));
    if (!day.isValid())
        return NAN;
    const double minutes = 1440 * static_cast<double>(QDate(2000, 1, 1).daysTo(day)) + 60 * part(4) + part(5);
    return 6e7 * minutes + std::round(1e6 * match.captured(6).toDouble());
}

// The functional groups of an enhanced file.
class FrameGroups {
public:
    FrameGroups(DcmDataset& data, int frameCount) : m_data(data), m_frameCount(frameCount) {
        DcmSequenceOfItems* sequence = nullptr;
        if (data.findAndGetSequence(DCM_PerFrameFunctionalGroupsSequence, sequence).bad() || !sequence)
            return;
        for (DcmObject* item = sequence->nextInContainer(nullptr); item; item = sequence->nextInContainer(item))
            m_items.push_back(static_cast<DcmItem*>(item));
    }

    AxisValues positions() const {
        return AxisValues::listed(ofEach([this](DcmItem* item) { return depthOf(m_data, item); }), m_frameCount);
    }

    AxisValues times() const {
        AxisValues values = unlessConstant(ofEach([this](DcmItem* item) {
            return dicomDecimal(dicomGroup(m_data, item, DCM_TemporalPositionSequence), DCM_TemporalPositionTimeOffset)
                .value_or(NAN);
        }));
        for (const DcmTagKey& tag : {DCM_FrameReferenceDateTime, DCM_FrameAcquisitionDateTime}) {
            if (!values.isEmpty() || m_items.empty())
                break;
            const auto clockOf = [&](DcmItem* item) {
                return microsecondsOf(dicomGroup(m_data, item, DCM_FrameContentSequence), tag);
            };
            const double start = clockOf(m_items.front());
            values = unlessConstant(ofEach([&](DcmItem* item) { return (clockOf(item) - start) / 1e6; }));
        }
        return values;
    }

private:
    std::vector<double> ofEach(const std::function<double(DcmItem*)>& read) const {
        std::vector<double> values;
        for (std::size_t i = 0; i < m_items.size() && (i == 0 || std::isfinite(values.back())); ++i)
            values.push_back(read(m_items[i]));
        return values;
    }

    AxisValues unlessConstant(std::vector<double> values) const {
        const bool varies = std::ranges::adjacent_find(values, std::not_equal_to()) != values.end();
        return varies ? AxisValues::listed(std::move(values), m_frameCount) : AxisValues();
    }

    DcmDataset& m_data;
    int m_frameCount;
    std::vector<DcmItem*> m_items;
};

} // namespace

StackCoordinates dicomCoordinates(DcmDataset& data, int frameCount) {
    const FrameGroups groups(data, frameCount);
    StackCoordinates coordinates{groups.times(), groups.positions(), "mm"};
    AxisValues& times = coordinates.times;
    if (times.isEmpty())
        times = AxisValues::summed(decimalsIn(data, DCM_FrameTimeVector, 1000), frameCount);
    if (times.isEmpty())
        times = AxisValues::even(dicomDecimal(data, DCM_FrameTime).value_or(0) / 1000,
                                 dicomDecimal(data, DCM_FrameDelay).value_or(0) / 1000);

    AxisValues& positions = coordinates.positions;
    if (positions.isEmpty() && frameCount == 1)
        positions = AxisValues::listed({depthOf(data, nullptr)}, 1);
    for (const DcmTagKey& tag : {DCM_GridFrameOffsetVector, DCM_SliceLocationVector, DCM_SliceLocation}) {
        if (positions.isEmpty())
            positions = AxisValues::listed(decimalsIn(data, tag), frameCount);
    }
    // The frames of a film are all of one slice.
    if (positions.isEmpty() && times.isEmpty()) {
        DcmItem& measures = dicomGroup(data, nullptr, DCM_PixelMeasuresSequence);
        positions = AxisValues::even(dicomDecimal(measures, DCM_SpacingBetweenSlices)
                                         .value_or(dicomDecimal(data, DCM_SpacingBetweenSlices).value_or(0)));
    }
    return coordinates;
}

} // namespace pixtally
