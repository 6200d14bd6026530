#pragma once

#include "generator/campaign/ProjectGrowth.h"
#include "model/formats/Defaults.h"

namespace runegrid::test {

/// Returns the default campaign with one chapter that takes `groups` in turn, at a constant target.
inline Campaign makeOneChapterCampaign(std::vector<std::string> groups, int targetSeconds,
                                       bool fitsEffort = true)
{
    Campaign campaign = getDefaultCampaign();
    Chapter chapter;
    chapter.id = mainChapterId;
    chapter.name = "Main";
    chapter.schedule = {{1, std::move(groups)}};
    chapter.fitsEffort = fitsEffort;
    chapter.curve = {{1, targetSeconds}};
    campaign.chapters = {chapter};
    return campaign;
}

/// Generates levels 1 to `levelCount` of `campaign`, with the default templates.
inline Project makePlannedProject(int levelCount, const Campaign& campaign)
{
    return *addCampaignLevels({campaign, getDefaultLibrary(), {}, {}, {}}, makeLevelNumbers(1, levelCount));
}

} // namespace runegrid::test
