#pragma once

#include "core/image/TileGrid.h"

#include <exception>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace pixtally {

// The comment on a code lists its arguments.
enum class ErrorCode : std::uint8_t {
    Cancelled,

    FileMissing,
    CannotRead,
    CannotWrite,
    FileEmpty,
    UnknownFormat,
    FileDamaged,        // format
    UnsupportedVariant, // format
    SideTooLong,        // width, height, limit
    NotEnoughMemory,    // megabytes needed, megabytes available
    NoSuchFrame,        // frame, frame count
    NoSuchLevel,        // level, level count
    NoSuchAxis,         // axis, the known names
    NoSuchPlace,        // axis, place, its last place
    NoSuchColumn,       // name, the known names
    LineOutsideImage,   // the image's width and height
    NoSuchImage,        // choice, the known names
    TooManyBlocks,      // a block's width and height, limit
    BlockTooLarge,      // its width and height, limit in megabytes
    IncompleteSet,      // the missing files
    DumpDoesNotFit,     // the bytes after the offset, those of a frame
    IsFolder,
    NoImageInFolder,
    OutOfMemory,
    Unexpected,
    NoImageInFile, // format
    FormatNotRead, // format
    FileChanged,
    OutputIsInput,
    PictureTooLarge,  // width, height, limit in megapixels, limit of a side
    CropOutsideImage, // the image's width and height

    TextGridOrList,
    TextAmbiguousComma,  // line, text
    TextAmbiguousLabels, // line
    TextNotANumber,      // line, text
    TextRagged,          // line, its number of values, the first row's line, its number of values
    TextCountMismatch,   // the count, the number of values after it
    TextBadCount,        // line, text
    TextBadSample,       // line, text

    MaskSizeMismatch,  // mask width, mask height, frame width, frame height
    MaskFrameMismatch, // mask frames, image frames
    MaskTooDetailed,   // limit in megabytes
    NotALabelImage,
    LabelsNotWhole,        // value, column, row
    TooManyObjects,        // the limits of their parts and of their runs
    ObjectTableTooLarge,   // objects, megabytes needed, megabytes available
    ObjectTooLargeToSplit, // its width and height, limit
    ObjectColumnsDiffer,   // the channels, those of the first rows
    WandAreaTooLarge,      // limit
    RoiDamaged,
    RoiWithoutArea,
    NotARegionFile,
    NoAreaInFile,
    RegionFileTooLarge, // limit in megabytes
    GeoJsonDamaged,
    GeoJsonOnMap,
    Ds9Damaged,       // line, text
    Ds9UnknownSystem, // line, text
    Ds9OnlyExcludes,
    RegionsNeedSky, // the regions' file
    NoRegionToWrite,
    OutlinesTooDetailed,
    ProjectDamaged,
    ProjectTooNew,    // its version, the newest known
    ProjectImageSize, // the project's width and height, the image's

    NoSuchChannel,      // name, the known names
    NoThresholdChannel, // likewise
    BadBinCount,        // limit
    BadRange,
    BayerNeedsOneChannel, // channel count
    NoBayerPattern,
    FilterUnknown,      // text
    FilterBadParameter, // text
    FilterBadWeight,    // text
    FilterRagged,       // row (from 1), its length, the first row's length
    FilterBadSize,      // width, height, limit
    FilterLargerThanFrame,
    FramesDiffer,         // frame
    NoHyperstack,         // frame
    RangeCountMismatch,   // ranges, channels
    PairNeedsTwoChannels, // channel count
    TooManyJointBins,     // limit

    // The first two arguments of these are the formula and the place in it.
    FormulaUnexpected, // what stands there
    FormulaEndsEarly,
    FormulaUnknownFunction, // name, the nearest names
    FormulaArguments,       // how it is called
    FormulaTooDeep,         // limit
    FormulaTooLarge,
    FormulaCycle,        // name
    FormulaUnknownName,  // name, the nearest names
    FormulaNoInput,      // name
    FormulaNoFrame,      // frame, frame count
    FormulaNoNeighbour,  // the frame that it is worked out on
    FormulaNoExtension,  // name, the known names
    FormulaNoAxis,       // axis
    FormulaUnpaired,     // name, its frame count, the image's
    FormulaSizeMismatch, // the operand's width and height, the frame's

    FormulaTooLong, // limit
    FormulaNeedsName,
    FormulaNameTaken,  // name
    TooManyFormulas,   // limit
    OperandNotRead,    // its key
    StainsNeedColours, // channel count

    NoDevice,
    NoSuchDevice, // choice
    DeviceWrong,  // device name
    DeviceFailed, // device name
};

inline bool isAboutAPlaceInAFormula(ErrorCode code) {
    return code >= ErrorCode::FormulaUnexpected && code <= ErrorCode::FormulaSizeMismatch;
}

// The one exception that core throws. app turns it into translated text.
class Error : public std::exception {
public:
    // detail is a library's own, untranslated message. All text is UTF-8.
    explicit Error(ErrorCode code, std::vector<std::string> arguments = {}, std::string detail = {})
        : m_code(code), m_arguments(std::move(arguments)), m_detail(std::move(detail)) {}

    // Names the file at fault, unless one is named already.
    [[nodiscard]] Error inFile(std::string path) const {
        Error named = *this;
        if (named.m_file.empty())
            named.m_file = std::move(path);
        return named;
    }

    // Names the pixels that cannot be read because of it.
    [[nodiscard]] Error at(PixelRect place) const {
        Error placed = *this;
        placed.m_place = place;
        return placed;
    }

    // For pixels that only the automatic range needed.
    [[nodiscard]] Error inFindingTheRange() const {
        Error marked = *this;
        marked.m_isOfRange = true;
        return marked;
    }

    ErrorCode code() const { return m_code; }
    const std::vector<std::string>& arguments() const { return m_arguments; }
    const std::string& detail() const { return m_detail; }
    const std::string& file() const { return m_file; }
    const std::optional<PixelRect>& place() const { return m_place; }
    bool isOfRange() const { return m_isOfRange; }
    const char* what() const noexcept override { return m_detail.c_str(); }

private:
    ErrorCode m_code;
    std::vector<std::string> m_arguments;
    std::string m_detail;
    std::string m_file;
    std::optional<PixelRect> m_place;
    bool m_isOfRange = false;
};

} // namespace pixtally
