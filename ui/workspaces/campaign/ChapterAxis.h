#pragma once

#include "model/project/Project.h"

namespace runegrid::inline ui {

/// Maps the slots of one chapter to the level numbers at which they are plotted. The two differ by more than
/// a constant once levels have been inserted or deleted.
class ChapterAxis {
public:
    /// Returns the axes of the chapters that have levels, or of every chapter if `project` has no levels.
    static std::vector<ChapterAxis> makeAxes(const Project& project);

    int toNumber(int slot) const;
    int toSlot(int number) const;

    int chapterIndex = 0;
    int firstNumber = 1;
    /// Covers the chapter's levels and the points of its curve.
    int lastNumber = 1;

private:
    struct Anchor {
        int slot = 1;
        int number = 1;
    };

    /// Strictly increasing in both members. Never empty.
    std::vector<Anchor> m_anchors;
};

} // namespace runegrid::inline ui
