#pragma once

#include "core/stats/ProfileSettings.h"

#include <array>
#include <span>
#include <vector>

namespace pixtally {

// An unweighted least-squares curve through points.
class Fit {
public:
    enum class Outcome : std::uint8_t { Converged, TooFewPoints, NotConverged };

    struct Parameter {
        const char* name;
        double value;
        double error; // Standard, from the residual variance over n - p.
    };

    // The points are finite.
    Fit(FitModel model, std::span<const double> x, std::span<const double> y);

    // One more than the model has parameters, which leaves something to estimate their errors from.
    static int leastPoints(FitModel model);

    FitModel model() const { return m_model; }
    Outcome outcome() const { return m_outcome; }
    std::size_t pointCount() const { return m_pointCount; }

    // The rest holds only if it has converged. The model's own parameters come first, and then any that follows.
    const std::vector<Parameter>& parameters() const { return m_parameters; }
    // NaN where all points are equally high.
    double r2() const { return m_r2; }
    double at(double x) const;

private:
    using Values = std::array<double, 4>;

    // The fit works on points that run from 0 to 1 both ways, so that it does not depend on their units.
    struct Span {
        double low = 0;
        double length = 1;
    };

    std::vector<Parameter> inOwnUnits(const Values& scaled) const;

    FitModel m_model;
    std::size_t m_pointCount;
    Outcome m_outcome = Outcome::TooFewPoints;
    Span m_x;
    Span m_y;
    Values m_scaled{};
    std::vector<Parameter> m_parameters;
    double m_r2 = 0;
};

} // namespace pixtally
