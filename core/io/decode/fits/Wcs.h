#pragma once

#include <QByteArray>

#include <map>
#include <string>

struct wcsprm;

namespace pixtally {

// What wcslib makes of some cards. It only ever gets cards that we have chosen and written ourselves, since it refuses
// a whole header for one axis that it does not understand, and trusts the counts in it.
class Wcs {
public:
    class Cards {
    public:
        explicit Cards(int axisCount) : m_axisCount(axisCount) {}

        // The first of a key counts.
        void add(const std::string& key, double value);
        void add(const std::string& key, const QString& text);
        bool isEmpty() const { return m_values.empty(); }

    private:
        friend Wcs;

        int m_axisCount;
        std::map<std::string, QByteArray> m_values;
    };

    explicit Wcs(const Cards& cards);
    Wcs(const Wcs&) = delete;
    Wcs& operator=(const Wcs&) = delete;
    ~Wcs();

    // Null if wcslib refuses the cards. Old spellings of units, projections and spectral axes are translated.
    wcsprm* get() const { return m_isValid ? m_systems : nullptr; }

private:
    int m_count = 0;
    wcsprm* m_systems = nullptr;
    bool m_isValid = false;
};

} // namespace pixtally
