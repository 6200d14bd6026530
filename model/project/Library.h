#pragma once

#include "model/groups/Group.h"
#include "model/naming/LevelTexts.h"
#include "model/project/Immutable.h"
#include "model/project/PlayerProfile.h"
#include "model/puzzle/Template.h"

#include <map>

namespace runegrid::inline model {

/// The project data that turns a recipe into a level: templates, shapes, clue shares, player profiles and
/// text.
struct Library {
    std::vector<Template> templates;
    std::vector<Shape> shapes;
    /// Overrides of the catalog's clue shares, by group name.
    std::map<std::string, ClueShares> shares;
    PlayerProfiles players;
    Immutable<LevelTexts> texts;

    Result<const Template*> findTemplate(std::string_view name) const;
    Result<const Shape*> findShape(std::string_view name) const;
    ClueShares getClueShares(const Group& group) const;

    bool operator==(const Library&) const = default;
};

} // namespace runegrid::inline model
