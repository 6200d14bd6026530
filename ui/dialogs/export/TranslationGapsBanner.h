#pragma once

#include "ui/document/Job.h"
#include "ui/widgets/controls/Banner.h"

#include <string>

namespace runegrid::inline ui {

/// Warns of missing and outdated translations before an export. Hidden if there are none.
class TranslationGapsBanner : public Banner {
public:
    TranslationGapsBanner();

    /// Runs `formatWarning` on a worker thread. It returns lines as formatTranslationWarning() does.
    void refresh(std::function<std::string()> formatWarning);

private:
    Job m_job;
};

} // namespace runegrid::inline ui
