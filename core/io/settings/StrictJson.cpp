#include "core/io/settings/StrictJson.h"

#include <cmath>

namespace pixtally {

QJsonValue toJsonNumber(double value) {
    return std::isfinite(value) ? QJsonValue(value) : QJsonValue(QString::number(value));
}

QJsonArray toJsonNumbers(const std::vector<double>& values) {
    QJsonArray array;
    for (const double value : values)
        array.append(toJsonNumber(value));
    return array;
}

void StrictJson::refuse() const {
    throw Error(ErrorCode::ProjectDamaged, {}, std::string("bad value of ") + m_key);
}

void StrictJson::require(bool condition) const {
    if (!condition)
        refuse();
}

QJsonObject StrictJson::object() const {
    require(m_value.isObject());
    return m_value.toObject();
}

std::vector<StrictJson> StrictJson::items() const {
    require(m_value.isArray());
    std::vector<StrictJson> items;
    const QJsonArray array = m_value.toArray();
    items.reserve(array.size());
    for (const auto& item : array)
        items.emplace_back(item, m_key);
    return items;
}

std::vector<StrictJson> StrictJson::items(std::size_t count) const {
    std::vector<StrictJson> all = items();
    require(all.size() == count);
    return all;
}

QString StrictJson::text() const {
    require(m_value.isString());
    return m_value.toString();
}

bool StrictJson::flag() const {
    require(m_value.isBool());
    return m_value.toBool();
}

int StrictJson::whole(int lowest, int highest) const {
    const double value = finite();
    require(value >= lowest && value <= highest && value == std::trunc(value));
    return static_cast<int>(value);
}

double StrictJson::number() const {
    return isText("nan") || isText("inf") || isText("-inf") ? text().toDouble() : finite();
}

double StrictJson::finite() const {
    require(m_value.isDouble() && std::isfinite(m_value.toDouble()));
    return m_value.toDouble();
}

} // namespace pixtally
