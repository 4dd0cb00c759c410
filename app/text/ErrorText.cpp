#include "app/text/ErrorText.h"

#include "core/image/Placeholders.h"

#include <QCoreApplication>

namespace pixtally {
namespace {

class ErrorText {
    Q_DECLARE_TR_FUNCTIONS(ErrorText)

public:
    static QString pattern(ErrorCode code);
    static QString placeInFormula(const Error& error) {
        constexpr qsizetype longest = 200;
        QString formula = QString::fromStdString(error.arguments()[0]);
        if (formula.size() > longest)
            formula = formula.first(longest) + u'…';
        return tr("In \"%1\", at character %2:").arg(formula, QString::fromStdString(error.arguments()[1]));
    }
    static QString place(PixelRect rect) {
        return tr("The %3 x %4 pixels at x %1, y %2 cannot be read.")
            .arg(rect.x)
            .arg(rect.y)
            .arg(rect.width)
            .arg(rect.height);
    }
};

QString ErrorText::pattern(ErrorCode code) {
    switch (code) {
    case ErrorCode::Cancelled:
        return tr("Cancelled.");
    case ErrorCode::FileMissing:
        return tr("There is no such file. Check the name and the folder.");
    case ErrorCode::CannotRead:
        return tr("The file cannot be read. Check that it is a file and that you may read it.");
    case ErrorCode::CannotWrite:
        return tr("The file cannot be written. Choose a folder that exists, has room and that you may write to.");
    case ErrorCode::FileEmpty:
        return tr("The file is empty. Copy or export it again.");
    case ErrorCode::UnknownFormat:
        return tr("This is not an image format that Pixtally reads. Export it as TIFF or PNG. If it has no "
                  "header, give its layout with --raw or File > Open raw data.");
    case ErrorCode::FileDamaged:
        return tr("This %1 file is cut short or damaged. Copy or export it again.");
    case ErrorCode::UnsupportedVariant:
        return tr("Pixtally does not read this kind of %1 file. Export it as a plain TIFF.");
    case ErrorCode::SideTooLong:
        return tr("The image is %1 x %2 pixels, and the limit for a side is %3. Split it into parts.");
    case ErrorCode::NotEnoughMemory:
        return tr("The image needs %1 MB of memory, and %2 MB are available. Close other programs or split the image.");
    case ErrorCode::NoSuchFrame:
        return tr("There is no frame %1. Frames count from 0, and the file has %2.");
    case ErrorCode::NoSuchLevel:
        return tr("There is no level %1. Levels count from 0, and the image has %2.");
    case ErrorCode::NoSuchAxis:
        return tr("The image has no axis %1. Its axes are: %2.");
    case ErrorCode::NoSuchPlace:
        return tr("There is no %1=%2. In this image, %1 runs from 0 to %3.");
    case ErrorCode::NoSuchColumn:
        return tr("The table has no column \"%1\" that can be plotted so. Choose one of: %2.");
    case ErrorCode::LineOutsideImage:
        return tr("The line lies outside the image, which has %1 x %2 pixels.");
    case ErrorCode::NoSuchImage:
        return tr("There is no image \"%1\" in it. Choose one of: %2.");
    case ErrorCode::TooManyBlocks:
        return tr("The image is stored in blocks of %1 x %2 pixels, more than %3 of them. Save it with larger ones.");
    case ErrorCode::BlockTooLarge:
        return tr(
            "The image is stored in blocks of %1 x %2 pixels, each of more than %3 MB. Save it with smaller ones.");
    case ErrorCode::IsFolder:
        return tr("This is a folder. Choose a file in it, or open it as a stack (--stack).");
    case ErrorCode::OutOfMemory:
        return tr("There is not enough memory. Close other programs or split the image.");
    case ErrorCode::Unexpected:
        return tr("Something unexpected went wrong. Please report it.");
    case ErrorCode::NoImageInFile:
        return tr("This %1 file holds no image. Choose a file with pixel data.");
    case ErrorCode::FormatNotRead:
        return tr("Pixtally does not read %1 files. Export the image as TIFF.");
    case ErrorCode::FileChanged:
        return tr("The file has changed since it was opened. Open it again.");
    case ErrorCode::PictureTooLarge:
        return tr("The picture would have %1 x %2 pixels, but may have at most %3 million, and %4 on a side. Choose a "
                  "smaller scale or size.");
    case ErrorCode::CropOutsideImage:
        return tr("The part to draw lies outside the image, which has %1 x %2 pixels.");
    case ErrorCode::OutputIsInput:
        return tr("This file is an input, and would be lost. Choose another name.");
    case ErrorCode::TextGridOrList:
        return tr("The numbers form both a grid and an RGB sample list. Say which is meant, with --input-format grid "
                  "or --input-format rgb-list.");
    case ErrorCode::TextAmbiguousComma:
        return tr("Line %1: \"%2\" is ambiguous, as the marks in it may start decimals, group thousands or separate "
                  "values. Export with decimal points and without thousands separators.");
    case ErrorCode::TextAmbiguousLabels:
        return tr("Line %1 is ambiguous: it may be a row of values or a heading above numbered rows. Export the grid "
                  "without headings and row numbers, or complete the line.");
    case ErrorCode::TextNotANumber:
        return tr("Line %1: \"%2\" is not a number. Correct it, or write NaN for a missing value.");
    case ErrorCode::TextRagged:
        return tr("Line %1 has %2 values, but line %3 has %4. Make all rows equally long.");
    case ErrorCode::TextCountMismatch:
        return tr("The RGB sample list announces %1 values, but %2 follow. Correct the count, or use --input-format "
                  "grid if this is a grid.");
    case ErrorCode::TextBadCount:
        return tr("Line %1: an RGB sample list starts with the count of its values, a multiple of 3, not with \"%2\". "
                  "Correct it, or use --input-format grid if this is a grid.");
    case ErrorCode::TextBadSample:
        return tr("Line %1: \"%2\" is not a whole number from 0 to 255, as an RGB sample must be. Correct it, or use "
                  "--input-format grid if this is a grid.");
    case ErrorCode::MaskSizeMismatch:
        return tr("The mask is %1 x %2 pixels, but the image is %3 x %4. Use a mask of the image's size.");
    case ErrorCode::MaskFrameMismatch:
        return tr(
            "The mask has %1 frames, but the image has %2. Use a mask with one frame or with as many as the image.");
    case ErrorCode::MaskTooDetailed:
        return tr("These pixels are too scattered: their mask would take more than %1 MB. Choose a smaller region or a "
                  "coarser level, or use a threshold.");
    case ErrorCode::WandAreaTooLarge:
        return tr("The similar pixels reach more than %1 pixels from the click. Lower the tolerance, or measure a "
                  "coarser level.");
    case ErrorCode::IncompleteSet:
        return tr("Some slices of the set lack a channel, as these files are not there: %1. Restore them, or measure "
                  "the files one by one.");
    case ErrorCode::DumpDoesNotFit:
        return tr("Its %1 bytes of samples are no whole number of frames of %2 bytes. Check the size, the type and the "
                  "offset, or whether the file is cut short.");
    case ErrorCode::NoImageInFolder:
        return tr("No image was found directly in this folder. Name the files or their own folder.");
    case ErrorCode::NotALabelImage:
        return tr("This is not a label image. Use an image with one channel of whole numbers.");
    case ErrorCode::LabelsNotWhole:
        return tr("This is not a label image: it has the value %1 at x %2, y %3, and labels are whole numbers. If it "
                  "was resized, do that without interpolation.");
    case ErrorCode::TooManyObjects:
        return tr("There are more than %1 objects, or their outlines have more than %2 steps. If they are specks of "
                  "noise, move the threshold or smooth the image with a filter; otherwise measure a region at a time.");
    case ErrorCode::ObjectTableTooLarge:
        return tr("The table of %1 objects needs %2 MB of memory, and %3 MB are available. Set a least size, or "
                  "measure fewer channels or a region at a time.");
    case ErrorCode::ObjectTooLargeToSplit:
        return tr("An object of %1 x %2 pixels is too large to split: the limit is %3 pixels. Check the threshold, or "
                  "measure a coarser level.");
    case ErrorCode::ObjectColumnsDiffer:
        return tr(
            "It has the channels %1, but what was measured before it has %2. Measure it apart, or define channels "
            "of the same names.");
    case ErrorCode::RoiDamaged:
        return tr("This is not an ImageJ ROI or ROI set, or it is damaged. Save it from ImageJ again.");
    case ErrorCode::RoiWithoutArea:
        return tr("The file holds only lines and points, which have no area. Use an area selection.");
    case ErrorCode::NotARegionFile:
        return tr("This is not an ImageJ ROI or ROI set, GeoJSON or a DS9 region file.");
    case ErrorCode::NoAreaInFile:
        return tr("The file holds no circle, ellipse, box, annulus or polygon.");
    case ErrorCode::RegionFileTooLarge:
        return tr("A text file of regions may have at most %1 MB. Split it, or use a label image.");
    case ErrorCode::GeoJsonDamaged:
        return tr("This is not GeoJSON, or it is damaged. Export it again.");
    case ErrorCode::GeoJsonOnMap:
        return tr("The file has map coordinates, as its \"crs\" says. Export it in pixels of the image.");
    case ErrorCode::Ds9Damaged:
        return tr("Line %1 is not a DS9 region: \"%2\". Correct it, or save the file from DS9 again.");
    case ErrorCode::Ds9UnknownSystem:
        return tr("Line %1 asks for the coordinates \"%2\", which Pixtally does not read. Save the regions in image "
                  "coordinates.");
    case ErrorCode::Ds9OnlyExcludes:
        return tr("No shape comes before the excluded ones, so there is nothing to cut them from. Put one first.");
    case ErrorCode::RegionsNeedSky:
        return tr("The regions of \"%1\" lie on the sky, but the image has no equatorial, galactic or ecliptic "
                  "coordinates that Pixtally knows. Save them in image coordinates.");
    case ErrorCode::NoRegionToWrite:
        return tr("The file was not written, as no region holds a pixel of this frame.");
    case ErrorCode::OutlinesTooDetailed:
        return tr("The regions are too detailed to be written as outlines. Write a label image.");
    case ErrorCode::ProjectDamaged:
        return tr("This is not a Pixtally project, or it is damaged. The file was left as it is; try a backup.");
    case ErrorCode::ProjectTooNew:
        return tr("The project has format version %1, and this Pixtally reads up to version %2. Update Pixtally.");
    case ErrorCode::ProjectImageSize:
        return tr(
            "The project was made for an image of %1 x %2 pixels, but this one has %3 x %4. Say which image is meant.");
    case ErrorCode::NoSuchChannel:
        return tr("There is no channel \"%1\". Choose one of: %2.");
    case ErrorCode::NoThresholdChannel:
        return tr(
            "The threshold is set on the channel \"%1\", which is not there. Remove it, or set it on one of: %2.");
    case ErrorCode::BadBinCount:
        return tr("The bin count must be a whole number from 1 to %1.");
    case ErrorCode::BadRange:
        return tr("A range needs two finite numbers, the lower one first.");
    case ErrorCode::BayerNeedsOneChannel:
        return tr("A Bayer split needs a raw mosaic with one channel, but the image has %1. Turn the split off.");
    case ErrorCode::NoBayerPattern:
        return tr("The file does not declare a Bayer pattern. Choose one of RGGB, BGGR, GRBG and GBRG.");
    case ErrorCode::FilterUnknown:
        return tr(
            "\"%1\" is not a filter. Use gaussian:SIGMA, box:SIZE, laplacian, sobel-x, sobel-y or a grid of weights.");
    case ErrorCode::FilterBadParameter:
        return tr(
            "\"%1\" is out of range. A Gaussian takes a sigma above 0 and up to 64, a box an odd size up to 513.");
    case ErrorCode::FilterBadWeight:
        return tr("The weight \"%1\" is not a finite number. Write weights as in 1,0.5,1;1,0,1;1,0.5,1.");
    case ErrorCode::FilterRagged:
        return tr("Row %1 of the weights has %2 values, but the first row has %3. Make all rows equally long.");
    case ErrorCode::FilterBadSize:
        return tr(
            "The weights form a grid of %1 x %2. Both sides must be odd and at most %3, so that it has a centre.");
    case ErrorCode::FilterLargerThanFrame:
        return tr("The filter is larger than the image, so a valid border leaves no pixel. Choose another border.");
    case ErrorCode::FramesDiffer:
        return tr("Frame %1 has other channels or another sample type than the first. Measure the frames one by one.");
    case ErrorCode::NoHyperstack:
        return tr("Frame %1 differs from the first in size, pixel size or channels, so they cannot form one ImageJ "
                  "stack. Write the frames one by one.");
    case ErrorCode::RangeCountMismatch:
        return tr("There are %1 ranges for %2 channels. Give one for each, or one for all.");
    case ErrorCode::PairNeedsTwoChannels:
        return tr("A pair is two different channels, but there are %1. Choose two.");
    case ErrorCode::TooManyJointBins:
        return tr("A joint histogram has at most %1 bins for each channel.");
    case ErrorCode::FormulaUnexpected:
        return tr("\"%3\" cannot stand here.");
    case ErrorCode::FormulaEndsEarly:
        return tr("A value or a closing bracket is missing.");
    case ErrorCode::FormulaUnknownFunction:
        return tr("There is no function \"%3\" here. The nearest are: %4.");
    case ErrorCode::FormulaArguments:
        return tr("Write this as %3.");
    case ErrorCode::FormulaTooDeep:
        return tr("It is nested more than %3 deep. Define a part of it first.");
    case ErrorCode::FormulaTooLarge:
        return tr("With the channels that it uses, it has too many steps, images or filters. Write a part of it to a "
                  "file, and use that as an input.");
    case ErrorCode::FormulaCycle:
        return tr(
            "\"%3\" is this formula or a later one, which would make a cycle. A formula can use earlier ones only.");
    case ErrorCode::FormulaUnknownName:
        return tr("There is no \"%3\". The nearest names are: %4.");
    case ErrorCode::FormulaNoInput:
        return tr("\"%3\" is no input, so no dot can follow it. Put a name that has a dot in braces.");
    case ErrorCode::FormulaNoFrame:
        return tr("There is no frame %3. Frames count from 0, and there are %4.");
    case ErrorCode::FormulaNoNeighbour:
        return tr("Frame %3 has no such neighbour.");
    case ErrorCode::FormulaNoExtension:
        return tr("There is no FITS extension \"%3\". The file has: %4.");
    case ErrorCode::FormulaNoAxis:
        return tr("The stack has no axis %3. Use its other axis, or frames.");
    case ErrorCode::FormulaUnpaired:
        return tr("The input \"%3\" has %4 frames, which cannot be paired with %5. Choose one, as in %3[0], or combine "
                  "them, as in mean_over(%3, frames).");
    case ErrorCode::FormulaSizeMismatch:
        return tr("This has %3 x %4 pixels, but the image has %5 x %6. They must have the same size.");
    case ErrorCode::FormulaTooLong:
        return tr("A formula has at most %1 bytes. Define a part of it first.");
    case ErrorCode::FormulaNeedsName:
        return tr("A name is missing. Write NAME = FORMULA, as in ratio = c0 / c1.");
    case ErrorCode::FormulaNameTaken:
        return tr("The name \"%1\" is taken. Choose another.");
    case ErrorCode::TooManyFormulas:
        return tr("There can be at most %1 formulas.");
    case ErrorCode::OperandNotRead:
        return tr("%1 has not been read.");
    case ErrorCode::StainsNeedColours:
        return tr("Stains need red, green and blue, but the number of channels is %1.");
    case ErrorCode::NoDevice:
        return tr("No OpenCL device was found. Install your graphics card's OpenCL driver, or PoCL (the package "
                  "pocl-opencl-icd).");
    case ErrorCode::NoSuchDevice:
        return tr("There is no OpenCL device \"%1\". \"pixtally devices\" lists the ones there are.");
    case ErrorCode::DeviceWrong:
        return tr("The OpenCL device \"%1\" gives wrong answers in a check. Choose another device or update its "
                  "driver.");
    case ErrorCode::DeviceFailed:
        return tr("The OpenCL device \"%1\" failed. Choose another device or update its driver.");
    }
    return {};
}

} // namespace

QString causeText(const Error& error) {
    QString text = QString::fromStdString(filledIn(ErrorText::pattern(error.code()).toStdString(), error.arguments()));
    if (error.code() == ErrorCode::FormulaUnexpected && error.arguments().back() == "**")
        text += u' ' + ErrorText::tr("Write a power with ^, as in a^2.");
    return text;
}

QString errorText(const Error& error) {
    QString text = causeText(error);
    if (isAboutAPlaceInAFormula(error.code()))
        text.prepend(ErrorText::placeInFormula(error) + u' ');
    if (const std::optional<PixelRect>& place = error.place())
        text.prepend(ErrorText::place(*place) + u' ');
    if (!error.file().empty())
        text = QStringLiteral("\"%1\": %2").arg(QString::fromStdString(error.file()), text);
    if (!error.detail().empty())
        text += QStringLiteral(" (%1)").arg(QString::fromStdString(error.detail()).trimmed());
    if (error.isOfRange())
        text +=
            u' ' + ErrorText::tr("An automatic range needs every pixel. Give a range to measure the intact regions.");
    return text;
}

QString failureText(const QString& region, const Error& error) {
    return QCoreApplication::translate("ErrorText", "The region \"%1\" is not measured.").arg(region) + u' ' +
           errorText(error);
}

} // namespace pixtally
