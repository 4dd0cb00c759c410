#pragma once

#include "core/io/decode/Decoder.h"

// A plate, a store or a file that holds several images.
namespace pixtally {

// Which of the names the choice means: a name is tried first, then a number. Throws ErrorCode::NoSuchImage.
std::size_t chosenImage(const std::vector<std::string>& names, const std::string& choice);

// An image without a name gets its number. A repeated one is numbered, as a channel's is.
std::vector<std::string> distinctImageNames(std::vector<std::string> names);

// Converted slides keep their thumbnail and their label as further images, under such names.
bool namesSidePicture(const QString& name);

// The axes of several images' frames, one image after another.
std::vector<StackAxis> joinedAxes(const std::vector<std::vector<StackAxis>>& images);

// One run of frames, with these as its imageNames().
std::unique_ptr<Decoder> joinImages(std::vector<std::string> names, std::vector<std::unique_ptr<Decoder>> images);

// The chosen image, or else all of them as one run of frames. open is called now, for those alone.
std::unique_ptr<Decoder> openImageList(std::vector<std::string> names, const std::optional<std::string>& choice,
                                       const std::function<std::unique_ptr<Decoder>(std::size_t)>& open);

} // namespace pixtally
