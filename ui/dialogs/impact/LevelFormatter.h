#pragma once

#include "generator/validation/Problems.h"
#include "ui/document/Job.h"
#include "ui/graphics/render/BoardScene.h"

#include <QCoreApplication>

namespace runegrid::inline ui {

/// Formats level text consistently for all views of the Campaign workspace.
class LevelFormatter {
    Q_DECLARE_TR_FUNCTIONS(LevelFormatter)

public:
    /// Returns text such as "1 level" or "2,000 levels".
    static QString formatLevelCount(qsizetype count);
    /// Returns text such as "12 · Cycles II".
    static QString formatHeading(const NumberedLevel& level);
    /// Returns text such as "C4 · 6 clues · 45 s".
    static QString formatStatistics(const Level& level);
    /// For example, "25 levels · 41 min".
    static QString formatChapterSummary(std::span<const NumberedLevel> levels);
    static QString formatStatus(const ProjectLevel& entry);
    static QString getProblemName(ProblemKind kind);
};

} // namespace runegrid::inline ui
