#include "ui/workspaces/explore/SweepExporter.h"

#include "generator/statistics/SweepReport.h"
#include "model/io/Files.h"
#include "ui/document/Navigator.h"

namespace runegrid::inline ui {

void SweepExporter::exportStatistics(std::vector<SeedSweep> sweeps)
{
    saveToFile("figures.csv", tr("CSV tables (*.csv)"),
               [sweeps = std::move(sweeps)](OutputFile& file) { file.write(formatStatisticsCsv(sweeps)); });
}

void SweepExporter::exportSeeds(std::vector<SeedSweep> sweeps)
{
    saveToFile("seeds.csv", tr("CSV tables (*.csv)"), [sweeps = std::move(sweeps)](OutputFile& file) {
        writeSeedsCsv(sweeps, [&](std::string_view rows) { return file.write(rows); });
    });
}

void SweepExporter::exportPlots(std::vector<Plot> plots, const QString& caption, PlotImageFormat format)
{
    const bool isPng = format == PlotImageFormat::Png;
    saveToFile(isPng ? "plots.png" : "plots.svg",
               isPng ? tr("PNG images (*.png)") : tr("SVG drawings (*.svg)"),
               [plots = std::move(plots), caption, format](OutputFile& file) {
                   file.write(renderPlotImage(plots, format, caption).toStdString());
               });
}

void SweepExporter::saveToFile(const QString& suggestedName, const QString& filter,
                               std::function<void(OutputFile&)> write)
{
    const QString path = m_navigator.prompts().getSaveFilePath(tr("Export"), suggestedName, filter);
    if (path.isEmpty())
        return;
    // Each export has its own Job, so that a later export does not cancel this one.
    auto* job = new Job(this);
    job->start(
        [path, write = std::move(write)](const JobContext&) -> Result<> {
            Result<OutputFile> file = OutputFile::open(path);
            if (!file)
                return file.error();
            write(*file);
            return file->commit();
        },
        [this, job, path](const Result<>& saved) {
            job->deleteLater();
            if (saved)
                m_navigator.showStatus(tr("Exported %1").arg(path));
            else
                m_navigator.prompts().showError(tr("Cannot export"), saved.error());
        });
}

} // namespace runegrid::inline ui
