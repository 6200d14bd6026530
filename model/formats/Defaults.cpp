#include "model/formats/Defaults.h"

#include "model/formats/CampaignFormat.h"
#include "model/formats/TemplateFormat.h"
#include "model/io/Resources.h"

namespace runegrid::inline model {

const Library& getDefaultLibrary()
{
    static const Library library{readJsonResource("templates.json", readTemplates),
                                 readJsonResource("shapes.json", readShapes),
                                 {},
                                 {},
                                 getDefaultLevelTexts()};
    return library;
}

const Campaign& getDefaultCampaign()
{
    static const Campaign campaign = readJsonResource("campaign.json", readCampaign);
    return campaign;
}

} // namespace runegrid::inline model
