#pragma once

#include "app/plots/Plotter.h"
#include "app/shell/Actions.h"
#include "app/widgets/NumberField.h"
#include "app/widgets/RangeFields.h"

#include <QComboBox>

namespace pixtally {

// The rows above the plot, which choose its table, its columns and its fit.
class PlotControls : public QWidget {
    Q_OBJECT

public:
    PlotControls(Workspace& work, Plotter& plotter, const Actions& actions, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    using Item = std::pair<QString, QString>; // What is shown, and what it stands for.
    using Choose = std::function<void(PlotSettings&, const std::string&)>;

    QComboBox* makeChoice(const char* name, const QString& tip, const Choose& choose);
    void changePlot(const std::function<void(PlotSettings&)>& change);
    void chooseSource(int index);
    QString setPlace(const QString& text);
    QString setWidth(std::optional<double> width);
    QString setBaseline(std::optional<double> count);
    void refresh();
    void showSource();
    void showColumns(const PlotSettings& plot);

    Workspace& m_work;
    Plotter& m_plotter;
    const Actions& m_actions;
    QComboBox* m_source;
    CheckedField* m_place;
    QWidget* m_lineFields;
    NumberField* m_width;
    QComboBox* m_y;
    QComboBox* m_x;
    QComboBox* m_channel;
    QComboBox* m_series;
    QComboBox* m_band;
    QComboBox* m_fit;
    NumberField* m_baseline;
    RangeFields* m_fitRange;
};

} // namespace pixtally
