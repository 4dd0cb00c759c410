#pragma once

#include "core/image/Error.h"
#include "core/io/settings/Spelling.h"

#include <QJsonArray>
#include <QJsonObject>

namespace pixtally {

// JSON has no NaN or infinities, so they become "nan", "inf" and "-inf".
QJsonValue toJsonNumber(double value);
QJsonArray toJsonNumbers(const std::vector<double>& values);

// A value in a project's JSON. Whatever is not as asked for throws ErrorCode::ProjectDamaged with the value's key.
class StrictJson {
public:
    StrictJson(QJsonValue value, const char* key) : m_value(std::move(value)), m_key(key) {}

    StrictJson operator[](const char* key) const { return {object().value(QLatin1String(key)), key}; }
    bool has(const char* key) const { return object().contains(QLatin1String(key)); }
    bool isNull() const { return m_value.isNull(); }
    bool isNumber() const { return m_value.isDouble(); }
    bool isText(const char* text) const { return m_value == QLatin1String(text); }

    QJsonObject object() const;
    std::vector<StrictJson> items() const;
    // Exactly count of them.
    std::vector<StrictJson> items(std::size_t count) const;
    QString text() const;
    bool flag() const;
    int whole(int lowest, int highest) const;
    double number() const;
    double finite() const;

    template <typename Enum, std::size_t Count>
    Enum word(const Spelling<Enum, Count>& spelling) const {
        if (const std::optional<Enum> found = spelling.find(text()))
            return *found;
        refuse();
    }

    void require(bool condition) const;
    [[noreturn]] void refuse() const;

private:
    QJsonValue m_value;
    const char* m_key;
};

} // namespace pixtally
