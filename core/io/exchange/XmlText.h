#pragma once

#include <QString>

namespace pixtally {

// XML cannot hold most control characters, even as entities. Each becomes the replacement character.
inline QString withXmlCharactersOnly(QString text) {
    for (QChar& character : text) {
        const bool isControl = character < u' ' && character != u'\t' && character != u'\n' && character != u'\r';
        if (isControl || character.unicode() >= 0xfffe)
            character = QChar::ReplacementCharacter;
    }
    return text;
}

} // namespace pixtally
