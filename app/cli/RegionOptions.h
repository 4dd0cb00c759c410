#pragma once

#include "app/cli/Arguments.h"
#include "core/image/Progress.h"
#include "core/mask/Region.h"

namespace pixtally::cli {

// The options that add, name and invert regions.
class RegionOptions {
    Q_DECLARE_TR_FUNCTIONS(RegionOptions)

public:
    // Opens no file. Throws UsageError.
    explicit RegionOptions(const Arguments& arguments);

    bool isEmpty() const { return m_entries.empty(); }
    // In the order given. Throws Error for a file that fails.
    std::vector<Region> load(const QString& image, Notices& notices, const Progress& progress) const;
    // Whether a path holds {stem} or {dir}.
    bool dependOnImage() const;

    static RegionId idOf(const std::vector<Region>& regions, const QString& name);

private:
    struct Entry {
        GivenOption option;
        std::optional<Shape> shape;
        std::optional<QString> name;
        bool inverted = false;
    };

    static std::optional<Shape> shapeOf(const GivenOption& option);
    static Shape annulusOf(const GivenOption& option);
    void changeForm(const GivenOption& option);
    static std::vector<Region> regionsOf(const Entry& entry, const QString& image, Notices& notices,
                                         const Progress& progress);

    std::vector<Entry> m_entries;
};

} // namespace pixtally::cli
