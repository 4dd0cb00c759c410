#pragma once

#include "core/io/report/Figures.h"

#include <QCoreApplication>

namespace pixtally {

struct TitledFigure {
    Figure figure;
    QString title;
    QString explanation;
    bool isLate = false; // Left out of live results for wide sample types.
};

// The figures as the window names them, the most used first.
class FigureTitles {
    Q_DECLARE_TR_FUNCTIONS(pixtally::FigureTitles)

public:
    static std::vector<TitledFigure> of(const FigureChoice& choice, const std::optional<PixelSize>& pixelSize);
};

} // namespace pixtally
