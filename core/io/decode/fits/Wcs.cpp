#include "core/io/decode/fits/Wcs.h"

#include "core/io/decode/fits/FitsHeader.h"

#include <wcs.h>
#include <wcsfix.h>
#include <wcshdr.h>

namespace pixtally {

void Wcs::Cards::add(const std::string& key, double value) {
    m_values.emplace(key, QByteArray::number(value, 'G', 17));
}

void Wcs::Cards::add(const std::string& key, const QString& text) {
    constexpr qsizetype longestText = 24;
    const auto isPlain = [](QChar letter) { return letter >= u' ' && letter <= u'~' && letter != u'\''; };
    const bool isUsable = text.size() <= longestText && std::ranges::all_of(text, isPlain);
    // Padded as the standard has it: wcslib does not see the sign of a plate's declination in '-'.
    m_values.emplace(key, '\'' + (isUsable ? text.toLatin1() : QByteArray("?")).leftJustified(8) + '\'');
}

Wcs::Wcs(const Cards& cards) {
    QByteArray header =
        ("NAXIS   = " + QByteArray::number(cards.m_axisCount).rightJustified(20)).leftJustified(fitsCardBytes);
    for (const auto& [key, value] : cards.m_values)
        header += (QByteArray::fromStdString(key).leftJustified(8) + "= " + value).leftJustified(fitsCardBytes);
    const int cardCount = static_cast<int>(header.size() / fitsCardBytes);
    int rejected = 0;
    if (wcspih(header.data(), cardCount, WCSHDR_all, 0, &rejected, &m_count, &m_systems) != 0 || m_count < 1 ||
        m_systems->naxis != cards.m_axisCount)
        return;
    unitfix(0, m_systems);
    for (const auto fix : {spcfix, celfix}) {
        fix(m_systems);
        // The matrix is singular, and wcslib would lose its copy with each further try.
        if (m_systems->lin.piximg != nullptr && m_systems->lin.flag == 0)
            return;
    }
    m_isValid = wcsset(m_systems) == 0;
}

Wcs::~Wcs() {
    wcsvfree(&m_count, &m_systems);
}

} // namespace pixtally
