#include "core/fitting/Fit.h"

#include <gsl/gsl_errno.h>
#include <gsl/gsl_fit.h>
#include <gsl/gsl_multifit_nlinear.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <numbers>
#include <numeric>

namespace pixtally {
namespace {

// Each curve is an offset plus a height times a shape. The shape has a rate, or a centre and a sigma.
using Curve = std::array<double, 4>;

// The derivatives by each parameter. The second is the shape itself.
Curve gradientAt(FitModel model, const Curve& curve, double x) {
    if (model == FitModel::Line)
        return {1, x};
    if (model == FitModel::Exponential) {
        const double shape = std::exp(-curve[2] * x);
        return {1, shape, -x * curve[1] * shape};
    }
    const double sigmas = (x - curve[2]) / curve[3];
    const double shape = std::exp(-sigmas * sigmas / 2);
    const double slope = curve[1] * shape * sigmas / curve[3];
    return {1, shape, slope, slope * sigmas};
}

struct Points {
    FitModel model;
    std::vector<double> x;
    std::vector<double> y;

    std::size_t parameterCount() const { return Fit::leastPoints(model) - 1; }
    Curve curveIn(const gsl_vector* values) const {
        Curve curve{};
        for (std::size_t index = 0; index < values->size; ++index)
            curve[index] = gsl_vector_get(values, index);
        return curve;
    }
};

std::vector<Curve> shapesToTry(const Points& points) {
    std::vector<Curve> shapes;
    if (points.model == FitModel::Line)
        return {Curve{}};
    if (points.model == FitModel::Exponential) {
        for (int power = -2; power <= 9; ++power)
            shapes.insert(shapes.end(), {{0, 0, std::exp2(power)}, {0, 0, -std::exp2(std::min(power, 6))}});
        return shapes;
    }
    const auto [lowest, highest] = std::ranges::minmax_element(points.y);
    for (const auto extreme : {highest, lowest}) {
        for (int power = 1; std::exp2(power - 2) <= static_cast<double>(points.x.size()); ++power)
            shapes.push_back({0, 0, points.x[extreme - points.y.begin()], std::exp2(-power)});
    }
    for (int eighths = 0; eighths <= 8; ++eighths)
        shapes.insert(shapes.end(), {{0, 0, eighths / 8.0, 0.06}, {0, 0, eighths / 8.0, 0.2}});
    return shapes;
}

// For a given shape, the best offset and height need no search. A broad peak at one end looks much like a dip at the
// other, so there is a guess for each sign of the height.
std::map<bool, Curve> firstGuesses(const Points& points) {
    std::map<bool, Curve> best;
    std::map<bool, double> least{{false, HUGE_VAL}, {true, HUGE_VAL}};
    std::vector<double> shape(points.x.size());
    for (Curve curve : shapesToTry(points)) {
        std::ranges::transform(points.x, shape.begin(),
                               [&](double x) { return gradientAt(points.model, curve, x)[1]; });
        std::array<double, 3> covariance{};
        double squares = 0;
        gsl_fit_linear(shape.data(), 1, points.y.data(), 1, shape.size(), &curve.at(0), &curve.at(1), &covariance.at(0),
                       &covariance.at(1), &covariance.at(2), &squares);
        if (const bool isDip = points.model == FitModel::Gaussian && curve[1] < 0; squares < least[isDip]) {
            least[isDip] = squares;
            best[isDip] = curve;
        }
    }
    return best;
}

int fillResiduals(const gsl_vector* values, void* data, gsl_vector* residuals) {
    const auto& points = *static_cast<const Points*>(data);
    const Curve curve = points.curveIn(values);
    for (std::size_t row = 0; row < points.x.size(); ++row) {
        const double residual = curve[0] + curve[1] * gradientAt(points.model, curve, points.x[row])[1] - points.y[row];
        gsl_vector_set(residuals, row, std::isfinite(residual) ? residual : 1e100); // Such a step is then refused.
    }
    return GSL_SUCCESS;
}

int fillJacobian(const gsl_vector* values, void* data, gsl_matrix* jacobian) {
    const auto& points = *static_cast<const Points*>(data);
    const Curve curve = points.curveIn(values);
    for (std::size_t row = 0; row < points.x.size(); ++row)
        std::copy_n(gradientAt(points.model, curve, points.x[row]).begin(), values->size,
                    gsl_matrix_ptr(jacobian, row, 0));
    return GSL_SUCCESS;
}

struct Solution {
    Curve curve;
    bool hasConverged = false;
    double squares = 0;                  // Of the residuals.
    std::array<double, 16> covariance{}; // For a residual variance of 1, in rows as long as there are parameters.
};

Solution leastSquares(Points& points, const Curve& guess) {
    [[maybe_unused]] static gsl_error_handler_t* const aborting = gsl_set_error_handler_off();
    const std::size_t count = points.parameterCount();
    const gsl_multifit_nlinear_parameters usual = gsl_multifit_nlinear_default_parameters();
    const std::unique_ptr<gsl_multifit_nlinear_workspace, decltype(&gsl_multifit_nlinear_free)> work(
        gsl_multifit_nlinear_alloc(gsl_multifit_nlinear_trust, &usual, points.x.size(), count),
        gsl_multifit_nlinear_free);
    if (!work)
        throw std::bad_alloc();
    Solution solution{guess};
    gsl_multifit_nlinear_fdf problem{fillResiduals, fillJacobian, nullptr, points.x.size(), count, &points};
    const gsl_vector_view start = gsl_vector_view_array(solution.curve.data(), count);
    gsl_multifit_nlinear_init(&start.vector, &problem, work.get());
    int reason = 0;
    const int status = gsl_multifit_nlinear_driver(200, 1e-11, 1e-14, 0, nullptr, nullptr, &reason, work.get());
    // A guess that cannot be bettered is a solution too. Parameters that the points cannot tell apart are none.
    double conditioning = 0;
    gsl_multifit_nlinear_rcond(&conditioning, work.get());
    solution.hasConverged = (status == GSL_SUCCESS || reason == GSL_ENOPROG) && conditioning > 1e-10;
    solution.curve = points.curveIn(gsl_multifit_nlinear_position(work.get()));
    const double* residuals = gsl_multifit_nlinear_residual(work.get())->data;
    solution.squares = std::inner_product(residuals, residuals + points.x.size(), residuals, 0.0);
    gsl_matrix_view covariance = gsl_matrix_view_array(solution.covariance.data(), count, count);
    gsl_multifit_nlinear_covar(gsl_multifit_nlinear_jac(work.get()), 0, &covariance.matrix);
    return solution;
}

} // namespace

int Fit::leastPoints(FitModel model) {
    return model == FitModel::Line ? 3 : model == FitModel::Exponential ? 4 : 5;
}

Fit::Fit(FitModel model, std::span<const double> x, std::span<const double> y)
    : m_model(model), m_pointCount(x.size()) {
    if (std::ssize(x) < leastPoints(model))
        return;
    m_outcome = Outcome::NotConverged;
    const auto scaled = [](std::span<const double> values, Span& span) {
        const auto [low, high] = std::ranges::minmax(values);
        span = {low, high > low ? high - low : 1};
        std::vector<double> shares(values.size());
        std::ranges::transform(values, shares.begin(), [&](double value) { return (value - span.low) / span.length; });
        return shares;
    };
    Points points{model, scaled(x, m_x), scaled(y, m_y)};
    std::optional<Solution> solution;
    for (const auto& [isDip, guess] : firstGuesses(points)) {
        if (const Solution found = leastSquares(points, guess); !solution || found.squares < solution->squares)
            solution = found;
    }
    if (!solution || !solution->hasConverged)
        return;
    m_scaled = solution->curve;
    m_parameters = inOwnUnits(m_scaled);

    // The errors are carried over to the points' own units by how each parameter there depends on those here.
    const std::size_t count = points.parameterCount();
    std::vector<Values> slopes(m_parameters.size());
    for (std::size_t by = 0; by < count; ++by) {
        const double step = 1e-6 * (by < 2 ? std::max(std::abs(m_scaled[by]), 1.0) : std::abs(m_scaled[count - 1]));
        Values above = m_scaled;
        Values below = m_scaled;
        above[by] += step;
        below[by] -= step;
        for (std::size_t index = 0; index < slopes.size(); ++index)
            slopes[index][by] = (inOwnUnits(above)[index].value - inOwnUnits(below)[index].value) / (2 * step);
    }
    for (std::size_t index = 0; index < slopes.size(); ++index) {
        double variance = 0;
        for (std::size_t cell = 0; cell < count * count; ++cell)
            variance += slopes[index][cell / count] * solution->covariance[cell] * slopes[index][cell % count];
        m_parameters[index].error = std::sqrt(variance * solution->squares / static_cast<double>(x.size() - count));
    }

    const double mean = std::reduce(points.y.begin(), points.y.end()) / static_cast<double>(y.size());
    double total = 0;
    for (const double value : points.y)
        total += (value - mean) * (value - mean);
    m_r2 = total > 0 ? 1 - solution->squares / total : NAN;
    m_outcome = Outcome::Converged;
}

std::vector<Fit::Parameter> Fit::inOwnUnits(const Values& scaled) const {
    const double offset = m_y.low + m_y.length * scaled[0];
    const double height = m_y.length * scaled[1];
    if (m_model == FitModel::Line)
        return {{"intercept", offset - height / m_x.length * m_x.low}, {"slope", height / m_x.length}};
    if (m_model == FitModel::Exponential) {
        const double tau = m_x.length / scaled[2];
        return {{"offset", offset},
                {"height", height * std::exp(m_x.low / tau)},
                {"tau", tau},
                {"half_time", tau * std::numbers::ln2}};
    }
    const double sigma = m_x.length * std::abs(scaled[3]);
    return {{"offset", offset},
            {"height", height},
            {"centre", m_x.low + m_x.length * scaled[2]},
            {"sigma", sigma},
            {"fwhm", sigma * std::sqrt(8 * std::numbers::ln2)}};
}

double Fit::at(double x) const {
    const double shape = gradientAt(m_model, m_scaled, (x - m_x.low) / m_x.length)[1];
    return m_y.low + m_y.length * (m_scaled[0] + m_scaled[1] * shape);
}

} // namespace pixtally
