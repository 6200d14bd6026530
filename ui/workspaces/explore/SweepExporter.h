#pragma once

#include "generator/statistics/SeedSweep.h"
#include "model/io/Files.h"
#include "ui/document/Job.h"
#include "ui/graphics/render/PlotPainter.h"

namespace runegrid::inline ui {

class Navigator;

/// Prompts for an output path, and writes statistics or plots to it on a worker thread.
class SweepExporter : public QObject {
    Q_OBJECT

public:
    explicit SweepExporter(Navigator& navigator) : m_navigator(navigator) {}

    void exportStatistics(std::vector<SeedSweep> sweeps);
    void exportSeeds(std::vector<SeedSweep> sweeps);
    void exportPlots(std::vector<Plot> plots, const QString& caption, PlotImageFormat format);

private:
    void saveToFile(const QString& suggestedName, const QString& filter,
                    std::function<void(OutputFile&)> write);

    Navigator& m_navigator;
};

} // namespace runegrid::inline ui
