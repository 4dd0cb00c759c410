#include "core/io/decode/dicom/DicomCodecs.h"

#include "core/io/decode/Decoder.h"

#include <QtEndian>

#include <dcmtk/dcmdata/dcdatset.h>
#include <dcmtk/dcmdata/dcdeftag.h>
#include <dcmtk/dcmdata/dcelem.h>
#include <dcmtk/dcmdata/dcrledrg.h>
#include <dcmtk/dcmjpeg/djdecode.h>
#include <dcmtk/dcmjpls/djdecode.h>
#include <dcmtk/oflog/appender.h>
#include <dcmtk/oflog/spi/logevent.h>

#include <mutex>

namespace pixtally {
namespace {

thread_local std::string codecComplaint;

// The codecs only log corrupt data, and invent the pixels.
class ComplaintCollector : public dcmtk::log4cplus::Appender {
public:
    ~ComplaintCollector() override { destructorImpl(); }
    void close() override {}

protected:
    void append(const dcmtk::log4cplus::spi::InternalLoggingEvent& event) override {
        const std::string_view message = event.getMessage().c_str();
        for (const std::string_view sign : {"Corrupt JPEG", "Premature end", "RLE decoder"}) {
            if (message.find(sign) != message.npos)
                codecComplaint = message;
        }
    }
};

// The codecs lay out what they decode by these attributes, and the file's own may be wrong.
void describeForCodec(const DicomImage& image, DcmDataset& data) {
    const std::pair<DcmTagKey, int> attributes[] = {
        {DCM_Rows, image.size.height},
        {DCM_Columns, image.size.width},
        {DCM_SamplesPerPixel, image.samplesPerPixel},
        {DCM_PlanarConfiguration, 0},
        {DCM_BitsAllocated, image.bitsAllocated},
        {DCM_BitsStored, image.bitsStored},
        {DCM_HighBit, image.lowBit + image.bitsStored - 1},
        {DCM_PixelRepresentation, image.isSigned ? 1 : 0},
    };
    for (const auto& [tag, value] : attributes)
        checkDicom(data.putAndInsertUint16(tag, static_cast<Uint16>(value)));
    checkDicom(data.putAndInsertString(DCM_PhotometricInterpretation, image.photometric.c_str()));
    checkDicom(data.putAndInsertString(DCM_NumberOfFrames, std::to_string(image.frameCount).c_str()));
}

} // namespace

void prepareDicomLibrary() {
    static std::once_flag once;
    std::call_once(once, [] {
        auto root = dcmtk::log4cplus::Logger::getRoot();
        OFLog::configure(OFLogger::WARN_LOG_LEVEL);
        root.removeAllAppenders();
        root.addAppender(dcmtk::log4cplus::SharedAppenderPtr(new ComplaintCollector));
        // A number that is stored as "unknown" would otherwise read as the hexadecimal code of its first digit.
        dcmEnableUnknownVRConversion.set(OFTrue);
        DcmRLEDecoderRegistration::registerCodecs();
        DJDecoderRegistration::registerCodecs(EDC_photometricInterpretation, EUC_never, EPC_colorByPixel);
        DJLSDecoderRegistration::registerCodecs(EJLSUC_never, EJLSPC_colorByPixel);
    });
}

void checkDicom(const OFCondition& condition) {
    if (condition == EC_MemoryExhausted)
        throw std::bad_alloc();
    if (condition.bad())
        throw damaged(dicomFormat, condition.text());
}

DicomSamples decodeWithCodec(const DicomImage& image, int frame, std::size_t fragment) {
    const std::size_t bytes = image.frameBytes();
    if (bytes >= std::numeric_limits<Uint32>::max())
        throw unsupported(dicomFormat, "a compressed frame of 4 GiB");
    DcmDataset layout;
    describeForCodec(image, layout);
    DicomSamples samples{std::vector<std::uint8_t>(bytes + bytes % 2)};
    auto start = static_cast<Uint32>(fragment);
    OFString photometric;
    codecComplaint.clear();
    checkDicom(image.pixels->getUncompressedFrame(&layout, frame, start, samples.bytes.data(),
                                                  static_cast<Uint32>(samples.bytes.size()), photometric));
    if (!codecComplaint.empty())
        throw damaged(dicomFormat, codecComplaint);
    if (std::endian::native == std::endian::big && image.bitsAllocated > 8)
        qbswap<2>(samples.bytes.data(), static_cast<qsizetype>(samples.bytes.size() / 2), samples.bytes.data());
    samples.photometric = photometric.c_str();
    return samples;
}

} // namespace pixtally
